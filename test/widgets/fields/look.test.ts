import { ColorDepth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fieldApp, rowsOf } from "./support.ts";

test("labels, placeholders and errors", () => {
  const screen = new TestBackend(20, 8).render((ui) => {
    ui.textInput("Name", "", { placeholder: "Ada", labelWidth: 6 });
    ui.textInput("E-mail", "ada", { error: "Needs an @" });
    ui.textArea("Notes", "", { placeholder: "Anything that we should know" });
    ui.textInput("", "bare");
    ui.textArea("", "bare too");
  });
  assert.equal(rowsOf(screen), [
    "Name   Ada",
    "E-mail ada",
    "       ✗ Needs an @",
    "Notes",
    "│ Anything that we",
    "│ should know",
    "bare",
    "bare too",
  ]);
  assert.is(screen.get({ name: "E-mail" }).error, "Needs an @");
  assert.is(screen.get({ role: "textbox", name: "Name" }).value, "");
});

test("focus and selection show with no colour", () => {
  const screen = new TestBackend(20, 3, { colorDepth: ColorDepth.None }).render((ui) => {
    ui.textInput("A", "one");
    ui.textArea("B", "two");
  });
  const look = () => [screen.buffer.cell(0, 0).bold, screen.buffer.cell(4, 0).inverse, screen.buffer.cell(0, 2).text];
  screen.press("shift+left");
  assert.equal(look(), [true, true, "│"]);
  screen.press("tab");
  assert.equal(look(), [false, false, "┃"]);
});

test("the real cursor is at the caret after every frame of an animation", () => {
  let ticks = 0;
  const screen = new TestBackend(20, 4).render((ui) => {
    ui.textInput("", "한글").border();
    if (ui.every(80)) ticks++;
    ui.text(ticks);
  });
  for (let frame = 0; frame < 3; frame++) assert.equal(screen.advance(80).buffer.cursor, { x: 5, y: 1 });
  assert.is(ticks, 3);
});

test("an input scrolls as little as it can, and uses all its room", () => {
  const { screen } = fieldApp("textInput", "abcdef漢字", { width: 6 });
  const look = () => [rowsOf(screen)[0], screen.buffer.cursor.x];
  assert.equal(look(), ["f漢字", 5]);
  screen.press("left", "left", "left");
  assert.equal(look(), ["f漢字", 0]);
  screen.press("left");
  assert.equal(look(), ["ef漢字", 0]);
  screen.press("end", "backspace", "backspace");
  assert.equal(look(), ["bcdef", 5]);
  screen.press("home");
  assert.equal(look(), ["abcdef", 0]);
});

test("a text area grows to its limit, then scrolls by caret and by wheel", () => {
  let text = "";
  const screen = new TestBackend(10, 5).render((ui) => {
    text = ui.textArea("", text).maxH(3).value;
    ui.text("end");
  });
  const look = () =>
    rowsOf(screen)
      .map((row) => row.slice(0, 9).trim())
      .join(",");
  assert.is(screen.type("a\nb") && look(), "a,b,end");
  assert.is(screen.type("\nc\nd\ne") && look(), "c,d,e,end");
  screen.driver.simulateMouse({ action: "scroll_up", x: 0, y: 0 });
  assert.equal([look(), screen.buffer.cursor], ["a,b,c,end", undefined]);
  assert.is(screen.type("!") && look(), "c,d,e!,end");
});

test("the caret stays in view through a resize", () => {
  const { screen } = fieldApp("textArea", `${"word ".repeat(40)}END`);
  for (const [width, height] of [
    [10, 5],
    [10, 2],
    [40, 3],
  ]) {
    const { x, y } = screen.resize(width, height).buffer.cursor;
    assert.is(screen.buffer.cell(x - 1, y).text, "D");
  }
});

test("any text is shown safely, and comes back as it was", () => {
  const text = "\ufeffa\tb\r\n\x1b[2J\x00\x9b\rक्षि \ud800z";
  const area = fieldApp("textArea", text);
  const input = fieldApp("textInput", text, { width: 30 });
  assert.equal(rowsOf(area.screen), ["a       b", "^[[2J^@�", "क्षि �z"]);
  assert.equal(rowsOf(input.screen), ["a b↵^[[2J^@�↵क्षि �z"]);
  for (const app of [area, input]) {
    app.screen.type("!");
    assert.is(app.text, `${text}!`);
    assert.not.ok(app.screen.driver.writtenData.includes("\x1b[2J\x00"));
  }
});

test("a password appears nowhere", () => {
  for (const kind of ["textInput", "textArea"]) {
    const { screen } = fieldApp(kind, "", { options: { password: true } });
    screen.type("zq 漢👍");
    assert.equal(rowsOf(screen), ["•••••"]);
    assert.not.match(JSON.stringify(screen.tree()) + screen.driver.writtenData, /zq|漢/);
  }
});

test("every size from 0 by 0 to 4 by 4 edits the same", () => {
  for (const kind of ["textInput", "textArea"]) {
    for (let size = 0; size < 25; size++) {
      let text = "漢\tb";
      const screen = new TestBackend(6, 6).render((ui) => {
        text = ui[kind]("Label", text, { error: "Wrong", placeholder: "Hint" })
          .w(size % 5)
          .h(Math.floor(size / 5)).value;
      });
      screen
        .press("up", "pagedown", "ctrl+end")
        .type("👍c")
        .press("left", "backspace")
        .resize(size % 5, Math.floor(size / 5))
        .type("d");
      assert.is(text, "漢\tbdc");
    }
  }
});

test("a megabyte on one line is pasted, edited at both ends and undone", () => {
  for (const kind of ["textInput", "textArea"]) {
    const line = "x".repeat(1 << 20);
    const app = fieldApp(kind);
    app.screen.paste(line).type("END").assertContains("D").press("home").type("START").assertContains("STARTxx");
    assert.ok(app.text === `START${line}END`);
    app.screen.press("ctrl+z", "ctrl+z", "ctrl+z");
    assert.is(app.text, "");
  }
});

test.run();
