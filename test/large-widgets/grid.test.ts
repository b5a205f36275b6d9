import { ColorDepth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { dataGrid } from "cellwire/widgets";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { unclearErrors } from "../support/wrong-values.ts";
import { clickAt, lines, mouse, names, selected } from "../widgets/support.ts";
import { COLUMNS, chosen, numberedColumns, people, rowNames, showGrid } from "./grid-support.ts";

const counting = (length) => ({ length, at: (index) => index });

test("columns fit their cells, and the keys move a cursor over them", () => {
  const { screen, seen } = showGrid(32, 4, people());
  assert.equal(lines(screen.press("down", "right")), [
    "   Name      Age  City",
    "   Grace      85  Arlington",
    "›  山田太郎    7  Kyoto",
    "   ada        36  London",
  ]);
  assert.equal([screen.get({ role: "grid" }).value, chosen(screen)], [{ row: 1, column: 1 }, ["7"]]);
  const after = (key) => chosen(screen.press(key))[0];
  assert.equal(["end", "ctrl+up", "home", "ctrl+end", "ctrl+home"].map(after), [
    "Kyoto",
    "Arlington",
    "Grace",
    "London",
    "Grace",
  ]);
  screen.click({ role: "gridcell", name: "36" }).press("enter");
  assert.equal([seen.submitted, names(screen, "columnheader")], [[{ row: 2, column: 1 }], ["Name", "Age", "City"]]);
});

test("in a billion rows by 200 columns, a key reads only the cells in view", () => {
  const read = { rows: [], columns: new Set() };
  const rows = { length: 1e9, at: (index) => read.rows.push(index) && index };
  const columns = numberedColumns(200).map(({ title, cell }, at) => ({
    title,
    cell: (row) => read.columns.add(at) && cell(row),
  }));
  const { screen, seen } = showGrid(60, 12, rows, columns, { frozen: 1 });
  assert.equal(chosen(screen.press("ctrl+end")), ["999999999:199"]);
  assert.equal(seen.grid.visible, { start: 1e9 - 10, end: 1e9 });
  for (const key of ["up", "pageup", "pageup", "left", "shift+ctrl+up", "space"]) {
    read.rows = [];
    read.columns.clear();
    const { start, end } = screen.press(key) && seen.grid.visible;
    assert.equal(
      read.rows.filter((row) => row < start || row >= end),
      [],
    );
    assert.ok(
      read.rows.length > 0 && read.rows.length <= 40 && read.columns.size <= 6,
      `${key}: ${read.rows.length} reads`,
    );
  }
  assert.equal([seen.grid.selected, screen.app.logs], [[{ start: 0, end: 1e9 - 19 }], []]);
  mouse(screen, ["press", 59, 1], ["drag", 59, 11], ["release", 59, 11]);
  assert.is(seen.grid.visible.end, 1e9);
});

test("frozen columns stay as the rest scroll, unless they would leave no room", () => {
  const { screen } = showGrid(30, 3, [7], numberedColumns(20), { frozen: 1 });
  assert.equal(lines(screen.press(...Array(6).fill("right"))).slice(0, 2), [
    "   c0  │ c3   c4   c5   c6   …",
    "›  7:0 │ 7:3  7:4  7:5  7:6  …",
  ]);
  screen
    .press("home")
    .assertContains("7:0 │ 7:1")
    .press(...Array(6).fill("right"));
  assert.equal(chosen(screen.resize(12, 3)), ["7:6"]);
  screen.assertNotContains("7:0");
});

test("rows that are loading or failed say so, and neither is submitted", () => {
  const page = [undefined, new Error("Timed out"), people()[0]];
  const { screen, seen } = showGrid(32, 4, { length: 3, at: (index) => page[index] });
  assert.equal(lines(screen.press("enter", "down", "enter")).slice(1, 3), ["   …        …  …", "›  ✗ Timed out"]);
  assert.equal([rowNames(screen), seen.submitted], [["Loading", "Failed to load", "Grace"], []]);
  page[0] = people()[2];
  screen.app.renderNow();
  screen.assertContains("London");
});

test("the grid sorts up, down and not at all, and the cursor keeps its place", () => {
  const { screen, seen } = showGrid(32, 4, people());
  screen.press("space").click({ role: "columnheader", name: "Age" });
  assert.equal(
    [rowNames(screen), seen.cell.row, selected(screen, "row")],
    [["山田太郎", "ada", "Grace"], 1, ["Grace"]],
  );
  assert.equal(rowNames(screen.press("right", "s")), ["Grace", "ada", "山田太郎"]);
  assert.is(screen.get({ role: "columnheader", name: "Age" }).value, "descending");
  assert.equal([rowNames(screen.press("s")), seen.grid.sort], [["Grace", "山田太郎", "ada"], undefined]);
});

test("rows from a source are sorted by the app, or not at all", () => {
  const source = (seen) => ({ length: 9, at: (index) => (seen.grid?.sort?.descending ? 8 - index : index) });
  const { screen, seen } = showGrid(20, 3, source, numberedColumns(1), (seen) => ({ sortedBy: seen.grid?.sort }));
  screen.press("space", "s", "s").assertContains("c0 ▼");
  assert.equal([rowNames(screen), seen.grid.selected], [["8:0", "7:0"], []]);
  showGrid(20, 3, counting(9), numberedColumns(1)).screen.press("s").assertNotContains("▲");
});

test("with a rowKey, the cursor and the selection follow their rows", () => {
  const rows = people();
  const { screen, seen } = showGrid(32, 5, rows, COLUMNS, { rowKey: ({ name }) => name });
  screen.press("down", "space", "down");
  rows.unshift({ name: "new", age: 1, city: "" });
  screen.app.renderNow();
  assert.equal(
    [chosen(screen), selected(screen, "row"), seen.grid.selected],
    [["ada"], ["山田太郎"], [{ start: 2, end: 3 }]],
  );
});

test("with a rowKey, a row that is selected before it loads is the only one, and stays selected", () => {
  const rows = [undefined, undefined, undefined];
  const { screen, seen } = showGrid(32, 5, rows, COLUMNS, { rowKey: ({ name }) => name });
  assert.equal(screen.press("down", "space") && seen.grid.selected, [{ start: 1, end: 2 }]);
  Object.assign(rows, people());
  screen.app.renderNow();
  assert.equal([selected(screen, "row"), chosen(screen)], [["山田太郎"], ["山田太郎"]]);
});

test("without a rowKey, the selection ends when rows go", () => {
  const rows = people();
  const { screen, seen } = showGrid(32, 5, rows);
  screen.press("space");
  rows.shift();
  screen.app.renderNow();
  assert.equal(seen.grid.selected, []);
});

test("the mouse makes ranges, selects rows and asks for a menu", () => {
  const { screen, seen } = showGrid(32, 5, people());
  mouse(screen, ["press", 4, 1], ["drag", 14, 2], ["release", 14, 2]);
  assert.equal(chosen(screen), ["Grace", "85", "山田太郎", "7"]);
  screen.driver.simulateMouse({ action: "press", button: "right", x: 5, y: 1 });
  assert.equal([chosen(screen).length, seen.menuAt], [4, { x: 5, y: 2 }]);
  clickAt(screen, 0, 1).driver.simulateMouse({ action: "press", x: 0, y: 3, shift: true });
  screen.driver.simulateMouse({ action: "press", x: 6, y: 2, ctrl: true });
  assert.equal(selected(screen, "row"), ["Grace", "ada"]);
  assert.equal(selected(screen.press("escape"), "row"), []);
});

test("a range shows on every row as it widens, and on none once it is gone", () => {
  const { screen } = showGrid(32, 5, people());
  assert.equal(chosen(screen.press("shift+down", "shift+down")), ["Grace", "山田太郎", "ada"]);
  assert.equal(chosen(screen.press("shift+right")), ["Grace", "85", "山田太郎", "7", "ada", "36"]);
  assert.equal(chosen(screen.press("escape")), ["36"]);
});

test("a drag that is held past the edge scrolls, and stops when it is let go", () => {
  const { screen, seen } = showGrid(20, 5, counting(100), numberedColumns(1));
  mouse(screen, ["press", 4, 1], ["drag", 4, 9]).advance(500);
  const { end } = seen.grid.range.rows;
  mouse(screen, ["release", 4, 9]).advance(500);
  assert.ok(end > 10);
  assert.equal([seen.grid.range.rows, seen.grid.visible.end], [{ start: 0, end }, end]);
});

test("columns are resized by drag, by key and to fit", () => {
  const { screen } = showGrid(40, 4, people());
  mouse(screen, ["press", 11, 0], ["drag", 7, 0], ["release", 7, 0]);
  assert.is(lines(screen)[1], "›  Gra…   85  Arlington");
  assert.is(lines(screen.press(">"))[1], "›  Grace    85  Arlington");
  assert.is(lines(screen.press("<", "<", "<", "<"))[1], "›  …   85  Arlington");
  assert.is(lines(screen.press("="))[1], "›  Grace      85  Arlington");
});

test("wrapped cells make rows taller, mark what they leave out, and scroll to the very end", () => {
  const rows = ["one two three", "a\nb\nc\nd", "x", "last of them all"];
  const { screen } = showGrid(14, 5, rows, [{ title: "T", w: 8, wrap: 3, cell: (row) => row }]);
  const text = () =>
    lines(screen)
      .slice(1)
      .map((line) => line.slice(3, 12).trim());
  assert.equal(text(), ["one two", "three", "a", "b…"]);
  screen.press("down");
  assert.equal(text(), ["a", "b", "c…", "x"]);
  screen.press("ctrl+home");
  mouse(screen, ["scroll_down", 4, 2], ["scroll_down", 4, 2]);
  assert.equal(text(), ["x", "last of", "them all", ""]);
  assert.equal(chosen(clickAt(screen, 4, 3)), ["last of them all"]);
});

test("with no colour, the cursor, the range and selected rows still differ", () => {
  const { screen } = showGrid(32, 4, people(), COLUMNS, {}, { capabilities: { colorDepth: ColorDepth.None } });
  screen.press("space", "down", "shift+down").assertContains("✓ Grace");
  const look = (x, y) => [screen.buffer.cell(x, y).inverse, screen.buffer.cell(x, y).bold];
  assert.equal(
    [look(3, 3), look(3, 2), look(20, 2)],
    [
      [true, true],
      [true, false],
      [false, false],
    ],
  );
});

test("keys that have no use are left to the app", () => {
  const left = [];
  const screen = new TestBackend(32, 4).render((ui) => {
    for (const key of ["escape", "s", "f2", "ctrl+c"]) if (ui.key(key)) left.push(key);
    dataGrid(ui, "Data", people(), COLUMNS, { row: 0, column: 0 }, { sort: false });
  });
  screen.press("escape", "s", "f2", "ctrl+c");
  assert.equal(left, ["escape", "s", "f2", "ctrl+c"]);
});

test("the app can select rows and run actions", () => {
  const { screen, seen } = showGrid(32, 5, people());
  seen.grid.select([{ start: 2, end: 9 }]);
  seen.grid.run("copyWithHeaders");
  screen.advance(100);
  assert.equal(seen.copies, ["Name\tAge\tCity\nada\t36\tLondon"]);
  assert.throws(() => seen.grid.run("paste"), /Write one of "copy"/);
});

test("a printed grid has all its rows, and one in a row is as wide as its columns", () => {
  for (const wrap of [false, true]) {
    const columns = [{ title: "T", w: 4, wrap, cell: (row) => `${row} abc` }];
    const draw = (ui, count) => dataGrid(ui, "Data", counting(count), columns, { row: 0, column: 0 });
    const screen = new TestBackend(30, 8, { mode: "inline" }).render((ui) => ui.row(() => [draw(ui, 2), ui.text("|")]));
    assert.is(lines(screen)[0].indexOf("|"), wrap ? 9 : 8);
    let written = "";
    screen.app.observe({ output: (bytes) => (written += Buffer.from(bytes)) });
    screen.app.print((ui) => draw(ui, 50));
    screen.advance(100);
    assert.match(written, wrap ? /49[\s\S]*abc/ : "49");
    assert.equal(screen.app.logs, []);
  }
});

test("it draws and takes keys at every tiny size, and with no rows or columns", () => {
  const wrapping = COLUMNS.map((column) => ({ ...column, wrap: true, edit() {} }));
  for (let size = 0; size < 25; size++) {
    for (const [rows, columns] of [
      [people(), wrapping],
      [people(), COLUMNS],
      [[], COLUMNS],
      [people(), []],
    ]) {
      const { screen } = showGrid(size % 5, Math.floor(size / 5), rows, columns, { frozen: 1 });
      assert.equal(screen.press("ctrl+end", "space", "y", "s", "=", "enter", "a", "enter").app.logs, []);
    }
  }
  showGrid(32, 3, undefined, COLUMNS, { placeholder: "No rows" }).screen.assertContains("No rows");
});

test("a wrong value gets its obvious meaning, or an error that says what to write", () => {
  const start = { row: 0, column: 0 };
  const cases = {
    rows: (ui, value) => dataGrid(ui, "L", value, numberedColumns(2), start),
    length: (ui, value) => dataGrid(ui, "L", counting(value), numberedColumns(2), start),
    columns: (ui, value) => dataGrid(ui, "L", [1], value, start),
    cell: (ui, value) => dataGrid(ui, "L", [1], numberedColumns(2), value),
    row: (ui, value) => dataGrid(ui, "L", [1], numberedColumns(2), { row: value, column: value }),
    options: (ui, value) => dataGrid(ui, "L", [1], numberedColumns(2), start, value),
  };
  for (const name of ["frozen", "sort", "sortedBy", "marker", "placeholder", "rowKey", "stripes"])
    cases[name] = (ui, value) => dataGrid(ui, "L", [1, 2], numberedColumns(2), start, { [name]: value });
  for (const name of ["title", "w", "wrap", "align", "text", "edit", "readOnly"])
    cases[`column ${name}`] = (ui, value) =>
      dataGrid(ui, "L", [1], [{ title: "A", cell: String, [name]: value }], start);
  assert.equal(unclearErrors(cases), []);
});

test.run();
