import { themes } from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, names, selected, show } from "./support.ts";

const people = () => [
  { name: "Grace", age: 85 },
  { name: "山田太郎", age: 7 },
  { name: "ada", age: 36 },
];
const COLUMNS = [
  { title: "Name", w: 7, cell: ({ name }) => name },
  { title: "Age", w: 5, align: "end", cell: ({ age }) => age },
];
const tableOf =
  (rows, columns = COLUMNS, options = {}) =>
  (ui, index) =>
    ui.table("People", rows, columns, index, options);
const ONE = [{ title: "Value", cell: (value) => value }];
const sorted = (values) => names(show(30, 20, 0, tableOf(values, ONE, { sort: { column: 0 } })).screen, "row");

test("columns line up, with wide text cut at a whole character", () => {
  assert.equal(lines(show(20, 4, 1, tableOf(people())).screen), [
    "  Name      Age",
    "  Grace      85",
    "› 山田太…     7",
    "  ada        36",
  ]);
});

test("a click on a header sorts, another reverses, and the value stays an index into the app's rows", () => {
  const rows = people();
  const { screen, seen } = show(20, 4, 0, tableOf(rows));
  screen.click({ role: "columnheader", name: "Age" });
  assert.equal([lines(screen)[0], names(screen, "row")], ["  Name    ▲ Age", ["山田太郎", "ada", "Grace"]]);
  assert.equal([seen.value, seen.changes, selected(screen, "row")], [0, 0, ["Grace"]]);
  assert.is(screen.press("up").get({ role: "table" }).value, 2);
  screen.click({ role: "columnheader", name: "Age" });
  assert.equal(names(screen, "row"), ["Grace", "ada", "山田太郎"]);
  assert.is(screen.get({ role: "columnheader", name: "Age" }).value, "descending");
  screen.click({ role: "row", name: "山田太郎" }).press("enter");
  assert.equal([seen.submitted, rows, screen.get({ role: "row", name: "ada" }).value], [[1], people(), ["ada", "36"]]);
});

test("the arrows choose the sorted column, and Space reverses it", () => {
  const { screen } = show(20, 4, 0, tableOf(people()));
  const after = (key) =>
    names(screen.press(key), "row")
      .map((name) => name[0])
      .join("");
  assert.equal(["right", "space", "right", "right", "left"].map(after), ["aG山", "山Ga", "山aG", "G山a", "山aG"]);
});

test("a table that cannot be sorted leaves those keys to the app", () => {
  let pressed = 0;
  const screen = new TestBackend(20, 4).render((ui) => {
    if (ui.key("right", "space")) pressed++;
    ui.table("People", people(), COLUMNS, 0, { sort: false });
  });
  screen.press("right", "space").click({ role: "columnheader", name: "Age" });
  assert.equal([pressed, names(screen, "row")[0]], [2, "Grace"]);
});

test("text sorts as people expect", () => {
  assert.equal(sorted(["Zoe", "Émile", "file 10", "eve", "File 2"]), ["Émile", "eve", "File 2", "file 10", "Zoe"]);
  assert.equal(sorted(["$1,200.50", "n/a", "-3", "1.5", "1.25", 20]), ["-3", "1.25", "1.5", "20", "$1,200.50", "n/a"]);
  assert.equal(sorted(["v1.10", "v1.9", "v1.09.1"]), ["v1.9", "v1.09.1", "v1.10"]);
  assert.equal(sorted([2n ** 60n + 1n, 2n ** 60n, 5n]), ["5", `${2n ** 60n}`, `${2n ** 60n + 1n}`]);
});

test("sortBy sorts by something other than what is shown", () => {
  const columns = [{ title: "Day", cell: (date) => date.toUTCString().slice(0, 3), sortBy: (date) => date }];
  const days = [3, 1, 2].map((day) => new Date(Date.UTC(2024, 0, day)));
  assert.equal(names(show(20, 4, 0, tableOf(days, columns, { sort: { column: 0 } })).screen, "row"), [
    "Mon",
    "Tue",
    "Wed",
  ]);
});

