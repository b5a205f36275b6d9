import { ColorDepth, textWidth, themes } from "cellwire";
import { PtyBackend, TestBackend } from "cellwire/capture";
import { code, diff, MarkdownStream, markdown } from "cellwire/markdown";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellOf, drawn, picture, rows, streamed } from "../support/markdown.ts";

const SAMPLE = `# Title

Some *soft*
**bold** ~~gone~~ \`code\` &amp; &copy;

## Lists

- one
  - a nested item that wraps
- [x] done
- [ ] open

3. three

4. four
   \`\`\`js
   let a = 1;
   \`\`\`

> quoted
>
> > twice

> [!WARNING]
> Hot

---
`;

test("every kind of block can be told apart with no colour", () => {
  assert.equal(rows(drawn(SAMPLE, 24, 40, {}, { colorDepth: ColorDepth.None })), [
    ...["Title", "━━━━━", "", "Some soft bold gone", "`code` & ©", "", "Lists", "─────", ""],
    ...["• one", "  ◦ a nested item that", "    wraps", "[x] done", "[ ] open", ""],
    ...["3. three", "", "4. four", "     let a = 1;", ""],
    ...["│ quoted", "│", "│ │ twice", "", "│ Warning", "│ Hot", "", "─".repeat(24)],
  ]);
});

test("emphasis is sent as attributes, and colours are the theme's", () => {
  const screen = drawn(SAMPLE, 40, 40, {}, { theme: "dark" });
  assert.ok(cellOf(screen, "soft").italic && cellOf(screen, "bold").bold && cellOf(screen, "gone").strikethrough);
  assert.not.ok(cellOf(screen, "Some").bold);
  assert.is(cellOf(screen, "Title").fg, themes.dark.primary);
  assert.is(cellOf(screen, "let").bg, themes.dark.surface);
  screen.app.setTheme("light");
  screen.app.renderNow();
  assert.is(cellOf(screen, "let").fg, themes.light.secondary);
});

test("CRLF, lone CRs, a BOM and colour codes draw what clean text does", () => {
  const colored = SAMPLE.replace(/^.+$/gm, "\x1b[32m$&\x1b[0m");
  for (const source of [colored, SAMPLE.replaceAll("\n", "\r\n"), SAMPLE.replaceAll("\n", "\r"), `\ufeff${SAMPLE}`])
    assert.is(picture(streamed(source)), picture(drawn(SAMPLE)));
});

const TABLE = "|a|b|\n|-|-|\n|漢字|**x**|\n|end|y|";
for (const width of [40, 12]) {
  test(`a table's columns align at width ${width}, whole and streamed`, () => {
    const screen = drawn(TABLE, width);
    assert.equal(rows(screen), [
      "╭──────┬───╮",
      "│ a    │ b │",
      "├──────┼───┤",
      "│ 漢字 │ x │",
      "│ end  │ y │",
      "╰──────┴───╯",
    ]);
    assert.is(picture(streamed(TABLE, width)), picture(screen));
  });
}

const WIDE = "|Name|Size|Notes|\n|-|-:|:-:|\n|alpha|1|one two three four|\n|beta|22|five<br>six|";

test("a wide table wraps its cells, and a very narrow one lists them", () => {
  assert.equal(rows(drawn(WIDE, 30)).slice(3, 8), [
    "│ alpha │    1 │   one two   │",
    "│       │      │ three four  │",
    "├───────┼──────┼─────────────┤",
    "│ beta  │   22 │    five     │",
    "│       │      │     six     │",
  ]);
  assert.equal(rows(drawn(WIDE, 16)).slice(0, 4), ["Name: alpha", "Size: 1", "Notes: one two", "three four"]);
});

test("no width loses a letter", () => {
  const letters = (screen) => [...screen.text().replace(/[^a-z]/g, "")].sort().join("");
  const table = WIDE.replace(/[a-z]+\|/gi, (word, at) => (at < 17 ? word.toUpperCase() : word));
  const source = `${SAMPLE.replace("[x] ", "")}\n${table}`;
  for (let width = 1; width < 40; width++) {
    const screen = drawn(source, width, 300);
    assert.is(letters(screen), letters(drawn(source, 80, 300)), `At width ${width}`);
    assert.ok(rows(screen).every((row) => textWidth(row) <= width));
  }
});

test("only web and mail links can be opened", () => {
  const targets = ["https://a.example/x", "HTTP://a.example", "mailto:a@b.example"];
  for (const target of targets) assert.is(cellOf(drawn(`[go](${target})`), "go").link, target);
  for (const target of [
    "javascript:alert(1)",
    "file:///etc/hosts",
    "jav&#x61;script:x",
    "data:,x",
    "./a.md",
    "ssh://a",
  ]) {
    for (const source of [`[go](${target})`, `![go](${target})`])
      assert.not.ok(cellOf(drawn(source), "go").link, source);
  }
  assert.not.ok(cellOf(drawn("<vscode://a/b>"), "vscode").link);
});

