import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TestBackend } from "cellwire/capture";
import { spawnTerminal } from "cellwire/terminal";
import { test } from "uvu";
import * as assert from "uvu/assert";

const PATIENT = { timeout: 20_000 };
const sh = (line, options?) => spawnTerminal("sh", ["-c", line], options);
const failure = (promise) => promise.then(assert.unreachable, (error) => error);
const isGone = (program) => assert.throws(() => process.kill(program.session.pid, 0), /ESRCH/);

async function withVariables(variables, body) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    await body();
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name];
    Object.assign(process.env, before);
  }
}

test("a program is typed at, resized and read until it exits", async () => {
  const program = await sh('echo Name?; read name; echo "Hi $name"; stty size; exit 3', { width: 30, height: 3 });
  await program.waitFor("Name?");
  program.resize(40, 3).type("Zoë 日本").paste(" x").press("enter");
  assert.equal(await program.exited, { code: 3, signal: null });
  assert.equal([program.scrollback(), program.text()], ["Name?\nZoë 日本 x", "Hi Zoë 日本 x\n3 40\n"]);
});

test("keys and clicks come in the form that the program asks for, with a pause after Escape", async () => {
  const program = await spawnTerminal(process.execPath, [
    "-e",
    `process.stdin.setRawMode(true).on("data", (read) => process.stdout.write(JSON.stringify(String(read)).slice(1, -1)));
     console.log("\\x1b[?1h\\x1b[?1000;1006hready")`,
  ]);
  await program.waitFor("ready", PATIENT);
  // The pause is timed where the keys are sent. On a busy machine the program may still read both at once.
  const times = [];
  program.session.on("input", () => times.push(performance.now()));
  await program.press("escape", "up").waitFor("\\u001b\\u001bOA", PATIENT);
  assert.ok(times[1] - times[0] >= 100, `The pause was ${times[1] - times[0]} ms.`);
  await program.clickAt(2, 1).waitFor("[<0;3;2m", PATIENT);
  assert.throws(() => program.click({ name: "OK" }), /no tree/);
  assert.equal(await program.close(), { code: null, signal: "SIGHUP" });
});

test("the program finds the stated terminal, wherever the test runs", () =>
  withVariables({ CI: "1", NO_COLOR: "1", FORCE_COLOR: "0", TMUX: "x", TERM: "dumb", LC_ALL: "C" }, async () => {
    const line = 'echo "$TERM,$COLORTERM,$CI$NO_COLOR$FORCE_COLOR$TMUX$LC_ALL,$OWN"';
    await (await sh(line, { env: { OWN: "own" } })).waitFor("xterm-256color,truecolor,,own");
    await (await sh(line, { colorDepth: 1, env: { CI: "kept" } })).waitFor("xterm,,kept,");
  }));

test("bytes and snapshots are asserted on, with the messages of the other backends", async () => {
  const program = await sh("printf '\\033[1;31mred\\033[m'", { width: 10, height: 1 });
  await program.exited;
  program.assertEmits("\x1b[1;31m").assertNotEmits(/blue/).assertStyled("red", { fg: "red", bold: true });
  assert.throws(() => program.assertEmits("\x1b[32m"), /Expected the frame to emit.*Hex.*Explained/s);
  const screen = new TestBackend(10, 1).render((ui) => ui.text("red"));
  const [ours, theirs] = await Promise.all(
    [program, screen].map((one) => failure((async () => one.assertContains("x"))())),
  );
  assert.is(ours.message, theirs.message);

  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  const [cells, bytes] = [join(folder, "cells.txt"), join(folder, "bytes.txt")];
  await withVariables({ CELLWIRE_UPDATE: "1" }, () =>
    program.assertSnapshot(cells).assertSnapshot(bytes, { bytes: true }),
  );
  assert.match(readFileSync(cells, "utf8"), '0:0-2 "red" bold fg=red');
  await withVariables({ CELLWIRE_UPDATE: "0" }, () => {
    program.assertSnapshot(cells).assertSnapshot(bytes, { bytes: true });
    assert.throws(() => program.clearOutput().assertSnapshot(bytes, { bytes: true }), /differs/);
  });
  rmSync(folder, { recursive: true });
});

test("a wait that fails shows the screen, and ends a program that ignores SIGHUP", async () => {
  const program = await sh("trap '' HUP; echo stuck; sleep 100");
  await program.waitFor("stuck");
  const { message } = await failure(program.waitFor("done", { timeout: 20 }));
  assert.is(message, 'The screen did not show "done" within 20 ms. It shows:\n  │stuck');
  isGone(program);
});

test("a flood is ended at the timeout", async () => {
  const program = await spawnTerminal("yes", ["flood"], { timeout: 500, scrollback: 100 });
  const error = await failure(program.waitFor("never", { timeout: 60_000 }));
  assert.match(error.message, /^yes was ended, as it still ran after 500 ms. It shows:\n {2}│flood/);
  assert.is(await failure(program.exited), error);
  isGone(program);
});

test("output past the limit is refused, and not searched in part", async () => {
  const program = await sh("sleep 100");
  program.session.write(new Uint8Array(16 * 2 ** 20 + 1));
  assert.throws(() => program.assertNotEmits("x"), /16 MiB/);
  program.clearOutput().assertNotEmits("x");
  await program.close();
});

test("what cannot start says why", async () => {
  assert.match((await failure(spawnTerminal("no-such-program"))).message, "command not found");
  assert.match((await failure(spawnTerminal("sh", { width: 3 }))).message, "Write spawnTerminal(");
  assert.match((await failure(sh("true", { timeout: -1 }))).message, "The timeout is -1");
});

test.run();
