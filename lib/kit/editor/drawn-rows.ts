/** The rows of a text area as styled text, kept by what they say, so that a key styles only the rows that it changes. */
import type { Run } from "../../core/index.ts";
import type { Editor } from "./editor.ts";
import { copyOf } from "./pieces.ts";
import { glyphRuns, plainRuns } from "./styled-text.ts";

/** A row's runs, and what they depend on besides the row's text. */
interface Drawn {
  runs: Run[];
  /** One more than the text's length in the last row, which has a cell for the caret. */
  length: number;
  /** The syntax colours of its line, and where in that line it starts. */
  colors: readonly Run[] | undefined;
  offset: number;
  /** The part of it that shows as selected, from its start. */
  selectedFrom: number;
  selectedTo: number;
}

/** Without wrapping a row can be any length, and reading a longer one would cost more than styling what is in view. */
const LONGEST_KEPT = 1024;
const PLAIN_ROW = /^([ -~]*)(?:\r?\n)?$/;

export class DrawnRows {
  private readonly editor: Editor;
  private readonly kept = new Map<string, Drawn>();
  /** What all the kept rows were drawn with. */
  private left = 0;
  private settings = 0;
  private reorders = false;

  constructor(editor: Editor) {
    this.editor = editor;
  }

  /** What shows of a row from column `left` on. It is the same array for as long as the row looks the same. */
  runs(row: number, left: number, focused: boolean): Run[] {
    const { editor, kept } = this;
    const { rows, spans, syntax, anchor, caret, reorders } = editor;
    const from = rows.start(row);
    const to = rows.start(row + 1);
    if (rows.masked || to - from > LONGEST_KEPT) return glyphRuns(editor, rows.inView(row, left), focused);
    const text = rows.slice(from, to);
    const selected = anchor !== caret && focused && editor.start < to && editor.end > from;
    if (spans.touch(from, to)) return this.style(text, row, left, selected);

    const changed = left !== this.left || rows.settings !== this.settings || reorders !== this.reorders;
    if (changed || kept.size > 4 * editor.page + 16) {
      kept.clear();
      Object.assign(this, { left, settings: rows.settings, reorders });
    }
    const line = syntax.lineAt(from);
    const offset = line ? from - line.start : 0;
    const selectedFrom = selected ? Math.max(editor.start, from) - from : 0;
    const selectedTo = selected ? Math.min(editor.end, to) - from : 0;
    const known = kept.get(text);
    const sameColors = known?.length === to - from && known.colors === line?.runs && known.offset === offset;
    if (sameColors && known.selectedFrom === selectedFrom && known.selectedTo === selectedTo) return known.runs;
    const own = copyOf(text);
    const runs = this.style(own, row, left, selected);
    kept.set(own, { runs, length: to - from, colors: line?.runs, offset, selectedFrom, selectedTo });
    return runs;
  }

  private style(text: string, row: number, left: number, selected: boolean): Run[] {
    const { editor } = this;
    const { rows } = editor;
    const plain = selected || editor.reorders ? undefined : PLAIN_ROW.exec(text)?.[1];
    if (!plain) return glyphRuns(editor, rows.inView(row, left), selected);
    return plainRuns(editor, rows.start(row) + left, plain.slice(left, left + rows.width));
  }
}
