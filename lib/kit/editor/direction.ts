/** Right-to-left text in a field. Paint reorders the rows; the field says what line each is from, and finds its caret. */
import { type Run, safeLine, shownColumns } from "../../core/index.ts";
import type { Editor } from "./editor.ts";

/** How much of a line is read at its start, and on each side of a row. */
const REACH = 1024;

/** The runs that show the text from `from` to `to`, with their place in their line. */
export function inLine(editor: Editor, runs: Run[], from: number, to: number): Run[] {
  if (!editor.reorders) return runs;
  const { rows } = editor;
  const first = lineStart(editor, from);
  const near = Math.max(first, from - REACH);
  const before = safeLine(rows.slice(first, Math.min(first + REACH, near)) + rows.slice(near, from));
  const goesOn = !rows.multiline || rows.lineEnd(from, to) === to;
  const after = goesOn ? safeLine(rows.slice(to, rows.multiline ? rows.lineEnd(to, to + REACH) : to + REACH)) : "";
  const bidi = placeIn(editor, before + runs.map(({ text }) => text).join("") + after, before.length);
  return runs.map((run) => ({ ...run, bidi }));
}

/** Whether the caret's line runs right to left, which it does if a space before it would move. */
export function runsRightToLeft(editor: Editor): boolean {
  if (!editor.reorders) return false;
  const { rows, caret } = editor;
  const first = lineStart(editor, caret);
  const text = ` ${safeLine(rows.slice(first, rows.multiline ? rows.lineEnd(first, first + REACH) : REACH))}`;
  return Boolean(shownColumns([{ text, bidi: placeIn(editor, text, 0) }])[0]);
}

/** Where a column of a row's source is shown. `row` is called only if the field has right-to-left text. */
export function shownColumn(editor: Editor, row: () => Run[], column: number): number {
  return (editor.reorders ? shownColumns(row())[column] : undefined) ?? column;
}

/** The reverse of {@link shownColumn}. */
export function sourceColumn(editor: Editor, row: () => Run[], column: number): number {
  const found = editor.reorders ? shownColumns(row()).indexOf(Math.max(0, column)) : -1;
  return found < 0 ? column : found;
}

function lineStart({ rows, lines }: Editor, offset: number): number {
  return rows.multiline ? lines.start(lines.indexAt(Math.min(offset, rows.value.length))) : 0;
}

function placeIn({ syntax }: Editor, text: string, start: number): Run["bidi"] {
  return { whole: { text, code: syntax.isCode ? [[0, text.length]] : [], editable: true }, start };
}
