import { setTimeout as delay } from "node:timers/promises";
import { run } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const failureOf = (promise) =>
  promise.then(
    () => assert.unreachable("it passed"),
    (error) => error,
  );

/** A view that polls every second for ever, around another. */
function polling(view = (_ui) => {}, ms = 1000) {
  const seen = { polls: 0 };
  const poll = async (ui) => {
    for (;;) {
      await Promise.resolve();
      await ui.sleep(ms);
      seen.polls++;
      ui.requestFrame();
    }
  };
  const screen = new TestBackend(30, 3).render((ui) => {
    ui.task("poll", () => poll(ui), { background: true });
    ui.text(`${seen.polls} polls`);
    view(ui);
  });
  return { screen, seen };
}

const loading = (work) => (ui) => ui.text(ui.task("load", (signal) => work(ui, signal)).value ?? "Loading");

test("waitFor takes text, a RegExp, a query or a function, and waits for each to go", async () => {
  for (const [wanted, gone] of [
    ["Ready", false],
    [/^Re.dy$/m, false],
    [{ name: "Ready" }, false],
    ["Loading", true],
    [{ text: "Load" }, true],
  ]) {
    const screen = new TestBackend(20, 2).render(loading(() => delay(2, "Ready")));
    (await screen.waitFor(wanted, { gone })).assertContains("Ready");
  }
  const screen = new TestBackend(20, 2).render(loading(() => delay(2, "Ready")));
  (await screen.waitFor(() => screen.text().startsWith("R"))).assertContains("Ready");
});

test("a wait wakes on a frame that is asked for from outside, and looks only then", async () => {
  let [text, looks] = ["before", 0];
  const screen = new TestBackend(20, 1).render((ui) => ui.text(text));
  setTimeout(() => {
    text = "after";
    screen.app.requestFrame();
  }, 40);
  await screen.waitFor(() => ++looks && screen.text() === "after");
  assert.ok(looks <= 4, `${looks} looks`);
});

test("a failure shows the screen and the end of the scrollback, and its stack leads to the test", async () => {
  const screen = new TestBackend(20, 2, { mode: "inline" }).render((ui) => ui.text("Idle"));
  screen.app.print("Earlier");
  const { message, stack } = await failureOf(screen.waitFor("Saved", { timeout: 5 }));
  assert.is(
    message,
    'The screen did not show "Saved" within 5 ms. It shows:\n  │Idle\nThe scrollback ends with:\n  │Earlier',
  );
  assert.match(stack, /Idle.*waiting\.test/s);
  screen.app.stop();
  assert.match((await failureOf(screen.waitFor("Idle", { gone: true }))).message, "before the app ended");
});

test("a wait rethrows the error that ends the app, and refuses what it cannot wait for", async () => {
  const screen = new TestBackend(20, 2).render(
    (ui) => ui.key("x") && ui.spawn(() => delay(1).then(() => JSON.parse("{"))),
  );
  assert.match((await failureOf(screen.waitFor(""))).message, "needs text");
  assert.match((await failureOf(screen.waitFor("a", 100))).message, "{ timeout: 1000 }");
  assert.match((await failureOf(screen.waitFor(async () => false))).message, "async function");
  assert.match((await failureOf(screen.press("x").waitFor("never"))).message, "JSON");
});

test("settle and waitFor move the clock through a task's sleeps, and no further", async () => {
  const work = async (ui, signal) => {
    for (let step = 0; step < 3; step++) await delay(1).then(() => ui.sleep(60_000, signal));
    return "Ready";
  };
  for (const wait of [(screen) => screen.settle(), (screen) => screen.waitFor("Ready")]) {
    const { screen, seen } = polling(loading(work));
    (await wait(screen)).assertContains("Ready");
    assert.equal([screen.driver.now(), seen.polls], [180_000, 180]);
  }
});

test("a background poller moves no clock while a task waits for real work", async () => {
  for (const wait of [(screen) => screen.settle(), (screen) => screen.waitFor("Ready")]) {
    const { screen, seen } = polling(loading(() => delay(20, "Ready")));
    await wait(screen);
    assert.equal([screen.driver.now(), seen.polls], [0, 0]);
  }
});

test("advance and then settle gives a poller each of its turns", async () => {
  const { screen } = polling();
  (await screen.advance(3500).settle()).assertContains("3 polls");
  (await screen.advance(499).settle()).assertContains("3 polls");
  (await screen.advance(1).advance(2000).settle()).assertContains("6 polls");
  assert.is(screen.driver.now(), 6000);
});

test("waitFor follows a poller and the view's timers, but not for ever", async () => {
  const { screen, seen } = polling(undefined, 60_000);
  await screen.waitFor("3 polls");
  assert.is(screen.driver.now(), 180_000);
  await failureOf(screen.waitFor("never", { timeout: 100 }));
  assert.ok(seen.polls <= 104, `${seen.polls} polls`);
  let ticks = 0;
  const ticking = new TestBackend(9, 1).render((ui) => ui.text(ui.every(500) ? ++ticks : ticks));
  assert.is((await ticking.waitFor("4")).driver.now(), 2000);
});

test("a task that waits for a background one still ends", async () => {
  const view = (ui) => {
    const found = ui.memo("found", [], () => {
      const box = {};
      box.promise = new Promise((resolve) => Object.assign(box, { resolve }));
      return box;
    });
    ui.task("poll", () => ui.sleep(60_000).then(() => found.resolve("Found")), { background: true });
    loading(() => found.promise)(ui);
  };
  (await new TestBackend(20, 1).render(view).settle()).assertContains("Found");
});

test("a task that sleeps for ever is named, with what to write", async () => {
  const forever = async (ui) => {
    for (;;) await ui.sleep(1000);
  };
  const { message } = await failureOf(new TestBackend(20, 1).render(loading(forever)).settle(20));
  assert.match(message, /"load".*background: true/);
});

test("scrollback has what was printed from the first frame on, until it is cleared", async () => {
  const screen = new TestBackend(20, 2, { mode: "inline" }).render((ui) => {
    ui.memo("greet", [], () => ui.app.print("\x1b[1mHello\x1b[0m"));
    if (ui.key("p")) ui.spawn(() => ui.sleep(10).then(() => ui.app.print(() => ui.text("Printed").bold())));
    if (ui.key("c")) ui.app.clear({ scrollback: true });
  });
  await screen.press("p").waitFor("Printed");
  assert.is(screen.scrollback(), "Hello\nPrinted");
  assert.is(screen.press("c").scrollback(), "");
});

test("a backend follows the apps that a program starts on its driver", async () => {
  const screen = new TestBackend(20, 2);
  const ask = (label) => run((ui) => ui.button(label).clicked && ui.quit(label), { driver: screen.driver }).done;
  const program = (async () => [await delay(1).then(() => ask("One")), await delay(1).then(() => ask("Two"))])();
  (await screen.waitFor({ name: "One" })).press("enter");
  (await screen.waitFor("Two")).click({ name: "Two" });
  assert.equal(await program, ["One", "Two"]);
});

test.run();
