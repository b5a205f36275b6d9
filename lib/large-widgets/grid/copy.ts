/** Copying cells as the tab-separated text that spreadsheets read. A copy is whole, or it is refused. */
import { type Context, symbols } from "cellwire/kit";
import { type GridData, messageOf, wholeText } from "./data.ts";
import { eachOf, sizeOf } from "./spans.ts";
import type { Span } from "./types.ts";

/** A line under the grid that says how something went. */
export interface Notice {
  kind: "done" | "waiting" | "error";
  text: string;
}

/** What to copy. */
export interface CopyRequest {
  /** Positions. */
  rows: readonly Span[];
  columns: Span;
  headers: boolean;
}

const MOST_CELLS = 1_000_000;
const MOST_CHARACTERS = 10_000_000;

const FORMULA = /^\s*[=+\-@]/;
const NUMBER = /^ *[+-]\p{Sc}?[.,]?\d[\d.,'\u00a0\u202f]*(?:e[+-]?\d+)?(?:\s?[%\p{Sc}])? *$/iu;

const figure = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
const refusal = (reason: string): Notice => ({ kind: "error", text: `Not copied: ${reason}` });

/** A cell as a spreadsheet reads it back. An apostrophe keeps it from being run as a formula. */
function quoted(text: string): string {
  const inert = FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
  return /[\t\n\r"]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The copies of one grid. */
export class Copier {
  /** How the last copy went, or is going. */
  notice: Notice | undefined = undefined;
  /** The rest of a copy that waits for rows. */
  private waiting: ((signal: AbortSignal) => Promise<void>) | undefined = undefined;

  /** Whether a copy is waiting for rows. */
  get busy(): boolean {
    return this.waiting !== undefined;
  }

  /** Copies at once if every row is loaded, and otherwise once the app has fetched them. */
  start<Row>(ui: Context, data: GridData<Row>, request: CopyRequest): void {
    this.cancel();
    const { load, order } = data;
    const count = sizeOf(request.rows);
    const cells = count * sizeOf([request.columns]);
    if (cells > MOST_CELLS) {
      this.notice = refusal(`${figure(cells)} cells are past the limit of ${figure(MOST_CELLS)}.`);
      return;
    }
    const rows: Row[] = [];
    for (const position of eachOf(request.rows)) {
      const { row, error } = data.entry(order.indexAt(position));
      if (row === undefined) {
        this.notice = refusal(`row ${figure(position + 1)} ${error ? "failed to load" : "is not loaded"}.`);
        break;
      }
      rows.push(row);
    }
    if (rows.length === count) this.notice = write(ui, data, rows, request);
    else if (load) {
      this.notice = {
        kind: "waiting",
        text: `Loading ${counted(count, "row")} to ${symbols("copy…")} Escape cancels.`,
      };
      this.waiting = async (signal) => {
        const notice = await fetchRows(load, request.rows, signal)
          .then((fetched) => (signal.aborted ? undefined : write(ui, data, fetched, request)))
          .catch((error) => refusal(messageOf(error)));
        if (signal.aborted) return;
        this.waiting = undefined;
        this.notice = notice;
      };
    }
  }

  /** Keeps a waiting copy going. Call it in every pass. */
  resume(ui: Context): void {
    if (this.waiting) ui.task("copy", this.waiting, { deps: [this.waiting] });
  }

  cancel(): void {
    this.waiting = this.notice = undefined;
  }
}

async function fetchRows<Row>(
  load: NonNullable<GridData<Row>["load"]>,
  spans: readonly Span[],
  signal: AbortSignal,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { start, end } of spans) {
    signal.throwIfAborted();
    const fetched = await load(start, end, signal);
    for (let index = start; index < end; index++) {
      const row = fetched?.[index - start];
      if (row === undefined) throw new Error(`row ${figure(index + 1)} failed to load.`);
      rows.push(row);
    }
  }
  return rows;
}

function write<Row>(ui: Context, data: GridData<Row>, rows: readonly Row[], request: CopyRequest): Notice {
  const columns = data.columns.slice(request.columns.start, request.columns.end);
  const lines = request.headers ? [columns.map(({ title }) => quoted(title)).join("\t")] : [];
  let length = 0;
  for (const row of rows) {
    const line = columns.map((column) => quoted(wholeText(column, row))).join("\t");
    length += line.length + 1;
    if (length > MOST_CHARACTERS)
      return refusal(`the text is past the limit of ${figure(MOST_CHARACTERS)} characters.`);
    // An empty last line would be read as no row at all.
    lines.push(line || (rows.length > 1 ? '""' : ""));
  }
  ui.app.copy(lines.join("\n"));
  return {
    kind: "done",
    text: `Copied ${rows.length > 1 ? `${counted(rows.length, "row")} of ` : ""}${counted(columns.length, "cell")}`,
  };
}
