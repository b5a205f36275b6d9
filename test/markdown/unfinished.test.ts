import { TestBackend } from "cellwire/capture";
import { MarkdownStream, markdown } from "cellwire/markdown";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellOf, drawn, picture, rows } from "../support/markdown.ts";

const ANSWER = `# A **bold** plan

Use \`npm test\`, then *read* the [manual](https://example.com/a_(b) "Title") and ~~skip~~ ***all*** the __rest__ &amp; more.
Steps:
1. First, with ![a picture](https://example.com/p.png)
2. Second, at <https://example.com>
   - nested \\* star
   - [x] done

\`\`\`ts
const a = 1;
\`\`\`

Title
=====

| Name | Note |
|------|:----:|
| a    | **b** |
| c    | d    |

> [!NOTE]
> 这是**粗体**文字

---

The end.
`;

test("while an answer arrives a character at a time, no mark shows and no row moves", () => {
  const stream = new MarkdownStream();
  const screen = drawn(stream, 100, 40);
  const final = rows(drawn(ANSWER, 100, 40));
  for (const character of ANSWER) {
    stream.append(character);
    // A heading's underline grows with it, and a table's last line moves down.
    for (const [y, row] of rows(screen.advance(20)).entries())
      if (!row.startsWith("╰")) assert.ok(final[y].startsWith(row), `"${row}" after ${String(stream).slice(-20)}`);
  }
  stream.end();
  assert.is(picture(screen.advance(20)), picture(drawn(ANSWER, 100, 40)));
});

test("text in an open mark has its style already", () => {
  const screen = drawn(new MarkdownStream("**a *b `c"));
  assert.equal(rows(screen), ["a b c"]);
  assert.equal([cellOf(screen, "a").bold, cellOf(screen, "b").italic, cellOf(screen, "c").fg], [true, true, "yellow"]);
});

test("what is plainly text shows at once", () => {
  for (const text of ["2*3 is 6", "a < b", "items[0", "snake_case", "AT&T", "Hello!", "42", "a | b"])
    assert.equal(rows(drawn(new MarkdownStream(text))), [text]);
});

test("half a definition does not show, and makes no link", () => {
  for (const half of ["[a]:", "[a]: https://exam", '[a]: https://example.com "Ti'])
    assert.equal(rows(drawn(new MarkdownStream(`See [a].\n\n${half}`))), ["See [a]."]);
});

test("half a row of a table does not show", () => {
  for (const start of ["|a|b|\n|-|-|\n|1|2|\n|3|", "a|b\n-|-\n1|2\n3|4"])
    assert.equal(rows(drawn(new MarkdownStream(start))), rows(drawn("a|b\n-|-\n1|2")));
});

test("a stream that is never ended shows everything after a pause, and when it is printed", () => {
  const stream = new MarkdownStream("Use *args\n| last");
  const screen = new TestBackend(30, 5, { mode: "inline" }).render((ui) => markdown(ui, stream));
  assert.equal(rows(screen), ["Use args"]);
  screen.app.print((ui) => markdown(ui, stream));
  assert.equal(rows(screen.advance(2100)), ["Use *args | last"]);
  assert.is(screen.driver.writtenData.split("*args | last").length - 1, 2);
});

test("text after the end is refused, and so is commit with a string", () => {
  assert.throws(() => new MarkdownStream().end().end().append("a"), /after end\(\)/);
  assert.throws(() => drawn("a", 10, 2, { commit: true }), /commit needs a stream/);
});

test("links keep the schemes that are asked for, but never one that runs code", () => {
  const source = "[a](file:///tmp/a) [b](JavaScript:x) [c](vscode://x) [d](data:text/html,x) [e](notes.md)";
  const links = (options) => [..."abcde"].map((label) => cellOf(drawn(source, 40, 2, options), label).link ?? "");
  assert.equal(links({}), ["", "", "", "", ""]);
  assert.equal(links({ linkSchemes: ["FILE:", "javascript", "data"], baseUrl: "file:///docs/" }), [
    "file:///tmp/a",
    "",
    "",
    "",
    "file:///docs/notes.md",
  ]);
  assert.throws(() => links({ linkSchemes: "file" }), /Write a list/);
});

test.run();
