import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, notes, program, script, session, unbalancedModes } from "./session.ts";

test.after.each(cleanUp);

const count = (text, part) => text.split(part).length - 1;

for (const mode of ["fullscreen", "inline"]) {
  test(`${mode}: Ctrl+Z, bg, a resize and fg`, async () => {
    const { env, read, waitFor } = notes();
    const steps = "echo stopped; read line; bg >/dev/null; echo background; read line; fg >/dev/null; echo status $?";
    const pty = await script(`set -m; ${program("worker", mode)}; ${steps}; exec sleep 60`, { env });
    await pty.waitFor("spin");
    pty.write("\x1a");
    await pty.waitFor("stopped");
    assert.equal(unbalancedModes(pty.output), []);

    const stoppedAt = pty.output.length;
    pty.write("\r");
    await pty.waitFor("background");
    pty.resize(60, 20);
    if (process.platform === "linux") {
      process.kill(Number.parseInt(read(), 10), "SIGUSR2");
      await waitFor("working");
    }
    pty.write("echoed");
    await pty.waitFor("echoed");
    assert.not.match(pty.output.slice(stoppedAt), "\x1b");

    pty.write("\r");
    await pty.waitFor(/┌─{58}┐\n│ready 60x20 key none +│\n│spin/);
    pty.write("q");
    await pty.waitFor("status 0");
    assert.equal(unbalancedModes(pty.output), []);
  });

  for (const stdin of ["", "true |"]) {
    test(`${mode}: a child under suspend gets every key${stdin && ", with standard input piped"}`, async () => {
      const pty = await session(`${stdin} ${program("suspend", mode)}`);
      await pty.waitFor("ready");
      pty.write("e");
      await pty.waitFor("child asks");
      assert.equal(unbalancedModes(pty.output), []);
      pty.write("quick\r");
      await pty.waitFor(/ready 80x24 key none.*\n│result 0/);
      pty.write("m");
      await pty.waitFor("result ENOENT");
      pty.write("q");
      await pty.waitFor(ended(0));
      assert.match(pty.text(), "child got quick");
      assert.equal(unbalancedModes(pty.output), []);
    });
  }
}

test("Ctrl+C under suspend ends the child and not the app", async () => {
  const pty = await script(`exec ${program("suspend")}`);
  await pty.waitFor("ready");
  pty.write("e");
  await pty.waitFor("child asks");
  pty.write("\x03");
  await pty.waitFor("result null");
});

test("Ctrl+Z with no shell to return to leaves the app running", async () => {
  const pty = await script(`exec ${program("basic")}`);
  await pty.waitFor("ready");
  pty.write("\x1a");
  await pty.waitFor(() => count(pty.output, "ready") === 2);
  pty.write("k");
  await pty.waitFor("key k");
});

test("inline: other output appears once, above an intact frame", async () => {
  const pty = await session(program("basic", "inline"));
  await pty.waitFor("ready");
  pty.write("w");
  await pty.waitFor(/^A\nB\n?.*Warning: C\n(.*\n)?┌─{78}┐\n│ready.*│\n└─{78}┘$/);
});

test("fullscreen: other output is kept, and printed at exit", async () => {
  const pty = await session(program("basic"));
  await pty.waitFor("ready");
  pty.write("wk");
  await pty.waitFor("key k");
  assert.not.match(pty.output, "Warning");
  pty.write("q");
  await pty.waitFor(ended(0));
  assert.match(pty.text(), /^A\nB\n?.*Warning: C\n/);
});

test("while the terminal stalls the program runs on, frames are skipped and no printed line is lost", async () => {
  const { env, waitFor } = notes();
  const pty = await script(`exec ${program("busy", "inline")}`, { env: { ...env, COLORTERM: "truecolor" } });
  await pty.waitFor("└");
  pty.stall(true);
  process.kill(pty.pid, "SIGUSR2");
  if (process.platform === "linux") await waitFor("changed");
  pty.stall(false);
  await pty.waitFor("step 120.");
  const printed = pty.screen.history().filter((line) => line.startsWith("line"));
  assert.equal(
    printed,
    Array.from({ length: 120 }, (_, index) => `line ${index + 1}`),
  );
  // A frame is 27 KB, and the kernel and the test's own stream hold a few of them.
  if (process.platform === "linux") assert.ok(count(pty.output, "step") <= 8);
});

test.run();
