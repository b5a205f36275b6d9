import { TestBackend } from "cellwire/capture";
import { dataGrid } from "cellwire/widgets";

export const people = () => [
  { name: "Grace", age: 85, city: "Arlington" },
  { name: "山田太郎", age: 7, city: "Kyoto" },
  { name: "ada", age: 36, city: "London" },
];
export const COLUMNS = [
  { title: "Name", cell: ({ name }) => name },
  { title: "Age", align: "end", cell: ({ age }) => age },
  { title: "City", cell: ({ city }) => city },
];

/** Columns for rows that are numbers. Each cell says where it is. */
export const numberedColumns = (count) =>
  Array.from({ length: count }, (_, at) => ({ title: `c${at}`, cell: (row) => `${row}:${at}` }));

/** A screen with one grid. `rows` and `options` may be functions, for what changes. `seen.grid` is the last response. */
export function showGrid(width, height, rows, columns = COLUMNS, options = {}, settings = {}) {
  const seen = { cell: { row: 0, column: 0 }, grid: undefined, submitted: [], copies: [], menuAt: undefined };
  const now = (value) => (typeof value === "function" ? value(seen) : value);
  const screen = new TestBackend(width, height, settings).render((ui) => {
    const grid = dataGrid(ui, "Data", now(rows), columns, seen.cell, now(options));
    seen.grid = grid;
    seen.cell = grid.value;
    seen.menuAt = grid.menuAt ?? seen.menuAt;
    if (grid.submitted) seen.submitted.push(grid.value);
  });
  screen.app.observe({
    output(bytes) {
      for (const [, data] of Buffer.from(bytes)
        .toString()
        .matchAll(/\]52;c;([\w+/=]*)/g))
        seen.copies.push(Buffer.from(data, "base64").toString());
    },
  });
  return { screen, seen };
}

/** The names of the cells that the tree has as selected: the range, or the cursor. */
export const chosen = (screen) =>
  screen.getAll({ role: "gridcell" }).flatMap((cell) => (cell.selected ? cell.name : []));

/** The first cell in view of each row under the header. */
export const rowNames = (screen) =>
  screen
    .get({ role: "rowgroup" })
    .children.filter(({ role }) => role === "row")
    .map(({ name }) => name);
