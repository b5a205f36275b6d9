import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { copies, fieldApp, marked } from "./support.ts";

const CODER = "\u{1f469}\u200d\u{1f4bb}";

/** A field whose caret is at the `|` of `start`. */
function at(kind, start, settings) {
  const app = fieldApp(kind, start.replace("|", ""), settings);
  app.field.select(start.indexOf("|"));
  app.screen.advance(0);
  return app;
}

const BOTH = [
  ["ab|c", "ctrl+a", "|abc"],
  ["a|bc", "ctrl+e", "abc|"],
  ["ab|c", "ctrl+b ctrl+b ctrl+b ctrl+f", "a|bc"],
  ["a|bc", "ctrl+d", "a|c"],
  ["ab|c", "ctrl+h", "a|c"],
  ["a|bc", "ctrl+k ctrl+a ctrl+y", "bc|a"],
  ["ab|c", "ctrl+u end ctrl+y", "cab|"],
  ["cd a/b.c  |", "ctrl+w", "cd |"],
  ["one two three|", "ctrl+w ctrl+w ctrl+y ctrl+y", "one two threetwo three|"],
  ["cd a/b.c|", "meta+backspace", "cd a/b.|"],
  ["|  déjà vu", "meta+f", "  déjà| vu"],
  ["привет, мир|", "meta+b ctrl+left", "|привет, мир"],
  ["|one, two", "ctrl+right meta+d", "one|"],
  [`x${CODER}|`, "backspace", "x|"],
  [`|${CODER}e\u0301x`, "right delete", `${CODER}|x`],
  ["🇯🇵🇫🇷🇩🇪|", "left backspace", "🇯🇵|🇩🇪"],
  ["a|bcd", "shift+right shift+right", "a[bc]d"],
  ["a|bcd", "shift+end left", "a|bcd"],
  ["one two|", "ctrl+shift+left X", "one X|"],
  ["ab|cd", "shift+home delete", "|cd"],
  ["ab|c", "shift+left shift+delete end ctrl+y", "acb|"],
  ["a|b", "meta+a", "[ab]"],
  ["|", "a space b left c ctrl+z", "a |b"],
  ["|", "a space b left c ctrl+z ctrl+z ctrl+z", "|"],
  ["|", "a left b ctrl+z ctrl+z ctrl+y ctrl+shift+z", "b|a"],
  ["ab|", "shift+left x ctrl+_", "a[b]"],
  ["abc|", "backspace backspace ctrl+z meta+z", "a|"],
  ["|", "a ctrl+z b meta+z", "b|"],
];
const AREA = [
  ["ab\nc|d\nef", "ctrl+a", "ab\n|cd\nef"],
  ["ab\r\nc|d\r\nef", "ctrl+k ctrl+k", "ab\r\nc|ef"],
  ["ab\r\n|cd", "backspace", "ab|cd"],
  ["ab|\r\ncd", "enter", "ab\r\n|\r\ncd"],
  ["abc|d\nx\nabcd", "down down", "abcd\nx\nabc|d"],
  ["漢字|a\nabcde", "down", "漢字a\nabcd|e"],
  ["abc|\n漢字", "down", "abc\n漢|字"],
  ["on|e two three four five six", "down", "one two three four fi|ve six"],
  ["a|b\ncd", "shift+down shift+down", "a[b\ncd]"],
  ["a|\nb\nc\nd\ne\nf\ng", "pagedown", "a\nb\nc\nd\ne\nf|\ng"],
  ["a\nb|\nc", "ctrl+home ctrl+shift+end", "[a\nb\nc]"],
];

for (const [kind, cases] of [
  ["textInput", BOTH],
  ["textArea", [...BOTH, ...AREA]],
]) {
  for (const [start, keys, expected] of cases) {
    test(`${kind}: ${JSON.stringify(start)} after ${keys}`, () => {
      const app = at(kind, start);
      app.screen.press(...keys.split(" "));
      assert.is(marked(app), expected);
    });
  }
}

test("one read edits and submits once", () => {
  const app = fieldApp("textInput");
  app.screen.driver.simulateInput("hi\x1b[D\x7fX\r");
  assert.equal(app.submitted, ["Xi"]);
});

test("DEL and BS delete backwards, and Delete forwards", () => {
  const results = ["\x7f", "\b", "\x1b[3~"].map((bytes) => {
    const app = at("textInput", "ab|c");
    app.screen.driver.simulateInput(bytes);
    return app.text;
  });
  assert.equal(results, ["ac", "ac", "ab"]);
});

test("Shift+Enter in both encodings and Ctrl+J add lines where Enter submits", () => {
  const app = fieldApp("textArea", "", { options: { submitOn: "enter" } });
  app.screen.driver.simulateInput("a\x1b[13;2ub\x1b[27;2;13~c\nd\r");
  assert.equal(app.submitted, ["a\nb\nc\nd"]);
  assert.is(app.text, "a\nb\nc\nd");
});

