import { TestBackend } from "cellwire/capture";
import { code } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellOf, picture, rows } from "../support/markdown.ts";

const listing = (source, options, width = 30, height = 12) =>
  new TestBackend(width, height).render((ui) => code(ui, source, options));

test("the first frame is highlighted, by a language's name, alias or file", () => {
  for (const language of ["python", "PY", "src/main.py"]) {
    const screen = listing('def f(): # note\n    return "a"', { language });
    assert.equal(
      ["def", "# note", '"a"'].map((text) => cellOf(screen, text).fg),
      ["magenta", "gray", "green"],
    );
    assert.is(screen.get({ role: "code" }).value, language);
  }
});

test("an unknown language is plain", () => {
  const source = 'const a = "b";';
  for (const language of ["nonesuch", "constructor", "", "text"])
    assert.is(picture(listing(source, { language })), picture(new TestBackend(30, 12).render((ui) => ui.text(source))));
});

test("numbers align, and a long line wraps under its own indent", () => {
  const screen = listing("\ufeffa\r\n  one two three four\r\n\tb\r\n", { lineNumbers: true, firstLine: 9 }, 20);
  assert.equal(rows(screen), [" 9 │ a", "10 │   one two three", "   │   four", "11 │         b"]);
  assert.throws(() => listing("a", { firstLine: Number.NaN }), /Write a whole number/);
});

test("highlighting never changes the text, or splits a cluster", () => {
  const source = 'x = 👩‍💻 + e\u0301 /* 🇯🇵 */ "1️⃣" 1️⃣ <a b=`c{d}`> 漢字 \\ #| \'';
  for (const language of ["js", "ts", "py", "html", "css", "sh", "rs", "md", "yaml", "sql", "diff"]) {
    const screen = listing(source, { language }, 80, 1);
    const cells = (of) => Array.from({ length: 80 }, (_, x) => of.buffer.cell(x, 0).text);
    assert.equal(cells(screen), cells(listing(source, {}, 80, 1)), language);
  }
});

test("code that grows or changes is drawn as it is whole", () => {
  const piece = fc.constantFrom(
    "\n",
    "\r",
    "/*",
    "*/",
    "if ",
    '"',
    "\ufeff",
    "let a;\n".repeat(9),
    `${"b ".repeat(400)}\n`,
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(piece, fc.nat(9)), { maxLength: 25, size: "max" }), (steps) => {
      const options = { language: "js", lineNumbers: true };
      const screen = listing("", options, 100, 90);
      let source = "";
      for (const [text, chance] of steps) {
        source = chance === 0 ? text + source : source + text;
        screen.render((ui) => code(ui, source, options));
      }
      assert.is(picture(screen), picture(listing(source, options, 100, 90)));
    }),
    { seed: 6, numRuns: 40 },
  );
});

test.run();
