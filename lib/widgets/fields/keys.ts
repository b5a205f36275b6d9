/** What each key does in a field. A key is taken only while it has a use, so the rest reach the app. */
import type { App, Widget } from "../../core/index.ts";
import type { Editor } from "./editor.ts";
import { type Kind, kind } from "./pieces.ts";
import type { Glyph } from "./rows.ts";

const LETTERS = "\\p{L}\\p{N}\\p{M}_";
export const WORD = kind(LETTERS);
export const LINE = kind("^\\r\\n");
const WORDS = [kind(`^${LETTERS}`), WORD];
const BLANK_SEPARATED = [kind("\\s"), kind("\\S")];

/** Where runs of these kinds end. An input has one line, and a password one word, whatever they hold. */
export function reach(editor: Editor, direction: number, ...kinds: Kind[]): number {
  const { rows } = editor;
  const whole = rows.masked || (kinds[0] === LINE && !rows.multiline);
  return editor.snap(whole ? direction * Infinity : rows.skip(editor.caret, direction, ...kinds), direction);
}

/** The offset at a column of a row's glyphs. */
export function offsetAt(glyphs: Glyph[], x: number): number {
  return (glyphs.findLast((glyph) => glyph.x <= x) ?? glyphs[0]).start;
}

type Motion = (editor: Editor, direction: number, page: number) => number;

const byGrapheme: Motion = (editor, direction) => editor.snap(editor.caret + direction, direction);
const byWord: Motion = (editor, direction) => reach(editor, direction, ...WORDS);
const byLine: Motion = (editor, direction) => reach(editor, direction, LINE);
const byText: Motion = (editor, direction) => editor.snap(direction * Infinity, direction);
const byRow: Motion = (editor, direction) => byPage(editor, direction, 1);
const byPage: Motion = (editor, direction, page) => {
  const { rows, caret } = editor;
  const row = rows.rowAt(caret) + direction * page;
  editor.goal ??= rows.glyphAt(caret).x;
  const glyphs = row < 0 ? [] : rows.row(row);
  return glyphs.length > 0 ? offsetAt(glyphs, editor.goal) : byText(editor, direction, 0);
};

/** Each motion with its keys backwards and forwards. */
function bindings(...table: [Motion, string, string][]) {
  return table.flatMap(([motion, ...sides]) =>
    sides.map((side, index) => {
      const names = side.split(" ");
      // Shift with a letter is left alone: terminals keep such chords for themselves.
      const shifted = names.filter((name) => !/\+.$/.test(name)).map((name) => `shift+${name}`);
      return { motion, direction: index * 2 - 1, names, shifted };
    }),
  );
}

const MOVES = bindings(
  [byGrapheme, "left ctrl+b", "right ctrl+f"],
  [byWord, "ctrl+left meta+left meta+b", "ctrl+right meta+right meta+f"],
  [byLine, "home ctrl+a", "end ctrl+e"],
  [byText, "ctrl+home", "ctrl+end"],
  [byRow, "up", "down"],
  [byPage, "pageup", "pagedown"],
);
const DELETIONS = bindings(
  [byGrapheme, "backspace shift+backspace ctrl+h", "delete"],
  [byWord, "meta+backspace ctrl+backspace", "meta+d ctrl+delete"],
  [byLine, "ctrl+u", "ctrl+k"],
);

/** Moves, selects and copies. `page` is how many rows a page key moves by. */
export function navigate(widget: Widget, editor: Editor, app: App, page: number): void {
  const { rows, start, end } = editor;
  for (const { motion, direction, names, shifted } of MOVES) {
    const vertical = motion === byRow || motion === byPage;
    if (vertical && !rows.multiline) break;
    const extend = widget.key(...shifted);
    // Up on the first row and Down on the last are the app's, as for a history of prompts.
    const row = motion === byRow && start === end ? rows.rowAt(start) + direction : 0;
    if (!extend && (row < 0 || rows.start(row) > rows.value.length || !widget.key(...names))) continue;
    const collapses = motion === byGrapheme && start < end && !extend;
    const target = collapses ? (direction < 0 ? start : end) : motion(editor, direction, page);
    const { goal } = editor;
    editor.anchor = editor.snap(editor.anchor, 1);
    editor.select(target, extend);
    if (vertical) editor.goal = goal;
  }
  if (widget.key("meta+a", "super+a")) {
    editor.select(0);
    editor.select(rows.value.length, true);
  }
  if (start < end && widget.key("meta+w", "ctrl+shift+c", "super+c", "ctrl+insert") && !rows.masked)
    app.copy(rows.slice(start, end));
}

/** Deletes, cuts, yanks and undoes. */
export function change(widget: Widget, editor: Editor, app: App): void {
  const { rows, start, end, caret, action } = editor;
  const remove = (motion: Motion, direction: number): void => {
    let [from, to] = [start, end];
    if (from === to) {
      const target = motion(editor, direction, 0);
      // At the edge of a line, killing it takes the line break.
      const far = target === caret ? byGrapheme(editor, direction, 0) : target;
      from = editor.snap(Math.min(caret, far), -1);
      to = editor.snap(Math.max(caret, far), 1);
    }
    if (motion !== byGrapheme && from < to && !rows.masked) {
      const earlier = action === "kill" ? editor.killed : "";
      editor.killed = direction < 0 ? rows.slice(from, to) + earlier : earlier + rows.slice(from, to);
    }
    editor.edit("", motion === byGrapheme ? "delete" : "kill", from, to);
  };
  for (const { motion, direction, names } of DELETIONS) if (widget.key(...names)) remove(motion, direction);
  if (widget.key("ctrl+w")) remove(() => reach(editor, -1, ...BLANK_SEPARATED), -1);
  if (rows.value && widget.key("ctrl+d")) remove(byGrapheme, 1);
  if (start < end && widget.key("ctrl+x", "super+x", "shift+delete")) {
    if (!rows.masked) app.copy(rows.slice(start, end));
    remove(byText, 1);
  }
  if (rows.multiline && widget.key("enter", "shift+enter", "meta+enter", "ctrl+j")) editor.edit(editor.newline);
  const yank = widget.key("ctrl+y");
  if (yank && action !== "undo") editor.edit(editor.killed);
  // With no history Ctrl+Z suspends, as it does outside a field. One undo too many does not.
  if (editor.undos.length + editor.redos.length === 0) return;
  if (widget.key("ctrl+z", "super+z", "ctrl+_", "ctrl+/")) editor.travel("undos", "redos");
  if (widget.key("ctrl+shift+z", "super+shift+z", "meta+z") || (yank && action === "undo"))
    editor.travel("redos", "undos");
}
