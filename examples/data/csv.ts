/** CSV text: its encodings, and its records with their places, so that a save can replace one and keep the rest. */
import { CsvError, type Options, parse } from "csv-parse/sync";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** How a file writes its records. */
export interface Dialect {
  encoding: Encoding;
  delimiter: string;
  /** Whether a space follows each delimiter. */
  spaced: boolean;
}

/** A record, and the bytes of the parsed UTF-8 that it takes up with its line break. */
export interface CsvRecord {
  cells: string[];
  start: number;
  end: number;
}

/** A fault in the file's text, as against a failure to read the disk. */
export class FormatError extends Error {}

/** The text of some bytes, less any character that their end cuts. */
export function decode(bytes: Buffer, encoding: Encoding, last: boolean): string {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes, { stream: !last });
  } catch {
    throw new FormatError(`The text is not ${encoding.toUpperCase()}. Save the file as "CSV UTF-8".`);
  }
}

export function encode(text: string, encoding: Encoding): Buffer {
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

/** Text up to its last line break. */
export function wholeLines(text: string): string {
  return text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}

function parseWith(
  utf8: Buffer,
  { delimiter, spaced }: Dialect,
  onRecord?: Options["on_record"],
): string[][] | undefined {
  try {
    return parse(utf8, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: spaced,
      skip_empty_lines: !onRecord,
      on_record: onRecord,
    });
  } catch (error) {
    if (error instanceof CsvError && error.code === "CSV_QUOTE_NOT_CLOSED") return undefined;
    throw error;
  }
}

/** The records that have any text, and where the last whole record ends: before a quote that is still open. */
export function parseRecords(utf8: Buffer, dialect: Dialect): { records: CsvRecord[]; end: number } {
  const records: CsvRecord[] = [];
  let end = 0;
  parseWith(utf8, dialect, (cells, { bytes }) => {
    if (filledWidth(cells) > 0) records.push({ cells, start: end, end: bytes });
    end = bytes;
    return null;
  });
  return { records, end };
}

/**
 * The cells of those records. With `stray`, they end before a quote that has swallowed the lines after it, as far as
 * some later quote.
 */
export function parseRows(utf8: Buffer, dialect: Dialect): { rows: string[][]; end: number; stray: boolean } {
  const isSuspect = (cell: string): boolean => cell[0] === '"' && /[\r\n]/.test(cell);
  // Parsing is twice as fast without the records' places, which only an open quote calls for.
  const all = parseWith(utf8, dialect);
  if (all && !all.some((cells) => cells.some(isSuspect))) {
    return { rows: all.filter((cells) => filledWidth(cells) > 0), end: utf8.length, stray: false };
  }
  const { records, end } = parseRecords(utf8, dialect);
  const stray = records.find((record) =>
    record.cells.some((cell) => isSuspect(cell) && !utf8.subarray(record.start, record.end).includes(quote(cell))),
  );
  const sound = stray ? records.slice(0, records.indexOf(stray)) : records;
  return { rows: sound.map(({ cells }) => cells), end: stray?.start ?? end, stray: stray !== undefined };
}

/** The number of cells, less the empty ones at the end. */
export function filledWidth(cells: readonly string[]): number {
  let width = cells.length;
  while (width > 0 && !cells[width - 1].trim()) width--;
  return width;
}

/** A record as a line, without its line break. */
export function formatRecord(cells: readonly string[], { delimiter, spaced }: Dialect): string {
  const fields = cells.map((cell) => (cell.includes(delimiter) || /["\r\n]|^\s|\s$/.test(cell) ? quote(cell) : cell));
  return fields.join(spaced ? `${delimiter} ` : delimiter);
}

function quote(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}
