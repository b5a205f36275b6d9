/** An open file, with the edits that have not been saved. */
import { realpath } from "node:fs/promises";
import { type CsvColumn, describeColumns, hasDecimalCommas } from "./columns.ts";
import { filledWidth, formatRecord } from "./csv.ts";
import type { CsvFile } from "./csv-file.ts";
import { replaceFile, saveFile } from "./save.ts";

/** A row as the file has it. `number` counts from 0, and leaves out empty rows. */
export interface Row {
  number: number;
  cells: string[];
}

export class Sheet {
  file: CsvFile;
  columns: CsvColumn[] = [];
  readonly decimalCommas: boolean;
  /** The new cells of each edited row, by its number. */
  readonly edits = new Map<number, string[]>();
  /** The rows around those in view. */
  private nearby = new Map<number, Row>();
  /** For each edit, its row and what `edits` had for it before. */
  private history: [number, string[] | undefined][] = [];

  constructor(file: CsvFile) {
    this.file = file;
    this.decimalCommas = hasDecimalCommas(file.heading);
    this.widen(filledWidth(file.heading.header));
  }

  /** Adds columns for a row that is longer than the header. */
  widen(count: number): void {
    if (count > this.columns.length) this.columns = describeColumns(this.file.heading, count, this.decimalCommas);
  }

  /** A row, if it is in memory. */
  row(number: number): Row | undefined {
    return this.nearby.get(number);
  }

  /** A cell as it stands, edited or not. */
  text(row: Row, column: number): string {
    return (this.edits.get(row.number) ?? row.cells)[column] ?? "";
  }

  /** Some rows, from memory or the disk. */
  async fetch(numbers: readonly number[], signal: AbortSignal): Promise<Row[]> {
    const found = new Map(numbers.map((number) => [number, this.nearby.get(number)]));
    const missing = numbers.filter((number) => !found.get(number));
    for await (const { first, rows } of missing.length > 0 ? this.file.blocksOf(missing, signal) : []) {
      for (const [at, cells] of rows.entries()) {
        if (found.has(first + at)) found.set(first + at, { number: first + at, cells });
      }
    }
    return numbers.map((number) => found.get(number) as Row);
  }

  /** Keeps these rows in memory, and no others. */
  async keep(numbers: readonly number[], signal: AbortSignal): Promise<void> {
    const rows = await this.fetch(numbers, signal);
    if (!signal.aborted) this.nearby = new Map(rows.map((row) => [row.number, row]));
  }

  /** Changes some cells of a row, by their columns. */
  edit(row: Row, changes: Readonly<Record<number, string>>): void {
    const before = this.edits.get(row.number);
    const width = Math.max(row.cells.length, this.columns.length);
    const cells = Array.from({ length: width }, (_, column) => changes[column] ?? this.text(row, column));
    if (cells.every((cell, column) => cell === this.text(row, column))) return;
    if (filledWidth(cells) === 0) throw new Error("A row needs text in at least one cell.");
    this.history.push([row.number, before]);
    if (cells.every((cell, column) => cell === (row.cells[column] ?? ""))) this.edits.delete(row.number);
    else this.edits.set(row.number, cells.slice(0, Math.max(row.cells.length, filledWidth(cells))));
  }

  /** Takes back the last edit since the last save. Returns its row's number, if there was one. */
  undo(): number | undefined {
    const [number, cells] = this.history.pop() ?? [];
    if (number === undefined) return undefined;
    if (cells) this.edits.set(number, cells);
    else this.edits.delete(number);
    return number;
  }

  /** Nothing may be edited until this is over. */
  async save(path: string): Promise<void> {
    this.file = await saveFile(this.file, this.edits, path);
    for (const [number, cells] of this.edits) if (this.nearby.has(number)) this.nearby.set(number, { number, cells });
    this.edits.clear();
    this.history = [];
  }

  /** Writes `editedRows` to another file. The edits stay unsaved. */
  async exportEdits(path: string): Promise<void> {
    const [target, own] = await Promise.all([path, this.file.path].map((one) => realpath(one).catch(() => one)));
    if (target === own) throw new Error("The edited rows alone would replace the whole file.");
    await replaceFile(path, this.editedRows(), this.file.stats.mode);
  }

  /** The header and the edited rows as CSV, which needs nothing of the file. */
  editedRows(): string {
    const { header, dialect } = this.file.heading;
    const rows = [...this.edits].sort(([one], [other]) => one - other).map(([, cells]) => cells);
    return [header, ...rows].map((cells) => `${formatRecord(cells, dialect)}\n`).join("");
  }
}
