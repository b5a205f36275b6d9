import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fieldApp, marked, rowsOf } from "./support.ts";

const tags = (text) =>
  [...text.matchAll(/<[^<>]*>/g)].map(({ 0: tag, index }) => ({
    start: index,
    end: index + tag.length,
    atomic: true,
    bold: true,
  }));

/** A row with `x` for each cell that has a flag. */
const flagged = (screen, flag, length) =>
  Array.from({ length }, (_, x) => (screen.buffer.cell(x, 0)[flag] ? "x" : ".")).join("");

function mouse(app, ...events) {
  for (const [action, x] of events) app.screen.driver.simulateMouse({ action, button: "left", x, y: 0 });
  return marked(app);
}

for (const kind of ["textInput", "textArea"]) {
  for (const [keys, expected] of [
    ["left left left", "a |<b c> d"],
    ["home right right right", "a <b c>| d"],
    ["meta+b meta+b", "a |<b c> d"],
    ["home meta+f meta+f", "a <b c>| d"],
    ["left left shift+left", "a [<b c>] d"],
    ["left left backspace", "a | d"],
    ["home right right delete", "a | d"],
    ["left left ctrl+w", "a | d"],
    ["left left backspace ctrl+z", "a <b c>| d"],
  ]) {
    test(`${kind}: an atomic span is one thing to ${keys}`, () => {
      const app = fieldApp(kind, "a <b c> d", { options: { spans: tags } });
      app.screen.press(...keys.split(" "));
      assert.is(marked(app), expected);
    });
  }

  test(`${kind}: the mouse goes to the nearer end of an atomic span, and a double click selects it`, () => {
    const open = () => fieldApp(kind, "a <b c> d", { options: { spans: tags } });
    assert.is(mouse(open(), ["press", 3]), "a |<b c> d");
    assert.is(mouse(open(), ["press", 0], ["drag", 6]), "[a <b c>] d");
    assert.is(mouse(open(), ["press", 2], ["release", 2], ["press", 2]), "a [<b c>] d");
  });

  test(`${kind}: spans that overlap, lie outside the text or split a grapheme are clamped`, () => {
    const spans = [
      { start: 2, end: 5, italic: true },
      { start: -9, end: 3, bold: true },
      { start: 7, end: 99, atomic: true, dim: true },
      { start: 4, end: 1, dim: true },
      { start: Number.NaN, end: Number.NaN, dim: true },
    ];
    const app = fieldApp(kind, "abcdefe\u0301h", { options: { spans } });
    const look = ["bold", "italic", "dim"].map((flag) => flagged(app.screen, flag, 9));
    assert.equal(look, ["xxx......", "...xx....", "......xx."]);
    assert.is(app.screen.press("backspace") && marked(app), "abcdef|");
  });

  test(`${kind}: a password has no spans`, () => {
    const app = fieldApp(kind, "<ab>", { options: { spans: tags, password: true } });
    assert.is(flagged(app.screen, "bold", 4), "....");
    assert.is(app.screen.press("backspace") && marked(app), "<ab|");
  });
}

test("a selection shows on a span that is in inverse", () => {
  const { screen } = fieldApp("textInput", "abcd", { options: { spans: [{ start: 1, end: 3, inverse: true }] } });
  assert.is(flagged(screen.press("shift+left", "shift+left"), "inverse", 4), ".x.x");
});

test("Up and Down get past an atomic span that takes several rows", () => {
  const app = fieldApp("textArea", "ab <one two three four> cd\nef", { width: 9, options: { spans: tags } });
  app.screen.press("ctrl+home");
  assert.is(app.screen.press("down") && marked(app), "ab <one two three four>| cd\nef");
  assert.is(app.screen.press("up") && marked(app), "ab |<one two three four> cd\nef");
});

test("the caret leaves an atomic span that forms around it, and select never ends in one", () => {
  const app = fieldApp("textInput", "b> c", { options: { spans: tags } });
  assert.is(app.screen.press("home").type("<") && marked(app), "<b>| c");
  app.field.select(1, 5);
  assert.equal(app.field.selection, { start: 0, end: 5 });
});

test("the spans of a list move with their text between two calls of run", () => {
  let text = "xy<b>z";
  const screen = new TestBackend(20, 1).render((ui) => {
    const field = ui.textInput("", text, { spans: tags(text) });
    text = field.value;
    if (ui.key("f2")) for (const action of ["lineStart", "deleteRight", "right", "deleteRight"]) field.run(action);
  });
  assert.equal(rowsOf(screen.press("f2")), ["yz"]);
});

test.run();
