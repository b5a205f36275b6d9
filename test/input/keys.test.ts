import { test } from "uvu";
import * as assert from "uvu/assert";
import { canonicalKey } from "../../lib/input/keys.ts";

test("each key has one spelling", () => {
  const spellings = {
    "shift+g": ["G", "shift+g", "Shift+G"],
    "ctrl+s": ["Ctrl+S", "control+s"],
    "ctrl+meta+super+shift+up": ["shift+cmd+alt+ctrl+Up"],
    space: [" ", "Space"],
    escape: ["esc"],
    enter: ["return"],
    "+": ["+"],
    "ctrl++": ["Ctrl++"],
    "shift+é": ["É"],
    İ: ["İ"],
    f12: ["F12"],
  };
  for (const [canonical, names] of Object.entries(spellings)) {
    for (const name of names) assert.is(canonicalKey(name), canonical);
  }
});

test("a name that no key has is an error that says what to write", () => {
  for (const name of ["", "entr", "ctrl-s", "ctrl+", "f36", "\n", "constructor"]) {
    assert.throws(() => canonicalKey(name), /Write one character.*pagedown/);
  }
  assert.throws(() => canonicalKey("hyper+a"), /The modifiers are/);
  assert.throws(() => canonicalKey("shift+/"), /write "\?"/);
  assert.throws(() => canonicalKey(undefined), /must be a string/);
});

test.run();
