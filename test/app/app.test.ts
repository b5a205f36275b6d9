import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { renderBufferToText, run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

function counter(options = {}, driver = new MockDriver(40, 7)) {
  let count = 0;
  const app = run(
    (ui) => {
      if (ui.key("q")) ui.quit(count);
      if (ui.key("k", "up")) count++;
      if (ui.key("!")) throw new Error("broken view");
      ui.box()
        .border("rounded")
        .title("Counter")
        .pad(1)
        .w(40)
        .col(() => {
          ui.text(`Count: ${count}`).fg("green").bold();
          if (ui.button("Reset").clicked) count = 0;
        });
    },
    { driver, ...options },
  );
  return { app, driver, text: () => renderBufferToText(app.buffer) };
}

test("the first frame is written before run returns, and done gives quit's value", async () => {
  const { app, driver, text } = counter();
  assert.match(driver.writtenData, "\x1b[32mCount: 0");
  driver.simulateKey("k");
  driver.simulateKey({ key: "up", extra: 1 });
  assert.match(text(), "Count: 2");
  driver.simulateMouse({ x: 4, y: 3, action: "press" });
  driver.simulateInput(Buffer.from("kqk"));
  assert.is(await app.done, 1);
  assert.match(driver.writtenData, "\x1b[?1049l");
});

test("a buffer is not changed by later frames", () => {
  const { app, driver } = counter();
  const before = app.buffer;
  driver.simulateKey("k");
  assert.equal([before.cell(9, 2).text, app.buffer.cell(9, 2).text], ["0", "1"]);
  assert.throws(() => before.cell(40, 0), /no cell \(40, 0\)/);
});

test("the view's error restores the terminal, is rethrown, and rejects done", async () => {
  const { app, driver } = counter();
  assert.throws(() => driver.simulateKey("!"), /broken view/);
  assert.match(driver.writtenData, "\x1b[?1049l");
  assert.match(await app.done.catch(String), "broken view");
});

test("only raw input can leave an ESC waiting for the clock", () => {
  let escapes = 0;
  const driver = new MockDriver(1, 1);
  run((ui) => ui.key("escape") && escapes++, { driver });
  driver.simulateKey("escape");
  driver.simulateInput("\x1b");
  assert.equal([escapes, driver.now()], [1, 0]);
  driver.advance(1000);
  assert.is(escapes, 2);
});

test("on a real clock a key after a quiet spell is drawn at once, and a burst is capped at maxFps", () => {
  const { driver, text } = counter(
    { maxFps: 10 },
    Object.assign(new MockDriver(40, 7), { virtual: false, flush() {} }),
  );
  driver.advance(100);
  driver.simulateKey("k");
  assert.match(text(), "Count: 1");
  driver.clearWrittenData();
  for (const _ of "12345") driver.simulateKey("k");
  driver.advance(99);
  assert.is(driver.writtenData, "");
  driver.advance(1);
  assert.is(driver.writtenData, "\b6");
});

test("while output is backed up frames are skipped, and then only the newest is drawn", () => {
  const { driver } = counter();
  driver.simulateKey("k");
  driver.clearWrittenData();
  driver.backedUp = true;
  driver.simulateInput("kkk");
  driver.advance(500);
  driver.simulateKey("k");
  driver.drain();
  assert.is(driver.writtenData, "\b5");
});

test("a long queue is drawn in slices, and Ctrl+C does not wait for it", async () => {
  let handled = 0;
  let waited = 0;
  const driver = Object.assign(new MockDriver(9, 1), { virtual: false, flush() {} });
  driver.now = () => 5 * handled + waited;
  const app = run((ui) => [ui.key("k") && handled++, ui.text(handled)], { driver });
  driver.simulateInput("k".repeat(1000));
  assert.is(handled, 3);
  waited = 1000;
  driver.simulateInput("\x03");
  await app.done;
  assert.is(handled, 3);
});

test("apps in one process share nothing", () => {
  const [one, two] = [counter({ theme: "dark" }), counter()];
  one.driver.simulateKey("k");
  two.app.renderNow();
  assert.equal(
    [one, two].map(({ app }) => [app.buffer.cell(9, 2).text, app.buffer.cell(0, 0).bg]),
    [
      ["1", "#16181d"],
      ["0", "default"],
    ],
  );
});

test("the log keeps its last 1,000 lines, as text", () => {
  const { app } = counter();
  for (let line = 0; line < 2500; line++) app.log("line\x1b[2J", { line });
  assert.equal([app.logs.length, app.logs.at(-1)], [1000, 'line {"line":2499}']);
});

test("the heap stays flat over 100,000 frames of new strings and ids", () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const driver = Object.assign(new MockDriver(60, 6), { write() {} });
  let frame = 0;
  const app = run(
    (ui) => [
      ui.text(`${frame} `.repeat(100).slice(0, 200)).fg(`#${String(frame).padStart(6, "0")}`),
      ui.button("OK", { id: `id${frame}` }),
    ],
    { driver },
  );
  const heapAfter = (frames) => {
    for (; frame < frames; frame++) app.renderNow();
    collect();
    return process.memoryUsage().heapUsed;
  };
  const early = heapAfter(20_000);
  const growth = heapAfter(100_000) - early;
  assert.ok(growth < 2 ** 21, `the heap grew by ${growth} bytes`);
});

test.run();
