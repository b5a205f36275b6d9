/** Vim's normal mode for a field. The field is read-only meanwhile, so letters reach the shortcuts here. */
import type { Context, FieldAction, FieldResponse } from "cellwire";

/** The keys that stay in normal mode, and what the field does for each. */
const NORMAL: Record<string, FieldAction[]> = {
  h: ["left"],
  l: ["right"],
  b: ["wordLeft"],
  e: ["wordRight"],
  "0": ["lineStart"],
  $: ["lineEnd"],
  "g g": ["textStart"],
  G: ["textEnd"],
  x: ["deleteRight"],
  X: ["deleteLeft"],
  D: ["killLineEnd"],
  "d b": ["killWordLeft"],
  "d d": ["lineStart", "selectLineEnd", "selectRight", "killLineEnd"],
  p: ["yank"],
  u: ["undo"],
  "ctrl+r": ["redo"],
};

/** The keys that go on to insert mode. */
const INSERTING: Record<string, FieldAction[]> = {
  i: [],
  a: ["right"],
  I: ["lineStart"],
  A: ["lineEnd"],
  o: ["lineEnd", "newline"],
  O: ["lineStart", "newline", "left"],
  C: ["killLineEnd"],
  "c w": ["killWordRight"],
  "c c": ["lineStart", "killLineEnd"],
};

/** Where the next word starts, as vim counts words. */
function nextWord({ value, caretIndex }: FieldResponse): number {
  const [rest] = /^(\w+|[^\w\s]+)?\s*/.exec(value.slice(caretIndex)) as RegExpExecArray;
  return caretIndex + rest.length;
}

/** Acts on a key of normal mode. Returns whether the mode goes on. */
export function normalMode(ui: Context, field: FieldResponse): boolean {
  let stays = true;
  for (const [key, actions] of Object.entries({ ...NORMAL, ...INSERTING })) {
    if (!ui.key(key)) continue;
    for (const action of actions) field.run(action);
    stays = key in NORMAL;
  }
  if (ui.key("w")) field.select(nextWord(field));
  if (ui.key("d w")) {
    field.select(field.caretIndex, nextWord(field));
    field.run("killWordRight");
  }
  return stays;
}
