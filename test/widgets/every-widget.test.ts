import { ColorDepth, renderBufferToJSON } from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGallery } from "../../examples/gallery.ts";
import { encodeEvent } from "../../lib/input/encode.ts";
import { clickAt, mouse, numbered } from "./support.ts";

const COLUMNS = [
  { title: "Name", cell: (item) => item },
  { title: "Size", w: 6, align: "end", cell: (item) => item.length },
];
const nodes = (items) => items.map((label) => ({ label, children: items.slice(0, 3).map((label) => ({ label })) }));
const nothing = () => {};

/** For each widget that takes the focus: its first value, and how to draw it. */
const FOCUSABLE = {
  button: [undefined, (ui) => ui.button("押す")],
  checkbox: [false, (ui, value) => ui.checkbox("Check", value)],
  toggle: [true, (ui, value) => ui.toggle("Toggle", value)],
  radioGroup: [1, (ui, value, items) => ui.radioGroup("Radio", items.slice(0, 3), value, { horizontal: true })],
  slider: [5, (ui, value) => ui.slider("Slider", value)],
  select: [1, (ui, value, items) => ui.select("Select", items, value)],
  multiSelect: [[1], (ui, value, items) => ui.multiSelect("Multi", items, value)],
  list: [99, (ui, value, items) => ui.list("List", items, value, { rowKey: (item) => item })],
  table: [-4, (ui, value, items) => ui.table("Table", items, COLUMNS, value)],
  tree: [[], (ui, value, items) => ui.tree("Tree", nodes(items), value)],
  virtualList: [0, (ui, _, items) => ui.virtualList("Feed", items, (item) => ui.text(`${item}\n-`), { follow: true })],
  tabs: [99, (ui, value, items) => ui.tabs("Tabs", items, value)],
  collapsible: [true, (ui, value) => ui.collapsible("More", value, () => ui.text("inside"))],
  split: [0.5, (ui, value) => ui.split("Split", value, nothing, nothing).minH(1)],
  menu: [-1, (ui, _, items) => ui.menu("Menu", items)],
};
const OTHERS = {
  modal: [0, (ui) => ui.modal("Modal", () => ui.button("OK"))],
  confirm: [0, (ui) => ui.confirm("Confirm", "Really?")],
  contextMenu: [0, (ui, _, items) => ui.contextMenu("Context", items, { anchor: { x: 2, y: 2 } })],
  commandPalette: [0, (ui, _, items) => ui.commandPalette("Palette", items)],
  tooltip: [0, (ui) => ui.tooltip(ui.button("Tip"), "Text", { delay: 0 }) ?? {}],
  toasts: [["Toast"], (ui, value) => ui.toasts(value)],
  progressBar: [0.5, (ui, value) => ui.progressBar("Progress", value)],
  spinner: [0, (ui) => ui.spinner("Spinner")],
  badge: [0, (ui) => ui.badge("Badge")],
  divider: [0, (ui) => ui.divider("Divider")],
  keyHelp: [0, (ui, _, items) => ui.keyHelp(items.map((item) => [item, item]))],
  boundary: [0, (ui) => ui.boundary(() => ui.text("x").fg("no such colour"))],
};

/** A view of some widgets, and a log of all that they report. */
function viewOf(widgets, items) {
  const values = widgets.map(([value]) => value);
  const log = [];
  const view = (ui) =>
    widgets.forEach(([, draw], at) => {
      const { value, changed, clicked, submitted, dismissed } = draw(ui, values[at], items);
      values[at] = value;
      if (changed || clicked || submitted || dismissed) log.push([at, value, changed, clicked, submitted, dismissed]);
    });
  return { view, values, log };
}

const KEYS =
  "down up left right space enter end home pagedown pageup tab shift+tab escape backspace i 1 y ctrl+a".split(" ");