test("bare addresses are links, and file names are not", () => {
  const screen = drawn("https://a.com/x, www.b.com/y. c@d.com README.md", 60);
  assert.equal(
    ["https", "www", "c@d"].map((text) => cellOf(screen, text).link),
    ["https://a.com/x", "http://www.b.com/y", "mailto:c@d.com"],
  );
  assert.not.ok(cellOf(screen, "README").link);
  assert.equal(rows(screen), ["https://a.com/x, www.b.com/y. c@d.com README.md"]);
});

test("options resolve and show URLs, keep line ends and number code", () => {
  const options = { baseUrl: "https://a.example/docs/", showUrls: true, breaks: true, lineNumbers: true };
  const screen = drawn("[up](../x)\n<https://b.example> ![](c.png)\n```\nz\n```", 40, 9, options);
  assert.equal(rows(screen), ["up (https://a.example/x)", "https://b.example [image]", "", "  1 │ z"]);
  assert.is(cellOf(screen, "image").link, "https://a.example/docs/c.png");
  assert.not.ok(cellOf(drawn("[go](file:///a)", 40, 1, options), "go").link);
});

test("raw HTML shows as the text that it is", () => {
  assert.equal(rows(drawn("<script>alert(1)</script>\n\nA Vec<String>")), [
    "<script>alert(1)</script>",
    "",
    "A Vec<String>",
  ]);
});

test("hideHtml keeps only the text, with no gap where a block was all tags", () => {
  const source = `<div align="center">

<!-- note -->

<a href="x">
  <img src="a.png" alt="logo">
</a>
<b>Fast</b> &amp; small

</div>

Press <kbd>q</kbd>`;
  const screen = drawn(source, 40, 9, { hideHtml: true });
  assert.equal(rows(screen), ["[logo] Fast & small", "", "Press q"]);
  assert.not.ok(cellOf(screen, "logo").link);
});

test("no control from the source reaches the terminal", () => {
  for (const bad of ["\x1b[8D\x1b[K", "\x1b]52;c;aGk=\x07", "\u009b2J", "&#27;[8D&#x9b;2J"]) {
    const text = `ok; HIDDEN${bad}`;
    const sources = [text, `# ${text}`, `\`${text}\``, `\`\`\`js\n${text}`, `|${text}|\n|-|`, `<div>${text}`];
    const views = [
      ...[...sources, `[HIDDEN](<https://a.example/${bad}>)`].map((source) => (ui) => markdown(ui, source)),
      (ui) => code(ui, text, { language: "js" }),
      (ui) => diff(ui, `--- ${text}\n+++ ${text}\n@@ -1 +1 @@ ${text}\n+${text}`),
    ];
    for (const view of views) {
      const pty = new PtyBackend(80, 8);
      const bytes = pty.render(view).toString();
      assert.ok(bytes.includes("HIDDEN"));
      for (const control of ["\x1b[8D", "\x1b]52", "\x07", "\u009b"]) assert.not.ok(bytes.includes(control));
    }
  }
});

test("1,000 levels of nesting still show their text", () => {
  const stairs = Array.from({ length: 1000 }, (_, level) => `${"  ".repeat(level)}- step${level}`).join("\n");
  drawn(stairs, 80, 1000).assertContains("step0").assertContains("step999");
  for (const [before, after] of [[">"], ["- "], ["> 1. "], ["*a **b ", " c** d*"], ["[", "]"], ["![", "](x)"]])
    drawn(`${before.repeat(1000)}core${(after ?? "").repeat(1000)}`, 80, 400).assertContains("core");
});

test("an unclosed fence runs to the end, and an unknown language is plain", () => {
  assert.equal(rows(drawn("```nonesuch\n# a\n\n*b*")), ["  # a", "", "  *b*"]);
});

test("it is a document in the tree, as wide as its text", () => {
  const screen = new TestBackend(40, 3).render((ui) =>
    ui.row(() => {
      markdown(ui, "**Hello**", { id: "a" });
      markdown(ui, "- there", { label: "Reply" });
    }),
  );
  assert.is(screen.get({ role: "document", id: "a" }).name, "Hello");
  assert.is(screen.get({ role: "document", name: "Reply" }).region.x, 5);
});

test("mistakes say what to write", () => {
  assert.throws(() => new TestBackend().render((ui) => markdown(ui, undefined)), /got undefined.*Write a string/);
  assert.throws(() => drawn(Buffer.from("a")), /Decode the bytes/);
  assert.throws(() => drawn("a", 9, 9, { baseUrl: "docs/" }), /Write a whole URL/);
  assert.throws(() => new MarkdownStream().append(undefined), /with a string/);
});

test.run();
