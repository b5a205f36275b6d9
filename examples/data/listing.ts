/** Which rows are shown, and in what order. */
import type { TableSort } from "cellwire";
import { FormatError, filledWidth } from "./csv.ts";
import type { Filter } from "./filter.ts";
import type { Sheet } from "./sheet.ts";
import { Sorter } from "./sort.ts";

/** The rows of a sheet that pass a filter. They show as they are found, and are put in order once all have been. */
export class Listing {
  readonly filter: Filter | undefined;
  /** It is dropped if the rows cannot be sorted, and `unsorted` then says why. */
  sort: TableSort | undefined;
  unsorted: string | undefined = undefined;
  /** The share of the file that has been read. */
  progress = 0;
  /** The fault in the file at which reading stopped. */
  fault: string | undefined = undefined;
  /** The file's row at each position, or nothing while that is the position itself. */
  rows: number[] | Uint32Array | undefined;
  private readonly sheet: Sheet;
  private finished = false;

  constructor(sheet: Sheet, filter?: Filter, sort?: TableSort) {
    this.sheet = sheet;
    this.filter = filter;
    this.sort = sort;
    this.rows = filter && [];
  }

  get length(): number {
    return this.rows?.length ?? this.sheet.file.count;
  }

  rowAt(position: number): number {
    return this.rows?.[position] ?? position;
  }

  /** Goes through the file, unless that has been done. */
  async read(signal: AbortSignal, onProgress: () => void): Promise<void> {
    if (this.finished) return;
    const { sheet, filter, sort } = this;
    const { file } = sheet;
    const sorter = sort && new Sorter(sheet.columns[sort.column], Boolean(sort.descending));
    const matches: number[] | undefined = filter && [];
    this.rows = matches;
    try {
      for await (const { first, rows, end } of file.scan(filter || sort ? 0 : file.offsets.length - 1, signal)) {
        for (const [at, stored] of rows.entries()) {
          sheet.widen(filledWidth(stored));
          const cells = sheet.edits.get(first + at) ?? stored;
          if (filter && !filter(cells)) continue;
          matches?.push(first + at);
          if (sort) sorter?.add(cells[sort.column]);
        }
        if (sorter?.refusal) [this.sort, this.unsorted] = [undefined, sorter.refusal];
        this.progress = end / file.stats.size;
        onProgress();
      }
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.fault = `Only the first ${file.count.toLocaleString("en")} rows were read. ${error.message}`;
    }
    this.progress = 1;
    onProgress();
    const order = this.sort && (await sorter?.order(signal));
    signal.throwIfAborted();
    if (order) this.rows = matches ? order.map((place) => matches[place]) : order;
    this.finished = true;
  }
}
