import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellOf, drawn, picture, rows, streamed } from "../support/markdown.ts";

const hidden = (source, options = {}) => drawn(source, 40, 40, { hideHtml: true, ...options });

test("a footnote shows under its label, with all its paragraphs", () => {
  const source = "Text[^1] and[^Why-so], not [^a-z].\n\n[^1]: Note\n[^why-so]: First\nline\n\n    Second\n\nAfter";
  const screen = drawn(source);
  assert.equal(rows(screen), [
    "Text[1] and[Why-so], not [^a-z].",
    "",
    "[1] Note",
    "",
    "[why-so]",
    "  First line",
    "",
    "  Second",
    "",
    "After",
  ]);
  assert.is(picture(streamed(source)), picture(screen));
});

test("a footnote that is only an address, or that nothing refers to, shows too", () => {
  assert.is(cellOf(drawn("[^a]: https://example.com"), "https").link, "https://example.com");
});

test("a pipe in a cell's code does not divide it, and extra cells join the last", () => {
  const source = "| `a|b` | c |\n|-|-|\n| `ls | wc -l` | count |\n| d | e | f \\| g |\n| ` | ` |";
  assert.equal(
    rows(drawn(source)).filter((row) => row[0] === "│"),
    [
      "│ a|b        │ c         │",
      "│ ls | wc -l │ count     │",
      "│ d          │ e | f | g │",
      "│ `          │ `         │",
    ],
  );
});

test("emphasis works beside Chinese, Japanese and Korean punctuation", () => {
  for (const source of ["**提示：**请先保存", "**「重要」**です", "**스크립트(script)**는"]) {
    const screen = drawn(source);
    assert.equal(rows(screen), [source.replaceAll("*", "")]);
    assert.ok(screen.buffer.cell(0, 0).bold);
  }
});

test("hideHtml draws a table as one, and keeps the cells of any other apart", () => {
  const table = "<table>\n<thead><tr><th>Name<th>Size</tr></thead>\n<tr><td>a &amp; b</td><td>1</td></tr>\n</table>";
  assert.equal(rows(hidden(table)), rows(drawn("Name|Size\n-|-\na & b|1")));
  const merged =
    '<table><caption>All</caption>\n<tr><td colspan="2">a</td></tr>\n<tr>\n<td>b</td>\n<td>c</td></tr></table>';
  assert.equal(rows(hidden(merged)), ["All", "a", "b │ c"]);
});

test("hideHtml keeps links, and opens only the safe ones", () => {
  const screen = hidden('<A HREF="https://a.example/?b&amp;c">go</A> on <a href=javascript:x>no</a>');
  assert.equal(
    ["go", "on", "no"].map((text) => cellOf(screen, text).link ?? null),
    ["https://a.example/?b&c", null, null],
  );
  assert.equal(rows(hidden("<a href='x'>go</a>", { showUrls: true })), ["go (x)"]);
});

test("hideHtml leaves out styles and scripts, but not words that look like tags", () => {
  assert.equal(rows(hidden("<style>\np { a: b }\n\n* {}\n</style>\n\na <script>b()</script>c<!-- d -->")), ["a c"]);
  const words = "A Vec<String>, <your key> or <script> x";
  assert.equal(rows(hidden(words)), [words]);
});

test("hideHtml keeps the lines of details, lists, headings and preformatted text", () => {
  const source = `<details><summary>More</summary>one<br clear=all>two<ul><li>a<li>b</ul></details>
<h2>Title</h2><pre>x &lt;\n  *y*</pre><img alt='Tom &amp; "J"' src=a> 10<sup>2</sup>`;
  assert.equal(rows(hidden(source)), [
    "More",
    "one",
    "two",
    "• a",
    "• b",
    "Title",
    "─────",
    "  x <",
    "    *y*",
    '[Tom & "J"] 10^2',
  ]);
});

/** Each `W` becomes a word of its own. */
const inline = fc.constantFrom(
  ...[
    "W",
    "W W",
    "**W**",
    "*W：*W",
    "~~W~~",
    "`W`",
    "`W | W`",
    "W \\| W",
    "[W](https://a.example)",
    "![W](a.png)",
    "W[^1]",
  ],
  ...[
    "[W]",
    "<b>W</b>",
    "W<br>W",
    "Vec<W>",
    '<a href="x">W</a>',
    '<img alt="W">',
    "&lt;W&gt;",
    "$W_W$",
    "W | W",
    "**W",
    "[[W|W]]",
  ],
);
/** Each `I` becomes some inline text. */
const block = fc.constantFrom(
  ...[
    "I",
    "I\nI",
    "# I",
    "I\n===",
    "- I\n  - I",
    "1. I\n2. I",
    "- [x] I",
    "> I",
    "> [!NOTE]\n> I",
    "> [!TIP] I",
    "[^1]: I",
  ],
  ...[
    "[^W]: I\n\n    I",
    "[^2]: W",
    "```js\nW\n```",
    "    W",
    "|W|W|\n|-|-|\n|I|I|\n|I|\n|I|I|I|",
    "|I|I|\n|-|-|\n|I|I|",
    "---",
  ],
  ...[
    "<details>\n<summary>I</summary>\n\nI\n\n</details>",
    "<table><tr><td>I<td>I</table>",
    "<table>\n<tr><td>\n\nI\n\n</table>",
  ],
  ...[
    "<p>I</p><p>I</p>",
    "<pre>W</pre>",
    "<h1>I</h1>",
    "<!-- note -->I",
    "<style>a {}</style>I",
    "> |W|\n> |-|\n> |I|I|",
  ],
);
const documents = fc
  .array(fc.tuple(block, fc.array(inline, { minLength: 6, maxLength: 6 }), fc.constantFrom("\n\n", "\n\n", "\n")), {
    maxLength: 8,
  })
  .map((blocks) => {
    let count = 100;
    return blocks
      .map(([shape, texts, end]) => {
        let used = 0;
        return shape.replace(/(?<!T)I/g, () => texts[used++]) + end;
      })
      .join("")
      .replaceAll("W", () => `w${count++}`);
  });

test("no word of a document vanishes, with HTML shown or hidden", () => {
  fc.assert(
    fc.property(documents, fc.boolean(), (source, hideHtml) => {
      const text = drawn(source, 120, 120, { hideHtml }).text();
      assert.equal(
        (source.match(/w\d+/g) ?? []).filter((word) => !text.includes(word)),
        [],
      );
    }),
    { seed: 6, numRuns: 400 },
  );
});

test("and such a document, streamed, ends as it is drawn whole", () => {
  fc.assert(
    fc.property(documents, fc.boolean(), (source, hideHtml) => {
      const screen = streamed(source.match(/.{1,7}/gs) ?? [], 40, 90, true, { hideHtml });
      assert.is(picture(screen), picture(drawn(source, 40, 90, { hideHtml })));
    }),
    { seed: 6, numRuns: 80 },
  );
});

test.run();
