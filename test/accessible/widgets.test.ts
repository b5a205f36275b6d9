import { gauge, sparkline } from "cellwire/charts";
import { dataGrid, form, menuBar, numberInput } from "cellwire/widgets";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";
import { listen } from "./listener.ts";

function field(size?) {
  const state = { text: "" };
  const user = listen((ui) => (state.text = ui.textInput("Name", state.text).value), {}, size);
  return { ...user, state };
}

test("a field echoes as a shell does, and takes up its line again after other output", () => {
  const user = field();
  assert.equal(user.first, ["Name, edit, blank"]);
  assert.equal(
    [user.type("ab"), user.press("backspace"), user.type("漢"), user.press("left"), user.type("x")],
    [["> ab"], ["\b \b"], ["漢"], ["\b\b"], ["x漢\b\b"]],
  );
  assert.equal(
    user.change(() => user.screen.app.print("news")),
    ["news"],
  );
  assert.equal(user.press("end"), ["> ax漢"]);
});

test("after any editing keys, a terminal shows the field's text with its cursor at the caret", async () => {
  const keys = fc.constantFrom(..."a b 漢 space left right home end backspace delete ctrl+w ctrl+u".split(" "));
  const property = fc.asyncProperty(fc.array(keys, { maxLength: 25, size: "max" }), async (pressed) => {
    const { screen, state } = field([80, 5]);
    const terminal = await emulators[1].open(80, 5);
    screen.press("z", ...pressed, "z");
    await terminal.write(screen.driver.writtenData);
    assert.is(terminal.lines()[0].trimEnd(), `> ${state.text}`.trimEnd());
    await terminal.write("\x1b[K");
    assert.is(terminal.lines()[0].trimEnd(), `> ${state.text.slice(0, screen.get({ role: "textbox" }).caret)}`);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a line that has wrapped is left as it is, and edited on a new one", () => {
  const user = field([20, 5]);
  assert.equal(user.type("abcdefghijklmnopqrstuvwxyz"), ["> abcdefghijklmnopqrstuvwxyz"]);
  user.screen.press("backspace");
  assert.match(user.screen.driver.writtenData, /^\r\n> [a-x]+y$/);
  user.heard();
  assert.equal(user.press("backspace"), ["\b \b"]);
});

test("a grid says its cell, and then what has changed of the row and the column", () => {
  const rows = Array.from({ length: 120 }, (_, id) => ({ id, name: `user ${id}` }));
  const columns = [
    { title: "Id", cell: (row) => row.id },
    { title: "Name", cell: (row) => row.name },
  ];
  let at = { row: 0, column: 0 };
  const user = listen((ui) => (at = dataGrid(ui, "Users", rows, columns, at).h(8).value));
  assert.equal(user.first, ["Users, grid, Id: 0, row 1 of 120, column 1 of 2"]);
  assert.equal(user.press("right"), ["Name: user 0, column 2 of 2"]);
  assert.equal(user.press("ctrl+end"), ["Name: user 119, row 120 of 120"]);
  assert.equal([user.press("space"), user.press("space")], [["selected"], ["not selected"]]);
});

test("a form's submit goes to the first error, and says it once", () => {
  let values = { name: "" };
  const user = listen(
    (ui) => (values = form(ui, "User", values, { fields: { name: { label: "Name", required: true } } }).value),
  );
  assert.equal(user.press("tab"), ["Submit, button"]);
  assert.equal(user.press("enter"), ["Name, edit, blank, error: Required"]);
});

test("a menu bar says ticks and submenus, and F1 names the commands", () => {
  const menus = [
    {
      label: "File",
      items: [
        { label: "Wrap", checked: true },
        { label: "Recent", items: ["a.ts"] },
      ],
    },
  ];
  const user = listen((ui) => {
    menuBar(ui, "Main", menus);
    numberInput(ui, "Age", 3);
    ui.command("Save", "ctrl+s");
  });
  assert.is(user.press("f1")[0], "Commands: f10: Main; ctrl+s: Save");
  assert.equal(user.press("f10"), ["File, menu, Wrap, checked, 1 of 2"]);
  assert.equal(user.press("down"), ["Recent, submenu, 2 of 2"]);
  assert.equal(user.press("right"), ["Recent, menu, a.ts, 1 of 1"]);
  assert.is(user.press("escape", "escape").at(-1), "Age, number, 3");
});

test("a chart is said as its summary", () => {
  const user = listen((ui) => [sparkline(ui, [1, 2, 6], { label: "Load" }), gauge(ui, 0.4, { label: "CPU" })]);
  assert.equal(user.first, ["Load, image, count 3, missing 0, min 1, max 6, mean 3, last 6", "CPU, meter, 40%"]);
});

test("an app that takes Ctrl+L keeps it, and its repaint says the screen", () => {
  let taken = 0;
  const user = listen((ui) => [ui.text("Hi"), ui.key("ctrl+l") && taken++]);
  assert.equal([user.press("ctrl+l"), taken], [[], 1]);
  assert.equal(
    user.change(() => user.screen.app.repaint()),
    ["Hi"],
  );
});

test("a move between widgets that read the same is heard, and a new title does not repeat what is under it", () => {
  let title = "Files";
  const user = listen((ui) =>
    ui
      .box()
      .border()
      .title(title)
      .col(() => [ui.button("Delete"), ui.button("Delete")]),
  );
  assert.equal(user.press("tab"), ["Delete, button"]);
  assert.equal(
    user.change(() => (title = "Files, edited"), 400),
    ["Files, edited, region"],
  );
});

test("a long text is said a page at a time, as it is scrolled", () => {
  const text = Array.from({ length: 5000 }, (_, at) => `line ${at}`).join("\n");
  const user = listen((ui) =>
    ui
      .box()
      .h(3)
      .scroll()
      .col(() => ui.text(text)),
  );
  assert.equal(
    user.first.filter((line) => line.startsWith("line")),
    ["line 0", "line 1", "line 2"],
  );
  assert.equal(user.press("pagedown"), ["line 3", "line 4"]);
});

test("text that the app puts in the focused field is said once it has settled, and is not echoed", () => {
  const user = field();
  assert.equal(
    [user.change(() => (user.state.text = "A"), 50), user.change(() => (user.state.text = "Ada"), 400)],
    [[], ["Name, edit, Ada"]],
  );
});

test.run();
