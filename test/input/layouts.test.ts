import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const KITTY = "\x1b[?0u\x1b[>1;4000;29c\x1b[?62;c";
const LINUX_CONSOLE = "\x1b[?6c";
const ALACRITTY = "\x1b[>0;1901;1c\x1b[?6c";

/** Checks that each input fires the shortcut beside it and no other, once the terminal has sent its replies. */
function assertShortcuts(cases, replies = "") {
  const names = [...new Set(Object.values<string>(cases))];
  let fired = [];
  const screen = new TestBackend(20, 2).render((ui) => {
    for (const name of names) if (ui.key(name)) fired.push(name);
  });
  screen.driver.simulateInput(replies);
  for (const [input, name] of Object.entries(cases)) {
    fired = [];
    screen.driver.simulateInput(input);
    assert.equal(fired, [name], JSON.stringify(input));
  }
  return screen;
}

const otherKey = (character, modifiers) => `\x1b[27;${modifiers};${character.codePointAt(0)}~`;

test("Ctrl+C stops an app with Caps Lock on, and on a layout of any script", async () => {
  const kitty = ["\x1b[99;69u", "\x1b[67;5u", "\x1b[1089;5u", "\x1b[1089::99;69u"];
  for (const input of [...[..."CсСψΨבؤแㅊც"].map((letter) => otherKey(letter, 5)), ...kitty]) {
    const screen = new TestBackend(20, 2).render((ui) => ui.text("running"));
    screen.driver.simulateInput(input);
    assert.is(await Promise.race([screen.app.done.then(() => "stopped"), new Promise(setImmediate)]), "stopped", input);
  }
});

test("Caps Lock neither adds Shift to a chord nor takes it away", () => {
  assertShortcuts({
    [otherKey("A", 5)]: "ctrl+a",
    [otherKey("a", 6)]: "ctrl+shift+a",
    [otherKey("A", 3)]: "meta+a",
    [otherKey("a", 4)]: "meta+shift+a",
    [otherKey("Ü", 5)]: "ctrl+ü",
    "\x1b[97;70u": "ctrl+shift+a",
  });
});

test("a letter is typed in the case that Shift and Caps Lock give it together", () => {
  let text = "";
  const screen = new TestBackend(20, 2).render((ui) => {
    text = ui.textInput("", text).value;
  });
  screen.driver.simulateInput([..."aAéЖж _"].map((character) => otherKey(character, 2)).join(""));
  screen.driver.simulateInput("\x1b[97;2u\x1b[97;65u\x1b[97;66u\x1b[49;65u");
  assert.is(text, "aAéЖж _AAa1");
});

test("a chord in another script matches the US key in its place", () => {
  const places = { a: "фαשشฟㅁა", s: "ыіσדسหㄴს", p: "зπפحยㅔპ", m: "ьμצةทㅡმ", o: "щўοםخนㅐო", d: "вδגيیกㅇდ" };
  for (const [key, letters] of Object.entries(places))
    assertShortcuts(Object.fromEntries([...letters].map((letter) => [otherKey(letter, 5), `ctrl+${key}`])));
  assertShortcuts({
    "\x1bи": "meta+b",
    [otherKey("Я", 6)]: "ctrl+shift+z",
    [otherKey("ї", 5)]: "ctrl+]",
    "\x1b[1513::97;70u": "ctrl+shift+a",
    "\x1b[1588:1616:97;6u": "ctrl+shift+a",
  });
});

test("ESC TAB is Shift+Tab on the Linux console alone", () => {
  assertShortcuts({ "\x1b\t": "shift+tab", "\x1b[G": "clear", "\x1b[P": "pause", "\x1b[[A": "f1" }, LINUX_CONSOLE);
  assertShortcuts({ "\x1b\t": "meta+tab", "\x1b[P": "f1", "\x1b[27;6;65056~": "ctrl+shift+tab" }, ALACRITTY);
});

test("modifiers 9 to 16 hold Meta, or Super in the kitty protocol", () => {
  const keys = (held) => ({
    "\x1b[1;10D": `${held}+shift+left`,
    "\x1b[1;9A": `${held}+up`,
    "\x1b[3;13~": `ctrl+${held}+delete`,
  });
  assertShortcuts({ ...keys("meta"), [otherKey("a", 9)]: "meta+a", "\x1bO9P": "meta+f1" });
  assertShortcuts({ ...keys("super"), "\x1b[97;9u": "super+a" }, KITTY);
});

test("a key that a test presses is itself on every terminal", () => {
  for (const replies of ["", KITTY, LINUX_CONSOLE]) {
    const names = ["super+left", "super+delete", "meta+left", "meta+tab", "shift+tab", "f1"];
    const fired = [];
    const screen = new TestBackend(20, 2).render((ui) => fired.push(...names.filter((name) => ui.key(name))));
    screen.driver.simulateInput(replies);
    screen.press(...names);
    assert.equal(fired, names);
  }
});

test.run();
