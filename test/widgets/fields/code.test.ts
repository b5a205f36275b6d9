import { TestBackend } from "cellwire/capture";
import { highlighter } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fieldApp, marked, rowsOf } from "./support.ts";

const highlight = highlighter("sql");

test("keywords are coloured, a comment colours the lines below it, and a password is never coloured", () => {
  for (const kind of ["textInput", "textArea"]) {
    const { buffer } = fieldApp(kind, "select name", { options: { highlight } }).screen;
    assert.not.equal(buffer.cell(0, 0).fg, buffer.cell(8, 0).fg);
    const open = () => assert.unreachable();
    fieldApp(kind, "select name", { options: { highlight: { open }, password: true } });
  }
  const { screen } = fieldApp("textArea", "a\r\nb */ c", { options: { highlight } });
  const italic = () => [screen.buffer.cell(0, 1).italic, screen.buffer.cell(5, 1).italic];
  assert.equal(screen.press("ctrl+home").type("/*") && italic(), [true, false]);
  assert.equal(screen.press("ctrl+z") && italic(), [false, false]);
});

test("only the lines in view are coloured, and after a key only those from its line down", () => {
  const asked = [];
  const open = (lineAt) => ({ runs: (index) => asked.push(index) && [{ text: lineAt(index) }], forget() {} });
  const { screen } = fieldApp("textArea", "line\n".repeat(1000), { height: 3, options: { highlight: { open } } });
  assert.equal(asked.splice(0), [998, 999, 1000]);
  screen.press("left").type("!");
  assert.equal(asked, [999, 1000]);
});

test("lines are numbered once however they wrap, and the numbers widen as they must", () => {
  const app = fieldApp("textArea", "one two three four\n\nfive", { width: 16, options: { lineNumbers: true } });
  assert.equal(rowsOf(app.screen), [" 1 one two", "   three four", " 2", " 3 five"]);
  app.screen.driver.simulateMouse({ action: "press", button: "left", x: 4, y: 1 });
  assert.is(marked(app), "one two t|hree four\n\nfive");
  app.screen.press("ctrl+end").paste(`${"\n".repeat(97)}end`);
  assert.match(rowsOf(app.screen).at(-1), /^100 end/);
  assert.equal(app.screen.app.logs, []);
});

test("without wrapping, a text area scrolls sideways to its caret, and rows are lines", () => {
  const app = fieldApp("textArea", "short\n漢字漢字漢字漢字\nabcdefghijklmn", { width: 9, options: { wrap: false } });
  assert.equal([rowsOf(app.screen), app.screen.buffer.cursor], [["", " 漢字漢", "hijklmn"], { x: 7, y: 2 }]);
  app.screen.driver.simulateMouse({ action: "press", button: "left", x: 3, y: 2 });
  assert.is(app.screen.press("up") && marked(app), "short\n漢字漢字漢|字漢字\nabcdefghijklmn");
  assert.equal(rowsOf(app.screen.press("up")), ["short", "漢字漢字", "abcdefgh"]);
});

test("tabSize sets the tab stops", () => {
  const shown = (kind, tabSize) => rowsOf(fieldApp(kind, "a\tb", { options: { tabSize } }).screen)[0];
  assert.equal([shown("textArea", 4), shown("textArea", 0), shown("textInput", 2)], ["a   b", "a b", "a  b"]);
});

test("an error stands under the text", () => {
  const screen = new TestBackend(20, 3).render((ui) => ui.textArea("Query", "x", { error: "No", lineNumbers: true }));
  assert.equal(rowsOf(screen), ["Query", "┃  1 x", "     ✗ No"]);
});

for (const wrap of [true, false]) {
  test(`with wrap ${wrap}, colours, numbers and rows kept up edit by edit are those of the same text afresh`, () => {
    const piece = fc.constantFrom("select ", "'", "/*", "*/", "\n", "\r", "\t", "漢", "\u0301", "ab ".repeat(60));
    const text = (maxLength) => fc.array(piece, { maxLength, size: "max" }).map((pieces) => pieces.join(""));
    const edits = fc.array(fc.tuple(fc.nat(600), fc.nat(4), text(3)), { maxLength: 10, size: "max" });
    const settings = { width: 30, height: 8, options: { highlight, wrap, lineNumbers: true } };
    const look = ({ screen, field }, caret) => {
      screen.press("ctrl+home");
      field.select(caret);
      screen.advance(0);
      const cells = Array.from({ length: 8 * 29 }, (_, at) => screen.buffer.cell(at % 29, Math.floor(at / 29)));
      return JSON.stringify([cells, screen.buffer.cursor]);
    };
    const property = fc.property(text(20), edits, fc.nat(600), (start, steps, caret) => {
      const app = fieldApp("textArea", start, settings);
      for (const [offset, length, inserted] of steps) {
        const at = offset % (app.text.length + 1);
        app.field.select(at);
        app.field.replace(at, at + length, inserted);
        app.screen.advance(0);
      }
      assert.ok(look(app, caret) === look(fieldApp("textArea", app.text, settings), caret));
    });
    fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 80) });
  });
}

test("through edits, selections and resizes, every row looks as it does in a new text area with the same text", () => {
  const piece = fc.constantFrom("select a", " from b ", "/*", "*/", "'", "\n", "\r\n", "\t", "漢", "\u0301", "@ada");
  const step = fc.record({
    anchor: fc.nat(60),
    length: fc.constantFrom(0, 0, 1, 9),
    typed: fc.option(piece),
    width: fc.constantFrom(12, 12, 12, 21),
  });
  const spans = (text) =>
    [...text.matchAll(/@ada/g)].map(({ index }) => ({ start: index, end: index + 4, underline: true }));
  const options = fc.record({ highlight: fc.constant(highlight), spans: fc.constant(spans) }, { requiredKeys: [] });
  const lines = fc.array(fc.constantFrom("select a\n", "select a", "-- b\n", "select a from b "), { maxLength: 6 });
  const property = fc.property(lines, fc.array(step, { maxLength: 8 }), options, (start, steps, options) => {
    const app = fieldApp("textArea", start.join(""), { width: 12, height: 40, options });
    for (const { anchor, length, typed, width } of steps) {
      app.screen.resize(width, 40);
      app.field.select(anchor, anchor + length);
      if (typed) app.screen.paste(typed);
      app.screen.advance(20);
      const fresh = fieldApp("textArea", app.text, { width, height: 40, options });
      fresh.field.select(app.field.selection.start, app.field.selection.end);
      assert.is(app.screen.html(), fresh.screen.advance(20).html());
    }
  });
  fc.assert(property, { seed: 4, numRuns: 80 });
});

test.run();