test("a sorted table is right after any change, in place or in a new array", () => {
  const edit = fc.tuple(fc.nat(12), fc.nat(2), fc.array(fc.nat(30), { maxLength: 2 }));
  const property = fc.property(fc.array(edit, { maxLength: 10 }), fc.boolean(), (edits, rebuilt) => {
    const rows = [5, 3, 8, 21, 13, 3, 1, 30, 2, 17, 9, 4];
    const view = (ui, index) => ui.table("T", rebuilt ? [...rows] : rows, ONE, index, { sort: { column: 0 } });
    const { screen } = show(12, 40, 0, view);
    for (const [at, removed, added] of edits) {
      rows.splice(at, removed, ...added);
      screen.app.renderNow();
      assert.equal(names(screen, "row"), rows.toSorted((a, b) => a - b).map(String));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a large sorted table reads only what shows for a key, notices changes in place, and then rests", () => {
  const rows = Array.from({ length: 20_000 }, (_, index) => 20_000 - index);
  let reads = 0;
  const columns = [{ title: "Value", cell: (value) => ++reads && value }];
  const { screen } = show(12, 4, 19_999, tableOf(rows, columns, { sort: { column: 0 } }));
  reads = 0;
  screen.press("down");
  assert.ok(reads < 20, `${reads} reads`);
  rows[19_999] = 2.5;
  screen.app.renderNow();
  assert.equal(names(screen, "row"), ["2", "2.5", "3"]);
  rows[7] = 2.25;
  screen.app.renderNow();
  assert.equal(names(screen.advance(100), "row"), ["2", "2.25", "2.5"]);
  reads = 0;
  screen.advance(60_000);
  assert.is(reads, 0);
});

test("columns with no width share the room, and give way to one that needs it", () => {
  const columns = [0, 1].map((at) => ({ title: "AB"[at], cell: (row) => row[at] }));
  assert.equal(lines(show(23, 2, 0, tableOf([["a", "b"]], columns)).screen), ["  A          B", "› a          b"]);
  assert.is(lines(show(23, 2, 0, tableOf([["a".repeat(17), "b"]], columns)).screen)[1], `› ${"a".repeat(17)} b`);
});

test("a table too wide for its box scrolls sideways, with its header", () => {
  const { screen } = show(10, 5, 0, tableOf(people()));
  assert.equal(lines(screen.press("shift+right")).slice(0, 2), ["…      Age", "…e      85"]);
  assert.equal(names(screen.click({ role: "columnheader", name: "Age" }), "row")[0], "山田太郎");
});

test("in a row it is as wide as its content, whatever the screen was before", () => {
  const screen = new TestBackend(8, 4).render((ui) =>
    ui.row(() => {
      ui.table("People", people(), [{ title: "Name", cell: ({ name }) => name }], 0);
      ui.text("|");
    }),
  );
  assert.is(lines(screen.resize(40, 4))[0], "  Name    |");
});

test("cells may be styled, empty, or hold line ends and escapes", () => {
  const columns = [0, 1].map((at) => ({ title: "", w: 5, cell: (row) => row[at] }));
  const rows = [
    [null, "a\r\nb\x1b[2J"],
    [{ text: "up", italic: true }, false],
  ];
  const { screen } = show(20, 3, 0, tableOf(rows, columns));
  assert.equal(lines(screen).slice(1), ["›       a b", "  up    false"]);
  assert.equal([screen.buffer.cell(2, 2).italic, screen.buffer.cell(8, 2).italic], [true, false]);
});

test("a cell of several styles is aligned, cut and sorted as its text", () => {
  const columns = [
    {
      title: "",
      w: 6,
      align: "end",
      cell: (text) => [
        { text: "v ", italic: true },
        { text, bold: true },
      ],
    },
  ];
  const { screen } = show(12, 4, 0, tableOf(["z", "東京都庁", "b"], columns, { sort: { column: 0 } }));
  assert.equal(lines(screen).slice(1), ["     v b", "›    v z", "   v 東…"]);
  const flags = (x, y) => [screen.buffer.cell(x, y).italic, screen.buffer.cell(x, y).bold];
  assert.equal(
    [flags(4, 1), flags(5, 1), flags(7, 1), flags(7, 3)],
    [
      [false, false],
      [true, false],
      [false, true],
      [false, true],
    ],
  );
});

test("many rows sort as a plain comparison would, with ties in the app's order both ways", () => {
  const words = fc.array(fc.constantFrom("a", "b", "ab", "aaaaaaa", "東", "\uffff"), { maxLength: 4 });
  const numbers = fc.constantFrom(0, -0, 1, -1, 1 + 2 ** -40, -1 - 2 ** -40, Infinity, 2n ** 60n, 2n ** 60n + 1n, 1n);
  const value = fc.oneof(
    words.map((parts) => parts.join("")),
    numbers,
    fc.double({ noNaN: true }),
  );
  const property = fc.property(
    fc.array(value, { minLength: 400, maxLength: 500 }),
    fc.boolean(),
    (values, descending) => {
      const columns = [{ title: "Row", cell: (row) => row, sortBy: (row) => values[row] }];
      const rows = [...values.keys()];
      const { screen } = show(12, 501, 0, tableOf(rows, columns, { sort: { column: 0, descending } }));
      const compare = (a, b) =>
        Number(typeof a === "string") - Number(typeof b === "string") || (a < b ? -1 : Number(a > b));
      const expected = rows.toSorted((a, b) => (descending ? -1 : 1) * compare(values[a], values[b]));
      assert.equal(names(screen, "row"), expected.map(String));
      const opposite = rows.toSorted((a, b) => (descending ? 1 : -1) * compare(values[a], values[b]));
      assert.equal(names(screen.press("space"), "row"), opposite.map(String));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("an app that owns the sort can set it, keep it and refuse a change", () => {
  let [sort, refusing, changes] = [undefined, false, 0];
  const screen = new TestBackend(20, 4).render((ui) => {
    const table = ui.table("People", people(), COLUMNS, 0, { sortedBy: sort && { ...sort } });
    if (table.sortChanged) changes++;
    if (!refusing) sort = table.sort;
  });
  assert.equal([names(screen.press("right"), "row")[0], sort], ["ada", { column: 0, descending: false }]);
  sort = { column: 1 };
  refusing = true;
  screen.app.renderNow();
  assert.equal([names(screen.press("space"), "row")[0], changes], ["山田太郎", 2]);
  sort = undefined;
  screen.app.renderNow();
  assert.equal([names(screen, "row")[0], screen.app.logs], ["Grace", []]);
});

test("the option sort is only the first order, and presorted rows are only marked", () => {
  const first = (options) => show(20, 4, 0, (ui, at) => ui.table("T", people(), COLUMNS, at, options())).screen;
  assert.is(names(first(() => ({ sort: { column: 0 } })).press("space"), "row")[0], "山田太郎");
  const marked = first(() => ({ presorted: true })).press("right");
  assert.is(names(marked.assertContains("Name ▲"), "row")[0], "Grace");
});

test("a wide table has stripes wherever a quiet shade is known, and none elsewhere", () => {
  const striped = (theme, capabilities, width = 60, options = {}) => {
    const { buffer } = show(width, 4, 0, tableOf(people(), COLUMNS, options), { theme, capabilities }).screen;
    return buffer.cell(width - 1, 2).bg !== buffer.cell(width - 1, 3).bg;
  };
  for (const theme of Object.keys(themes)) {
    const depths = [0, 1, 2, 3].map((colorDepth) => striped(theme, { colorDepth, background: "light" }));
    assert.equal(depths, [false, false, theme !== "solarized", true], theme);
  }
  assert.not(striped("terminal", {}));
  assert.equal([striped("dark", {}, 40), striped("dark", {}, 40, { stripes: true })], [false, true]);
  assert.not(striped("dark", {}, 60, { stripes: false }));
});

test.run();
