import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { clickAt, lines, mouse, names, numbered, selected, show } from "./support.ts";

const listOf = (items, options?) => (ui, index) => ui.list("Items", items, index, options);

test("the keys move the selection and keep it in view", () => {
  const { screen, seen } = show(12, 3, 0, listOf(numbered(100)));
  assert.is(screen.press("down", "down", "down").text(), "  item 1   │\n  item 2   ┃\n› item 3   │");
  const after = (key) => screen.press(key) && seen.value;
  assert.equal(["pagedown", "end", "down", "pageup", "home", "up"].map(after), [5, 99, 99, 97, 0, 0]);
  assert.is(seen.changes, 7);
});

test("a click selects, and a double click or Enter submits", () => {
  const { screen, seen } = show(12, 5, 0, listOf(numbered(3)));
  screen.click({ role: "option", name: "item 2" });
  assert.equal([seen.value, seen.submitted], [2, []]);
  screen.doubleClick({ role: "option", name: "item 2" }).press("up", "enter");
  assert.equal(seen.submitted, [2, 1]);
});

test("a click on its border or below its rows selects nothing", () => {
  const { screen, seen } = show(14, 7, 1, (ui, index) => ui.list("Items", numbered(3), index).title("T").grow());
  for (const y of [0, 4, 6]) clickAt(screen, 5, y);
  assert.equal([seen.value, seen.changes], [1, 0]);
});

test("the wheel scrolls away from the selection, and a key comes back to it", () => {
  const { screen, seen } = show(12, 4, 0, listOf(numbered(100)));
  mouse(screen, ["scroll_down", 1, 1], ["scroll_down", 1, 1]);
  assert.equal([names(screen, "option")[0], seen.value], ["item 6", 0]);
  assert.equal(selected(screen.press("up"), "option"), ["item 0"]);
});

test("an index out of range is clamped, and is -1 with no items", () => {
  const value = (items, index) => show(12, 3, index, listOf(items)).seen.value;
  assert.equal(
    [99, -5, 1.7, Number.NaN, Infinity].map((index) => value(numbered(4), index)),
    [3, 0, 1, 0, 3],
  );
  const { screen, seen } = show(12, 1, 2, listOf([]));
  assert.equal([screen.press("down", "enter").text(), seen.value, seen.submitted], ["  No items", -1, []]);
});

test("the selection stays in view when the app moves it or the screen shrinks", () => {
  const { screen, seen } = show(12, 10, 0, listOf(numbered(100)));
  seen.value = 50;
  screen.app.renderNow();
  assert.equal(selected(screen, "option"), ["item 50"]);
  assert.equal(selected(screen.resize(12, 3), "option"), ["item 50"]);
});

test("with rowKey the selection follows its row, and a label above is never stale", () => {
  const items = ["b", "c"];
  let index = 1;
  const screen = new TestBackend(12, 4).render((ui) => {
    ui.text(`On ${items[index]}`);
    index = ui.list("Items", items, index, { rowKey: (item) => item }).value;
  });
  items.unshift("a");
  screen.app.renderNow();
  assert.is(screen.text(), "On c\n  a\n  b\n› c");
  items.pop();
  screen.app.renderNow();
  assert.is(screen.text(), "On b\n  a\n› b\n");
});

test("a selection that was scrolled away from is not jumped back to when its row moves", () => {
  const items = numbered(100);
  const { screen, seen } = show(12, 4, 0, listOf(items, { rowKey: (item) => item }));
  mouse(screen, ["scroll_down", 1, 1], ["scroll_down", 1, 1], ["scroll_down", 1, 1]);
  items.unshift("new");
  screen.app.renderNow();
  assert.equal([seen.value, selected(screen, "option")], [1, []]);
});

test("only the rows in view are read", () => {
  const read = new Set();
  const itemLabel = (item) => read.add(item) && item;
  show(20, 5, 0, listOf(numbered(100_000), { itemLabel })).screen.press("end");
  assert.is(read.size, 10);
});

test("rows can have hints, or be drawn by the app", () => {
  const hinted = show(16, 1, 0, listOf([{ label: "Save", hint: "^S" }]));
  assert.is(hinted.screen.text(), "› Save       ^S");
  const { screen } = show(16, 2, 0, (ui, index) =>
    ui.list("People", [{ name: "Ada" }, { name: "Grace" }], index, {
      itemLabel: ({ name }) => name,
      render: ({ name }, at) => ui.text(`${at + 1}. ${name}`),
    }),
  );
  assert.equal(lines(screen.click({ role: "option", name: "Grace" })), ["  1. Ada", "› 2. Grace"]);
});

test("an item with no label says what to write", () => {
  assert.throws(() => show(9, 1, 0, listOf([{ name: "Ada" }])), /itemLabel/);
});

test("a right click selects a row and says where its menu goes, as does Shift+F10", () => {
  const anchors = [];
  const { screen, seen } = show(14, 6, 0, (ui, index) => {
    const list = ui.list("Items", numbered(4), index).border();
    if (list.menuAt) anchors.push(list.menuAt.y);
    return list;
  });
  screen.driver.simulateMouse({ action: "press", button: "right", x: 5, y: 3 });
  screen.press("up", "shift+f10");
  assert.equal([anchors, seen.value, seen.submitted], [[4, 3], 1, []]);
});

test("a long list leaves room for a footer", () => {
  const screen = new TestBackend(12, 3).render((ui) => {
    ui.list("Items", numbered(100), 0);
    ui.text("footer");
  });
  assert.is(lines(screen)[2], "footer");
});

test("in a scrolling box too short for it, the selected row stays in view", () => {
  const items = numbered(30);
  for (const columns of [undefined, [{ title: "Name", cell: (item) => item }]]) {
    const { screen, seen } = show(20, 10, 0, (ui, index) => {
      let rows: unknown;
      ui.box()
        .h(4)
        .scroll()
        .col(() => {
          ui.text("Above");
          rows = columns ? ui.table("T", items, columns, index) : ui.list("L", items, index);
        });
      return rows;
    });
    for (const key of ["end", "up", "pageup", "home", "pagedown", "down", "down", "pageup"]) {
      screen.press(key).assertContains(`› item ${seen.value}`);
    }
  }
});

test.run();
