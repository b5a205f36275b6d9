/** What each key does in a field. A key is taken only while it has a use, so the rest reach the app. */
import type { App, Widget } from "../../core/index.ts";
import type { Editor } from "./editor.ts";
import { type Kind, kind } from "./pieces.ts";
import type { Glyph } from "./wrapped-text.ts";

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

type Binding = [motion: Motion, direction: number, extend: boolean];

/** A table of keys, from each motion with its keys backwards and forwards. */
function bindings(...motions: [Motion, string, string][]): Record<string, Binding> {
  const table: Record<string, Binding> = {};
  for (const [motion, ...sides] of motions) {
    for (const [index, side] of sides.entries()) {
      for (const name of side.split(" ")) {
        table[name] = [motion, index * 2 - 1, false];
        // Shift with a letter is left alone: terminals keep such chords for themselves.
        if (name.at(-2) !== "+") table[`shift+${name}`] = [motion, index * 2 - 1, true];
      }
    }
  }
  return table;
}

const MOVES = bindings(
  [byGrapheme, "left ctrl+b", "right ctrl+f"],
  [byWord, "ctrl+left meta+left meta+b", "ctrl+right meta+right meta+f"],
  [byLine, "home ctrl+a", "end ctrl+e"],
  [byText, "ctrl+home", "ctrl+end"],
);
const AREA_MOVES: Record<string, Binding> = {
  ...MOVES,
  ...bindings([byPage, "pageup", "pagedown"]),
  "shift+up": [byRow, -1, true],
  "shift+down": [byRow, 1, true],
};
const DELETIONS = bindings(
  [byGrapheme, "backspace ctrl+h", "delete"],
  [byWord, "meta+backspace ctrl+backspace", "meta+d ctrl+delete"],
  [byLine, "ctrl+u", "ctrl+k"],
);

/** Moves, selects and copies. `page` is how many rows a page key moves by. */
export function navigate(widget: Widget, editor: Editor, app: App, page: number): void {
  const { rows, start, end } = editor;
  let move = widget.binding(rows.multiline ? AREA_MOVES : MOVES);
  if (rows.multiline) {
    // Up on the first row and Down on the last are the app's, as for a history of prompts.
    const row = rows.rowAt(start);
    if ((start < end || row > 0) && widget.key("up")) move = [byRow, -1, false];
    if ((start < end || rows.start(row + 1) <= rows.value.length) && widget.key("down")) move = [byRow, 1, false];
  }
  if (move) {
    const [motion, direction, extend] = move;
    const collapses = motion === byGrapheme && start < end && !extend;
    const target = collapses ? (direction < 0 ? start : end) : motion(editor, direction, page);
    const { goal } = editor;
    if (extend) editor.anchor = editor.snap(editor.anchor, 1);
    editor.select(target, extend);
    if (motion === byRow || motion === byPage) editor.goal = goal;
  }
  if (widget.key("meta+a", "super+a")) {
    editor.select(0);
    editor.select(rows.value.length, true);
  }
  if (start < end && widget.key("meta+w", "ctrl+shift+c", "super+c", "ctrl+insert") && !rows.masked)
    app.copy(rows.slice(start, end));
  // With the selection gone, a second Ctrl+C interrupts as usual.
  if (start < end && widget.key("ctrl+c")) {
    if (!rows.masked) app.copy(rows.slice(start, end));
    editor.select(editor.caret);
  }
}

/** Hebrew, Arabic, and the scripts of South and South-East Asia, where each mark of a syllable has a key of its own. */
const TYPED_MARK_BY_MARK = /^[\u0590-\u109f\u1700-\u1cff\ua800-\uabff\u{11000}-\u{11fff}]/u;

/** How many units of a grapheme Backspace leaves. */
function keptByBackspace(grapheme: string): number {
  return TYPED_MARK_BY_MARK.test(grapheme) ? [...grapheme].slice(0, -1).join("").length : 0;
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
      if (motion === byGrapheme && direction < 0 && !rows.masked) from += keptByBackspace(rows.slice(from, to));
    }
    if (motion !== byGrapheme && from < to && !rows.masked) {
      const earlier = action === "kill" ? editor.killed : "";
      editor.killed = direction < 0 ? rows.slice(from, to) + earlier : earlier + rows.slice(from, to);
    }
    editor.edit("", motion === byGrapheme ? "delete" : "kill", from, to);
  };
  const deletion = widget.binding(DELETIONS);
  if (widget.key("ctrl+w")) remove(() => reach(editor, -1, ...BLANK_SEPARATED), -1);
  if (rows.value && widget.key("ctrl+d")) remove(byGrapheme, 1);
  if (start < end && widget.key("ctrl+x", "super+x", "shift+delete")) {
    if (!rows.masked) app.copy(rows.slice(start, end));
    remove(byText, 1);
  } else if (deletion) remove(deletion[0], deletion[1]);
  if (rows.multiline && widget.key("enter", "shift+enter", "meta+enter", "ctrl+j")) editor.edit(editor.newline);
  const yank = widget.key("ctrl+y");
  if (yank && action !== "undo") editor.edit(editor.killed);
  // With no history Ctrl+Z suspends, as it does outside a field. One undo too many does not.
  if (editor.undos.length + editor.redos.length === 0) return;
  if (widget.key("ctrl+z", "super+z", "ctrl+_", "ctrl+/")) editor.travel("undos", "redos");
  if (widget.key("ctrl+shift+z", "super+shift+z", "meta+z") || (yank && action === "undo"))
    editor.travel("redos", "undos");
}
