import { appendFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, notes, program, script } from "./session.ts";

test.after.each(cleanUp);

/** An answer to one of the app's questions could land straight after the ESC. */
const SILENT = { replies: false };

test("a bare ESC is the Escape key after a silence", async () => {
  const pty = await script(`exec ${program("blocked")}`, SILENT);
  await pty.waitFor("seen .");
  pty.write("a\x1b");
  await pty.waitFor("seen a escape .");
  pty.write("\x1b[99;5u");
  assert.is((await pty.exited()).exitCode, 0);
});

test("a sequence is not split by the program being too busy to read its second half", async () => {
  const { env, waitFor } = notes();
  const pty = await script(`exec ${program("blocked")}`, { ...SILENT, env });
  await pty.waitFor("seen .");
  pty.write("b\x1b");
  await waitFor("blocked");
  pty.write("[A");
  await new Promise(setImmediate);
  appendFileSync(env.NOTES, "sent");
  await pty.waitFor(/seen b .* \./);
  assert.is(pty.text(), "seen b up .");
});

test.run();
