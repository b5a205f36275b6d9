import { truncateText } from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { shows } from "./support.ts";

const texts = (ui, words) => () => words.split(" ").map((word) => ui.text(word));
const cellsOf = (width, height, view) => new TestBackend(width, height).render(view).buffer;

test("a row wraps, with both gaps, and each line grows and is justified by itself", () => {
  shows(7, 3, (ui) => ui.box().flexWrap().gap(1, 1).row(texts(ui, "aa bbb cc")), "aa bbb", "", "cc");
  shows(6, 2, (ui) => ui.box().flexWrap().justify("end").row(texts(ui, "aa bbb cc")), " aabbb", "    cc");
  shows(6, 2, (ui) => ui.box().flexWrap("reverse").row(texts(ui, "aa bbb cc")), "cc", "aabbb");
  shows(4, 3, (ui) => ui.box().flexWrap().row(texts(ui, "a bbbbbb")), "a", "bbbb", "bb");
  const grown = (ui) =>
    ui
      .box()
      .flexWrap()
      .row(() => ["aaa", "b", "cccc"].map((text) => ui.text(text).grow().align("end")));
  shows(6, 2, grown, " aaa b", "  cccc");
  const halves = (ui) =>
    ui
      .box()
      .flexWrap()
      .gap(0, 1)
      .row(() => [..."abcd"].map((text) => ui.text(text).w("50%")));
  shows(7, 2, halves, "a   b", "c   d");
});

test("a column wraps at its height, and is as wide as its lines", () => {
  const view = (ui) => ui.row(() => [ui.box().h(2).flexWrap().gap(0, 1).col(texts(ui, "a bb c")), ui.text("|")]);
  shows(6, 2, view, "a  c|", "bb");
  shows(6, 3, (ui) => [ui.box().flexWrap().col(texts(ui, "a bb c")), ui.text("end")], "a c", "bb", "end");
});

test("alignContent places the lines", () => {
  const view = (where) => (ui) => ui.box().h(4).flexWrap().alignContent(where).row(texts(ui, "aa bb"));
  shows(2, 4, view("end"), "", "", "aa", "bb");
  shows(2, 4, view("space-between"), "aa", "", "", "bb");
  shows(2, 4, view("stretch"), "aa", "", "bb", "");
});

test("wrapped children keep their order, never overlap, and leave a line only when they must", () => {
  const sizes = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 3 })), {
    minLength: 1,
    maxLength: 9,
  });
  const property = fc.property(
    sizes,
    fc.integer({ min: 8, max: 24 }),
    fc.nat(2),
    fc.nat(2),
    fc.boolean(),
    fc.boolean(),
    (items, room, lineGap, gap, isRow, reversed) => {
      const [along, across] = isRow ? ["w", "h"] : ["h", "w"];
      const screen = new TestBackend(50, 50).render((ui) =>
        ui
          .box()
          [along](room)
          .flexWrap()
          .reverse(reversed)
          .gap(isRow ? lineGap : gap, isRow ? gap : lineGap)
          [isRow ? "row" : "col"](() =>
            items.map(([length, depth]) => ui.box().role("item")[along](length)[across](depth)),
          ),
      );
      let [at, lineStart, lineEnd] = [0, 0, 0];
      const expected = items.map(([length, depth]) => {
        if (at + length > room) [at, lineStart] = [0, lineEnd + lineGap];
        const start = reversed ? room - at - length : at;
        at += length + gap;
        lineEnd = Math.max(lineEnd, lineStart + depth);
        return isRow
          ? { x: start, y: lineStart, width: length, height: depth }
          : { x: lineStart, y: start, width: depth, height: length };
      });
      assert.equal(
        screen.getAll({ role: "item" }).map(({ region }) => region),
        expected,
      );
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200, includeErrorInReport: true });
});

test("alignSelf overrides the parent's align, in rows, columns and grids", () => {
  shows(5, 2, (ui) => [ui.text("a").alignSelf("end"), ui.text("b").alignSelf("center")], "    a", "  b");
  shows(
    2,
    3,
    (ui) =>
      ui
        .box()
        .h(3)
        .row(() => [ui.text("a"), ui.text("b").alignSelf("end")]),
    "a",
    "",
    " b",
  );
  shows(4, 1, (ui) => ui.box().grid(2, () => [ui.text("a").alignSelf("end"), ui.text("b")]), " ab");
  shows(
    4,
    1,
    (ui) =>
      ui
        .box()
        .align("start")
        .col(() => ui.text("a").align("end").alignSelf("stretch")),
    "   a",
  );
});

test("reversed rows and columns start from the far end, and margins keep their sides", () => {
  shows(
    6,
    1,
    (ui) =>
      ui
        .box()
        .reverse()
        .row(() => [ui.text("a").margin(0, 1, 0, 0), ui.text("b")]),
    "   ba",
  );
  shows(4, 1, (ui) => ui.box().reverse().justify("end").row(texts(ui, "a b")), "ba");
  shows(1, 3, (ui) => ui.box().reverse().grow().col(texts(ui, "a b")), "", "b", "a");
});

test("a child may grow from its content's size", () => {
  shows(8, 1, (ui) => ui.row(() => ["aaaaa", "b"].map((text) => ui.text(text).grow(1, "content"))), "aaaaa b");
});

