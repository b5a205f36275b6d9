import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { TestBackend } from "cellwire/capture";
import { code, MarkdownStream, markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  body,
  cellOf,
  cut,
  documents,
  drawn,
  longDocuments,
  picture,
  rows,
  sizes,
  streamed,
} from "../support/markdown.ts";

const numRuns = 100;

test("however a string grows, each frame is what drawing that much whole gives", () => {
  fc.assert(
    fc.property(documents, fc.integer({ min: 1, max: 25 }), (source, step) => {
      const screen = new TestBackend(24, 70);
      for (let at = 0; at < source.length; at += step) {
        const sofar = source.slice(0, at + step);
        screen.render((ui) => markdown(ui, sofar));
        if (step > 8 || sofar === source) assert.is(picture(screen), picture(drawn(sofar, 24, 70)));
      }
    }),
    { seed: 6, numRuns },
  );
});

test("long paragraphs and items, in any pieces, end as they are drawn whole", () => {
  const options = fc.record({ breaks: fc.boolean(), hideHtml: fc.boolean(), showUrls: fc.boolean() });
  fc.assert(
    fc.property(longDocuments, sizes, fc.boolean(), options, (source, lengths, asStream, chosen) => {
      const screen = streamed(cut(source, lengths), 50, 100, asStream, chosen);
      assert.is(picture(screen), picture(drawn(source, 50, 100, chosen)));
    }),
    { seed: 6, numRuns: 40 },
  );
});

test("words that follow any text, marks or none, are drawn as if they had come with it", () => {
  const piece = fc.constantFrom(
    ...[
      "a",
      "word",
      " ",
      ",",
      ".",
      "\n",
      "\n\n",
      "*",
      "**",
      "_",
      "~~",
      "`",
      "[",
      "]",
      "(",
      ")",
      "<b",
      ">",
      "\\",
      "&amp",
    ],
    ...["- ", "1", "1. ", "#", "|", ":", '"', "www", "http://x", "@", "\x1b]0;a", "\t", "漢"],
  );
  const words = fc.array(fc.constantFrom(" more", " two words,", " www.", " 1.", " -"), { minLength: 1, maxLength: 3 });
  const start = fc.tuple(fc.array(piece, { maxLength: 5 }), fc.constantFrom("a", " a", " a.", ""));
  const screenOf = (source) => new TestBackend(16, 12).render((ui) => markdown(ui, source()));
  const property = fc.property(start, words, fc.boolean(), ([pieces, ending], added, open) => {
    let text = pieces.join("") + ending;
    const stream = new MarkdownStream(text);
    const screen = screenOf(() => (open ? stream : text));
    for (const more of added) {
      text += more;
      stream.append(more);
      const whole = open ? new MarkdownStream(text) : text;
      assert.is(picture(screen.press("x")), picture(screenOf(() => whole)));
    }
  });
  fc.assert(property, { seed: 6, numRuns: Number(process.env.RUNS ?? 500) });
});

test("an edit anywhere shows, at any width", () => {
  fc.assert(
    fc.property(
      documents,
      fc.nat(),
      fc.nat(6),
      body,
      fc.integer({ min: 1, max: 30 }),
      (source, at, removed, put, width) => {
        const start = at % (source.length + 1);
        const edited = source.slice(0, start) + put + source.slice(start + removed);
        const screen = drawn(source, 24, 70).resize(width, 70);
        screen.render((ui) => markdown(ui, edited));
        assert.is(picture(screen), picture(drawn(edited, width, 70)));
      },
    ),
    { seed: 6, numRuns },
  );
});

test("a change of one letter far above the end shows", () => {
  const source = `first\n\n${"filler\n\n".repeat(5000)}`;
  const screen = drawn(source, 20, 2).render((ui) => markdown(ui, `${source.replace("first", "fir5t")}more`));
  assert.equal(rows(screen), ["fir5t"]);
});

test("a definition that arrives late turns earlier text into links, in tables too", () => {
  const start = `See [docs].\n\n|a|\n|-|\n|[cell][docs]|\n\n${"filler\n\n".repeat(5)}`;
  assert.is(rows(streamed([start]))[0], "See [docs].");
  const screen = streamed([start, ..."[docs]: https://example.com/a\n\n[docs]: https://example.com/b\n"]);
  assert.is(rows(screen)[0], "See docs.");
  assert.is(rows(screen)[5], "│ cell │");
  assert.is(cellOf(screen, "docs").link, "https://example.com/a");
});

test("a line that stops being a definition takes its links with it", () => {
  assert.is(rows(streamed(["[a]\n\nb\n\nc\n\n[a]: https://example.com", " and more"]))[0], "[a]");
});

test("a long fence keeps its colours across comments and templates of many lines", () => {
  const block = `/*\n${"if comment\n".repeat(70)}*/\nconst a = \`\n${"if template\n".repeat(70)}\`;\nif (code) {}\n`;
  const source = `\`\`\`js\n${block.repeat(2)}`;
  const screen = streamed(source.match(/.{1,37}/gs), 20, 300);
  assert.is(picture(screen), picture(drawn(source, 20, 300)));
  const colors = new Set(
    rows(screen).flatMap((row, y) => (row.includes("if") ? `${row.trim()} ${screen.buffer.cell(2, y).fg}` : [])),
  );
  assert.equal([...colors], ["if comment gray", "if template green", "if (code) {} magenta"]);
});

test("a following box shows the end as it grows, and after a resize", () => {
  const stream = new MarkdownStream("A paragraph of some length.\n\n".repeat(2000));
  const view = (ui) =>
    ui
      .box()
      .grow()
      .scroll({ follow: true })
      .col(() => markdown(ui, stream));
  const screen = new TestBackend(40, 5).render(view);
  stream.append("The end");
  screen.render(view).assertContains("The end").resize(12, 5).assertContains("The end");
  assert.ok(String(stream).endsWith("length.\n\nThe end"));
});

test("another stream, or a string, replaces the first", () => {
  const screen = drawn(new MarkdownStream("a\n\nb\n\nc\n\nd\n"));
  assert.equal(rows(screen.render((ui) => markdown(ui, new MarkdownStream("e")))), ["e"]);
  assert.equal(rows(screen.render((ui) => markdown(ui, ""))), [""]);
});

test("a growing string's earlier versions are let go", () => {
  setFlagsFromString("--expose-gc");
  const heap = () => {
    runInNewContext("gc")();
    return process.memoryUsage().heapUsed;
  };
  for (const draw of [markdown, code]) {
    const line = "A line that is long enough to be kept as a slice.\n\n";
    let source = line.repeat(2000);
    const screen = new TestBackend(60, 2).render((ui) => draw(ui, source));
    const before = heap();
    for (let frame = 0; frame < 300; frame++) {
      source += line;
      screen.app.renderNow();
    }
    assert.ok(heap() - before < 8e6, draw.name);
    screen.assertContains("A line");
  }
});

test.run();
