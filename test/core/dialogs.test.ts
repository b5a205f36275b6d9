import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { dialog, focused, key } from "../support/parts.ts";

/** A prompt, and a question that `ask` opens as a task would. */
function agent({ disables = false } = {}) {
  const state = { text: "", asking: false, answers: [], quit: false };
  const screen = new TestBackend(40, 10).render((ui) => {
    const field = ui.textInput("Prompt", state.text, { disabled: disables && state.asking });
    state.text = field.value;
    if (ui.button("Quit").clicked || ui.key("q")) state.quit = true;
    if (ui.key("ctrl+o") || (field.changed && state.text.endsWith("@"))) state.asking = true;
    if (!state.asking) return;
    const { value } = ui.confirm("Run it?", "rm -rf build");
    if (value !== undefined) state.answers.push(value);
    state.asking = value === undefined;
  });
  const ask = () => {
    state.asking = true;
    screen.app.requestFrame();
    return screen;
  };
  return { screen, state, ask };
}

test("typing goes on into its field under a dialog that opened by itself, until it pauses for 500 ms", () => {
  const { screen, state, ask } = agent();
  screen.type("sa").advance(100);
  ask().type("y").assertContains("Run it?").advance(499).type(" no\n").advance(499);
  assert.equal([state.text, state.answers, focused(screen)], ["say no", [], "Prompt"]);
  assert.is(focused(screen.advance(1)), "OK");
  screen.press("y");
  assert.equal([state.answers, focused(screen)], [[true], "Prompt"]);
});

test("a dialog gets keys at once if nobody was typing, the field was submitted, or the user opened it", () => {
  const openings = [
    ({ screen, ask }) => screen.type("a").advance(500) && ask(),
    ({ screen, ask }) => screen.type("a\n") && ask(),
    ({ screen }) => screen.type("a").press("ctrl+o"),
    ({ screen }) => screen.type("a@"),
  ];
  for (const open of openings) {
    const app = agent();
    open(app).press("n");
    assert.equal(app.state.answers, [false]);
  }
});

test("a click answers a waiting dialog", () => {
  const { screen, state, ask } = agent();
  screen.type("a");
  ask().click({ name: "OK" });
  assert.equal(state.answers, [true]);
});

test("if the field is disabled as the dialog opens, the rest of the typing presses nothing", () => {
  const { screen, state, ask } = agent({ disables: true });
  screen.type("a");
  ask().type("q y\n");
  assert.equal([state.quit, state.answers], [false, []]);
});

test("keys that no field takes keep a dialog waiting too", () => {
  const { screen, state, ask } = agent({ disables: true });
  screen.type("a");
  ask().advance(400).type("b").advance(400).type("y");
  assert.equal(state.answers, []);
  screen.advance(500).type("y");
  assert.equal(state.answers, [true]);
});

test("a key does not leak from a modal to the box around it", () => {
  const got = [];
  let open = true;
  const screen = new TestBackend(20, 3).render((ui) => {
    const box = ui
      .box()
      .id("around")
      .col(() => {
        key(ui, "under");
        if (open && dialog(ui, "dialog", () => key(ui, "inside"))) open = false;
      });
    if (box.key("x", "y y")) got.push(open ? "leaked" : "taken");
  });
  screen.type("xyy").press("escape", "x");
  assert.equal(got, ["taken"]);
});

test.run();
