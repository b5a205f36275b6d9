/** The code for Windows, run in a Unix pty by a program that says it is on Windows. */
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, program, session, unbalancedModes } from "./session.ts";

test.after.each(cleanUp);

const onWindows = (name, mode, env = {}) => session(program(name, mode), { env: { PLATFORM: "win32", ...env } });

test("the paths taken on Windows ask nothing, ignore Ctrl+Z and end cleanly", async () => {
  const pty = await onWindows("basic");
  await pty.waitFor("ready");
  pty.write("\x1ak");
  await pty.waitFor("key k");
  pty.write("q");
  await pty.waitFor(ended(0));
  assert.equal(unbalancedModes(pty.output), []);
  assert.not.match(pty.output, "\x1b[c");
});

test("an inline app, which could not place a click, leaves the mouse alone", async () => {
  for (const mode of ["inline", "fullscreen"]) {
    const pty = await onWindows("form", mode);
    await pty.waitFor("submits 0");
    assert.is(pty.output.includes("\x1b[?1000h"), mode === "fullscreen");
  }
});

for (const [version, marksPastes] of Object.entries({
  "20.19.0": false,
  "22.16.0": false,
  "22.17.0": true,
  "24.1.0": false,
  "24.2.0": true,
})) {
  test(`on Node ${version}, lines in one read are ${marksPastes ? "keys" : "a paste"}`, async () => {
    const pty = await onWindows("form", "inline", { NODE_VERSION: version });
    await pty.waitFor("submits 0");
    pty.write("one\rtwo");
    await pty.waitFor(marksPastes ? /onetwo\nsubmits 1/ : /one two\nsubmits 0/);
    pty.write("\r");
    await pty.waitFor(`submits ${marksPastes ? 2 : 1}`);
  });
}

test("Ctrl+Break restores the terminal and ends the process", async () => {
  const pty = await onWindows("breakable");
  await pty.waitFor("ready");
  pty.write("b");
  // Unix keeps the last byte of the status 0xC000013A.
  await pty.waitFor(ended(0x3a));
  assert.equal(unbalancedModes(pty.output), []);
});

test("Ctrl+Break is left to a program that listens for it", async () => {
  const pty = await onWindows("breakable", "inline", { LISTENS: "1" });
  await pty.waitFor("ready");
  pty.write("b");
  await pty.waitFor("heard");
  pty.write("q");
  await pty.waitFor(ended(0));
});

test.run();
