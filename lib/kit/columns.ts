/** Fitting the cells of a table or grid into columns. */
import {
  type Context,
  type Element,
  hasRightToLeft,
  type Run,
  safeLine,
  sliceColumns,
  symbols,
  textWidth,
  truncateText,
} from "../core/index.ts";
import { checkCallback, clamp, textOf } from "./values.ts";

/** What a cell shows: a value, text with a style such as `{ text: "down", fg: "error" }`, or several such in a row. */
export type TableCell = string | number | bigint | boolean | Run | readonly Run[] | null | undefined;

/** One column of a table. */
export interface Column<Row> {
  /** Its header. */
  title: string;
  /** Its width in cells. Columns without one share the rest. */
  w?: number;
  /** Where its text sits; `"start"` if left out. */
  align?: "start" | "center" | "end";
  /** What it shows of a row. */
  cell(row: Row): TableCell;
  /** What it sorts by, if not by what it shows. With `false` it does not sort. */
  sortBy?: false | ((row: Row) => string | number | bigint | boolean | Date | null | undefined);
}

/** A column as it was passed, or with its title made text. Throws if it has no way to read a row. */
export function checkColumn<Row>(column: Column<Row>): Column<Row> {
  checkCallback(column?.cell, "cell");
  if (column.sortBy) checkCallback(column.sortBy, "sortBy");
  return typeof column.title === "string" ? column : { ...column, title: textOf(column.title) };
}

/** A row in view. It is kept while its cells stay the same, as making its text is most of what a table costs. */
export interface Shown {
  cells: TableCell[];
  texts: string[];
  widths: number[];
  styled: boolean;
  rightToLeft: boolean;
  /** The whole row as it was last drawn, or `""`, and the marker or indent that it begins with. */
  line: string;
  prefix: string;
}

const isRun = (cell: unknown): cell is Run => typeof cell === "object" && cell !== null && "text" in cell;
const areRuns = (cell: unknown): cell is readonly Run[] => Array.isArray(cell) && cell.every(isRun);
const isStyled = (cell: unknown): boolean => isRun(cell) || areRuns(cell);
const lineOf = (value: unknown): string => safeLine(textOf(value));

/** A cell's text as the app gave it, with any tabs and line breaks. */
export function cellText(cell: TableCell): string {
  return areRuns(cell) ? cell.map(({ text }) => textOf(text)).join("") : textOf(isRun(cell) ? cell.text : cell);
}

/** A cell as styled text. */
export function cellRuns(cell: TableCell): Run[] {
  return (areRuns(cell) ? cell : [cell]).map((one) => ({ ...(isRun(one) && one), text: cellText(one) }));
}

/** A cell without its styles. */
export function unstyled(cell: unknown): unknown {
  if (typeof cell !== "object") return cell;
  return areRuns(cell) ? cell.map(({ text }) => lineOf(text)).join("") : isRun(cell) ? cell.text : cell?.valueOf();
}

/** A row's cells; `last` itself if they are what it holds. */
export function readRow<Row>(row: Row, columns: readonly Column<Row>[], last: Shown | undefined): Shown {
  const cells: TableCell[] = [];
  let same = last?.cells.length === columns.length;
  for (let at = 0; at < columns.length; at++) {
    const cell = columns[at].cell(row);
    // An object may have been changed in place.
    same &&= cell === last?.cells[at] && typeof cell !== "object";
    cells.push(cell);
  }
  if (same) return last as Shown;
  const texts = cells.map((cell) => lineOf(isStyled(cell) ? unstyled(cell) : cell));
  return {
    cells,
    texts,
    widths: texts.map(textWidth),
    styled: cells.some(isStyled),
    rightToLeft: texts.some(hasRightToLeft),
    line: "",
    prefix: "",
  };
}

/** The most cells that a column may be wide. */
export const WIDEST = 2000;

/** A column's own width in whole cells, if it has one. */
export function fixedWidth({ w }: Pick<Column<never>, "w">): number | undefined {
  return w === undefined ? w : Math.round(clamp(w, 0, WIDEST));
}

/** A column that shares the room is never made narrower than this; the table scrolls sideways instead. */
export const NARROWEST = 6;

/**
 * The width of each column. Those with no width of their own share `room` evenly, except that one gives what it does
 * not need to one that needs more. So columns hold still as rows scroll by, unless that would cut a cell needlessly.
 */
export function columnWidths(fixed: readonly (number | undefined)[], needs: readonly number[], room: number): number[] {
  const widths = needs.map((need, column) => fixed[column] ?? need);
  const fits = widths.reduce((left, width) => left - width, room) >= 0;
  const open = [...needs.keys()].filter((column) => fixed[column] === undefined);
  let left = fixed.reduce((rest: number, width) => rest - (width ?? 0), room);
  open.sort((a, b) => (fits ? needs[b] - needs[a] : needs[a] - needs[b]));
  open.forEach((column, done) => {
    const share = Math.floor(left / (open.length - done));
    widths[column] = fits ? Math.max(needs[column], share) : Math.min(needs[column], Math.max(NARROWEST, share));
    left -= widths[column];
  });
  return widths;
}

/** A safe line, cut or padded to exactly `width` cells. */
export function fitCell(text: string, width: number, align: string | undefined): string {
  const spare = width - textWidth(text);
  if (spare < 0) return fitCell(truncateText(text, width), width, align);
  const before = align === "end" ? spare : align === "center" ? spare >> 1 : 0;
  return " ".repeat(before) + text + " ".repeat(spare - before);
}

/**
 * Draws a column's header, with an arrow if `sort` is by that column. `place` makes the text that is drawn from a title
 * that, with its arrow, is to take `width` cells.
 */
export function columnHeader(
  ui: Context,
  { title, align }: Pick<Column<never>, "title" | "align">,
  width: number,
  sort: { descending?: boolean } | undefined,
  place: (text: string) => string,
): Element {
  const [arrow, value] = sort?.descending ? [symbols("▼"), "descending"] : [symbols("▲"), "ascending"];
  const name = sort ? truncateText(title, width - 2) : safeLine(title);
  const text = !sort ? name : align === "end" ? `${arrow} ${name}` : `${name} ${arrow}`;
  return ui
    .text(place(text))
    .truncate()
    .role("columnheader", title, sort && { value });
}

/** Shares out `fitted`, which is a cell's `text` cut or padded, among the cell's styles. */
export function styleCell(cell: TableCell, text: string, fitted: string): Run[] {
  if (!areRuns(cell)) return [isRun(cell) ? { ...cell, text: fitted } : { text: fitted }];
  let at = Math.max(0, fitted.search(/[^ ]/) - text.search(/[^ ]/));
  const runs: Run[] = [{ text: fitted.slice(0, at) }];
  for (const run of cell) {
    const end = at + lineOf(run.text).length;
    runs.push({ ...run, text: fitted.slice(at, end) });
    at = end;
  }
  return [...runs, { text: fitted.slice(at) }].filter((run) => run.text);
}

/** A fitted cell of which only the columns from `left` up to `right` show, with `…` at an edge that hides some text. */
export function markCut(cell: string, left: number, right: number): string {
  const width = textWidth(cell);
  const [start, end] = [width - textWidth(cell.trimStart()), textWidth(cell.trimEnd())];
  let text = cell;
  if (right > 0 && right < end) {
    text = `${sliceColumns(text, 0, right - 1)}${symbols("…")}${" ".repeat(width - right)}`;
  }
  if (left > start && left < width) text = `${" ".repeat(left)}${symbols("…")}${sliceColumns(text, left + 1, width)}`;
  return text;
}
