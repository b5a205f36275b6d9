import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundle } from "../support/pty.ts";
import { cleanUp, ended, program, REPORT, session } from "./session.ts";

test.after.each(cleanUp);

test("app | head -n 1 ends promptly and quietly", async () => {
  const pty = await session(`{ ${program("endless", "inline")}; echo "app $?" >&2; } | head -n 1`);
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `line 0\napp 141\n${ended(0)}`);
});

for (const mode of ["fullscreen", "inline"]) {
  test(`${mode} | cat gives the printed lines, then the last frame once, with no escape`, async () => {
    const pty = await session(`${program("report", mode)} | cat`, { env: { FORCE_COLOR: "3" } });
    await pty.waitFor(REPORT);
    assert.is(pty.output.trimEnd(), `one\r\ntwo\r\nthree\r\nframe 50\r\n${ended(0)}`);
  });
}

test("the installer example gives plain lines through a pipe", async () => {
  const pty = await session(`'${process.execPath}' '${bundle("examples/installer.ts")}' | cat`);
  await pty.waitFor(ended(0));
  assert.match(pty.output, /^(✓ \w+ \d+ kB\r\n){8}Installed 8 packages\.\r\nstatus/);
});

test("a dumb terminal gets no escape, and its keys are read", async () => {
  const pty = await session(program("report"), { env: { TERM: "dumb" } });
  await pty.waitFor("frame 50");
  pty.write("\x03");
  await pty.waitFor("tty same");
  assert.not.match(pty.output, "\x1b");
});

test("on a pipe, work that a frame starts is waited for", async () => {
  const pty = await session(`${program("chain")} | cat`);
  await pty.waitFor(REPORT);
  assert.is(pty.text(), `one two\n${ended(0)}`);
});

test("piped input stays data, and keys come from the controlling terminal", async () => {
  const pty = await session(`printf 'q\\n' | ${program("piped")}`);
  await pty.waitFor('data "q\\n"');
  pty.write("k");
  await pty.waitFor("key k");
  pty.write("q");
  await pty.waitFor(`ended\n${ended(0)}`);
});

if (process.platform === "linux") {
  test("piped input with no controlling terminal: the app draws, asks nothing, and ends by itself", async () => {
    const pty = await session(`printf 'q\\n' | setsid -w ${program("piped", "inline")}`);
    await pty.waitFor(`ended\n${ended(0)}`);
    assert.match(pty.text(), 'data "q\\n"');
  });
}

test.run();
