import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { shows } from "./support.ts";

const pane = (ui, text, kind = "single") =>
  ui
    .box()
    .border(kind)
    .grow()
    .col(() => ui.text(text));

test("children share lines with each other and with the parent, through nested boxes", () => {
  const view = (ui) =>
    ui
      .box()
      .border("rounded")
      .joinBorders()
      .grow()
      .row(() => {
        pane(ui, "a").title("Files");
        ui.box()
          .grow()
          .col(() => [pane(ui, "b"), pane(ui, "c").footer("end", { align: "end" })]);
      });
  shows(
    23,
    5,
    view,
    "╭─ Files ──┬──────────╮",
    "│a         │b         │",
    "│          ├──────────┤",
    "│          │c         │",
    "╰──────────┴──── end ─╯",
  );
});

test("text keeps off a shared line, and a border with one side reaches the lines at its ends", () => {
  const view = (ui) =>
    ui
      .box()
      .border()
      .joinBorders()
      .col(() => {
        ui.text("head").border("single", { sides: "bottom" });
        ui.row(() => [ui.text("abc"), pane(ui, "x")]);
      });
  shows(9, 5, view, "┌───────┐", "│head   │", "├───┬───┤", "│abc│x  │", "└───┴───┘");
});

test("percentages count a shared line for both sides, and what overflows ends at the outer border", () => {
  const halves = (ui) =>
    ui
      .box()
      .joinBorders()
      .row(() => [1, 2].map(() => ui.text("x").border().w("50%")));
  shows(7, 3, halves, "┌──┬──┐", "│x │x │", "└──┴──┘");
  const tall = (ui) =>
    ui
      .box()
      .border()
      .joinBorders()
      .h(3)
      .row(() => [ui.text("1\n2\n3").border().h(5), pane(ui, "")]);
  shows(6, 4, tall, "┌─┬──┐", "│1│  │", "└─┴──┘", "");
});

test("a wrapped row joins in both directions, ASCII joins with +, and a pane's own content stays apart", () => {
  const cards = (kind) => (ui) =>
    ui
      .box()
      .flexWrap()
      .joinBorders()
      .row(() => [..."abc"].map((text) => ui.text(text).border(kind)));
  shows(5, 5, cards("rounded"), "╭─┬─╮", "│a│b│", "├─┼─╯", "│c│", "╰─╯");
  shows(5, 5, cards("ascii"), "+-+-+", "|a|b|", "+-+-+", "|c|", "+-+");
  const nested = (ui) =>
    ui
      .box()
      .joinBorders()
      .col(() =>
        ui
          .box()
          .border()
          .col(() => pane(ui, "x")),
      );
  shows(5, 5, nested, "┌───┐", "│┌─┐│", "││x││", "│└─┘│", "└───┘");
});

test("a scrollbar on a shared line shows and can be pressed, and joined rows scroll", () => {
  const screen = new TestBackend(9, 5).render((ui) =>
    ui
      .box()
      .joinBorders()
      .grow()
      .row(() => {
        ui.box()
          .border()
          .grow()
          .scroll()
          .col(() => [..."123456789"].map((digit) => ui.text(digit)));
        pane(ui, "b");
      }),
  );
  assert.match(screen.text(), /│1 {2}[┃█]b/);
  screen.click({ x: 4, y: 3 });
  assert.match(screen.text(), "│9");
  const rows = (ui) =>
    ui
      .box()
      .joinBorders()
      .grow()
      .scroll({ offset: 2, scrollbar: false })
      .col(() => [..."abc"].map((text) => ui.text(text).border()));
  shows(3, 3, rows, "├─┤", "│b│", "├─┤");
});

test("split adds no line of its own between bordered panes, and meets a border around it", () => {
  const bordered = (ui) =>
    ui.split(
      "Panes",
      0.5,
      () => pane(ui, "a", "rounded"),
      () => pane(ui, "b", "rounded"),
    );
  const screen = new TestBackend(10, 3).render((ui) => [ui.button("x").float({ side: "bottom" }).w(0), bordered(ui)]);
  assert.is(screen.text(), "╭───╮╭───╮\n│a  ││b  │\n╰───╯╰───╯");
  assert.is(screen.press("tab").text().split("\n")[1], "│a  │┃b  │");
  assert.is(screen.clickAt(1, 1).press("shift+tab").clickAt(5, 1).get({ role: "separator" }).focused, true);
  const plain = (ui) =>
    ui
      .split(
        "Panes",
        0.5,
        () => ui.text("a"),
        () => ui.text("b"),
        { disabled: true },
      )
      .border("rounded");
  shows(9, 3, plain, "╭───┬───╮", "│a  │b  │", "╰───┴───╯");
});

