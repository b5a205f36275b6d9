import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { marked, rowsOf } from "./support.ts";

const PLACEHOLDER = /\[Pasted #(\d+)\]/g;
const NORMAL_MODE = {
  h: ["left"],
  l: ["right"],
  b: ["wordLeft"],
  0: ["lineStart"],
  $: ["lineEnd"],
  "g g": ["textStart"],
  x: ["deleteRight"],
  "d e": ["killWordRight"],
  "d d": ["lineStart", "selectLineEnd", "selectRight", "cut"],
  p: ["yank"],
  u: ["undo"],
  "ctrl+r": ["redo"],
};

/** A coding agent's prompt with a vim mode, a history and placeholders for long pastes, on the public API alone. */
function agentPrompt() {
  const app = { text: "", field: undefined, sent: [], screen: new TestBackend(30, 4) };
  const history = [];
  const pastes = [];
  let recalled = 0;
  let normal = false;
  app.screen.render((ui) => {
    const field = ui.textArea("", app.text, {
      submitOn: "enter",
      readOnly: normal,
      onPaste: (text) => (text.includes("\n") ? `[Pasted #${pastes.push(text)}]` : text),
      spans: (text) =>
        [...text.matchAll(PLACEHOLDER)].map(({ 0: found, index }) => ({
          start: index,
          end: index + found.length,
          atomic: true,
        })),
    });
    const recall = (step) => {
      recalled = Math.max(0, Math.min(history.length, recalled + step));
      field.replace(0, field.value.length, history[recalled] ?? "");
    };
    if (ui.key("up")) recall(-1);
    if (ui.key("down")) recall(1);
    if (ui.key("escape")) normal = true;
    if (normal) {
      for (const [key, actions] of Object.entries(NORMAL_MODE)) if (ui.key(key)) actions.forEach(field.run);
      if (ui.key("k") && !field.run("up")) recall(-1);
      if (ui.key("i")) normal = false;
      if (ui.key("o")) {
        field.run("lineEnd");
        field.run("newline");
        normal = false;
      }
    }
    if (field.submitted) {
      app.sent.push(field.value.replace(PLACEHOLDER, (_, number) => pastes[number - 1]));
      recalled = history.push(field.value);
    }
    app.text = field.submitted ? "" : field.value;
    app.field = field;
  });
  return app;
}

test("a vim mode moves, deletes, puts and undoes, with all its keys in one read", () => {
  const app = agentPrompt();
  const after = (keys) => {
    app.screen.driver.simulateInput(keys);
    return marked(app);
  };
  app.screen.type("one two").press("escape");
  assert.is(after("bde0p"), "two|one ");
  assert.is(after("xx"), "two|e ");
  assert.is(after("u"), "two|ne ");
  assert.is(after("onext"), "twone \nnext|");
  app.screen.press("escape");
  assert.is(after("ggdd"), "|next");
  assert.is(after("u\x12ia "), "a |next");
  assert.equal(app.screen.app.logs, []);
});

test("a history is recalled from the first row, and undo brings the draft back", () => {
  const app = agentPrompt();
  app.screen.type("first\nsecond\ndraft").press("up", "up");
  assert.is(marked(app), "first|");
  assert.is(app.screen.press("ctrl+z", "ctrl+z") && marked(app), "draft|");
  assert.is(app.screen.press("down", "down", "escape", "k") && marked(app), "second|");
});

test("a long paste is a placeholder, which one key deletes and which is sent in full", () => {
  const app = agentPrompt();
  app.screen.type("see ").paste("a\nb").paste("c\nd");
  assert.equal(rowsOf(app.screen), ["see [Pasted #1][Pasted #2]"]);
  app.screen.press("left", "backspace", "enter");
  assert.equal(app.sent, ["see c\nd"]);
});

test.run();
