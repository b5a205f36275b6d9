import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { clickAt, lines, names, numbered, selected, show } from "./support.ts";

const focused = (screen) => screen.getAll({ name: /./ }).find((node) => node.focused)?.name;

/** A button that opens an editor, from which a question can be opened. */
function stack() {
  const state = { editing: false, asking: false, name: "", answers: [], quits: 0 };
  const screen = new TestBackend(50, 16).render((ui) => {
    if (ui.key("q")) state.quits++;
    ui.button("OK");
    if (ui.button("Edit").clicked) state.editing = true;
    const editor = () => {
      state.name = ui.textInput("Name", state.name).value;
      if (ui.button("Delete").clicked) state.asking = true;
    };
    if (state.editing && ui.modal("Editor", editor).dismissed) state.editing = false;
    const answer = state.asking ? ui.confirm("Sure?", "It will be gone.").value : undefined;
    if (answer !== undefined) state.asking = !state.answers.push(answer);
  });
  return { screen, state };
}

test("stacked modals each take the focus, close one at a time, and give it back", () => {
  const { screen, state } = stack();
  assert.is(focused(screen.press("tab", "enter").type("q")), "Name");
  assert.is(focused(screen.press("tab", "enter")), "OK");
  assert.equal(
    ["tab", "tab", "left"].map((key) => focused(screen.press(key))),
    ["Cancel", "OK", "Cancel"],
  );
  assert.is(focused(screen.press("q", "escape")), "Delete");
  assert.is(focused(screen.press("enter", "enter", "escape")), "Edit");
  assert.equal(state, { editing: false, asking: false, name: "q", answers: [false, true], quits: 0 });
});

test("a click outside the top modal reaches nothing", () => {
  const { screen, state } = stack();
  screen.click({ name: "Edit" }).click({ name: "Delete" });
  clickAt(screen, 2, 1);
  assert.equal([names(screen, "dialog"), names(screen, "alertdialog")], [["Editor"], ["Sure?"]]);
  screen.click({ name: "Cancel" }).press("enter", "y", "enter", "n");
  assert.equal(state.answers, [false, true, false]);
});

test("lightDismiss lets a click outside dismiss it", () => {
  const { screen, seen } = show(40, 14, 0, (ui) => ui.modal("Note", () => ui.text("Hello"), { lightDismiss: true }));
  clickAt(screen.click({ text: "Hello" }), 0, 0);
  assert.is(seen.dismissals, 1);
});

test("a dangerous question starts on Cancel", () => {
  const { screen, seen } = show(40, 14, 0, (ui) => ui.confirm("Drop", "All of it?", { danger: true }));
  screen.press("enter");
  assert.equal([seen.dismissals, seen.submitted], [1, []]);
});

test("a modal too tall for the screen shortens its list, or else scrolls to the focus", () => {
  const tall = (content) =>
    new TestBackend(30, 8).render((ui) =>
      ui.modal("Pick", () => {
        content(ui);
        ui.button("Done");
      }),
    );
  tall((ui) => ui.list("Items", numbered(99), 0)).assertContains("[ Done ]");
  const form = tall((ui) => numbered(20).map((label) => ui.checkbox(label, false)));
  form.assertNotContains("[ Done ]").press("shift+tab").assertContains("[ Done ]");
});

test("a select in a modal closes before the modal does", () => {
  const { screen, seen } = show(40, 14, 0, (ui) => ui.modal("Form", () => ui.select("Size", ["S", "M"], 0)));
  screen.press("enter", "escape");
  assert.equal([names(screen, "option"), seen.dismissals], [[], 0]);
  screen.press("escape");
  assert.is(seen.dismissals, 1);
});

const ACTIONS = [{ label: "Open", hint: "^O" }, { label: "Print", disabled: true }, "Quit"];

test("a menu reports the item that was chosen, and never a disabled one", () => {
  const { screen, seen } = show(20, 6, 0, (ui) => ui.menu("File", ACTIONS));
  assert.equal(lines(screen.press("down")).slice(0, 3), ["[ File ▾ ]", "╭───────────╮", "│› Open  ^O │"]);
  screen.press("down", "enter").click({ role: "menuitem", name: "Print" }).click({ role: "menuitem", name: "Quit" });
  screen.click({ name: "File" }).press("enter", "enter", "q", "tab");
  assert.equal([seen.submitted, seen.value, names(screen, "menu")], [[2, 0], -1, []]);
});

test("a context menu opens at a cell, and stays on the screen", () => {
  const { screen, seen } = show(20, 6, 0, (ui) => ui.contextMenu("Row", ACTIONS, { anchor: { x: 18, y: 1 } }));
  assert.equal(screen.get({ role: "menu" }).region, { x: 7, y: 1, width: 13, height: 5 });
  clickAt(screen.press("q", "enter"), 0, 0);
  assert.equal([seen.submitted, seen.dismissals], [[2], 1]);
});

const COMMANDS = [
  "Reopen closed file",
  "Open file",
  "Toggle full screen",
  "Go to définition",
  "saveAllFiles",
  "設定を開く",
];
const palette = (items = COMMANDS) => show(50, 14, 0, (ui) => ui.commandPalette("Commands", items));

test("the palette ranks starts of words and runs of letters first", () => {
  const found = (query) => names(palette().screen.type(query), "option");
  assert.equal(found(""), COMMANDS);
  assert.equal(found("open"), ["Open file", "Reopen closed file"]);
  assert.equal(found("OF").slice(0, 1), ["Open file"]);
  assert.equal(found("tfs"), ["Toggle full screen"]);
  assert.equal(found("go defin"), ["Go to définition"]);
  assert.equal(found("af"), ["saveAllFiles"]);
  assert.equal(found("開"), ["設定を開く"]);
  assert.equal(found(".*("), []);
});

test("the palette gives an index into the app's items, by keys or a click", () => {
  const { screen, seen } = palette();
  assert.equal(selected(screen.type("open").press("down"), "option"), ["Reopen closed file"]);
  screen.press("enter").click({ role: "option", name: "Open file" }).type("zz").assertContains("No matches");
  screen.press("enter", "escape");
  assert.equal([seen.submitted, seen.value, seen.dismissals], [[0, 1], -1, 1]);
});

test("the palette marks the matched letters without colour", () => {
  const { screen } = palette(["Écrire ✍️ ici"]);
  const { x, y, width } = screen.type("ec").type("ic").get({ role: "option" }).region;
  const cells = Array.from({ length: width }, (_, at) => screen.buffer.cell(x + at, y));
  assert.is(cells.map(({ text, underline }) => (underline ? text : "")).join(""), "Écic");
});

test.run();