test("every widget works at every size up to 4×4, with items or none, and its tree is plain data", () => {
  for (const widget of Object.values({ ...FOCUSABLE, ...OTHERS })) {
    for (const items of [[], numbered(9)]) {
      const screen = new TestBackend(0, 0).render(viewOf([widget], items).view);
      for (let size = 0; size < 25; size++) {
        const [width, height] = [size % 5, Math.floor(size / 5)];
        screen.resize(width, height).press(KEYS[size % 13], KEYS[(size * 5 + 1) % 13]);
        if (width * height > 0) mouse(clickAt(screen, width - 1, height - 1), ["press", 0, 0], ["drag", 3, 3]);
        assert.equal([screen.buffer.width, screen.buffer.height], [width, height]);
      }
      assert.equal(structuredClone(screen.tree()), screen.tree());
    }
  }
});

test("with no colour, each widget looks different with the focus", () => {
  for (const [name, widget] of Object.entries(FOCUSABLE)) {
    const { view } = viewOf([widget], numbered(9));
    const screen = new TestBackend(40, 8, { colorDepth: ColorDepth.None }).render((ui) => {
      ui.widget("button", "elsewhere");
      view(ui);
    });
    const before = JSON.stringify(renderBufferToJSON(screen.buffer));
    assert.is.not(JSON.stringify(renderBufferToJSON(screen.press("tab").buffer)), before, name);
  }
});

function input(width, height, keys) {
  const cell = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
  const at = (action, place) => ({ type: "mouse", action, ...place });
  return fc
    .array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...keys).map((key) => [{ type: "key", key }]) },
        { weight: 3, arbitrary: cell.map((place) => [at("press", place), at("release", place)]) },
        fc.tuple(cell, cell, cell).map(([a, b, c]) => [at("press", a), at("drag", b), at("drag", c), at("release", c)]),
        fc.tuple(cell, cell).map((places) => places.map((place) => at("move", place))),
        fc
          .tuple(cell, fc.constantFrom("scroll_up", "scroll_down"), fc.nat(5))
          .map(([place, action, ticks]) => new Array(ticks).fill(at(action, place))),
      ),
      { maxLength: 40, size: "max" },
    )
    .map((groups) => groups.flat().map((event) => encodeEvent(event)));
}

function sameEitherWay(width, height, keys, make) {
  const property = fc.property(input(width, height, keys), (reads) => {
    const [whole, apart] = [[reads.join("")], reads].map((pieces) => {
      const { view, state } = make();
      const screen = new TestBackend(width, height).render(view);
      for (const piece of pieces) screen.driver.simulateInput(piece);
      return { text: screen.text(), cells: renderBufferToJSON(screen.buffer), tree: screen.tree(), state: state?.() };
    });
    assert.equal(whole, apart);
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 3), numRuns: Number(process.env.RUNS ?? 15) });
}

test("any input gives the same state and screen in one read as one event at a time", () => {
  const dialogs = [
    0,
    (ui, open, items) => {
      let next = ui.key("1") ? 1 : ui.key("ctrl+a") ? 3 : open;
      const body = () => {
        ui.select("Inner", items, 0);
        if (ui.button("Ask").clicked) next = 2;
      };
      if ((open === 1 || open === 2) && ui.modal("Modal", body).dismissed) next = 0;
      if (open === 2 && ui.confirm("Confirm", "Really?").changed) next = 1;
      const palette = open === 3 && ui.commandPalette("Palette", items);
      if (palette.submitted || palette.dismissed) next = 0;
      return { value: next, changed: next !== open };
    },
  ];
  const widgets = [...Object.values(FOCUSABLE), dialogs];
  sameEitherWay(40, 32, KEYS, () => {
    const { view, log, values } = viewOf(widgets, numbered(30));
    // A drag is reported for each step that was read apart, so only where it ends is compared.
    const dragged = ["slider", "split"].map((name) => Object.keys(FOCUSABLE).indexOf(name));
    return { view, state: () => [values, log.filter(([at]) => !dragged.includes(at))] };
  });
});

test("and so it does in the gallery", () => {
  sameEitherWay(80, 24, [...KEYS, ..."2345555tc", "shift+f10", "ctrl+p"], () => ({ view: createGallery() }));
});

test.run();
