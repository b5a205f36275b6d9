import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { copies, fieldApp, marked, rowsOf } from "./support.ts";

test("q is typed while q quits, and a tab in the same read moves on", async () => {
  const values = ["", ""];
  const screen = new TestBackend(20, 3).render((ui) => {
    if (ui.key("q")) ui.quit("quit");
    values[0] = ui.textInput("One", values[0]).value;
    values[1] = ui.textArea("Two", values[1]).value;
    ui.button("Done");
  });
  screen.driver.simulateInput("aq\tqb\tq");
  assert.equal(values, ["aq", "qb"]);
  assert.is(await screen.app.done, "quit");
});

test("Ctrl+C copies a selection and clears it, and quits only when there is none", async () => {
  const app = fieldApp("textInput", "text");
  app.screen.press("meta+a", "ctrl+c");
  assert.equal([copies(app.screen), marked(app)], [["text"], "text|"]);
  assert.is(await app.screen.press("ctrl+c").app.done, undefined);
});

test("Ctrl+C on a selected password neither copies nor quits", () => {
  const app = fieldApp("textInput", "text", { options: { password: true } });
  app.screen.press("meta+a", "ctrl+c").type("!");
  assert.equal([copies(app.screen), marked(app)], [[], "text!|"]);
});

test("Backspace takes the last mark of a syllable, but the whole of an accented letter or an emoji", () => {
  const cases = { พี่: "พี", कि: "क", น้ำ: "น้", بِّ: "بِ", "xe\u0301": "x", "x👩‍💻": "x", "x❤️": "x" };
  for (const [text, left] of Object.entries(cases)) {
    const app = fieldApp("textInput", text);
    app.screen.press("backspace");
    assert.is(marked(app), `${left}|`);
  }
});

test("keys that a field has no use for reach the app", () => {
  const names = ["escape", "ctrl+s", "up", "down", "ctrl+d", "ctrl+z", "ctrl+x"];
  const seen = [];
  let text = "";
  const screen = new TestBackend(20, 3).render((ui) => {
    seen.push(...names.filter((name) => ui.key(name)));
    text = ui.textArea("", text).value;
  });
  screen.press(...names);
  assert.equal(seen.splice(0), names);
  screen.type("a\nb").press("up", "down", "ctrl+d", "shift+left", "ctrl+x", ...Array(6).fill("ctrl+z"));
  assert.equal([seen, text], [[], ""]);
});

test("a completion popup takes its keys while the text area keeps the focus", () => {
  let text = "";
  let choice = 0;
  const screen = new TestBackend(20, 5).render((ui) => {
    const field = ui.textArea("", text);
    text = field.value;
    const word = /@\w*$/.exec(text.slice(0, field.caretIndex))?.[0];
    const names = word ? ["@ada", "@alan", "@bob"].filter((name) => name.startsWith(word)) : [];
    if (names.length === 0) return;
    if (ui.intercept("down")) choice = (choice + 1) % names.length;
    if (ui.intercept("enter"))
      text = `${text.slice(0, field.caretIndex - word.length)}${names[choice]} ${text.slice(field.caretIndex)}`;
    ui.box()
      .float({ anchor: "caret" })
      .col(() => {
        for (const [index, name] of names.entries()) ui.text(`${index === choice ? ">" : " "}${name}`);
      });
  });
  screen.type("hi !").press("left").type("@a").press("down");
  assert.equal(rowsOf(screen), ["hi @a!", "      @ada", "     >@alan"]);
  assert.ok(screen.get({ role: "textbox" }).focused);
  screen.type("\nx\n");
  assert.is(text, "hi @alan x\n!");
  screen.press("ctrl+z", "ctrl+z", "ctrl+z");
  assert.is(text, "hi @a!");
});

test("rejected keys leave no trace, and those read with them are kept", () => {
  const app = fieldApp("textInput", "19", { own: (value, old) => (/^\d*$/.test(value) ? value : old) });
  app.screen.press("left").type("2a3b");
  assert.is(marked(app), "123|9");
  app.screen.press("shift+left").type("xy");
  assert.is(marked(app), "12[3]9");
  app.screen.press("ctrl+z", "x");
  assert.is(marked(app), "1|9");
  app.screen.press("ctrl+y");
  assert.is(marked(app), "12[3]9");
});

test("a transformed edit keeps the caret in place, and is undone whole", () => {
  const app = fieldApp("textInput", "AZ", { own: (value) => value.toUpperCase().slice(0, 6) });
  app.screen.press("left").type("bß");
  assert.is(marked(app), "ABSS|Z");
  app.screen.press("ctrl+z");
  assert.is(marked(app), "A|Z");
});

test("undo never brings back a text that the app replaced", () => {
  const app = fieldApp("textArea", "first file\n");
  app.screen.type("edited\n");
  app.text = "second file\n";
  app.screen.app.renderNow();
  app.screen.type("x").press("ctrl+z", "ctrl+z", "ctrl+z");
  assert.is(marked(app), "second file\n|");
});

test("text cleared on submit leaves the rest of the read for the next message", () => {
  const sent = [];
  let text = "";
  new TestBackend(20, 3)
    .render((ui) => {
      const field = ui.textInput("", text);
      text = field.submitted ? "" : field.value;
      if (field.submitted) sent.push(field.value);
    })
    .type("one\ntwo\nthr");
  assert.equal([sent, text], [["one", "two"], "thr"]);
});

test("the caret stays with its text when the app changes what is before or after it", () => {
  const app = fieldApp("textArea", "one two");
  app.screen.press("meta+b");
  for (const expected of ["zero one |two", "zero one |two three", "|two three"]) {
    app.text = expected.replace("|", "");
    app.screen.app.renderNow();
    assert.is(marked(app), expected);
  }
});

test("select keeps within the text and between graphemes", () => {
  const app = fieldApp("textInput", "a👍b");
  app.field.select(2, Infinity);
  app.screen.advance(0);
  assert.is(marked(app), "a👍[b]");
});

test("changed is true in one pass for an edit, and in none for a move or the app's own change", () => {
  let changes = 0;
  let text = "";
  const screen = new TestBackend(10, 1).render((ui) => {
    const field = ui.textInput("", text);
    changes += Number(field.changed);
    text = field.value.toUpperCase();
  });
  screen.press("a", "left", "backspace");
  assert.is(changes, 1);
});

test("a disabled field takes nothing", () => {
  const app = fieldApp("textInput", "a", { options: { disabled: true } });
  app.screen.click({ role: "textbox" }).type("b").paste("c");
  assert.equal([app.text, app.screen.buffer.cursor], ["a", undefined]);
});

test("a text that is not a string is an error that says what to write", () => {
  assert.throws(() => new TestBackend().render((ui) => ui.textInput("Name", undefined)), /Write ""/);
});

test.run();
