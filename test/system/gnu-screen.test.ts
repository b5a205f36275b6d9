import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, notes, programsOf, script } from "../node/session.ts";

test.after.each(cleanUp);

test("a long copy passes through GNU screen, and neither it nor a long title shows as text", async () => {
  const { folder } = notes();
  // SSH_TTY leaves the system's clipboard alone.
  const env = { SCREENDIR: folder, SSH_TTY: "set" };
  const pty = await script(`exec screen -U -c /dev/null ${programsOf("io-programs.ts")("copier")}`, { env });
  await pty.waitFor("ready");
  try {
    pty.write("l");
    await pty.waitFor("copied");
    assert.is(pty.text(), "ready\ncopied");
    assert.ok(pty.output.includes(`\x1b]52;c;${Buffer.from("x".repeat(10_000)).toString("base64")}\x07`));
  } finally {
    pty.write("q");
    await pty.exited();
  }
});

test.run();
