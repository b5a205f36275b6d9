/** Holds back the last lines of an unfinished document until it is plain what kind of line they are. */

/** Nothing but the start of a bullet, a heading, a fence, a rule, an underline or a table's second row. */
const ONLY_MARKS = /^[\s>#*+=_~`|:-]*$/;
/** The start of a task's box or an alert's name. */
const HALF_BOX = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+\[(?:[ x]\]?)?|>\s*\[![a-z]*\]?)\s*$/i;
const HALF_DEFINITION = /^[\s>]*\[(?:\^[^\]]*\]?|[^^\]][^\]]*\]:\s*(?:\S+\s*|\S+\s+["'(].*)?)$/;
const NUMBER = /^[\s>]*(\d{1,9})[.)]?\s*$/;
const NUMBERED_ITEM = /^[\s>]*\d{1,9}[.)]\s/;
const ROW = /^[\s>]*\|/;

/** `lines` without those that are held back. The last line, given and returned, is the one that has not ended. */
export function withoutOpenLines(lines: readonly string[]): readonly string[] {
  if (!isOpen(lines)) return lines;
  // A header is a paragraph until the row below it is whole.
  const header = ROW.test(lines.at(-2) ?? "") && !lines.at(-3)?.includes("|");
  return [...lines.slice(0, header ? -2 : -1), ""];
}

function isOpen(lines: readonly string[]): boolean {
  const last = lines[lines.length - 1];
  const above = lines.at(-2) ?? "";
  if (ROW.test(last)) return !(ROW.test(above) && /[^\\]\|\s*$/.test(last) && pipesIn(last) >= pipesIn(above));
  const number = NUMBER.exec(last)?.[1];
  // Under a line of text, a number would join that line until it turned out to begin an item.
  if (number) return /[^\s>]/.test(above) && (number === "1" || lines.some((line) => NUMBERED_ITEM.test(line)));
  return ONLY_MARKS.test(last) || HALF_BOX.test(last) || HALF_DEFINITION.test(last);
}

function pipesIn(row: string): number {
  return row.replace(/\\\||`[^`]*`/g, "").split("|").length;
}
