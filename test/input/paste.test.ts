import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

function prompt() {
  const seen = { text: "", submits: 0 };
  const screen = new TestBackend(30, 5).render((ui) => {
    const field = ui.textArea("", seen.text, { submitOn: "enter" });
    seen.text = field.value;
    if (field.submitted) seen.submits++;
  });
  return { screen, seen };
}

test("a paste that pauses for 6 s and goes on with line ends submits nothing", () => {
  const { screen, seen } = prompt();
  screen.driver.simulateInput("\x1b[200~one");
  screen.advance(6000).driver.simulateInput("\rtwo\r");
  screen.advance(6000).driver.simulateInput("three\x1b[201~");
  assert.equal(seen, { text: "one\ntwo\nthree", submits: 0 });
});

test("a paste whose end was lost arrives with the next key", () => {
  const { screen, seen } = prompt();
  screen.driver.simulateInput("\x1b[200~one\rtwo");
  screen.advance(6000).driver.simulateInput("!");
  screen.advance(100).press("enter");
  assert.equal(seen, { text: "one\ntwo!", submits: 1 });
});

test.run();
