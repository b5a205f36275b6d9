import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, notes, program, REPORT, script, session, unbalancedModes } from "./session.ts";

test.after.each(cleanUp);

const ENDINGS = [
  { cause: "quit", key: "q", status: 0 },
  { cause: "Ctrl+C", key: "\x03", status: 130 },
  { cause: "a throw in the view", key: "t", status: 1, shows: "the view failed" },
  { cause: "a throw that nobody awaits", name: "careless", key: "t", status: 1, shows: "the view failed" },
  { cause: "an unhandled rejection", key: "r", status: 1, shows: "nobody caught this" },
  { cause: "process.exit(3)", key: "x", status: 3 },
];

for (const mode of ["fullscreen", "inline"]) {
  for (const { cause, name = "basic", key, status, shows = "history" } of ENDINGS) {
    test(`${mode}: ${cause} undoes every mode once and keeps the status`, async () => {
      const pty = await session(`echo history; ${program(name, mode)}`, { height: 50 });
      await pty.waitFor("ready");
      pty.write(key);
      await pty.waitFor(ended(status));
      assert.equal(unbalancedModes(pty.output), []);
      assert.match(pty.text(), /^history/);
      assert.match(pty.text(), shows);
      assert.is(pty.text().includes("ready 80x"), mode === "inline");
    });
  }
}

for (const [signal, status] of Object.entries({ SIGTERM: 143, SIGINT: 130, SIGHUP: 129 })) {
  test(`${signal} undoes every mode once, and still kills the process`, async () => {
    const { env, read } = notes();
    const pty = await session(program("worker"), { env });
    await pty.waitFor("spin");
    process.kill(Number.parseInt(read(), 10), signal);
    await pty.waitFor(ended(status));
    assert.equal(unbalancedModes(pty.output), []);
  });
}

test("answers to the first queries do not reach the shell when the app ends at once", async () => {
  const pty = await session(program("instant"));
  await pty.waitFor(REPORT);
  assert.is(pty.text(), ended(0));
});

for (const [key, status] of Object.entries({ q: 0, x: 3 })) {
  test(`mouse reports still on their way do not reach the shell (status ${status})`, async () => {
    const pty = await session(program("basic"), { replies: false });
    pty.screen.onReply((reply) => pty.write(`\x1b[<35;1;1M\x1b[<35;2;1M${reply}`));
    await pty.waitFor("ready");
    pty.write(key);
    await pty.waitFor(REPORT);
    assert.is(pty.text(), ended(status));
  });
}

test("a terminal that never answers holds up neither the first frame nor the exit", async () => {
  const pty = await session(program("basic"), { replies: false });
  await pty.waitFor("ready");
  pty.write("q");
  await pty.waitFor(ended(0));
});

for (const catches of ["", "1"]) {
  test(`a spinner ends when its terminal closes, ${catches ? "with" : "without"} a SIGHUP listener`, async () => {
    const { env, read } = notes();
    const pty = await script(`exec ${program("spinner")}`, { env: { ...env, CATCH_HANGUP: catches } });
    await pty.waitFor("spin");
    pty.hangUp();
    const { exitCode, signal } = await pty.exited();
    if (catches) assert.equal([read(), exitCode, signal], ["done\n", 0, 0]);
    else assert.ok(exitCode === 0 && signal <= 1, `It ended with ${exitCode}, signal ${signal}.`);
  });
}

test("nothing is left after stop: run works again, and then so does standard input", async () => {
  const pty = await session(program("twice", "inline"));
  await pty.waitFor("ready");
  pty.write("q");
  await pty.waitFor("second");
  assert.match(pty.text(), "clean true");
  pty.write("q");
  await pty.waitFor("type");
  pty.write("hello\r");
  await pty.waitFor(ended(0));
  assert.match(pty.text(), "line hello");
  assert.equal(unbalancedModes(pty.output), []);
});

test("a second app on the same terminal is refused, and the first is unharmed", async () => {
  const pty = await session(program("together"), { width: 200 });
  await pty.waitFor(ended(0));
  assert.match(pty.text(), "already running on this terminal");
  assert.equal(unbalancedModes(pty.output), []);
});

test.run();
