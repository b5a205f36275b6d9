/** A diff with the old file on the left and the new one on the right. */
import { type LineSource, type Run, symbols, type TextSection, textWidth } from "../../api.ts";
import { fold, foldedHeight } from "../fold.ts";
import { onBackground, sliceRuns, spaces, textOf } from "../rows.ts";
import { Stack } from "../stack.ts";
import { type Changes, remarkRun } from "./changes.ts";
import type { Entry, LineEntry, TextEntry } from "./patch.ts";

/** A line of a hunk, or git's remark on that line's end. */
type Half = LineEntry | TextEntry | undefined;
/** Lines that are drawn side by side, or the index of an entry that has the whole width. */
type Item = [left: Half, right: Half] | number;

/** With fewer columns than this for the text of each side, the diff is drawn unified. */
const LEAST_ROOM = 24;
/** It is text, so that the two sides stay apart in a copy or a search. */
const DIVIDER = " │ ";

/** Pairs the lines of a unified diff, and falls back to that diff in a narrow box. */
export class SideBySide implements LineSource {
  readonly immutable = true;
  readonly width: number;
  private readonly unified: Changes;
  private readonly items: Item[];
  private readonly stack = new Stack();
  /** The columns of a line's number and sign. */
  private readonly gutter: number;

  constructor(entries: readonly Entry[], unified: Changes) {
    this.unified = unified;
    this.items = pairUp(entries);
    this.gutter = (unified.digits > 0 ? unified.digits + 1 : 0) + 1;
    let widest = LEAST_ROOM;
    for (const entry of entries) if ("signs" in entry) widest = Math.max(widest, textWidth(entry.text));
    this.width = Math.max(unified.width, (this.gutter + widest) * 2 + DIVIDER.length);
  }

  height(width: number): number {
    const room = this.room(width);
    if (room < LEAST_ROOM) return this.unified.height(width);
    return this.stack.measure(width, this.items.length, (index) => {
      const item = this.items[index];
      if (typeof item === "number") return this.unified.rows(item, width).length;
      return Math.max(...item.map((half) => foldedHeight(half?.text ?? "", room)));
    });
  }

  line(row: number, width: number): readonly Run[] {
    if (this.room(width) < LEAST_ROOM) return this.unified.line(row, width);
    return this.stack.row(row, (index) => this.rows(index, width, true));
  }

  sections(width: number): readonly TextSection[] {
    if (this.room(width) < LEAST_ROOM) return this.unified.sections(width);
    this.height(width);
    return this.stack.sections((index) => {
      const item = this.items[index];
      if (typeof item === "number") return [{ top: 0, text: this.unified.text(item) }];
      const rows = this.rows(index, width, false).map((runs) => textOf(runs.filter((run) => !run.decoration)));
      return [{ top: 0, text: rows.join("\n") }];
    });
  }

  /** The columns for the text of one side. */
  private room(width: number): number {
    return ((width - DIVIDER.length) >> 1) - this.gutter;
  }

  private rows(index: number, width: number, colored: boolean): Run[][] {
    const item = this.items[index];
    if (typeof item === "number") return this.unified.rows(item, width);
    const room = this.room(width);
    const [left, right] = [0, 1].map((side) => this.halfRows(item, side, room, colored));
    return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => [
      ...(left[row] ?? [spaces(this.gutter + room)]),
      { text: symbols(DIVIDER), fg: "border" },
      ...(right[row] ?? []),
    ]);
  }

  /** The rows of one side, each exactly as wide as that side. */
  private halfRows(pair: Half[], side: number, room: number, colored: boolean): Run[][] {
    const [half, other] = [pair[side], pair[1 - side]];
    if (!half) return [];
    const line = "signs" in half ? half : undefined;
    const partner = other !== half && other && "signs" in other ? other : undefined;
    const { runs, fg, bg } = line && colored ? this.unified.styled(line, partner) : { runs: [remarkRun(half.text)] };
    const number = side === 0 ? line?.before : line?.after;
    return fold(runs, room).map((folded, part) => {
      // The row above continues in two places, so neither side says that it does.
      const row = folded.map(({ continues: _, code: __, ...run }) => run);
      const spare = room - textWidth(textOf(row));
      const sign: Run = { text: line?.signs ?? " ", fg, decoration: part > 0 };
      const fitted = spare < 0 ? sliceRuns(row, 0, textOf(row).length + spare) : [...row, spaces(spare)];
      const label = this.gutter > 1 ? `${part > 0 ? "" : (number ?? "")} `.padStart(this.gutter - 1) : "";
      return [{ text: label, fg: "muted", decoration: true }, ...onBackground([sign, ...fitted], room + 1, bg)];
    });
  }
}

/** Puts each run of removals beside the run of additions after it. The lines of a merge have no two sides. */
function pairUp(entries: readonly Entry[]): Item[] {
  const items: Item[] = [];
  let removed: Half[] = [];
  let added: Half[] = [];
  const close = (): void => {
    for (let index = 0; index < Math.max(removed.length, added.length); index++)
      items.push([removed[index], added[index]]);
    removed = [];
    added = [];
  };
  for (const [index, entry] of entries.entries()) {
    const line = "signs" in entry && entry.signs.length === 1 ? entry : undefined;
    if (line?.kind === "added") added.push(line);
    else if (entry.kind === "remark" && removed.length + added.length > 0)
      (added.length > 0 ? added : removed).push(entry);
    else {
      if (line?.kind !== "removed" || added.length > 0) close();
      if (line?.kind === "removed") removed.push(line);
      else items.push(line ? [line, line] : index);
    }
  }
  close();
  return items;
}
