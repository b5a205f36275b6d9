import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, mouse } from "../widgets/support.ts";
import { chosen, showGrid } from "./grid-support.ts";

const SETTINGS = { seed: 15, numRuns: Number(process.env.RUNS ?? 60) };
const int = (min, max) => fc.integer({ min, max });

/** Each cell is in brackets and says where it is, so that a cut one can be told. */
const textAt = (row, column) => `(${row}_${column}${"w".repeat((row * 7 + column * 3) % 9)})`;
const grids = fc.record({
  rows: int(1, 40),
  columns: fc.array(
    fc.record({
      w: fc.option(int(3, 30), { nil: undefined }),
      align: fc.constantFrom("start", "end"),
      wrap: fc.constantFrom(false, false, false, 3),
    }),
    { minLength: 1, maxLength: 9 },
  ),
  frozen: int(0, 3),
  width: int(16, 70),
  height: int(6, 14),
});
function start({ rows, columns, frozen, width, height }, extra = {}) {
  const made = columns.map((column, at) => ({
    ...column,
    ...extra,
    title: `c${at}`,
    cell: (row) => textAt(row, at),
    sortBy: (row) => -row,
  }));
  return showGrid(width, height, [...Array(rows).keys()], made, { frozen });
}

const STEPS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  home: [0, -99],
  end: [0, 99],
  "ctrl+home": [-99, -99],
  "ctrl+end": [99, 99],
};
const actions = fc.oneof(
  { weight: 4, arbitrary: fc.record({ move: fc.constantFrom(...Object.keys(STEPS)), shift: fc.boolean() }) },
  fc.record({ key: fc.constantFrom("space", "y", "<", ">", "=") }),
  fc.record({ click: fc.nat() }),
  fc.record({ wheel: fc.constantFrom("scroll_up", "scroll_down", "scroll_left", "scroll_right") }),
  fc.record({ size: fc.tuple(int(16, 70), int(6, 14)) }),
);

test("keys, clicks, the wheel and resizes do what a plain model does, and no cut cell looks whole", () => {
  const property = fc.property(grids, fc.array(actions, { maxLength: 30, size: "max" }), (grid, steps) => {
    const { screen, seen } = start(grid);
    let [cursor, anchor] = [
      [0, 0],
      [0, 0],
    ];
    let inView = true;
    const marked = new Set();
    const run = (axis) =>
      Array.from(
        { length: Math.abs(cursor[axis] - anchor[axis]) + 1 },
        (_, at) => Math.min(cursor[axis], anchor[axis]) + at,
      );
    for (const { move, shift, key, click, wheel, size } of steps) {
      if (move) {
        screen.press(shift ? `shift+${move}` : move);
        cursor = [grid.rows, grid.columns.length].map((count, axis) =>
          Math.max(0, Math.min(count - 1, cursor[axis] + STEPS[move][axis])),
        );
        if (!shift) anchor = cursor;
        inView = true;
      } else if (click !== undefined) {
        const cells = screen.getAll({ role: "gridcell" }).filter(({ region }) => region.width > 0 && region.height > 0);
        const { name, region } = cells[click % cells.length];
        screen.clickAt(region.x, region.y);
        anchor = cursor = name.match(/\d+/g).map(Number);
        inView = true;
      } else if (wheel) {
        mouse(screen, [wheel, 3, 1]);
        inView = false;
      } else if (size) screen.resize(...size).advance(100);
      else screen.press(key);
      if (key === "space") {
        const all = run(0).every((row) => marked.has(row));
        for (const row of run(0)) marked[all ? "delete" : "add"](row);
        anchor = cursor;
      } else if (key === "y") {
        const whole = marked.size > 0 && `${cursor}` === `${anchor}`;
        const [rows, columns] = whole
          ? [[...marked].sort((a, b) => a - b), [...grid.columns.keys()]]
          : [run(0), run(1)];
        assert.is(
          seen.copies.at(-1),
          rows.map((row) => columns.map((column) => textAt(row, column)).join("\t")).join("\n"),
        );
      }
      assert.equal(seen.cell, { row: cursor[0], column: cursor[1] });
      const got = seen.grid.selected.flatMap(({ start, end }) =>
        Array.from({ length: end - start }, (_, at) => start + at),
      );
      assert.equal(
        got,
        [...marked].sort((a, b) => a - b),
      );
      if (inView) assert.ok(chosen(screen).includes(textAt(...cursor)), `The cursor is out of view:\n${screen.text()}`);
      if (grid.columns.some(({ wrap }) => wrap)) continue;
      const words = lines(screen)
        .slice(1)
        .filter((line) => !/Copied|cell/.test(line))
        .flatMap((line) => line.match(/[\w()…]+/g) ?? []);
      assert.equal(
        words.filter((word) => !word.includes("…") && !/^\(\w+\)$/.test(word)),
        [],
        screen.text(),
      );
    }
    assert.equal(screen.app.logs, []);
  });
  fc.assert(property, SETTINGS);
});

const KEYS = [
  "\x1b[A",
  "\x1b[B",
  "\x1b[C",
  "\x1b[D",
  "\x1b[1;2B",
  "\x1b[1;2C",
  "\x1b[6~",
  "\x1b[1;5F",
  "\r",
  "\t",
  " ",
  "s",
  "y",
  ">",
  "é",
];
const sgr = (code, [x, y], end = "M") => `\x1b[<${code};${x};${y}${end}`;
const point = fc.tuple(int(1, 40), int(1, 8));
const gestures = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...KEYS) },
  fc
    .array(point, { minLength: 1, maxLength: 3 })
    .map(([from, ...to]) => sgr(0, from) + to.map((at) => sgr(32, at)).join("") + sgr(0, to.at(-1) ?? from, "m")),
);

test("it does not matter how input is cut into reads", () => {
  const property = fc.property(
    grids,
    fc.array(gestures, { maxLength: 25, size: "max" }),
    int(1, 9),
    (grid, input, size) => {
      const bytes = Buffer.from(input.join(""));
      const [whole, cut] = [bytes.length, size].map((length) => {
        const edits = [];
        const { screen, seen } = start(grid, { edit: (row, text) => edits.push([row, text]) });
        for (let at = 0; at < bytes.length; at += length) screen.driver.simulateInput(bytes.subarray(at, at + length));
        return [screen.text(), seen.cell, seen.grid.selected, seen.copies, edits, screen.app.logs];
      });
      assert.equal(cut, whole);
      assert.equal(whole.at(-1), []);
    },
  );
  fc.assert(property, SETTINGS);
});

test.run();
