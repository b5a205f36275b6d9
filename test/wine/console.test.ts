/** Node for Windows on Wine's console. scripts/wine.ts runs this, and sets the variables. */
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, notes, script } from "../node/session.ts";
import { bundle } from "../support/pty.ts";

test.after.each(cleanUp);

async function start() {
  const noted = notes();
  const { WINDOWS_NODE, WINEPREFIX, WINEDEBUG } = process.env;
  assert.ok(WINDOWS_NODE && WINEPREFIX, "Run this with: npm run test:wine");
  const env = { ...noted.env, WINDOWS_NODE, WINEPREFIX, WINEDEBUG };
  const pty = await script(`exec wine "$WINDOWS_NODE" '${bundle("test/wine/app.ts")}'`, { env });
  await noted.waitFor("win32, raw: true");
  return { pty, noted };
}

test("a key arrives through raw mode with no Enter, and the console is given back", async () => {
  const { pty, noted } = await start();
  pty.write("k");
  await noted.waitFor('"k"');
  pty.write("q");
  assert.is((await pty.exited()).exitCode, 0);
  assert.match(noted.read(), "stopped\nraw at exit: false");
});

test("Ctrl+C, which Wine makes a signal even in raw mode, stops the app before the process ends", async () => {
  const { pty, noted } = await start();
  pty.write("\x03");
  assert.is.not((await pty.exited()).exitCode, 0);
  assert.match(noted.read(), "stopped");
});

test.run();
