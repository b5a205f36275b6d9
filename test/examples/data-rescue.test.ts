/** The data browser in a real pty, ended while it has edits that are not saved. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cleanUp, notes, programsOf, script } from "../node/session.ts";

test.after.each(cleanUp);

const FILE = "Name,City\nAda,Lima\nBo,Oslo\n";

async function edited() {
  const { folder } = notes();
  writeFileSync(join(folder, "people.csv"), FILE);
  // The inner shell says its process id, which the app takes over. The outer one stays, so that no output is lost.
  const app = `sh -c 'echo $$ >pid; exec "$@"' sh ${programsOf("../../examples/data.ts")("people.csv")}`;
  const pty = await script(`cd '${folder}'; trap : HUP; ${app}; echo "status $?"; read line`, { width: 200 });
  await pty.waitFor("Lima");
  pty.write("\r\x05 L\r");
  await pty.waitFor("1 unsaved");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const assertRescued = () =>
    assert.equal([read("people.unsaved-1.csv"), read("people.csv")], ["Name,City\nAda L,Lima\n", FILE]);
  return { pty, pid: Number(read("pid")), assertRescued };
}

for (const [signal, status] of Object.entries({ SIGTERM: 143, SIGHUP: 129 })) {
  test(`${signal} keeps the edited rows in a file, and says so on the main screen`, async () => {
    const { pty, pid, assertRescued } = await edited();
    process.kill(pid, signal);
    await pty.waitFor(`status ${status}`);
    assert.match(pty.text(), /^These edited rows were not saved:\nName,City\nAda L,Lima\nThey are kept in .*unsaved-1/);
    assertRescued();
  });
}

test("closing the terminal keeps them too", async () => {
  const { pty, assertRescued } = await edited();
  pty.hangUp();
  await pty.exited();
  assertRescued();
});

test.run();