/** By their Unicode names: for up, right, down and left, the glyphs with a light, a heavy and a double line that way. */
const LINES = [
  ["│└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╘╛╞╡╧╪╯╰╵╽", "┃┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╹╿", "║╙╚╜╝╟╠╢╣╨╩╫╬"],
  ["─┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉╓╙╟╥╨╫╭╰╶╾", "━┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋╺╼", "═╒╔╘╚╞╠╤╦╧╩╪╬"],
  ["│┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╒╕╞╡╤╪╭╮╷╿", "┃┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╻╽", "║╓╔╖╗╟╠╢╣╥╦╫╬"],
  ["─┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊╖╜╢╥╨╫╮╯╴╼", "━┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋╸╾", "═╕╗╛╝╡╣╤╦╧╩╪╬"],
];
const armsOf = (glyph) => LINES.map((weights) => weights.findIndex((glyphs) => glyphs.includes(glyph)) + 1);
const DRAWABLE = new Set([...LINES.flat().join("")].map((glyph) => `${armsOf(glyph)}`));
const WEIGHTS = { single: 1, rounded: 1, thick: 2, double: 3 };
const kinds = fc.constantFrom(...Object.keys(WEIGHTS));
const nesting = fc.letrec((tie) => ({
  box: fc.record({
    layout: fc.constantFrom("row", "col", "grid"),
    reversed: fc.boolean(),
    border: fc.option(kinds, { freq: 2 }),
    children: fc.array(fc.oneof({ maxDepth: 2 }, fc.record({ border: kinds }), tie("box")), {
      minLength: 1,
      maxLength: 4,
    }),
  }),
})).box;

function draw(ui, { layout, reversed, border, children }, isRoot) {
  const box = ui.box().grow();
  if (border) box.border(border).role(children ? "frame" : "leaf", border);
  if (!children) return box.col(() => ui.text("x"));
  if (border || isRoot) box.joinBorders();
  const body = () => children.map((child) => draw(ui, child));
  return layout === "grid" ? box.grid(children.length % 2 ? 1 : 2, body) : box.reverse(reversed)[layout](body);
}

test("in random nestings the leaves tile the screen, and each cell has just the lines that the rectangles give it", () => {
  const property = fc.property(nesting, fc.nat(5), (tree, extra) => {
    // Room for the deepest nesting, so that no box is squeezed to nothing.
    const depthOf = ({ children }) => (children ? children.length * Math.max(...children.map(depthOf)) : 1);
    const [width, height] = [3 * depthOf(tree) + 1 + extra, 3 * depthOf(tree) + 3];
    const screen = new TestBackend(width, height).render((ui) => draw(ui, tree, true));
    const leaves = screen.getAll({ role: "leaf" });
    const covered = new Uint8Array((width - 1) * (height - 1));
    for (const { region } of leaves) {
      for (let y = region.y; y < region.y + region.height - 1; y++)
        for (let x = region.x; x < region.x + region.width - 1; x++) covered[y * (width - 1) + x]++;
    }
    assert.ok(
      covered.every((count) => count === 1),
      screen.text(),
    );

    const expected = new Map();
    const link = (x, y, arm, weight) => {
      const arms = expected.get(`${x},${y}`) ?? [0, 0, 0, 0];
      expected.set(`${x},${y}`, arms.with(arm, Math.max(arms[arm], weight)));
    };
    const boxesIn = (node) => [node, ...node.children.flatMap(boxesIn)];
    for (const { region, name } of boxesIn(screen.tree()).filter(({ name }) => name in WEIGHTS)) {
      const [right, bottom] = [region.x + region.width - 1, region.y + region.height - 1];
      for (let x = region.x; x < right; x++)
        for (const y of [region.y, bottom]) [link(x, y, 1, WEIGHTS[name]), link(x + 1, y, 3, WEIGHTS[name])];
      for (let y = region.y; y < bottom; y++)
        for (const x of [region.x, right]) [link(x, y, 2, WEIGHTS[name]), link(x, y + 1, 0, WEIGHTS[name])];
    }
    const lines = screen.text().split("\n");
    for (const [place, arms] of expected) {
      const [x, y] = place.split(",").map(Number);
      const found = armsOf(lines[y][x]);
      // Where Unicode lacks the mix of weights, the lines must still go the right ways.
      if (`${found}` !== `${arms}` && (DRAWABLE.has(`${arms}`) || `${found.map(Boolean)}` !== `${arms.map(Boolean)}`))
        assert.unreachable(`${place} should have ${arms}\n${screen.text()}`);
    }
    assert.is(screen.text().replace(/[\s]/g, "").length, expected.size + leaves.length);
  });
  fc.assert(property, { seed: 6, numRuns: 150, includeErrorInReport: true });
});

test.run();
