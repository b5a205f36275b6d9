import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { drawTree, randomTree } from "../support/random-views.ts";
import { shows } from "./support.ts";

const fill = (ui, glyph) =>
  ui.box().draw((canvas) => {
    for (let y = 0; y < canvas.height; y++) canvas.text(0, y, glyph.repeat(canvas.width));
  });
const numbers = (ui, count) => Array.from({ length: count }, (_, index) => ui.text(index));

test("a border, title and padding are inside the size", () => {
  shows(
    16,
    5,
    (ui) =>
      ui
        .box()
        .border("rounded")
        .title("Counter")
        .pad(1)
        .w(14)
        .col(() => ui.text("hi")),
    "╭─ Counter ──╮",
    "│            │",
    "│ hi         │",
    "│            │",
    "╰────────────╯",
  );
  shows(10, 2, (ui) => ui.box().title("A long title"), "┌─ A l… ─┐", "└────────┘");
});

test("growing shares from nothing, whatever the content", () => {
  shows(9, 1, (ui) => ui.row(() => [ui.text("aaaaaaaaaaaa").truncate().grow(2), ui.text("b").grow()]), "aaaaa…b");
});

test("a long pane never pushes a footer off the screen, even through a box with no size", () => {
  const page = (ui) => [
    ui
      .box()
      .grow()
      .col(() => numbers(ui, 50)),
    ui.text("end"),
  ];
  shows(4, 3, page, "0", "1", "end");
  shows(4, 3, (ui) => ui.col(() => page(ui)), "0", "1", "end");
});

test("growing children keep their content's size in a parent that has none", () => {
  shows(
    2,
    5,
    (ui) =>
      ui.col(() => [
        ui
          .box()
          .grow()
          .col(() => numbers(ui, 1)),
        ui
          .box()
          .grow()
          .col(() => numbers(ui, 3)),
      ]),
    "0",
    "0",
    "1",
    "2",
    "",
  );
});

test("in a row the widest text gives way first", () => {
  shows(14, 2, (ui) => ui.row(() => [ui.text("Name: "), ui.text("one two three")]), "Name: one two", "      three");
});

test("a size shrinks only if asked", () => {
  shows(6, 1, (ui) => ui.row(() => [fill(ui, "a").w(4).h(1), fill(ui, "b").w(4)]), "aaaabb");
  shows(6, 1, (ui) => ui.row(() => [fill(ui, "a").w(4).h(1).shrink(), fill(ui, "b").w(4)]), "aabbbb");
});

test("limits hold, and the others share what they leave", () => {
  shows(9, 1, (ui) => ui.row(() => [fill(ui, "a").h(1).maxW(1), fill(ui, "b"), fill(ui, "c").minW(6)]), "abbcccccc");
  shows(4, 1, (ui) => ui.row(() => [ui.text("abcd").truncate(), fill(ui, "c").minW(2)]), "a…cc");
});

test("shares and percentages always add up", () => {
  const property = fc.property(
    fc.nat(200),
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 8 }),
    fc.nat(2),
    (width, weights, gap) => {
      const total = weights.reduce((sum, weight) => sum + weight);
      const screen = new TestBackend(width + gap * (weights.length - 1), 2).render((ui) => {
        ui.box()
          .h(1)
          .gap(gap)
          .row(() => weights.map((weight) => ui.box().role("grown").grow(weight)));
        ui.box()
          .h(1)
          .gap(gap)
          .row(() => [25, 25, 50].map((share) => ui.box().role("part").w(`${share}%`)));
      });
      const widths = (role) => screen.getAll({ role }).map(({ region }) => region.width);
      assert.is(
        widths("grown").reduce((sum, size) => sum + size),
        width,
      );
      widths("grown").map((size, index) => assert.ok(Math.abs(size - (width * weights[index]) / total) <= 1));
      assert.is(
        widths("part").reduce((sum, size) => sum + size),
        Math.max(0, screen.buffer.width - 2 * gap),
      );
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200, includeErrorInReport: true });
});

