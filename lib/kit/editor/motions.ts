/** Where the caret goes by a character, a word, a line or a row. No motion ends inside a grapheme or an atomic span. */
import type { Editor } from "./editor.ts";
import type { Glyph } from "./glyphs.ts";
import { type Kind, kind } from "./pieces.ts";

const LETTERS = "\\p{L}\\p{N}\\p{M}_";
export const WORD = kind(LETTERS);
export const LINE = kind("^\\r\\n");
const WORDS = [kind(`^${LETTERS}`), WORD];
const BLANK_SEPARATED = [kind("\\s"), kind("\\S")];

/** Where runs of these kinds end. An input has one line, and a password one word, whatever they hold. */
export function reach(editor: Editor, direction: number, ...kinds: Kind[]): number {
  const { rows } = editor;
  const whole = rows.masked || (kinds[0] === LINE && !rows.multiline);
  return editor.caretStop(whole ? direction * Infinity : rows.skip(editor.caret, direction, ...kinds), direction);
}

/** The offset at a column of a row's glyphs. */
export function offsetAt(glyphs: Glyph[], x: number): number {
  return (glyphs.findLast((glyph) => glyph.x <= x) ?? glyphs[0]).start;
}

/** Gives the offset that the caret would move to. `direction` is -1 or 1. */
export type Motion = (editor: Editor, direction: number) => number;

export const byGrapheme: Motion = (editor, direction) => editor.caretStop(editor.caret + direction, direction);
export const byWord: Motion = (editor, direction) => reach(editor, direction, ...WORDS);
export const bySpace: Motion = (editor, direction) => reach(editor, direction, ...BLANK_SEPARATED);
export const byLine: Motion = (editor, direction) => reach(editor, direction, LINE);
export const byText: Motion = (editor, direction) => editor.snap(direction * Infinity, direction);
export const byRow: Motion = (editor, direction) => byRows(editor, direction, 1);
export const byPage: Motion = (editor, direction) => byRows(editor, direction, editor.page);

function byRows(editor: Editor, direction: number, count: number): number {
  const { rows, caret } = editor;
  if (!rows.multiline) return caret;
  const from = rows.rowAt(caret);
  const row = from + direction * count;
  editor.goal ??= rows.glyphAt(caret).x;
  const glyphs = row < 0 ? [] : rows.row(row, editor.goal);
  if (glyphs.length === 0) return byText(editor, direction);
  const offset = offsetAt(glyphs, editor.goal);
  const nearest = editor.nearestStop(offset);
  // The nearer end of an atomic span that wraps may be in the row that the caret is leaving.
  return (rows.rowAt(nearest) - from) * direction > 0 ? nearest : editor.caretStop(offset, direction);
}

/** Whether there is a row above the caret's, or below it. */
export function hasRow({ rows, caret }: Editor, direction: number): boolean {
  if (!rows.multiline) return false;
  const row = rows.rowAt(caret) + direction;
  return row >= 0 && rows.start(row) <= rows.value.length;
}
