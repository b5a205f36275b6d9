/** All that a key can do in a field, by name. The keys in `editing-keys.ts` and a response's `run` both use this table. */
import type { App } from "../../core/index.ts";
import type { Editor } from "./editor.ts";
import { byGrapheme, byLine, byPage, byRow, bySpace, byText, byWord, hasRow, type Motion } from "./motions.ts";

type Perform = (editor: Editor, app: App) => void;

/** Moves the caret; with `extend`, the selection's other end stays. */
function move(motion: Motion, direction: number, extend = false): Perform {
  return (editor) => {
    const { start, end } = editor;
    if (motion === byRow && !extend && start === end && !hasRow(editor, direction)) return;
    const collapses = motion === byGrapheme && start < end && !extend;
    const target = collapses ? (direction < 0 ? start : end) : motion(editor, direction);
    const { goal } = editor;
    if (extend) editor.anchor = editor.snap(editor.anchor, 1);
    editor.select(target, extend);
    if (motion === byRow || motion === byPage) editor.goal = goal;
  };
}

/** Hebrew, Arabic, and the scripts of South and South-East Asia, where each mark of a syllable has a key of its own. */
const TYPED_MARK_BY_MARK = /^[\u0590-\u109f\u1700-\u1cff\ua800-\uabff\u{11000}-\u{11fff}]/u;

/** How many units of a grapheme Backspace leaves. */
function keptByBackspace(grapheme: string): number {
  return TYPED_MARK_BY_MARK.test(grapheme) ? [...grapheme].slice(0, -1).join("").length : 0;
}

/** Deletes the selection, or else as far as a motion goes. More than a character is kept for `yank`. */
function remove(motion: Motion, direction: number): Perform {
  return (editor) => {
    const { rows, caret, action } = editor;
    let { start: from, end: to } = editor;
    if (from === to) {
      const target = motion(editor, direction);
      // At the edge of a line, killing it takes the line break.
      const far = target === caret ? byGrapheme(editor, direction) : target;
      from = editor.caretStop(Math.min(caret, far), -1);
      to = editor.caretStop(Math.max(caret, far), 1);
      const byMark = motion === byGrapheme && direction < 0 && !rows.masked && !editor.spans.hasAtom(from, to);
      if (byMark) from += keptByBackspace(rows.slice(from, to));
    }
    if (motion !== byGrapheme && from < to && !rows.masked) {
      const earlier = action === "kill" ? editor.killed : "";
      editor.killed = direction < 0 ? rows.slice(from, to) + earlier : earlier + rows.slice(from, to);
    }
    editor.edit("", motion === byGrapheme ? "delete" : "kill", from, to);
  };
}

function copy({ rows, start, end }: Editor, app: App): void {
  if (start < end && !rows.masked) app.copy(rows.slice(start, end));
}

export const ACTIONS = {
  left: move(byGrapheme, -1),
  right: move(byGrapheme, 1),
  wordLeft: move(byWord, -1),
  wordRight: move(byWord, 1),
  lineStart: move(byLine, -1),
  lineEnd: move(byLine, 1),
  textStart: move(byText, -1),
  textEnd: move(byText, 1),
  up: move(byRow, -1),
  down: move(byRow, 1),
  pageUp: move(byPage, -1),
  pageDown: move(byPage, 1),
  selectLeft: move(byGrapheme, -1, true),
  selectRight: move(byGrapheme, 1, true),
  selectWordLeft: move(byWord, -1, true),
  selectWordRight: move(byWord, 1, true),
  selectLineStart: move(byLine, -1, true),
  selectLineEnd: move(byLine, 1, true),
  selectTextStart: move(byText, -1, true),
  selectTextEnd: move(byText, 1, true),
  selectUp: move(byRow, -1, true),
  selectDown: move(byRow, 1, true),
  selectPageUp: move(byPage, -1, true),
  selectPageDown: move(byPage, 1, true),
  selectAll(editor: Editor): void {
    editor.select(0);
    editor.select(editor.rows.value.length, true);
  },
  deleteLeft: remove(byGrapheme, -1),
  deleteRight: remove(byGrapheme, 1),
  killWordLeft: remove(byWord, -1),
  killWordRight: remove(byWord, 1),
  killToSpace: remove(bySpace, -1),
  killLineStart: remove(byLine, -1),
  killLineEnd: remove(byLine, 1),
  yank: (editor: Editor): void => editor.edit(editor.killed),
  undo: (editor: Editor): void => editor.takeStep("undos", "redos"),
  redo: (editor: Editor): void => editor.takeStep("redos", "undos"),
  copy,
  copyAndDeselect(editor: Editor, app: App): void {
    copy(editor, app);
    editor.select(editor.caret);
  },
  cut(editor: Editor, app: App): void {
    copy(editor, app);
    if (editor.start < editor.end) remove(byText, 1)(editor, app);
  },
  newline(editor: Editor): void {
    if (editor.rows.multiline) editor.edit(editor.newline);
  },
  acceptGhost(editor: Editor): void {
    if (editor.shownGhost) editor.insert(editor.shownGhost);
  },
  submit(editor: Editor): void {
    editor.submitted = true;
  },
};

/** The name of something that a key can do in a field. */
export type FieldAction = keyof typeof ACTIONS;

/** The action with a name that an app has given. */
export function actionNamed(name: FieldAction): Perform {
  if (Object.hasOwn(ACTIONS, name)) return ACTIONS[name];
  throw new RangeError(`A field has no action "${String(name)}". Write one of: ${Object.keys(ACTIONS).join(", ")}.`);
}
