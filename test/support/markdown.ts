import { renderBufferToJSON } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { MarkdownStream, markdown } from "cellwire/markdown";
import fc from "fast-check";

const prefix = fc.constantFrom(..."||||||- |- |* |1. |10) |> |> |>|  |   |    |    |\t|- [x] |> - ".split("|"));
/** A line of Markdown, without its indent or bullets. */
export const body = fc.constantFrom(
  ...["", "", "", "", "word", "some *more* words that wrap around", "# Title", "===", "---", "```", "```js", "~~~"],
  ...["/* a", "b */ let c", "a|b", "-|-", "|漢字|[x]|", "a|b\n-|-\n1|2\n3|4\n5|6", "[x]", "[x]: http://a.b", "[y]:"],
  ...["http://c.d", '"title', 'end"', "[y] and", "[z", "z]: http://e.f", "<div>", "<!--", "-->", "[!NOTE]", "2"],
  ...["[^1]", "[^1]: note", "[^long label]:", "[^longer]:", "`a|b`|c|d"],
);
/** Documents that mix every kind of block. */
export const documents = fc
  .array(fc.tuple(prefix, body, fc.constantFrom("\n", "\n", "\n", "\r\n", "\r")), { maxLength: 24, size: "max" })
  .map((lines) => lines.flat().join(""));

const word = fc.oneof(
  {
    weight: 60,
    arbitrary: fc.constantFrom("some ", "words ", "a ", "lengthier ", "end. ", "line\n", "漢字，かな", "ภาษาไทย "),
  },
  {
    weight: 12,
    arbitrary: fc.constantFrom(
      "**in bold** ",
      "`a b` ",
      "[a link](http://a.b) ",
      "www.a.b ",
      "&amp; ",
      "two  \n",
      "<br>",
    ),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      ..."*a |a* |_b |b_ |~~c |c~~ |` |[d |](e) |](e | ) |<b |<b> |</b> |> |\\|\x1b[1m|[x] ".split("|"),
      "| ",
    ),
  },
);
const paragraph = fc.array(word, { minLength: 40, maxLength: 160, size: "max" }).map((words) => words.join(""));
const nested = fc.tuple(
  fc.constantFrom("  ", "   ", "> ", "  > ", "    ", ">   "),
  fc.array(fc.tuple(prefix, body), { size: "small" }),
);

/** Documents with long paragraphs, and with many lines inside one item or quote. */
export const longDocuments = fc
  .array(
    fc.oneof(
      fc.tuple(prefix, body).map((parts) => parts.join("")),
      fc.tuple(prefix, paragraph).map((parts) => parts.join("")),
      nested.map(([indent, lines]) => lines.map((parts) => indent + parts.join("")).join("\n")),
    ),
    { minLength: 1, maxLength: 8, size: "max" },
  )
  .chain((parts) => fc.constantFrom(parts.join("\n"), parts.join("\n").replaceAll("\n", "\r\n")));

/** `source` in pieces whose lengths are `sizes`, over and over. */
export function cut(source, sizes) {
  const pieces = [];
  for (let at = 0; at < source.length; at += pieces.at(-1).length)
    pieces.push(source.slice(at, at + sizes[pieces.length % sizes.length]));
  return pieces;
}

/** Lengths for {@link cut}. */
export const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });

/** A screen that shows `source`. */
export function drawn(source, width = 40, height = 40, options = {}, runOptions = {}) {
  return new TestBackend(width, height, runOptions).render((ui) => markdown(ui, source, options));
}

/** The rows of a screen, without the blank ones at its end. */
export function rows(screen) {
  return screen.text().trimEnd().split("\n");
}

/** A screen's text, styles and links, for comparing. */
export function picture(screen) {
  return renderBufferToJSON(screen.buffer);
}

/** A screen that was drawn after each piece, given as a growing string or through a `MarkdownStream`. */
export function streamed(pieces, width = 40, height = 40, asStream = false, options = {}) {
  const screen = new TestBackend(width, height);
  const stream = new MarkdownStream();
  let source = "";
  const view = (ui) => markdown(ui, asStream ? stream : source, options);
  screen.render(view);
  for (const piece of pieces) {
    source += piece;
    stream.append(piece);
    screen.render(view);
  }
  stream.end();
  return screen.render(view);
}

/** The cell at which `text` starts, on a screen whose characters are all one cell wide. */
export function cellOf(screen, text) {
  const y = rows(screen).findIndex((row) => row.includes(text));
  if (y < 0) throw new Error(`"${text}" is not on the screen:\n${screen.text()}`);
  return screen.buffer.cell(rows(screen)[y].indexOf(text), y);
}
