/** A mock terminal for prompts, which shows the latest prompt's screen and tree. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { renderBufferToText } from "cellwire";
import { MockDriver } from "cellwire/capture";
import * as assert from "uvu/assert";
import { findOne } from "../../capture/query.ts";
import { emulators } from "../support/emulators.ts";

const started = [];

export function terminal(width = 50, height = 14) {
  const driver = new MockDriver(width, height);
  let app = null;
  const onStart = (next) => {
    app = next;
    started.push(next);
  };
  const self = {
    driver,
    options: { driver, onStart },
    type(text) {
      driver.simulateInput(text);
      return self;
    },
    press(...keys) {
      for (const key of keys) driver.simulateKey(key);
      return self;
    },
    click(query) {
      const { x, y } = self.get(query).region;
      for (const action of ["press", "release"]) driver.simulateMouse({ action, button: "left", x, y });
      return self;
    },
    /** Lets promises settle, and draws what they asked for. */
    async rest() {
      await nextTurn();
      driver.flush();
    },
    get: (query) => findOne(app.tree(), query),
    text: () => renderBufferToText(app.buffer).replace(/ +$/gm, "").trimEnd(),
    shows: (...lines) => assert.is(self.text(), lines.join("\n")),
    /** All that a real terminal would hold after the prompts so far. */
    async history() {
      const screen = await emulators[1].open(width, height);
      await screen.write(driver.writtenData);
      const lines = screen.history().join("\n").trimEnd().split("\n");
      screen.close();
      return lines;
    },
  };
  return self;
}

/** Fails if a prompt's view did not settle, or was otherwise told off. */
export function assertNoLogs() {
  assert.equal(
    started.splice(0).flatMap((app) => app.logs),
    [],
  );
}

/** The error that a promise rejects with. */
export const failure = (promise) =>
  promise.then(
    (value) => assert.unreachable(`It resolved to ${JSON.stringify(value)}.`),
    (error) => error,
  );

/** A promise, and the function that resolves it. */
export function gate() {
  let open = null;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}
