/** Fitting a table's cells into columns. */
import { textWidth, truncateText } from "../../core/index.ts";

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
