import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, names } from "../widgets/support.ts";

/** An editor whose footer is drawn before its commands are declared. */
function editor(options = {}) {
  const state = { ran: [], open: "", text: "" };
  const screen = new TestBackend(50, 12, options).render((ui) => {
    ui.keyHelp();
    state.text = ui.textInput("Text", state.text).value;
    if (state.open === "palette") {
      const palette = ui.commandPalette("Commands");
      if (palette.submitted || palette.dismissed) state.open = "";
    }
    if (state.open === "help") ui.modal("Help", () => ui.keyHelp(undefined, { vertical: true }));
    if (state.open === "dialog") ui.modal("Dialog", () => ui.command("Close", "f4") && state.ran.push("Close"));
    ui.col(() => ui.command("Save", "f7") && state.ran.push("hidden")).hidden();
    if (ui.command("Save", "ctrl+s", "f12")) state.ran.push(`Save ${state.text}`);
    if (ui.command("Reload")) state.ran.push("Reload");
    if (ui.command("Find", "ctrl+p")) state.open = "palette";
    if (ui.key("f1")) state.open = "help";
    if (ui.key("f3")) state.open = "dialog";
  });
  return { screen, state };
}

test("a command runs by any of its keys or by its name, once, and not from hidden code", () => {
  const { screen, state } = editor();
  screen.press("ctrl+s", "f12", "f7").app.runCommand("Save");
  screen.app.runCommand("Reload");
  assert.equal(state.ran, ["Save ", "Save ", "Save ", "Reload"]);
});

test("the first frame's footer, the tree and the outline list the commands", () => {
  const { screen } = editor();
  assert.is(lines(screen)[0], "ctrl+s Save  ctrl+p Find");
  assert.equal(screen.tree().commands, [
    { name: "Save", keys: ["ctrl+s", "f12"] },
    { name: "Reload", keys: [] },
    { name: "Find", keys: ["ctrl+p"] },
  ]);
  assert.match(screen.outline(), "Reload");
});

test("bindings replace a command's keys, in the footer too", () => {
  const { screen, state } = editor({ bindings: { Save: "f2", Reload: ["ctrl+x r"], Find: [] } });
  screen.press("ctrl+s", "ctrl+p", "f2", "ctrl+x", "r");
  assert.equal([state.ran, lines(screen)[0]], [["Save ", "Reload"], "f2 Save  ctrl+x r Reload"]);
});

test("a palette with no items runs the chosen command before the keys that follow it", () => {
  const { screen, state } = editor();
  assert.equal(names(screen.press("ctrl+p"), "option"), ["Save", "Reload", "Find"]);
  screen.type("sav\nlater");
  assert.equal([state.ran, state.text, screen.app.logs], [["Save "], "later", []]);
});

test("a help page shows the commands beneath it", () => {
  editor().screen.press("f1").assertContains("ctrl+s, f12  Save");
});

test("behind a modal a command is out of reach, by key and by name", () => {
  const { screen, state } = editor();
  screen.press("f3", "ctrl+s", "f4").app.runCommand("Save");
  assert.equal([state.ran, lines(screen)[0]], [["Close"], "f4 Close"]);
  assert.match(screen.app.logs[0], /runCommand\("Save"\) found no such command in reach/);
});

test.run();
