import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, programsOf, REPORT, session } from "../node/session.ts";
import { bundle } from "../support/pty.ts";

test.after.each(cleanUp);

test("with no terminal the tour prints one frame and its bytes, and exits 0", () => {
  const output = execFileSync(process.execPath, [bundle("examples/tour.ts")], { encoding: "utf8" });
  assert.match(output, /╭─ CPU ─.*bytes of the dashboard's last frame.*ESC\[38;2;/s);
  assert.not.match(output, "\x1b");
});

test("on a terminal it switches the depth, follows a resize, and leaves the main screen as it was", async () => {
  const pty = await session(programsOf("../../examples/tour.ts")(), { width: 110, env: { FORCE_COLOR: "3" } });
  await pty.waitFor("bytes in truecolor");
  pty.write("d");
  await pty.waitFor("bytes in 256 colours");
  pty.resize(130, 30);
  await pty.waitFor(() => pty.screen.lines()[1].length === 130);
  pty.write("q");
  await pty.waitFor(REPORT);
  assert.is(pty.text(), ended(0));
});

test.run();
