import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, notes, program, programsOf, script } from "../node/session.ts";
import { bundle } from "../support/pty.ts";
import { press, socketName, startTmux as start, stopTmux, tmux, waitForPane } from "../support/tmux.ts";

const history = () => tmux("capture-pane", "-p", "-S", "-").trimEnd();
const waitFor = (pattern) => waitForPane(history, pattern);
const numbers = (length) => Array.from({ length }, (_, index) => `${index + 1}\n`).join("");
const box = (width, height = 24) => `┌─{${width - 2}}┐\n│ready ${width}x${height} key \\w+ +│\n└─{${width - 2}}┘`;
/** tmux's own view of the modes, which for a shell is all off but the cursor and wrapping. */
const modes = () =>
  tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{mouse_sgr_flag} #{cursor_flag}#{wrap_flag}").trim();

test.after.each(() => stopTmux().finally(cleanUp));

const REPORT = 'status=$?; stty -icanon min 0 time 1; echo "status $status, unread [$(cat | od -An -c)]"';

for (const mode of ["fullscreen", "inline"]) {
  for (const [key, status, shows] of [
    ["q", 0, ""],
    ["C-c", 130, ""],
    ["t", 1, "the view failed"],
    ["r", 1, "nobody caught this"],
    ["x", 3, ""],
  ]) {
    test(`${mode}: ${key} ends with status ${status} and the pane as it was`, async () => {
      start(`seq 3; ${program("basic", mode)}; ${REPORT}`);
      await waitFor("ready");
      assert.is(modes(), mode === "inline" ? "000 01" : "111 01");
      press(key);
      await waitFor(`^${numbers(3)}[^]*${shows}[^]*status ${status}, unread \\[\\]$`);
      assert.is(modes(), "000 11");
      assert.is(history().includes("ready 80x"), mode === "inline");
    });
  }

  test(`${mode}: SIGTERM leaves the pane as it was`, async () => {
    const { env, read } = notes();
    start(`${program("worker", mode)}; ${REPORT}`, { env });
    await waitFor("spin \\d");
    process.kill(Number.parseInt(read(), 10), "SIGTERM");
    await waitFor("status 143, unread \\[\\]$");
    assert.is(modes(), "000 11");
  });

  test(`${mode}: Ctrl+Z and fg`, async () => {
    start(`set -m; ${program("basic", mode)}; echo stopped; read line; fg >/dev/null; ${REPORT}`);
    await waitFor("ready");
    press("C-z");
    await waitFor("stopped");
    assert.is(modes(), "000 11");
    press("Enter");
    await waitFor(box(80));
    press("q");
    await waitFor("status 0, unread \\[\\]$");
  });
}

test("an app that ends at once leaves no answer for the shell, and no title", async () => {
  start(`${program("instant")}; ${REPORT}`);
  await waitFor("^status 0, unread \\[\\]$");
  assert.not.match(tmux("display", "-p", "#{pane_title}"), "Gi=");
});

test("a frame taller than the pane keeps all history, once, through changes and prints", async () => {
  start(`seq 100; ${program("tall", "inline")}`, { height: 10 });
  for (let version = 0; version < 20; version++) {
    await waitFor(`row 26 version ${version}\\.`);
    press("n", "p");
  }
  const frame = (rows) => `^${numbers(100)}(printed\n){20}(│row .*\n){${rows - 1}}└─+┘$`;
  await waitFor(frame(10));
  for (const height of [6, 12]) {
    tmux("resize-window", "-y", String(height));
    await waitFor(frame(height));
  }
});

test("resizing leaves one box under all the history", async () => {
  start(`seq 8; ${program("basic", "inline")}`);
  await waitFor("ready");
  press("k");
  await waitFor("key k");
  for (const width of [50, 30, 80]) {
    tmux("resize-window", "-x", String(width));
    await waitFor(`^${numbers(8)}${box(width)}$`);
  }
});

test("resizing around a caret leaves one box under all the history", async () => {
  start(`seq 40; ${program("field", "inline")}`);
  await waitFor("ready");
  for (const [width, height] of [
    [50, 20],
    [30, 24],
    [80, 15],
  ]) {
    tmux("resize-window", "-x", String(width), "-y", String(height));
    await waitFor(`^${numbers(40)}┌─{${width - 2}}┐\n│ready ${width}x${height} [^┌]*┘$`);
  }
});

test("other output appears once above the frame, and an unfinished line is kept", async () => {
  start(`printf unfinished; ${program("basic", "inline")}`);
  await waitFor("ready");
  press("w");
  await waitFor(`^unfinished\nA\nB\n?.*Warning: C\n(.*\n)?${box(80)}$`);
});

test("the installer leaves its steps and its last frame", async () => {
  start(`'${process.execPath}' '${bundle("examples/installer.ts")}'; ${REPORT}`);
  await waitFor("^(✓ .*\n){8}Installed 8 packages.*\nstatus 0, unread \\[\\]$");
});

test("a copy reaches tmux's buffer and the terminal outside, with tmux's defaults", async () => {
  // As over SSH, which leaves the system's clipboard alone.
  start(programsOf("io-programs.ts")("copier"), { env: { SSH_TTY: "set" } });
  const client = await script(`exec tmux -L ${socketName()} attach`);
  await client.waitFor("ready");
  client.write("c");
  await client.waitFor(() => client.output.includes(Buffer.from("second é").toString("base64")));
  assert.is(tmux("show-buffer"), "second é");
});

test.run();
