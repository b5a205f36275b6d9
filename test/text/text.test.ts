import { graphemes, safeText, sliceColumns, textWidth, truncateText, wrapRanges, wrapRuns } from "cellwire";
import { PtyBackend, TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { randomText } from "../support/random-views.ts";

const wrap = (text, width) =>
  wrapRanges(safeText(text), width).map(({ start, end }) => safeText(text).slice(start, end));
const EMOJI = ["\u{1f44d}\u{1f3fd}", "\u{1f469}\u200d\u{1f4bb}", "\u{1f1ef}\u{1f1f5}", "\u267b\ufe0f", "1\ufe0f\u20e3"];

test("marks take no room, and spacing ones do", () => {
  assert.equal(
    ["\u0e01\u0e34", "e\u0301", "\u0e04\u0e33", "\uff76\uff9e", "漢字", "a\u00adb\u200b"].map(textWidth),
    [1, 1, 2, 2, 4, 2],
  );
});

test("an emoji is two cells, and is never split", () => {
  for (const emoji of EMOJI) {
    assert.is(textWidth(emoji), 2);
    assert.equal(wrap(emoji.repeat(3), 3), [emoji, emoji, emoji]);
    assert.is(truncateText(emoji.repeat(3), 4), `${emoji}…`);
    assert.is(sliceColumns(emoji.repeat(3), 1, 5), ` ${emoji} `);
  }
});

test("lines break between words, and inside one only if it is longer than a line", () => {
  assert.equal(wrap("the quick  brown fox", 10), ["the quick", "brown fox"]);
  assert.equal(wrap("a abcdefghij b", 4), ["a", "abcd", "efgh", "ij b"]);
  assert.equal(wrap("  indented text", 10), ["  indented", "text"]);
  assert.equal(wrap("abc   ", 3), ["abc"]);
  assert.equal(wrap("a\u00a0b c", 3), ["a\u00a0b", "c"]);
});

test("Chinese and Japanese break anywhere but before closing punctuation; Korean breaks at spaces", () => {
  assert.equal(wrap("これは文です。次", 12), ["これは文で", "す。次"]);
  assert.equal(wrap("한국어 문장입니다", 12), ["한국어", "문장입니다"]);
});

test("CRLF, CR and a BOM draw as clean text does", () => {
  const draw = (text) => String(new PtyBackend(10, 4).render((ui) => ui.text(text)));
  assert.is(draw("\ufeffa\r\n\r\nb\rc"), draw("a\n\nb\nc"));
});

test("tabs expand from the text's left edge, and leave nothing behind", () => {
  let text = "a\tb\n\tc";
  const screen = new TestBackend(14, 4).render((ui) =>
    ui
      .box()
      .border()
      .col(() => ui.text(text)),
  );
  assert.is(screen.text(), "┌────────────┐\n│a       b   │\n│        c   │\n└────────────┘");
  text = "x";
  screen.app.renderNow();
  assert.is(screen.text(), "┌────────────┐\n│x           │\n└────────────┘\n");
});

test("tab stops carry across the pieces of a paragraph", () => {
  const screen = new TestBackend(20, 2).render((ui) => ui.ansi("\x1b[1m漢\x1b[0m\ta\x1b[1m\tb\nc\x1b[0m\td"));
  assert.is(screen.text(), "漢      a       b\nc       d");
});

test("no control from the data reaches the output, wherever the data goes", () => {
  const places = {
    text: (ui, data) => ui.text(data),
    truncated: (ui, data) => ui.text(data).truncate(),
    title: (ui, data) => ui.box().title(data),
    paragraph: (ui, data) => ui.paragraph(() => ui.text(data)),
    ansi: (ui, data) => ui.ansi(data),
    label: (ui, data) => ui.link(data, "https://example.com"),
    target: (ui, data) => ui.link("HIDDEN", `https://example.com/${data}`),
    canvas: (ui, data) => ui.box().draw((canvas) => canvas.text(0, 0, data)),
    cells: (ui, data) => ui.box().draw((canvas) => [...data].map((glyph, x) => canvas.set(x, 0, glyph))),
    lines: (ui, data) => ui.lines({ width: 9, height: () => 1, line: () => [{ text: data, link: data }] }),
  };
  for (const [name, place] of Object.entries(places)) {
    for (const data of [
      "HIDDEN; and more\x1b[8D\x1b[K",
      "\x1b]52;c;aGk=\x07HIDDEN",
      "\u009b2JHIDDEN",
      "\x1b]0;HIDDEN",
      "\u202eHIDDEN",
    ]) {
      const frame = String(new PtyBackend(40, 2).render((ui) => place(ui, data)));
      assert.ok(frame.includes("HIDDEN"), name);
      for (const control of ["\x1b[8D", "\x1b[K", "\x1b]52", "\x1b]0", "\x07", "\x9b", "\u202e"])
        assert.not.ok(frame.includes(control), name);
    }
  }
});

test("a pile of marks stays in a few cells", () => {
  assert.ok(textWidth(`a${"\u0301".repeat(640)}`) <= 11);
});

test("wrapping loses only spaces, splits no cluster, and fits", () => {
  const property = fc.property(fc.array(randomText), fc.integer({ min: 2, max: 20 }), (pieces, width) => {
    const text = safeText(pieces.join(""));
    const ranges = wrapRanges(text, width);
    const visible = (clusters) => clusters.filter((cluster) => cluster !== " " && cluster !== "\n");
    assert.equal(
      visible(ranges.flatMap(({ start, end }) => graphemes(text.slice(start, end)))),
      visible(graphemes(text)),
    );
    for (const range of ranges) {
      assert.is(range.width, textWidth(text.slice(range.start, range.end)));
      assert.ok(range.width <= width);
    }
    const lines = wrapRuns(
      graphemes(text).map((cluster) => ({ text: cluster })),
      width,
    );
    assert.equal(
      lines.map((runs) => runs.map((run) => run.text).join("")),
      wrap(text, width),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 300, includeErrorInReport: true });
});

test("a text that streams in, or changes above its end, is wrapped as it would be afresh", () => {
  const paragraph = fc.array(randomText, { maxLength: 4 }).map((pieces) => pieces.join(" "));
  const steps = fc.array(fc.tuple(paragraph, fc.constantFrom("", "\n", "\n\n"), fc.nat(4)), { maxLength: 8 });
  const property = fc.property(steps, fc.integer({ min: 2, max: 20 }), (additions, width) => {
    let text = "";
    const view = (ui) => ui.text(text);
    const screen = new TestBackend(width, 60).render(view);
    for (const [added, lineBreak, place] of additions) {
      text = place === 0 ? added + lineBreak + text : text + added + lineBreak;
      screen.app.renderNow();
      assert.is(screen.text(), new TestBackend(width, 60).render(view).text());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60, includeErrorInReport: true });
});

test("clusters are those of Intl.Segmenter", () => {
  const segmenter = new Intl.Segmenter();
  const property = fc.property(randomText, (text) =>
    assert.equal(
      graphemes(text),
      [...segmenter.segment(text)].map(({ segment }) => segment),
    ),
  );
  fc.assert(property, { seed: 2, numRuns: 300, includeErrorInReport: true });
});

test.run();
