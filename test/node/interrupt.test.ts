import { setTimeout as sleep } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, notes, programsOf, REPORT, script, session, unbalancedModes } from "./session.ts";

test.after.each(cleanUp);

const program = programsOf("io-programs.ts");

async function pressCtrlC(command, env = {}) {
  // SIGINT goes to the whole job. The trap lets the shell live to report.
  const pty = await session(`trap : INT; ${command}`, { env });
  await pty.waitFor("ready");
  pty.write("\x03");
  await pty.waitFor(REPORT);
  assert.equal(unbalancedModes(pty.output), []);
  return pty.text();
}

for (const [what, mode, VARIANT, status] of [
  ["an inline program that does not await done", "inline", "", 130],
  ["a fullscreen one", "fullscreen", "", 130],
  ["one that only catches done's error", "inline", "catches", 130],
  ["one that has a SIGINT listener, through that listener", "inline", "listens", 7],
]) {
  test(`Ctrl+C interrupts ${what}`, async () => {
    const { env, read } = notes();
    assert.match(await pressCtrlC(program("loop", mode), { ...env, VARIANT }), ended(status));
    assert.is(read(), "");
  });
}

test("Ctrl+C also reaches the program's children, and the script that runs it", async () => {
  const { env, waitFor } = notes();
  const pty = await script(`${program("loop")}; echo next command`, { env: { ...env, VARIANT: "child" } });
  await pty.waitFor("ready");
  pty.write("\x03");
  await waitFor("child stopped");
  assert.is((await pty.exited()).signal, 2);
  assert.not.match(pty.text(), "next command");
});

for (const [VARIANT, status] of [
  ["race", 130],
  ["catch", 130],
  ["then", 130],
  ["status", 0],
]) {
  test(`a program that awaits done goes on after Ctrl+C (${VARIANT})`, async () => {
    assert.is(await pressCtrlC(program("awaits"), { VARIANT }), `ready\ninterrupted true\n${ended(status)}`);
  });
}

test("Ctrl+C in an app under another's suspend ends that app alone", async () => {
  assert.match(await pressCtrlC(program("nested")), ended(0));
});

test("Ctrl+C on a mock driver leaves the process alone", async () => {
  const pty = await session(program("mocked"));
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `interrupted true\n${ended(0)}`);
});

test("Ctrl+C from the inspector ends the app, and leaves the process alone", async () => {
  const pty = await session(program("inspected"));
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `ready\ninterrupted true\n${ended(0)}`);
});

// Elsewhere a write to a stalled terminal blocks.
const STALLS = ["a backlog", "nothing to write", "its own SIGTERM listener", "an app that is ending", "a flood"];
if (process.platform === "linux") {
  test("SIGTERM ends a process whose terminal has stalled within 2 s", async () => {
    const terminate = async (VARIANT) => {
      const { env, read, waitFor } = notes();
      // The shell's own report of the signal would wait for the terminal.
      const command = `exec 2>/dev/null; ${program("stalled")}; echo "gone with $?" >>$NOTES`;
      const pty = await session(command, { env: { ...env, VARIANT } });
      await Promise.all([pty.waitFor("ready"), waitFor("\n")]);
      pty.stall(true);
      const pid = Number.parseInt(read(), 10);
      process.kill(pid, "SIGUSR2");
      await waitFor("full");
      await sleep(1500);
      process.kill(pid, "SIGTERM");
      const result = await Promise.race([waitFor("gone with 143"), sleep(2000, "alive", { ref: false })]);
      assert.is.not(result, "alive", `With ${VARIANT}, the process is still there.`);
      pty.stall(false);
      await pty.waitFor("tty same");
    };
    await Promise.all(STALLS.map(terminate));
  });
}

test.run();
