import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundle, openPty } from "../support/pty.ts";

async function chat(height, steps) {
  const pty = await openPty([process.execPath, bundle("examples/chat.ts")], { height });
  try {
    await pty.waitFor("Ask anything");
    await steps(pty);
  } finally {
    pty.close();
  }
}

test("a message of two lines gets a reply, which ends up once above the prompt", () =>
  chat(60, async (pty) => {
    pty.write("how do I\nretry?\r");
    await pty.waitFor(/when it is sent\..*Enter sends/s);
    assert.match(pty.text(), /^❯ how do I\n {2}retry\?\n\n● Retrying a request\n/);
    assert.is(pty.text().match(/Retrying a request/g).length, 1);
    assert.match(pty.text(), /│ 404 +│ +no +│ Asking again/);
  }));

test("the prompt stays in view under a tall reply, and Escape stops it", () =>
  chat(12, async (pty) => {
    pty.write("go\r");
    await pty.waitFor(/catch.*Ask anything.*Escape stops/s);
    pty.write("\x1b");
    await pty.waitFor(/Stopped\..*Enter sends/s);
  }));

test("a slash offers commands, and Tab completes the chosen one", () =>
  chat(24, async (pty) => {
    pty.write("/h");
    await pty.waitFor(/› \/help.*\n {2}\/history/);
    pty.write("\x1b[B\t");
    await pty.waitFor("│ /history");
    pty.write("\r");
    await pty.waitFor("Nothing yet.");
    pty.write("/q\r");
    assert.is((await pty.exited()).exitCode, 0);
  }));

test.run();
