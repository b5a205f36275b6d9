import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { run } from "cellwire";
import { record, replay, replayAsync, TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGallery } from "../../../examples/gallery/view.ts";
import { signUp } from "../form.ts";

const VERIFY = { verify: true };

function recording(app) {
  let cast = "";
  record(app, (line) => (cast += line));
  return () => cast;
}

const counter =
  (step, color = "green", title = "Counter") =>
  (ui) => {
    const count = ui.state("count", 0);
    if (ui.key("up")) count.value += count.value < 2 ? 1 : step;
    if (ui.key("q")) ui.quit();
    if (title) ui.text(title);
    ui.text(`Count: ${count.value}`).fg(color);
  };

test("a recording of the first release verifies, given the colour that its buttons had", () => {
  const cast = readFileSync(new URL("version-1.cast", import.meta.url));
  assert.throws(() => replay(cast, signUp().view, VERIFY), /recorded "\[ Submit \]" bg=#2e3440/);
  replay(cast, signUp().view, { ...VERIFY, stylesheet: { button: { bg: "#2e3440" } } });
});

test("another recorder's screens are compared too", () => {
  const cast = '{"version":2,"width":20,"height":4}\n[0,"o","Counter\\r\\n\\u001b[32mCount: 0"]';
  replay(cast, counter(1), VERIFY);
  assert.throws(() => replay(cast, counter(1, "red"), VERIFY), /fg=green/);
});

for (const mode of ["fullscreen", "inline"]) {
  test(`${mode}, a replay fails at the first screen that differs`, () => {
    const screen = new TestBackend(20, 4, { mode }).render(counter(1));
    const cast = recording(screen.app);
    for (const key of ["up", "up", "up", "up", "q"]) screen.advance(500).press(key);
    replay(cast(), counter(1), VERIFY);
    replay(cast(), counter(5));
    assert.throws(
      () => replay(cast(), counter(5), VERIFY),
      /at 1.5 s, after 3 .*column 7: recorded "3".* replayed "7"/s,
    );
    assert.throws(() => replay(cast(), counter(1, "red"), VERIFY), /at 0 s.*fg=green.*fg=red/s);
    assert.throws(() => replay(cast(), counter(1, "green", ""), VERIFY), /at 0 s/);
  });
}

test("an input that drew nothing in the recording must draw nothing in the replay", () => {
  const screen = new TestBackend(20, 4).render(counter(0));
  const cast = recording(screen.app);
  screen.press("up", "up").advance(10).press("up");
  assert.throws(() => replay(cast(), counter(1), VERIFY), /after 3 of its inputs/);
  assert.throws(() => replay('{"version":2,"width":9,"height":2}', counter(1), VERIFY), /no screens to verify/);
});

test("random runs of the gallery verify", () => {
  const action = fc.oneof(
    fc.tuple(fc.constant("press"), fc.constantFrom("tab", "enter", "down", "pagedown", "2", "4", "5", "t", "c")),
    fc.tuple(fc.constant("type"), fc.constantFrom("a", "漢", "👩‍💻")),
    fc.tuple(fc.constant("advance"), fc.constantFrom(30, 450)),
    fc.tuple(fc.constant("resize"), fc.integer({ min: 30, max: 90 }), fc.integer({ min: 8, max: 26 })),
    fc.tuple(fc.constantFrom("click", "wheel"), fc.record({ x: fc.nat(29), y: fc.nat(7) })),
  );
  const check = (actions, mode) => {
    const screen = new TestBackend(70, 20, { mode }).render(createGallery());
    const cast = recording(screen.app);
    for (const [name, ...values] of actions) screen[name](...values);
    replay(cast(), createGallery(), VERIFY);
  };
  const actions = fc.array(action, { maxLength: 20, size: "max" });
  fc.assert(fc.property(actions, fc.constantFrom("fullscreen", "inline"), check), { seed: 2, numRuns: 25 });
});

/** Two loads, and a log of their ends among the keys. */
function race(slowMs, fastMs) {
  const log = [];
  const view = (ui) => {
    if (ui.task("slow", () => delay(slowMs)).settled) log.push("slow");
    if (ui.task("fast", () => delay(fastMs)).settled) log.push("fast");
    if (ui.key("k")) log.push("key");
    if (ui.key("s")) ui.spawn(() => delay(fastMs).then(() => log.push("saved")));
    ui.task("never", () => new Promise(() => {}));
    ui.text(log.join(" "));
  };
  return { log, view };
}

test("tasks end in their recorded order, whatever they take in the replay", async () => {
  let finishSlow = (_) => {};
  const slow = new Promise((resolve) => (finishSlow = resolve));
  const { view } = race(1, 1);
  const screen = new TestBackend(40, 1).render((ui) => {
    const task = (name, work) => ui.task(name, name === "slow" ? () => slow : work);
    view({ task, key: (key) => ui.key(key), text: (text) => ui.text(text), spawn: (work) => ui.spawn(work) });
  });
  const cast = recording(screen.app);
  (await screen.press("k").waitFor("fast")).press("k");
  finishSlow(undefined);
  (await (await screen.waitFor("slow")).press("s").waitFor("saved")).press("k");
  const again = race(1, 25);
  await replayAsync(cast(), again.view, VERIFY);
  assert.equal(again.log, ["key", "fast", "key", "slow", "saved", "key"]);
});

test("a run on a real clock, with a task that sleeps, verifies", async () => {
  const view = (ui) => {
    const name = ui.state("name", "");
    name.value = ui.textInput("Name", name.value).value;
    const check = ui.task("check", (signal) => ui.sleep(15, signal).then(() => "free"), { deps: [name.value] });
    if (check.value && name.value === "Ada") ui.quit();
    ui.text(check.value ?? "checking");
  };
  const input = new PassThrough();
  const output = Object.assign(new PassThrough().resume(), { columns: 30, rows: 4, isTTY: true });
  const app = run(view, { input, output });
  const cast = recording(app);
  input.write("A");
  await delay(60);
  input.write("da");
  await app.done;
  (await replayAsync(cast(), view, VERIFY)).assertContains("Ada");
});

test.run();
