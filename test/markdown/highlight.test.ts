import { readFileSync } from "node:fs";
import { TestBackend } from "cellwire/capture";
import { code, highlighter } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellOf, drawn } from "../support/markdown.ts";

const KINDS = { "⟦": "string", "⟪": "comment", "‹": "any" };
const pieces = readFileSync(new URL("hard-code.txt", import.meta.url), "utf8")
  .split(/^== /m)
  .slice(1)
  .map((piece) => {
    const [language] = piece.split("\n");
    const open = ["code"];
    const kinds = [];
    let source = "";
    for (const character of piece.slice(language.length + 1).split("")) {
      if (KINDS[character]) open.push(KINDS[character]);
      else if ("⟧⟫›".includes(character)) open.pop();
      else {
        source += character;
        kinds.push(/[a-z\d]/i.test(character) ? open.at(-1) : "any");
      }
    }
    return { language, source, kinds };
  });
const languages = [...new Set(pieces.map(({ language }) => language))];

const kindOf = ({ fg, italic }) => (italic ? "comment" : fg === "success" ? "string" : "code");
const colorsOf = (language, lines) => highlighter(language).open((index) => lines[index]);
const allRuns = (colors, lines) => lines.map((_, index) => colors.runs(index));

pieces.forEach(({ language, source, kinds }, number) => {
  test(`strings and comments end where ${language} says, with either line end (${number + 1})`, () => {
    for (const end of ["\n", "\r"]) {
      const lines = source.split("\n").map((line) => line + end);
      const found = allRuns(colorsOf(language, lines), lines)
        .flat()
        .flatMap((run) => new Array(run.text.length).fill(kindOf(run)));
      const at = kinds.findIndex((kind, index) => kind !== "any" && kind !== found[index]);
      assert.is(
        at,
        -1,
        `${found[at]} for ${kinds[at]}: ${source.slice(Math.max(0, at - 30), at)}▶${source.slice(at, at + 20)}`,
      );
    }
  });
});

test("a documentation comment is a comment, tags and all", () => {
  const lines = ["/**", " * It's @param {a} b", " */"];
  for (const language of "c cs css glsl go hcl java js json kt less php rs scss sql swift ts tsx".split(" ")) {
    const kinds = allRuns(colorsOf(language, [...lines, "c"]), [...lines, "c"])
      .flat()
      .map(kindOf);
    assert.equal(kinds, ["comment", "comment", "comment", "code"], language);
  }
});

test("a key in YAML is one run, hyphens, dots and spaces too", () => {
  for (const key of ["runs-on", "app.kubernetes.io/name", "Full name", "on", "8080"])
    assert.equal(colorsOf("yaml", [`  - ${key}: x`]).runs(0)[1], { text: key, fg: "primary" });
});

test("every name, alias and file's name is highlighted, in any letter case", () => {
  const names = `javascript js jsx node .mjs cjs typescript ts tsx .mts css scss python py python3 c .h hpp go golang glsl vert
    frag geom tesc tese comp java rust rs json jsonc diff patch shell sh bash zsh console cpp c++ cc cxx csharp c# cs dotnet sql
    html htm xml vue svelte yaml yml markdown md mdx ruby rb kotlin kt kts swift php toml powershell ps1 pwsh dockerfile docker
    graphql gql hcl terraform tf zig lua less ini app/Dockerfile Dockerfile.dev C:\\src\\a.b.ts Gemfile .bashrc Cargo.lock`;
  const lines = ['+ f("a") `b`', '<a b="c">', "a = 1 # b"];
  for (const name of names.split(/\s+/).flatMap((one) => [one, one.toUpperCase()]))
    assert.ok(
      allRuns(colorsOf(name, lines), lines)
        .flat()
        .some(({ fg }) => fg),
      name,
    );
  assert.is(highlighter("TS"), highlighter("typescript"));
});

test("a fence's language is found however it is written", () => {
  for (const info of ["TS", "ts title=a", "{.ts}", "ts:app.ts", "rust,ignore", "12:15:src/app.mts", "js{1,3}"])
    assert.is(cellOf(drawn(`\`\`\`${info}\nlet a\n\`\`\``), "let").fg, "magenta", info);
});

test("only the lines down to those in view are read, and after an edit only those from it on", () => {
  const lines = new Array(20_000).fill("select 1");
  let reads = 0;
  const colors = highlighter("sql").open((index) => {
    reads++;
    return lines[index];
  });
  for (let index = 0; index < 40; index++) colors.runs(index);
  assert.is(reads, 40);
  colors.runs(10_000);
  lines[9998] = "/*";
  colors.forget(9998);
  reads = 0;
  assert.is(kindOf(colors.runs(10_000)[0]), "comment");
  assert.is(reads, 3);
});

test("a comment of any length keeps its colour to its end", () => {
  const source = `/*\n${"if inside\n".repeat(9000)}*/\nlet after`;
  const screen = new TestBackend(20, 4).render((ui) => {
    ui.box()
      .grow()
      .scroll({ follow: true })
      .col(() => code(ui, source, { language: "js" }));
  });
  assert.equal([cellOf(screen, "if").fg, cellOf(screen, "let").fg], ["gray", "magenta"]);
});

test("a very long line is plain, and still ends the string that it ends", () => {
  const lines = ['a = """', `${"Some words, and more. ".repeat(200)}"""`, "b", '"('.repeat(500_000), "c"];
  assert.equal(
    allRuns(colorsOf("py", lines), lines).slice(1),
    lines.slice(1).map((text) => [{ text }]),
  );
});

test("after any edits to any text, the runs add up to the lines and are those of a fresh start", () => {
  const line = fc.constantFrom(...pieces.flatMap(({ source }) => source.split("\n")));
  const edits = fc.array(fc.tuple(fc.nat(11), line), { maxLength: 5 });
  fc.assert(
    fc.property(
      fc.constantFrom(...languages),
      fc.array(line, { minLength: 12, maxLength: 12 }),
      edits,
      (language, first, changes) => {
        const lines = [...first];
        const colors = colorsOf(language, lines);
        for (const [index, text] of changes) {
          colors.runs(11);
          lines[index] = text;
          colors.forget(index);
        }
        const runs = allRuns(colors, lines);
        assert.equal(
          runs.map((row) => row.map(({ text }) => text).join("")),
          lines,
        );
        assert.equal(runs, allRuns(colorsOf(language, lines), lines));
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});

test("a line keeps its runs through an edit above it, unless the edit changes what it is inside", () => {
  const lines = ["let a = 1;", "let b = 2;"];
  const colors = highlighter("js").open((index) => lines[index]);
  const before = colors.runs(1);
  const after = (first) => {
    lines[0] = first;
    colors.forget(0);
    return colors.runs(1);
  };
  assert.is(after("let a = 10;"), before);
  assert.equal(after("/* let a = 10;"), [{ text: "let b = 2;", fg: "muted", italic: true }]);
  assert.equal(after("let a = 1;"), before);
});

test.run();
