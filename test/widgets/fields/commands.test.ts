import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { copies, fieldApp, marked, rowsOf } from "./support.ts";

for (const kind of ["textInput", "textArea"]) {
  test(`${kind}: replace from a callback is seen at once, drawn next, and one step to undo`, () => {
    const app = fieldApp(kind, "");
    app.screen.type("one two");
    const { field } = app;
    field.replace(4, 7, "three");
    assert.equal([field.value, field.caretIndex, field.selection], ["one three", 9, { start: 9, end: 9 }]);
    field.replace(0, 3, "1");
    app.screen.advance(0).assertContains("1 three").type("!");
    const undone = [1, 2, 3, 4].map(() => app.screen.press("ctrl+z") && marked(app));
    assert.equal(undone, ["1 three|", "one three|", "one two|", "|"]);
    assert.equal(app.screen.app.logs, []);
  });

  test(`${kind}: an edit in the pass reaches the app, however it keeps the value, and is changed once`, () => {
    for (const keeps of ["before", "after", "if changed"]) {
      let text = "ab";
      let changes = 0;
      const screen = new TestBackend(10, 2).render((ui) => {
        const field = ui[kind]("", text);
        if (keeps === "before") text = field.value;
        if (ui.key("f2")) field.run("deleteLeft");
        if (keeps === "after" || (keeps === "if changed" && field.changed)) text = field.value;
        changes += Number(field.changed);
      });
      screen.press("f2");
      assert.equal([text, changes, rowsOf(screen)], ["a", 1, ["a"]], keeps);
      screen.press("ctrl+z");
      assert.is(text, "ab", keeps);
    }
  });

  test(`${kind}: the app can reject what replace did`, () => {
    const app = fieldApp(kind, "12", { own: (value, old) => (/^\d*$/.test(value) ? value : old) });
    app.field.replace(0, 1, "x");
    app.screen.advance(0);
    assert.equal([marked(app), rowsOf(app.screen)], ["12|", ["12"]]);
  });

  test(`${kind}: ghost text is faint, no part of the value, and accepted at the end`, () => {
    for (const key of ["right", "tab"]) {
      const options = { ghost: " status" };
      const app = fieldApp(kind, "git", { options });
      assert.equal([rowsOf(app.screen), app.screen.get({ role: "textbox" }).value], [["git status"], "git"]);
      assert.equal([app.screen.buffer.cell(4, 0).dim, app.screen.buffer.cursor.x], [true, 3]);
      assert.equal(rowsOf(app.screen.press("left")), ["git"]);
      assert.is(app.screen.press("right") && marked(app), "git|");
      assert.is(app.screen.press(key) && marked(app), "git status|");
      assert.is(app.screen.press("ctrl+z") && marked(app), "git|");
    }
  });

  test(`${kind}: onPaste says what is inserted, once for each paste`, () => {
    const seen = [];
    const onPaste = (text) => seen.push(text) && { "a\nb": "[2 lines]", image: "" }[text];
    const app = fieldApp(kind, "", { options: { onPaste } });
    app.screen.paste("a\r\nb").paste("c").press("shift+left").paste("image");
    assert.equal([marked(app), seen], ["[2 lines][c]", ["a\nb", "c", "image"]]);
  });
}

test("ghost text wraps and adds rows, is shown safely, and hides the placeholder", () => {
  const area = fieldApp("textArea", "say", { width: 12, options: { ghost: " one two three\n\x1bfour" } });
  assert.equal(rowsOf(area.screen), ["say one", "two three", "^[four"]);
  for (const kind of ["textInput", "textArea"])
    assert.equal(rowsOf(fieldApp(kind, "", { options: { ghost: "ls", placeholder: "Command" } }).screen), ["ls"]);
});

test("without ghost text, and in a password, Tab moves on", () => {
  const screen = new TestBackend(20, 3).render((ui) => {
    ui.textInput("A", "", { ghost: "" });
    ui.textInput("B", "", { ghost: "secret", password: true });
    ui.textInput("C", "");
  });
  assert.equal(rowsOf(screen.press("tab")), ["A", "B", "C"]);
  assert.ok(screen.press("tab").get({ name: "C" }).focused);
});

test("replace clamps its range, cuts no grapheme, and leaves a caret that is elsewhere with its text", () => {
  for (const [start, end, expected] of [
    [2, 3, "a_ b|c"],
    [-5, 1, "_👍 b|c"],
    [Infinity, 5, "a👍 b_|"],
    [Number.NaN, 0, "_a👍 b|c"],
    [6, 99, "a👍 b|c_"],
  ]) {
    const app = fieldApp("textInput", "a👍 bc");
    app.screen.press("left");
    app.field.replace(start, end, "_");
    assert.is(app.screen.advance(0) && marked(app), expected);
  }
});

test("run follows select, says whether it did anything, and works on a read-only field", () => {
  const app = fieldApp("textArea", "one two\nthree", { options: { readOnly: true } });
  const { field } = app;
  field.select(0);
  assert.equal(["up", "selectWordRight", "cut", "redo", "textEnd", "yank"].map(field.run), [
    false,
    true,
    true,
    false,
    true,
    true,
  ]);
  field.run("submit");
  app.screen.advance(0);
  assert.equal([marked(app), copies(app.screen), app.submitted], [" two\nthreeone|", ["one"], [" two\nthreeone"]]);
});

test("mistakes are errors that say what to write", () => {
  const { field } = fieldApp("textInput", "a");
  assert.throws(() => field.run("toString"), /no action "toString". Write one of: left, right, .*undo/);
  assert.throws(() => field.replace(0, 1), /replace\(\) must be a string/);
  assert.throws(() => fieldApp("textInput", "", { options: { highlight: "sql" } }), /Write highlighter\("sql"\)/);
  assert.throws(() => fieldApp("textInput", "", { options: { spans: { start: 0 } } }), /not an array/);
  assert.throws(() => fieldApp("textInput", "", { options: { onPaste: "x" } }), /onPaste is x, not a function/);
});

test.run();
