/** A wrong value gets its obvious meaning, or an error that says what to write. */
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines } from "./support.ts";

const draw = (view) => lines(new TestBackend(30, 3).render(view));
const COLUMNS = [
  { title: "A", cell: (row) => row },
  { title: "B", w: 3, cell: (row) => row },
];
const body = (ui) => ui.text("body");

test("null and NaN options count as left out, and a negative gap is none", () => {
  assert.equal(
    draw((ui) => ui.textInput("Name", "", { placeholder: null, labelWidth: Number.NaN })),
    draw((ui) => ui.textInput("Name", "")),
  );
  assert.equal(
    draw((ui) => ui.slider("S", 5, { max: null })),
    draw((ui) => ui.slider("S", 5)),
  );
  assert.equal(
    draw((ui) => ui.table("T", [1], COLUMNS, 0, { gap: -3 })),
    draw((ui) => ui.table("T", [1], COLUMNS, 0, { gap: 0 })),
  );
});

test("items that have not come yet are none, and a label may be a number", () => {
  assert.is(draw((ui) => ui.list("L", undefined, 0))[0], "  No items");
  assert.is(draw((ui) => ui.list("L", [{ label: 2024 }], 0))[0], "› 2024");
  assert.is(draw((ui) => ui.select("", [{ label: 2024 }], 0))[0], "[ 2024 ▾ ]");
  assert.throws(() => draw((ui) => ui.list("L", new Set("ab"), 0)), /\[\.\.\.set\]/);
});

test("a tree 5,000 deep shows its last node, and one that holds itself is refused", () => {
  let root = { label: "leaf" };
  for (let depth = 0; depth < 5000; depth++) root = { label: "d", expanded: true, children: [root] };
  let path = [];
  const screen = new TestBackend(40, 3).render((ui) => {
    path = ui.tree("T", [root], path).value;
  });
  screen.press("end").assertContains("leaf");
  assert.is(path.length, 5001);
  const loop = { label: "", expanded: true, children: [] };
  loop.children.push(loop);
  assert.throws(() => draw((ui) => ui.tree("T", [loop], [])), /limit of 10,000 levels/);
});

const ITEMS = [{ label: "one", hint: "1", disabled: false }, "two"];
const ROWS = { placeholder: "none", marker: ">", rowKey: String };
/** Right arguments for each widget. */
const CALLS = {
  badge: ["L", {}],
  boundary: [body, undefined, {}],
  button: ["L", { id: "x", disabled: false, autoFocus: true, tabStop: true, keymap: {} }],
  checkbox: ["L", true, {}],
  collapsible: ["L", true, body, {}],
  commandPalette: ["L", ITEMS, { placeholder: "p" }],
  confirm: ["L", "m", { confirmLabel: "y", cancelLabel: "n", danger: true }],
  contextMenu: ["L", ITEMS, { anchor: { x: 1, y: 1 } }],
  divider: ["L", { vertical: false }],
  keyHelp: [[["q", "quit"]], { vertical: true }],
  list: ["L", ITEMS, 0, { ...ROWS, itemLabel: undefined, render: undefined }],
  menu: ["L", ITEMS, {}],
  modal: ["L", body, {}],
  multiSelect: ["L", ITEMS, [0], ROWS],
  progressBar: ["L", 0.5, { labelWidth: 4 }],
  radioGroup: ["L", ITEMS, 0, { labelWidth: 4 }],
  select: ["L", ITEMS, 0, { placeholder: "p", labelWidth: 4 }],
  slider: ["L", 5, { min: 0, max: 9, step: 1, format: String, labelWidth: 4 }],
  spinner: ["L", {}],
  split: ["L", 0.5, body, body, { min: 2 }],
  table: ["L", [1, 2], [{ ...COLUMNS[1], align: "end", sortBy: Number }], 0, { ...ROWS, gap: 1, sort: { column: 0 } }],
  tabs: ["L", ITEMS, 0, {}],
  textArea: ["L", "", { placeholder: "p", error: "e", submitOn: "f2" }],
  textInput: ["L", "", { placeholder: "p", error: "e", labelWidth: 4 }],
  toasts: [[{ message: "m", kind: "info", duration: 9 }], {}],
  toggle: ["L", true, {}],
  tree: ["L", [{ label: "a", id: "a", hint: "h", expanded: true, children: [{ label: "b" }] }], ["a"], ROWS],
  virtualList: ["L", [1, 2], () => {}, { scrollTo: 1, rowKey: String }],
};

/** Copies of some data, each with `wrong` in one place. */
function* spoiled(data, wrong, place = "") {
  for (const [key, value] of Object.entries(data)) {
    const put = (one) => Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: one });
    yield [`${place}.${key}`, put(wrong)];
    if (typeof value === "object")
      for (const [at, one] of spoiled(value, wrong, `${place}.${key}`)) yield [at, put(one)];
  }
}

test("no wrong value, in any argument, option or item of any widget, ends in an internal error", () => {
  const internal = [];
  for (const [name, right] of Object.entries(CALLS)) {
    for (const wrong of [null, undefined, Number.NaN, -3, 2024, 1.5, Infinity, "text"]) {
      for (const [place, args] of spoiled(right, wrong, name)) {
        try {
          const screen = new TestBackend(20, 6).render((ui) => ui[name](...args));
          screen.driver.simulateInput("\x1b[B\x1b[C\ro\r");
          screen.tree();
        } catch (error) {
          if (!/ Write | must be /.test(error.message)) internal.push(`${place} = ${wrong}: ${error.message}`);
        }
      }
    }
  }
  assert.equal(internal, []);
});

test.run();
