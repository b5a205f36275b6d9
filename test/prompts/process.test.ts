import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundled } from "../capture/cli/bundled.ts";
import { cleanUp, ended, programsOf, REPORT, session, unbalancedModes } from "../node/session.ts";
import { bundle } from "../support/pty.ts";

test.after.each(cleanUp);

const { APP: WIZARD, cellwire } = bundled(test, "examples/wizard.ts");
const program = programsOf("../prompts/programs.ts");
const KEYS = "Ada\rpar\rn\r";
const ANSWERS = `answers ["Ada","Paris",false]\n${ended(0)}`;
const LINE_DELAY_MS = 150;

/** A session in which keys and the terminal's replies take 150 ms to arrive, in their order. */
async function slowSession(command) {
  const pty = await session(command, { replies: false });
  const send = (data) => setTimeout(pty.write, LINE_DELAY_MS, data);
  pty.screen.onReply(send);
  return { pty, send };
}

test("three questions are answered in one read, and leave three lines", async () => {
  const pty = await session(program("three"));
  await pty.waitFor("Name?");
  pty.write(KEYS);
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `✓ Name? · Ada\n✓ City? · Paris\n✓ Sure? · No\n${ANSWERS}`);
  assert.equal(unbalancedModes(pty.output), []);
});

test("keys that come before the program has started are not lost", async () => {
  const pty = await session(program("three"));
  pty.write(KEYS);
  await pty.waitFor(ANSWERS);
});

for (const [name, across] of [
  ["three", "three questions"],
  ["slow", "an async validate and work between questions"],
  ["steps", "tasks"],
]) {
  test(`with 150 ms of delay on the line, no key is lost across ${across}`, async () => {
    // In one read; in a trickle that ends during the first handover; and in one that goes on through them all.
    const attempts = [0, 10, 90].map(async (pause) => {
      const { pty, send } = await slowSession(program(name));
      await pty.waitFor("Name?");
      for (const keys of pause ? KEYS : [KEYS]) await sleep(pause, send(keys));
      await pty.waitFor(ANSWERS);
      assert.not.match(pty.text(), "^[");
    });
    await Promise.all(attempts);
  });
}

test("a password that is typed ahead on a slow line is never written", async () => {
  const { pty, send } = await slowSession(program("login"));
  await pty.waitFor("User?");
  send("ada\rξξξ\r");
  await pty.waitFor(`answers ["ada",3]\n${ended(0)}`);
  assert.not.match(pty.output, "ξ");
});

for (const [how, name, key, lines] of [
  ["Ctrl+C, uncaught, ends the program quietly with 130", "one", "\x03", [ended(130)]],
  ["so does Escape, as an unhandled rejection with a timer running", "unawaited", "\x1b", [ended(130)]],
  ["so does Ctrl+C in a step that ignores its signal", "hangs", "\x03", [ended(130)]],
  ["caught, it leaves the status alone", "caught", "\x03", ["Cancelled", ended(0)]],
]) {
  test(how, async () => {
    const pty = await session(program(name));
    await pty.waitFor("Name?");
    pty.write(key);
    await pty.waitFor(REPORT);
    assert.equal(pty.text().split("\n"), ["■ Name? · cancelled", ...lines]);
  });
}

test("a caught Ctrl+C from inside a modal leaves the status alone too", async () => {
  const pty = await session(program("modal"));
  await pty.waitFor("OK");
  pty.write("\x03");
  await pty.waitFor(ended(0));
});

test("another error after a cancellation is reported as usual", async () => {
  const pty = await session(program("crashesLater"));
  await pty.waitFor("Name?");
  pty.write("\x03");
  await pty.waitFor(ended(1));
  assert.match(pty.output, "A real fault");
});

test("with standard output captured and input piped, the question is on the terminal", async () => {
  const pty = await session(`x=$(echo data | ${program("one")}); echo "got [$x]"`);
  await pty.waitFor("Name?");
  pty.write("Ada\r");
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `✓ Name? · Ada\ngot [Ada]\n${ended(0)}`);
});

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8", env: {} });

test("with no terminal a question fails by name, and tasks print plain lines", () => {
  const file = bundle("test/prompts/programs.ts");
  const asked = node(file, "one");
  assert.match(asked.stderr, 'Error: The question "Name?" needs a keyboard');
  assert.equal([asked.status, asked.stdout], [1, ""]);
  const { status, stdout } = node(file, "tasks");
  assert.equal([status, stdout], [0, "✓ Fetch\ncompiling\n✓ Build\n"]);
});

test("cellwire shot drives the wizard from its first question to its last step", () => {
  const actions = [
    ["--type", "shop", "--keys", "enter enter"],
    ["--type", "web", "--keys", "enter up enter"],
    ["--keys", "ctrl+a ctrl+a enter right enter enter n enter"],
  ].flat();
  const shot = cellwire(["shot", WIZARD, ...actions]);
  assert.match(shot.stderr, /"name":"shop".*"template":"Web server","port":3001,"tools":\[\],"lineWidth":110/);
  assert.equal([shot.status, shot.stdout.trim()], [0, "- Install · skipped"]);
});

test.run();
