/** Rows show what the reader needs, and never something that misleads. */
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, names, numbered, selected, show } from "./support.ts";

const WIDE = Array.from({ length: 50 }, (_, at) => ({ title: `c${at}`, w: 7, cell: () => "$371.81" }));

test("the column that the arrows sort by is scrolled into view, both ways", () => {
  const { screen } = show(40, 4, 0, (ui, index) => ui.table("T", [1, 2], WIDE, index));
  screen.press(...Array(12).fill("right")).assertContains("c11 ▲");
  screen.press(...Array(11).fill("left")).assertContains("c0 ▲");
});

test("a cell that either edge of a table cuts is marked, at every width and offset", () => {
  for (let width = 12; width < 24; width++) {
    const { screen } = show(width, 4, 0, (ui, index) => ui.table("T", [1, 2], WIDE, index));
    for (let step = 0; step < 9; step++) {
      const cells = lines(screen)[2].trim().split(/ +/);
      assert.equal(
        cells.filter((cell) => cell !== "$371.81" && !cell.includes("…")),
        [],
      );
      screen.press("shift+right");
    }
  }
});

const shuffled = Array.from({ length: 100 }, (_, at) => (at * 37 + 50) % 100);
const numbers = (start) =>
  show(20, 5, start, (ui, index) => ui.table("T", shuffled, [{ title: "N", cell: (n) => n }], index));

test("sorting with the selection never moved shows the top, and Down goes on from there", () => {
  for (const sort of [(screen) => screen.click({ role: "columnheader" }), (screen) => screen.press("right")]) {
    const { screen } = numbers(0);
    assert.equal(names(sort(screen), "row"), ["0", "1", "2", "3"]);
    assert.equal(names(screen.press("space"), "row"), ["99", "98", "97", "96"]);
    assert.equal(selected(screen.press("down"), "row"), ["99"]);
  }
});

test("sorting follows a row that the user or the app has chosen", () => {
  assert.equal(selected(numbers(0).screen.press("down", "right"), "row"), ["87"]);
  assert.equal(selected(numbers(1).screen.press("right"), "row"), ["87"]);
});

test("neither Enter nor a double click submits a disabled item", () => {
  const { screen, seen } = show(20, 3, 0, (ui, index) => ui.list("L", [{ label: "No", disabled: true }, "Yes"], index));
  screen.press("enter").doubleClick({ x: 3, y: 0 }).press("down", "enter");
  assert.equal(seen.submitted, [1]);
});

test("where a name and its hint do not both fit, the name wins", () => {
  const item = { label: "checkout.ts", hint: "11 kB" };
  assert.is(show(14, 1, [], (ui, path) => ui.tree("T", [item], path)).screen.text(), "›   checkout.…");
  assert.is(show(18, 1, 0, (ui, index) => ui.list("L", [item], index)).screen.text(), "› checkout.ts  11…");
});

const TALL = {
  table: (ui, rows) => ui.table("T", rows, [{ title: "Name", cell: (row) => row }], 0),
  list: (ui, rows) => ui.list("L", rows, rows.length - 1).border(),
  tree: (ui, rows) =>
    ui.tree(
      "T",
      rows.map((label) => ({ label })),
      [],
    ),
  textArea: (ui, rows) => ui.textArea("A", rows.join("\n")),
  virtualList: (ui, rows) => ui.virtualList("V", rows, (row) => ui.text(`${row}\n`), { follow: true }),
  "scrolling box": (ui, rows) =>
    ui
      .box()
      .grow()
      .scroll()
      .col(() => ui.text(rows.join("\n"))),
};

for (const [name, draw] of Object.entries(TALL)) {
  test(`a ${name} taller than the screen is whole when printed, and in a piped app's last frame`, () => {
    for (const rows of [numbered(50), numbered(500)]) {
      const view = (ui) => draw(ui, rows);
      const printing = new TestBackend(40, 24, { mode: "inline" }).render(() => {});
      printing.app.print(view);
      const piped = ["inline", "fullscreen"].map((mode) =>
        new TestBackend(40, 24, { mode, capabilities: { terminal: false } }).render(view),
      );
      for (const screen of [printing, ...piped]) {
        screen.app.stop();
        assert.equal([screen.driver.writtenData.match(/item \d+/g), screen.app.logs], [rows, []]);
      }
    }
  });
}

test("a printed box past the limit is refused, and the app goes on", () => {
  const screen = new TestBackend(20, 5, { mode: "inline" }).render((ui) => ui.text("live"));
  assert.throws(() => screen.app.print((ui) => ui.box().scroll({ rows: 100_001 })), /limit of 100,000.*in parts/);
  screen.press("x").assertContains("live");
});

test.run();
