import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, ended, notes, programsOf, session } from "./session.ts";

test.after.each(cleanUp);

const program = programsOf("io-programs.ts");

/** Runs a program with stand-ins for the clipboard's tools, and returns what each was given. */
async function copied(name, variables, body = 'echo "$(basename $0): $(cat)" >>$NOTES') {
  const { env, folder, read } = notes();
  for (const tool of ["xsel", "pbcopy", "tmux"])
    writeFileSync(join(folder, tool), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const pty = await session(program(name), { env: { ...env, ...variables, PATH: `${folder}:${process.env.PATH}` } });
  if (name === "copier") {
    await pty.waitFor("ready");
    pty.write("cq");
  }
  await pty.waitFor(ended(0));
  return read()
    .replace(/xsel|pbcopy/g, "system")
    .split("\n")
    .filter(Boolean)
    .sort();
}

test("in a local session the last copy reaches the system's clipboard before done", async () => {
  assert.equal(await copied("copier", {}), ["system: second é"]);
  assert.equal(await copied("copier", { TMUX: "set" }), ["system: second é", "tmux: second é"]);
});

test("over SSH, and from a test, the system's clipboard is left alone", async () => {
  assert.equal(await copied("copier", { SSH_CONNECTION: "set", TMUX: "set" }), ["tmux: second é"]);
  assert.equal(await copied("mocked", { TMUX: "set" }), []);
});

test("a clipboard tool that fails does the app no harm", async () => {
  assert.equal(await copied("copier", { TMUX: "set" }, "echo failed >>$NOTES; exit 1"), ["failed", "failed"]);
});

test.run();
