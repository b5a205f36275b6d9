import { test } from "uvu";
import * as assert from "uvu/assert";
import { COLUMNS, numberedColumns, people, showGrid } from "./grid-support.ts";

const ONE = [{ title: "Value", cell: (value) => value }];
function copied(values, columns = ONE) {
  const { screen, seen } = showGrid(30, 5, values, columns);
  screen.press("ctrl+a", "y");
  return seen.copies[0];
}

test("a cell, a range and selected rows are copied in the order shown", () => {
  const { screen, seen } = showGrid(32, 5, people(), COLUMNS, { sort: { column: 1 } });
  screen.press("ctrl+home", "y", "shift+down", "shift+right", "ctrl+c").assertContains("Copied 2 rows of 2 cells");
  screen.press("ctrl+end", "space", "ctrl+home", "space", "Y");
  assert.equal(seen.copies, [
    "山田太郎",
    "山田太郎\t7\nada\t36",
    "Name\tAge\tCity\n山田太郎\t7\tKyoto\nGrace\t85\tArlington",
  ]);
});

test("a second Ctrl+C interrupts, unless the copy was refused", () => {
  assert.ok(showGrid(32, 5, people()).screen.press("space", "ctrl+c", "ctrl+c").app.interrupted);
  assert.not(showGrid(32, 5, [undefined]).screen.press("space", "ctrl+c", "ctrl+c").app.interrupted);
});

test("the whole text is copied, quoted as spreadsheets read it", () => {
  assert.is(
    copied(["a\tb", 'say "hi"', "x\r\ny", [{ text: "p\n" }, { text: "q" }], ""]),
    '"a\tb"\n"say ""hi"""\n"x\r\ny"\n"p\nq"\n""',
  );
  assert.is(copied([0.125], [{ title: "Share", w: 2, cell: () => "13%", text: String }]), "0.125");
});

test("formulas stay text, and numbers stay numbers", () => {
  const formulas = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "-", "+1 555 0100", "-1e3+cmd"];
  assert.equal(
    copied(formulas).split("\n"),
    formulas.map((text) => `'${text}`),
  );
  const numbers = ["-5", "+1.5", "-1,200.50", "-.5", "-1e-7", "-$3", "-7%"];
  assert.equal(copied(numbers).split("\n"), numbers);
});

test("a copy that reaches a row that is not loaded, or passes a limit, is refused whole", () => {
  const rows = { length: 1e9, at: (index) => (index < 3 ? index : undefined) };
  const { screen, seen } = showGrid(70, 8, rows, numberedColumns(2));
  const alert = () => screen.get({ role: "alert" }).name;
  screen.press("shift+pagedown", "y");
  assert.is(alert(), "Not copied: row 4 is not loaded.");
  screen.press("ctrl+a", "y");
  assert.is(alert(), "Not copied: 2,000,000,000 cells are past the limit of 1,000,000.");
  assert.equal([seen.copies, screen.press("down").getAll({ role: "alert" })], [[], []]);
  const long = showGrid(70, 3, [1, 2], [{ title: "A", cell: String, text: () => "x".repeat(6e6) }]);
  long.screen.press("ctrl+a", "y").assertContains("limit of 10,000,000 characters");
});

test("a source with load fetches what a copy needs, and may fail or be cancelled", async () => {
  let answer = (rows) => rows;
  const load = (start, end) => answer(Array.from({ length: end - start }, (_, at) => start + at));
  const { screen, seen } = showGrid(60, 5, { length: 3, at: () => undefined, load }, ONE);
  const copy = async (reply, ...keys) => {
    answer = reply;
    await screen
      .press("y")
      .assertContains("Loading 3 rows to copy")
      .press(...keys)
      .settle();
    return screen;
  };
  screen.press("ctrl+a");
  (await copy(async (rows) => rows.slice(1))).assertContains("Not copied: row 3 failed to load.");
  (await copy(() => Promise.reject(new Error("No connection")))).assertContains("Not copied: No connection");
  (await copy(async (rows) => rows, "escape")).assertNotContains("Cop");
  (await copy(async (rows) => rows)).assertContains("Copied 3 rows");
  assert.equal(seen.copies, ["0\n1\n2"]);
});

test.run();
