import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const deferred = () => {
  const handles = {};
  return Object.assign(new Promise((resolve, reject) => Object.assign(handles, { resolve, reject })), handles);
};

test("every is true in one pass of each interval, and the label above it is fresh", () => {
  let ticks = 0;
  const screen = new TestBackend(4, 1).render((ui) => [ui.text(ticks), ui.every(10) && ticks++]);
  assert.equal(
    [screen.advance(9).text(), screen.advance(1).text(), screen.press("x").advance(995).text()],
    ["0", "1", "100"],
  );
});

test("an idle app draws no frames, and each requested time gets one", () => {
  const times = [];
  const screen = new TestBackend(1, 1).render((ui) => times.push(ui.now));
  for (const delay of [500, 100, 100]) screen.app.requestFrame(delay);
  screen.advance(60_000);
  assert.equal(times, [0, 100, 500]);
});

test("a view that always asks for a later frame keeps one beat, whatever keys come", () => {
  let frames = 0;
  const screen = new TestBackend(1, 1).render((ui) => [ui.key("k"), ui.requestFrame(100)]);
  for (let press = 0; press < 9; press++) screen.advance(7).press("k");
  screen.advance(1000).app.observe({ frame: () => frames++ });
  screen.advance(1000);
  assert.is(frames, 10);
});

test("frames asked for without end come at maxFps", () => {
  let passes = 0;
  new TestBackend(1, 1, { maxFps: 20 }).render((ui) => [passes++, ui.requestFrame()]).advance(1000);
  assert.is(passes, 21);
});

test("animate eases to its target on the clock, turns from where it is, and then rests", () => {
  let target = 0;
  let passes = 0;
  const screen = new TestBackend(6, 1, { maxFps: 100 }).render((ui) => {
    passes++;
    if (ui.key("k")) target = 100 - target;
    ui.text(ui.animate("x", target, { duration: 100, easing: "linear" }));
  });
  assert.equal(
    [
      screen.press("k").text(),
      screen.advance(50).text(),
      screen.press("k").advance(50).text(),
      screen.advance(50).text(),
    ],
    ["0", "50", "25", "0"],
  );
  const settled = passes;
  screen.advance(1000);
  assert.is(passes, settled);
});

test("a spring overshoots if it is loose, and every spring arrives", () => {
  for (const [damping, overshoots] of [
    [8, true],
    [2 * Math.sqrt(170), false],
    [60, false],
  ]) {
    const values = [];
    new TestBackend(1, 1)
      .render((ui) => values.push(ui.animate("x", 10, { easing: "spring", from: 0, damping })))
      .advance(10_000);
    assert.equal([values[0], values.at(-1), Math.max(...values) > 10.01], [0, 10, overshoots]);
    assert.ok(values.length > 10 && values.length < 200 && Math.abs(values.at(-2) - 10) < 0.05, String(values.length));
  }
});

test("memo computes again only when its deps change", () => {
  let dep = 1;
  let computed = 0;
  const screen = new TestBackend(2, 1).render((ui) => [
    ui.key("k") && dep++,
    ui.text(ui.memo("m", [dep], () => ++computed)),
  ]);
  assert.equal([screen.press("x").text(), screen.press("k").text()], ["1", "2"]);
});

test("a task restarts with its deps, and the stale result is ignored", async () => {
  let query = "a";
  const runs = {};
  const settled = [];
  const screen = new TestBackend(9, 1).render((ui) => {
    if (ui.key("b")) query = "b";
    const task = ui.task("search", (signal) => (runs[query] = Object.assign(deferred(), { signal })), {
      deps: [query],
    });
    if (task.settled) settled.push(task.value);
    ui.text(task.pending ? "loading" : task.value);
  });
  screen.press("b");
  runs.b.resolve("new");
  await screen.settle();
  runs.a.resolve("stale");
  await screen.settle();
  assert.equal(
    [screen.press("x").text(), settled, runs.a.signal.aborted, runs.b.signal.aborted],
    ["new", ["new"], true, false],
  );
});

test("a task that fails gives its error, restarts when asked, and is aborted when no longer drawn", async () => {
  const signals = [];
  const screen = new TestBackend(9, 1).render((ui) => {
    const task = ui.task("load", (signal) => (signals.push(signal) === 1 ? Promise.reject("offline") : deferred()));
    if (ui.key("r")) task.restart();
    ui.text(task.error?.message ?? "loading");
  });
  assert.is((await screen.settle()).text(), "offline");
  assert.is(screen.press("r").text(), "loading");
  assert.match(await screen.settle(1).catch(String), 'Still running after 1 ms: "load"');
  screen.render(() => {});
  assert.equal(
    signals.map(({ aborted }) => aborted),
    [false, true],
  );
});

test("spawned work runs once and is drawn; if it rejects, the app ends with that error", async () => {
  let saves = 0;
  const screen = new TestBackend(2, 1).render((ui) => {
    if (ui.key("s")) ui.spawn(() => Promise.resolve().then(() => saves++));
    if (ui.key("f")) ui.spawn(() => Promise.reject(new Error("disk full")));
    ui.text(saves);
  });
  assert.is((await screen.press("s").settle()).text(), "1");
  assert.match(await screen.press("f").settle().catch(String), "disk full");
});

test("state set from a callback is drawn", () => {
  let state = { value: "" };
  const screen = new TestBackend(3, 1).render((ui) => {
    state = ui.state("text", "old");
    ui.text(state.value);
  });
  state.value = "new";
  assert.is(screen.text(), "new");
});

test("a restarted task never shows the result of the run that it replaced", async () => {
  const finish = [];
  const screen = new TestBackend(12, 1).render((ui) => {
    const task = ui.task("load", () => new Promise((resolve) => finish.push(resolve)));
    if (ui.key("r")) task.restart();
    ui.text(task.pending ? "pending" : task.value);
  });
  screen.press("r");
  finish[0]("stale");
  await new Promise(setImmediate);
  assert.is(screen.text(), "pending");
  screen.press("r");
  finish[2]("fresh");
  finish[1]("stale");
  assert.is((await screen.settle()).text(), "fresh");
});

test("ui.sleep waits on the driver's clock and ends with its task, and settle does not wait for a background task", async () => {
  let polls = 0;
  const screen = new TestBackend(5, 1).render((ui) => {
    const poll = async (signal) => {
      for (; ; polls++) await ui.sleep(1000, signal);
    };
    ui.task("poll", poll, { background: true });
  });
  await screen.advance(999).settle();
  assert.is(polls, 0);
  await screen.advance(1).settle();
  assert.is(polls, 1);
  await screen
    .render(() => {})
    .advance(5000)
    .settle();
  assert.is(polls, 1);
});

test.run();
