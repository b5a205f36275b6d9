/** Works out from the start of a file how it is written, and which line is its header. */
import {
  type CsvRecord,
  type Dialect,
  decode,
  type Encoding,
  encode,
  FormatError,
  filledWidth,
  parseRecords,
  wholeLines,
} from "./csv.ts";

/** What stands before a file's rows. */
export interface Heading {
  dialect: Dialect;
  /** The lines above the header, such as a title. */
  notes: string[];
  header: string[];
  /** The first rows. */
  sample: string[][];
  /** The offset in the file at which the rows start. */
  end: number;
}

export const DELIMITERS: Record<string, string> = { ",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars" };
const UTF_16_MARKS: Record<string, Encoding> = { fffe: "utf-16le", feff: "utf-16be" };
/** A byte order mark, and the line by which Excel is told the delimiter. */
const PREFIX = /^\uFEFF?(?:"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n))?/i;

/** Reads the first bytes of a file, or with `whole` all of them. */
export function readHeading(bytes: Buffer, whole: boolean): Heading {
  const encoding = UTF_16_MARKS[bytes.toString("hex", 0, 2)] ?? "utf-8";
  if (encoding === "utf-8" && bytes.subarray(0, 16).includes(0)) {
    throw new FormatError(
      'It is a workbook, other binary data, or UTF-16 with no byte order mark. Save it as "CSV UTF-8".',
    );
  }
  const text = decode(bytes, encoding, whole);
  const [prefix, stated] = PREFIX.exec(text) as RegExpExecArray;
  const utf8 = Buffer.from((whole ? text : wholeLines(text)).slice(prefix.length));
  if (whole && !text.slice(prefix.length).trim()) throw new FormatError("The file is empty.");

  const present = Object.keys(DELIMITERS).filter((delimiter) => delimiter === "," || text.includes(delimiter));
  const readings = (stated ? [stated] : present).map((delimiter) => {
    const dialect = { encoding, delimiter, spaced: false };
    const { records } = parseRecords(utf8, dialect);
    const at = findHeader(records);
    const width = records[at]?.cells.length ?? 0;
    const split = records.filter(({ cells }) => cells.length > 1).length;
    const even = records.filter(({ cells }) => cells.length === width).length;
    // The right delimiter splits the most lines, and the most into as many cells as the header.
    return { dialect, records, at, score: width > 1 ? split + even + width / (width + 1) : 0 };
  });
  const { dialect, records, at } = readings.reduce((best, next) => (next.score > best.score ? next : best));
  if (records.length === 0) {
    throw new FormatError(
      "No header was found: the first line is empty, too long, or has a quote that is never closed.",
    );
  }
  const { cells, end } = records[at];
  dialect.spaced = dialect.delimiter !== "\t" && cells.length > 1 && cells.slice(1).every((cell) => cell[0] === " ");
  const [header, ...sample] = parseRecords(utf8.subarray(records[at].start), dialect).records.map((one) => one.cells);
  return {
    dialect,
    notes: records.slice(0, at).map((note) => note.cells.slice(0, filledWidth(note.cells)).join(dialect.delimiter)),
    header: header ?? cells,
    sample,
    end: encode(prefix + utf8.toString("utf8", 0, end), encoding).length,
  };
}

/** The first record that is as wide as most are. Narrower ones above it are a title. */
function findHeader(records: readonly CsvRecord[]): number {
  const widths = records.map(({ cells }) => filledWidth(cells));
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [usual] = [...counts].sort((one, other) => other[1] - one[1] || other[0] - one[0])[0] ?? [0];
  const hasNumber = (at: number): boolean => records[at].cells.some((cell) => /^\s*-?\d[\d.,]*\s*$/.test(cell));
  const at = widths.findIndex((width) => width >= usual);
  // A header may lack the names of some columns, and then the first wide record is a row.
  return at > 0 && widths[at - 1] > 1 && hasNumber(at) && !hasNumber(at - 1) ? at - 1 : at;
}