test("a terminal's reply is never typed", () => {
  const app = fieldApp("textInput");
  app.screen.driver.simulateInput("a\x1b]11;rgb:0000/00");
  app.screen.driver.simulateInput("00/0000\x1b\\b");
  assert.is(app.text, "ab");
});

test("an emoji typed a byte at a time in front of another stays its own", () => {
  const app = at("textInput", "|👍");
  for (const byte of new TextEncoder().encode(CODER)) app.screen.driver.simulateInput(Uint8Array.of(byte));
  assert.is(marked(app), `${CODER}|👍`);
});

test("a paste in several reads is one edit, and submits nothing", () => {
  const app = fieldApp("textArea", "", { options: { submitOn: "enter" } });
  app.screen.type(">").driver.simulateInput("\x1b[200~one\rtw");
  app.screen.advance(100).driver.simulateInput("o\r\nq\x1b[20");
  app.screen.driver.simulateInput("1~");
  assert.equal([app.text, app.submitted], [">one\ntwo\nq", []]);
  app.screen.press("ctrl+z");
  assert.is(app.text, ">");
});

test("a paste is one line in an input, and takes the line ends of a text area", () => {
  const [input, area] = [fieldApp("textInput"), fieldApp("textArea", "x\r\n")];
  for (const { screen } of [input, area]) screen.paste("a\nb\n");
  assert.equal([input.text, area.text], ["a b", "x\r\na\r\nb\r\n"]);
});

test("copy and cut reach the clipboard, but never from a password", () => {
  for (const password of [false, true]) {
    const app = fieldApp("textInput", "one two", { options: { password } });
    app.screen.press("shift+left", "meta+w", "shift+left", "ctrl+x");
    assert.is(app.text, "one t");
    assert.equal(copies(app.screen), password ? [] : ["o", "wo"]);
  }
});

test("a password is one word, and cannot be yanked back", () => {
  const app = fieldApp("textInput", "one two", { options: { password: true } });
  app.screen.press("ctrl+w", "ctrl+y");
  assert.is(app.text, "");
});

test("a read-only field selects and copies, and nothing changes it", () => {
  const app = fieldApp("textArea", "ab", { options: { readOnly: true } });
  app.screen.type("x\n").paste("y").press("backspace", "shift+left", "ctrl+x", "meta+w");
  assert.equal([marked(app), copies(app.screen)], ["a[b]", ["b"]]);
});

test("undo reaches back 200 steps", () => {
  const app = fieldApp("textInput");
  for (let step = 0; step < 205; step++) app.screen.paste("x");
  app.screen.driver.simulateInput("\x1a".repeat(210));
  assert.is(app.text, "xxxxx");
});

test("a click places the caret; a drag, a double and a triple click select", () => {
  for (const [kind, x, y] of [
    ["textInput", 2, 0],
    ["textArea", 2, 1],
  ]) {
    const app = fieldApp(kind, "漢字 two three", { label: "L" });
    const mouse = (action, column, held) => app.screen.driver.simulateMouse({ action, x: x + column, y, ...held });
    const seen = [
      ["press", 3],
      ["drag", 7],
      ["release", 7],
      ["press", 10, { shift: true }],
      ["press", 6],
      ["press", 6],
      ["press", 6],
    ].map((step) => {
      mouse(...step);
      return marked(app);
    });
    assert.equal(seen, [
      "漢|字 two three",
      "漢[字 tw]o three",
      "漢[字 tw]o three",
      "漢[字 two t]hree",
      "漢字 t|wo three",
      "漢字 [two] three",
      "[漢字 two three]",
    ]);
  }
});

test("a drag held past an edge scrolls until it is released", () => {
  const area = fieldApp("textArea", "a\nb\nc\nd\ne\nf\ng", { label: "L", height: 3 });
  const input = fieldApp("textInput", "abcdefghij", { label: "L", width: 6 });
  for (const [app, x, y, expected] of [
    [area, 2, 2, "a\nb\nc\n[d\ne\nf\n]g"],
    [input, 4, 0, "abcde[fghi]j"],
  ]) {
    app.screen.driver.simulateMouse({ action: "press", x, y });
    app.screen.driver.simulateMouse({ action: "drag", x: y, y: 0 });
    app.screen.advance(100).driver.simulateMouse({ action: "release", x: y, y: 0 });
    app.screen.advance(500);
    assert.is(marked(app), expected);
  }
});

test("a text area that takes the place of a one-line field has lines of its own", () => {
  let [text, expanded] = ["a", false];
  const screen = new TestBackend(12, 4).render((ui) => {
    text = (expanded ? ui.textArea("Note", text) : ui.textInput("Note", text)).value;
    if (ui.key("f2")) expanded = true;
  });
  screen.press("f2", "end", "enter").type("b");
  assert.is(text, "a\nb");
});

test.run();
