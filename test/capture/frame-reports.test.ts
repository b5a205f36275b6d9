import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const text = (bytes) => new TextDecoder().decode(bytes);

test("the last frame is known with no observer, and later writes do not spoil its bytes", () => {
  const { app } = new TestBackend(20, 2).advance(40).render((ui) => ui.text("hello"));
  const first = app.lastFrame;
  assert.equal([first.number, first.time, text(first.bytes)], [1, 40, "\x1b[Hhello"]);
  app.copy("something long enough to overwrite it");
  assert.equal(app.lastFrame, first);
  const other = new TestBackend(20, 2).render((ui) => ui.text("hello")).app;
  other.stop();
  assert.is(text(other.lastFrame.bytes), "\x1b[Hhello");
});

test("repaint sends the whole screen though nothing changed", () => {
  const { app } = new TestBackend(20, 2).render((ui) => ui.text("hello"));
  app.renderNow();
  assert.is(app.lastFrame.bytes.length, 0);
  app.repaint();
  assert.match(text(app.lastFrame.bytes), "\x1b[2J\x1b[Hhello");
});

test("an observer is told of the event that crashed the view", () => {
  const screen = new TestBackend().render((ui) => {
    if (ui.key("x")) throw new Error("boom");
  });
  const keys = [];
  screen.app.observe({ event: ({ key }) => keys.push(key) });
  assert.throws(() => screen.type("axb"), /boom/);
  assert.equal(keys, ["a", "x"]);
});

test("done waits for an observer that is still closing", async () => {
  const { app } = new TestBackend().render(() => {});
  let closed = false;
  app.observe({
    async stop() {
      await new Promise(setImmediate);
      closed = true;
    },
  });
  app.stop();
  await app.done;
  assert.ok(closed);
});

test.run();