test("align, justify, gap, margin and spacer place children", () => {
  const justified = (where) => (ui) =>
    ui
      .box()
      .justify(where)
      .row(() => numbers(ui, 2));
  shows(8, 1, justified("center"), "   01");
  shows(8, 1, justified("end"), "      01");
  shows(8, 1, justified("space-between"), "0      1");
  shows(8, 1, justified("space-evenly"), "  0  1");
  shows(
    8,
    1,
    (ui) =>
      ui
        .box()
        .gap(1)
        .row(() => [ui.text("a").margin(0, 1), ui.text("b"), ui.spacer(), ui.text("c")]),
    " a  b  c",
  );
  shows(
    5,
    3,
    (ui) =>
      ui
        .box()
        .grow()
        .align("center")
        .justify("center")
        .col(() => ui.text("x")),
    "",
    "  x",
    "",
  );
  shows(5, 2, (ui) => ui.text("one to").align("end"), "  one", "   to");
});

test("a grid has fixed, growing and content-sized columns", () => {
  shows(
    12,
    3,
    (ui) =>
      ui
        .box()
        .gap(0, 1)
        .grid([2, "1fr", "auto"], () => ["a", "one two", "end", "b", "x", "y"].map((text) => ui.text(text))),
    "a  one   end",
    "   two",
    "b  x     y",
  );
  shows(
    4,
    4,
    (ui) =>
      ui
        .box()
        .grow()
        .grid(2, () => [..."abcd"].map((glyph) => fill(ui, glyph).grow())),
    "aabb",
    "aabb",
    "ccdd",
    "ccdd",
  );
});

test("a paragraph's texts wrap and truncate as one, each in its style", () => {
  const words = (ui) => ui.paragraph(() => [ui.text("one t"), ui.text("wo three").bold()]);
  const screen = new TestBackend(8, 3).render((ui) => [words(ui), words(ui).truncate()]);
  assert.is(screen.text(), "one two\nthree\none two…");
  assert.equal(
    [4, 5].map((x) => screen.buffer.cell(x, 0).bold),
    [false, true],
  );
});

test("a float covers what is beneath, flips when there is no room, and takes none", () => {
  const view = (top) => (ui) => {
    const anchor = ui.text("anchor").margin(top, 0, 0, 0);
    ui.text("up").float({ anchor });
    ui.text("......");
  };
  shows(6, 3, view(0), "anchor", "up....", "");
  shows(3, 2, (ui) => ui.text("x").float({ anchor: { x: 1, y: 0, width: 1, height: 1 } }), "", " x");
  shows(6, 3, view(2), "", "up", "anchor");
  shows(5, 3, (ui) => [ui.text("x").float(), ui.text("y").float({ side: "bottom", align: "end" })], "", "  x", "    y");
});

test("nothing is drawn outside its box, at any size from 0×0", () => {
  const property = fc.property(randomTree(false), fc.nat(6), fc.nat(5), (tree, width, height) => {
    const screen = new TestBackend(width + 4, height + 4).render((ui) =>
      ui
        .box()
        .margin(2)
        .w(width)
        .h(height)
        .col(() => drawTree(ui, tree)),
    );
    const blank = new TestBackend(1, 1).render(() => {}).buffer.cell(0, 0);
    for (let y = 0; y < height + 4; y++) {
      for (let x = 0; x < width + 4; x++)
        if (x < 2 || y < 2 || x >= width + 2 || y >= height + 2) assert.equal(screen.buffer.cell(x, y), blank);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 300, includeErrorInReport: true });
  const anySize = fc.property(
    randomTree(),
    fc.nat(4),
    fc.nat(4),
    fc.constantFrom("inline", "fullscreen"),
    (tree, width, height, mode) => {
      const screen = new TestBackend(width, height, { mode }).render((ui) => drawTree(ui, tree));
      assert.ok(screen.buffer.height <= height && screen.tree().region.width === width);
    },
  );
  fc.assert(anySize, { seed: 5, numRuns: 300, includeErrorInReport: true });
});

test.run();
