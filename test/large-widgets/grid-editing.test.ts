import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines } from "../widgets/support.ts";
import { COLUMNS, chosen, people, rowNames, showGrid } from "./grid-support.ts";

function editable(edit, options = {}) {
  const rows = people();
  const columns = [{ ...COLUMNS[0], edit, readOnly: ({ age }) => age === 36 }, ...COLUMNS.slice(1)];
  return { rows, ...showGrid(36, 6, rows, columns, options) };
}
const rename = (row, text) => Object.assign(row, { name: text });
const editors = (screen) =>
  screen.getAll({ role: "textbox" }).map(({ name, value, focused }) => [name, value, focused]);

test("Enter edits a cell in place, and typing replaces its text", () => {
  const { screen, rows, seen } = editable(rename);
  screen.press("enter").type("sy <");
  assert.equal([editors(screen), lines(screen)[1]], [[["Name", "sy <", true]], "› [sy <    ]  85  Arlington"]);
  screen.press("enter", "down", "f2", "end").type("!").press("tab");
  assert.equal([rows[0].name, rows[1].name, chosen(screen), seen.submitted], ["sy <", "山田太郎!", ["7"], []]);
  assert.ok(screen.get({ role: "grid" }).focused);
});

test("keys that arrive in one read edit as they do one by one", () => {
  const { screen, rows } = editable(rename);
  screen.driver.simulateInput("\rone\x1b[B\rtwo\r");
  assert.equal([rows[0].name, rows[1].name], ["one", "two"]);
});

test("Escape and unchanged text give the app nothing, and a read-only cell is submitted", () => {
  const given = [];
  const { screen, seen } = editable((_, text) => given.push(text));
  screen.press("enter", "x", "escape", "enter", "enter", "ctrl+down", "enter");
  assert.equal([given, editors(screen), seen.submitted], [[], [], [{ row: 2, column: 0 }]]);
});

test("a refused edit stays open with its reason, whatever is clicked", () => {
  const { screen, rows } = editable((row, text) => (text.length < 2 ? new Error("Too short") : rename(row, text)));
  screen
    .doubleClick({ role: "gridcell", name: "Grace" })
    .type("x")
    .press("enter")
    .click({ role: "gridcell", name: "Kyoto" });
  assert.equal([screen.get({ role: "alert" }).name, editors(screen)], ["Too short", [["Name", "x", true]]]);
  screen.type("y").assertNotContains("Too short").click({ role: "gridcell", name: "London" });
  assert.equal([rows[0].name, chosen(screen), editors(screen)], ["xy", ["London"], []]);
});

test("an async edit is given once, and may be refused later", async () => {
  const given = [];
  const { screen, rows } = editable(async (row, text) => {
    await given.push(text);
    if (text === "a") throw new Error("Taken");
    rename(row, text);
  });
  await screen.press("enter", "a", "enter", "enter").assertContains("Saving…").settle();
  await screen.assertContains("✗ Taken").press("b", "down").settle();
  assert.equal([given, rows[0].name, chosen(screen), editors(screen)], [["a", "ab"], "ab", ["山田太郎"], []]);
});

test("an edit goes to its own row when rows move, and the cursor follows the row to its sorted place", () => {
  const { screen, rows } = editable(rename, { sort: { column: 0 }, rowKey: ({ city }) => city });
  screen.press("enter").type("Aa");
  rows.reverse();
  screen.app.renderNow();
  assert.equal(
    [rowNames(screen.press("enter")), chosen(screen), rows[2].name],
    [["Aa", "ada", "山田太郎"], ["Aa"], "Aa"],
  );
});

test("text typed for a row that has gone is shown, and given to no other", () => {
  for (const options of [{ rowKey: ({ city }) => city }, {}]) {
    const { screen, rows } = editable(rename, options);
    screen.press("enter").type("lost");
    rows.shift();
    screen.app.renderNow();
    assert.match(screen.get({ role: "alert" }).name, /^Not saved.*lost$/);
    assert.equal([editors(screen), rows], [[], people().slice(1)]);
  }
});

test("line breaks and tabs in a cell survive an edit", () => {
  const { screen, rows } = editable(rename);
  rows[0].name = "a\r\n\tb";
  screen.press("enter", "end", "c", "enter");
  assert.is(rows[0].name, "a\r\n\tbc");
});

test.run();