test("negative margins overlap siblings and reach into padding, but not over a border", () => {
  shows(5, 1, (ui) => ui.row(() => [ui.text("abc"), ui.text("X").margin(0, 0, 0, -2), ui.text("Y")]), "aXY");
  shows(3, 2, (ui) => [ui.col(() => ui.text("a").margin(0, 0, -3)), ui.text("b")], "b", "");
  let clicks = 0;
  const screen = new TestBackend(8, 3).render((ui) =>
    ui
      .box()
      .border()
      .pad(0, 1)
      .col(() => {
        const wide = ui
          .widget("button", "Wide")
          .margin(0, -2)
          .col(() => ui.text("12345678"));
        if (wide.clicked) clicks++;
      }),
  );
  assert.is(screen.text(), "┌──────┐\n│234567│\n└──────┘");
  assert.equal(screen.get({ role: "button" }).region, { x: 1, y: 1, width: 6, height: 1 });
  screen.click({ x: 0, y: 1 }).click({ x: 1, y: 1 });
  assert.is(clicks, 1);
});

test("a border may have some sides, a colour for each, and glyphs of its own", () => {
  shows(4, 3, (ui) => ui.text("ab").border("single", { sides: ["top", "bottom"] }), "────", "ab", "────");
  shows(4, 2, (ui) => ui.text("ab").border("thick", { sides: ["top", "left"] }), "┏━━━", "┃ab");
  const glyphs = {
    topLeft: "1",
    top: "^",
    topRight: "2",
    left: "<",
    right: ">",
    bottomLeft: "3",
    bottom: "v",
    bottomRight: "4",
  };
  shows(3, 3, (ui) => ui.text("x").border(glyphs), "1^2", "<x>", "3v4");
  assert.throws(() => cellsOf(3, 3, (ui) => ui.box().border({ ...glyphs, top: "漢" })), /one cell wide/);
  assert.throws(() => cellsOf(3, 3, (ui) => ui.box().border("single", { sides: ["up"] })), /"top", "right"/);
  const cells = cellsOf(3, 3, (ui) =>
    ui.text("x").border().borderColor("blue").borderColor({ left: "red", top: "green" }),
  );
  assert.equal([cells.cell(0, 0).fg, cells.cell(0, 1).fg, cells.cell(2, 1).fg], ["green", "red", "blue"]);
  const scrolled = (ui) => ui.box().border("single", { sides: "left" }).grow().scroll().col(texts(ui, "a b c d"));
  assert.match(new TestBackend(3, 2).render(scrolled).text(), /^│a[┃█]\n│b│$/);
});

test("titles and footers are aligned, styled and cut to fit", () => {
  const view = (ui) =>
    ui
      .box()
      .title([{ text: "a" }, { text: "b", fg: "red" }], { align: "center" })
      .footer([{ text: "1", bold: true }, { text: "/9" }], { align: "end" });
  const screen = new TestBackend(12, 2).render(view);
  assert.is(screen.text(), "┌─── ab ───┐\n└──── 1/9 ─┘");
  assert.equal([screen.buffer.cell(6, 0).fg, screen.buffer.cell(6, 1).bold], ["red", true]);
  assert.is(screen.get({ role: "region" }).name, "ab");
  shows(8, 2, view, "┌─ ab ─┐", "└─ 1… ─┘");
  screen.render((ui) => ui.box().title("\x1b[31m\x1b]8;;https://x.test\x07a"));
  assert.equal([screen.buffer.cell(3, 0).text, screen.driver.writtenData.includes("x.test")], ["a", false]);
});

test("text and paragraphs are truncated at the start or in the middle", () => {
  const words = (ui) => ui.paragraph(() => [ui.text("abcd"), ui.text("efgh").bold()]);
  const screen = new TestBackend(5, 4).render((ui) =>
    ["start", "middle"].map((cut) => [ui.text("abcdefgh").truncate(cut), words(ui).truncate(cut)]),
  );
  assert.is(screen.text(), "…efgh\n…efgh\nab…gh\nab…gh");
  assert.equal(
    [1, 3].map((x) => screen.buffer.cell(x, 3).bold),
    [false, true],
  );
  assert.equal(
    ["start", "middle", "end"].map((cut) => truncateText("漢字漢字", 4, cut)),
    ["…字", "漢…", "漢…"],
  );
});

test("a float is moved by an offset, and lies in any corner of its parent", () => {
  const corners = ["top-left", "top-right", "bottom-left", "bottom-right"];
  const view = (ui) =>
    ui
      .box()
      .margin(0, 1)
      .h(3)
      .border()
      .col(() => corners.map((corner, index) => ui.text(index).float({ corner })));
  shows(6, 3, view, " 0──1", " │  │", " 2──3");
  shows(
    6,
    2,
    (ui) =>
      ui
        .box()
        .w(4)
        .border()
        .col(() => ui.text("x").float({ corner: "top-right", offset: { x: -1 } })),
    "┌─x┐",
    "└──┘",
  );
  const beside = (top) => (ui) =>
    ui.text("x").float({ anchor: ui.text("a").margin(top, 0, 0), offset: { x: 1, y: 1 } });
  shows(2, 3, beside(0), "a", "", " x");
  shows(2, 3, beside(2), " x", "", "a");
  const away = (ui) =>
    ui
      .box()
      .h(1)
      .col(() => [
        ui.text("a"),
        ui
          .box()
          .h(1)
          .col(() => ui.text("x").float({ corner: "top-left" })),
      ]);
  shows(2, 2, away, "a", "");
});

test("tabSize sets the tab stops of a text or a paragraph", () => {
  const view = (ui) => [ui.text("a\tb").tabSize(2), ui.paragraph(texts(ui, "ab \tc")).tabSize(4), ui.text("a\tb")];
  shows(9, 3, view, "a b", "ab  c", "a       b");
  assert.throws(() => cellsOf(1, 1, (ui) => ui.text("").tabSize(0)), /from 1 to 64/);
});

test.run();
