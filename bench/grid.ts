/** What a key costs in a grid of a billion rows by 200 columns, against a grid that is one screenful. */
import { type Context, run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { type DataGridColumn, dataGrid } from "cellwire/widgets";
import { measure } from "./measure.ts";
import { times } from "./workloads.ts";

const [WIDTH, HEIGHT] = [120, 40];
const [UP, DOWN, RIGHT, LEFT, PAGE_UP, PAGE_DOWN] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[5~", "\x1b[6~"];
const [HOME, END, FIRST_ROW, LAST_ROW, LAST_CELL] = ["\x1b[H", "\x1b[F", "\x1b[1;5A", "\x1b[1;5B", "\x1b[1;5F"];

/** One key a call, going round `keys` from the last cell. It throws if a row out of view is read. */
function pressing(length: number, columnCount: number, keys: string[]): () => void {
  const columns: DataGridColumn<number>[] = times(columnCount, (at) => ({
    title: `Column ${at}`,
    w: 12,
    cell: (row) => ((row % 99_991) * 7919 + at * 104_729) % 1_000_003,
  }));
  let [least, most] = [Infinity, -1];
  const at = (index: number): number => {
    least = Math.min(least, index);
    most = Math.max(most, index);
    return index;
  };
  let cell = { row: 0, column: 0 };
  let visible = { start: 0, end: 0 };
  const driver = new MockDriver(WIDTH, HEIGHT);
  const view = (ui: Context): void => {
    ({ value: cell, visible } = dataGrid(ui, "Data", { length, at }, columns, cell, { frozen: 1 }));
  };
  run(view, { driver });
  driver.simulateInput(LAST_CELL);
  let count = 0;
  const press = (): void => {
    [least, most] = [Infinity, -1];
    driver.simulateInput(keys[count++ % keys.length]);
    driver.clearWrittenData();
    if (least < visible.start || most >= visible.end)
      throw new Error(`Rows ${least} to ${most} were read for one key.`);
  };
  while (count < 1000) press();
  return press;
}

/** Some steps one way, and as many back. */
function thereAndBack(out: string, back: string, steps: number): string[] {
  return [...times(steps, () => out), ...times(steps, () => back)];
}

/** The grid's benchmark. It throws if a key costs more than twice what it does in the small grid. */
export async function grid(): Promise<void> {
  const [rows, columns] = [HEIGHT - 1, 8];
  // A key that changes every cell is compared with the same key in a grid just large enough for it to do that.
  const cases: Record<string, [small: () => void, large: () => void]> = {
    "in view": [pressing(rows, columns, [UP, DOWN]), pressing(1e9, 200, [UP, DOWN])],
    scrolling: [pressing(rows, columns, thereAndBack(UP, DOWN, 38)), pressing(1e9, 200, thereAndBack(UP, DOWN, 400))],
    sideways: [pressing(rows, 2 * columns, [HOME, END]), pressing(1e9, 200, thereAndBack(LEFT, RIGHT, 190))],
    "by pages": [
      pressing(2 * rows, columns, [FIRST_ROW, LAST_ROW]),
      pressing(1e9, 200, thereAndBack(PAGE_UP, PAGE_DOWN, 400)),
    ],
  };
  for (const [name, [small, large]] of Object.entries(cases)) {
    const costs = Object.values(
      await measure({ [`grid ${name}, small`]: small, [`grid ${name}, 1,000,000,000 by 200`]: large }),
    );
    console.log(`  ${(costs[1] / costs[0]).toFixed(2)} times`);
    if (costs[1] > 2 * costs[0]) throw new Error(`A key in a large grid, ${name}, costs more than twice a screenful.`);
  }
}
