import { once } from "node:events";
import { MockDriver } from "cellwire/capture";
import { Cancelled, tasks } from "cellwire/prompts";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNoLogs, failure, gate, terminal } from "./terminal.ts";

test.after.each(assertNoLogs);

const steps = (wait) => [
  { title: "Fetch", run: () => 1 },
  { title: "Lint", skip: true, run: () => assert.unreachable() },
  {
    title: "Build",
    async run({ message, summary }) {
      message("main.ts");
      await wait;
      summary("2 files");
      return "built";
    },
  },
  { title: "Ship", run() {} },
];
const LINES = ["✓ Fetch", "- Lint · skipped", "✓ Build · 2 files", "✓ Ship"];

test("steps run in turn, show their messages, and leave a line each", async () => {
  const screen = terminal();
  const build = gate();
  const results = tasks(steps(build.opened), screen.options);
  await screen.rest();
  screen.shows("⠋ Build · main.ts", "○ Ship");
  assert.is(screen.get({ role: "status", name: "Build" }).value, "working");
  screen.driver.advance(80);
  screen.shows("⠙ Build · main.ts", "○ Ship");
  build.open();
  assert.equal(await results, [1, undefined, "built", undefined]);
  assert.equal(await screen.history(), LINES);
});

test("with no terminal they are plain lines", async () => {
  const driver = new MockDriver(40, 10, { terminal: false });
  await tasks(steps(), { driver });
  assert.is(driver.writtenData, `${LINES.join("\n")}\n`);
});

test("more steps than rows all stay in the history", async () => {
  const screen = terminal(20, 5);
  const titles = Array.from({ length: 30 }, (_, index) => `Step ${index}`);
  const done = tasks(
    titles.map((title) => ({ title, run() {} })),
    screen.options,
  );
  screen.shows("⠋ Step 0", "○ Step 1", "○ Step 2", "  and 27 more");
  await done;
  assert.equal(
    await screen.history(),
    titles.map((title) => `✓ ${title}`),
  );
});

test("a failure is shown and thrown, and stops the rest and the keys typed ahead", async () => {
  const screen = terminal();
  const broken = new Error("No space\nleft");
  const build = gate();
  const done = tasks(steps(build.opened.then(() => Promise.reject(broken))), screen.options);
  screen.type("y\r");
  build.open();
  assert.is(await failure(done), broken);
  assert.equal(await screen.history(), ["✓ Fetch", "- Lint · skipped", "✗ Build · No space left"]);
  assert.equal(screen.driver.typeahead, []);
});

test("cancelling aborts the step's signal, and waits for it to clean up", async () => {
  for (const how of ["ctrl+c", "escape", "signal"]) {
    const screen = terminal();
    const controller = new AbortController();
    const cleanup = gate();
    const run = ({ signal }) => once(signal, "abort").then(() => cleanup.opened);
    const list = [
      { title: "Copy", run },
      { title: "Ship", run: () => assert.unreachable() },
    ];
    const done = tasks(list, { ...screen.options, signal: controller.signal });
    await screen.rest();
    if (how === "signal") controller.abort();
    else screen.press(how);
    await screen.rest();
    screen.shows("⠋ Copy · cancelling…", "○ Ship");
    cleanup.open();
    assert.instance(await failure(done), Cancelled);
    screen.shows("■ Copy · cancelled");
  }
});

test("a second Ctrl+C leaves a step that ignores its signal", async () => {
  const screen = terminal();
  const done = tasks([{ title: "Hang", run: () => gate().opened }], screen.options);
  await screen.rest();
  screen.press("ctrl+c", "ctrl+c").shows("■ Hang · cancelled");
  assert.instance(await failure(done), Cancelled);
});

test.run();
