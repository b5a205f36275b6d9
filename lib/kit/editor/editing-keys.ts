/** The action of each key in a field. A key is taken only while it has a use, so the rest reach the app. */

import type { Widget } from "../../core/index.ts";
import type { FieldAction } from "./actions.ts";
import { runsRightToLeft } from "./direction.ts";
import type { Editor } from "./editor.ts";
import { hasRow } from "./motions.ts";

type Keys = Record<string, FieldAction>;

/** A table of keys, from each action's keys with spaces between them. */
function keys(actions: Partial<Record<FieldAction, string>>): Keys {
  const table: Keys = {};
  for (const [action, names] of Object.entries(actions))
    for (const name of names.split(" ")) table[name] = action as FieldAction;
  return table;
}

/** Adds each key with Shift. Shift with a letter is left alone: terminals keep such chords for themselves. */
function withShift(table: Keys, shifted: (action: FieldAction) => string): Keys {
  for (const [name, action] of Object.entries(table))
    if (name.at(-2) !== "+") table[`shift+${name}`] = shifted(action) as FieldAction;
  return table;
}

const selecting = (move: FieldAction): string => `select${move[0].toUpperCase()}${move.slice(1)}`;

const MOVES = keys({
  left: "left ctrl+b",
  right: "right ctrl+f",
  wordLeft: "ctrl+left meta+left meta+b",
  wordRight: "ctrl+right meta+right meta+f",
  lineStart: "home ctrl+a",
  lineEnd: "end ctrl+e",
  textStart: "ctrl+home",
  textEnd: "ctrl+end",
});
/** In a right-to-left line, the text goes on to the left. */
const MIRRORED = keys({
  left: "right",
  right: "left",
  wordLeft: "ctrl+right meta+right",
  wordRight: "ctrl+left meta+left",
});
const PAGES = keys({ pageUp: "pageup", pageDown: "pagedown" });
const DELETIONS = keys({
  deleteLeft: "backspace ctrl+h",
  deleteRight: "delete",
  killWordLeft: "meta+backspace ctrl+backspace",
  killWordRight: "meta+d ctrl+delete",
  killToSpace: "ctrl+w",
  killLineStart: "ctrl+u",
  killLineEnd: "ctrl+k",
});

/** Some keys, and when they have a use. Of two groups with the same key, the later wins. */
type Group = [keys: Keys, when?: (editor: Editor) => boolean];

const multiline = ({ rows }: Editor): boolean => rows.multiline;
const selected = ({ start, end }: Editor): boolean => start < end;

const READING: Group[] = [
  [{ ...withShift(MOVES, selecting), ...keys({ selectAll: "meta+a super+a" }) }],
  [withShift(MIRRORED, selecting), runsRightToLeft],
  [{ ...withShift(PAGES, selecting), ...keys({ selectUp: "shift+up", selectDown: "shift+down" }) }, multiline],
  // Up on the first row and Down on the last are the app's, as for a history of prompts.
  [{ up: "up" }, (editor) => multiline(editor) && (selected(editor) || hasRow(editor, -1))],
  [{ down: "down" }, (editor) => multiline(editor) && (selected(editor) || hasRow(editor, 1))],
  // With the selection gone, a second Ctrl+C interrupts as usual.
  [keys({ copy: "meta+w ctrl+shift+c super+c ctrl+insert", copyAndDeselect: "ctrl+c" }), selected],
];

const EDITING: Group[] = [
  ...READING,
  [{ ...withShift(DELETIONS, (action) => action), "ctrl+y": "yank" }],
  [{ "ctrl+d": "deleteRight" }, ({ rows }) => rows.value !== ""],
  [keys({ cut: "ctrl+x super+x shift+delete" }), selected],
  [keys({ newline: "enter shift+enter meta+enter ctrl+j" }), multiline],
  // With no history Ctrl+Z suspends, as it does outside a field. One undo too many does not.
  [
    keys({ undo: "ctrl+z super+z ctrl+_ ctrl+/", redo: "ctrl+shift+z super+shift+z meta+z" }),
    ({ undos, redos }) => undos.length + redos.length > 0,
  ],
  [{ "ctrl+y": "redo" }, ({ action }) => action === "undo"],
  [keys({ acceptGhost: "right ctrl+f tab" }), ({ shownGhost }) => shownGhost !== ""],
];

/** The keys of each set of groups that has been in use at once, by a bit for each group of {@link EDITING}. */
const merged = new Map<number, Keys>();

/** Takes the keys that a field has a use for now, and returns the action of the one pressed. */
export function pressedAction(widget: Widget, editor: Editor, readOnly: boolean): FieldAction | undefined {
  let inUse = 0;
  for (let index = (readOnly ? READING : EDITING).length - 1; index >= 0; index--) {
    const when = EDITING[index][1];
    if (!when || when(editor)) inUse |= 1 << index;
  }
  if (!merged.has(inUse)) {
    const tables = EDITING.filter((_, index) => inUse & (1 << index)).map(([table]) => table);
    merged.set(inUse, Object.assign({}, ...tables));
  }
  return widget.binding(merged.get(inUse) as Keys);
}
