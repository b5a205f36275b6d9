/** The coding agent, used from its accessible output alone. */
import { explore } from "cellwire/capture";
import { TerminalSession } from "cellwire/terminal";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createAgent } from "../../examples/agent/view.ts";
import { listen } from "./listener.ts";

/** A program that has ended. */
function ended(output, code) {
  const session = new TerminalSession();
  session.write(output);
  return Object.assign(session, { exited: Promise.resolve({ code, signal: null }) });
}

/** No file and no program is real. */
const machine = {
  listFiles: async () => ["notes.md"],
  readFile: async () => "one\n",
  shell: (line) => ended(`ran ${line}\n`, 0),
  node: (source) => (source.includes("2 **") ? ended("passed\n", 0) : ended("failed\n", 1)),
  edit: async (text) => text,
  loadSettings: async () => undefined,
  async saveSettings() {},
};
const create = () => createAgent(machine, { name: "Ada", vim: false, askFirst: true });

async function ask(message) {
  const user = listen(create(), {}, [70, 24]);
  assert.is(user.first.at(-1), "Focus: Message, edit, blank, Ask anything");
  await user.screen.settle();
  assert.equal(user.type(message), [`> ${message}`]);
  user.screen.press("enter");
  return user;
}

test("an answer is heard once, and so is each list of keys", async () => {
  const user = await ask("explain backoff");
  await user.screen.settle();
  const lines = user.wait(3000);
  assert.ok(
    lines.includes(
      "Wait twice as long after each failure, and add some jitter, so that clients do not all return at once.",
    ),
  );
  assert.is(lines.at(-1), "Honour Retry-After when it is sent.");
  assert.equal(lines, [...new Set(lines)]);
});

test("an edit is heard, approved, and makes the test pass", async () => {
  const user = await ask("fix the test");
  await user.screen.waitFor(() => user.screen.scrollback().includes("Edit demo/retry.js? dialog"));
  assert.match(user.wait(600).join("\n"), /failed.*dialog.*\n- +await wait\(100\);\n\+.*Reject, button/s);
  assert.equal(user.press("right"), ["Apply, button"]);
  user.screen.press("enter");
  await user.screen.settle();
  assert.match(user.wait(3000).join("\n"), /Applied.*passed.*All three pass now/s);
});

test("used at random, its output is only ever added to", async () => {
  assert.is((await explore(create, { accessible: true, mode: "inline", seed: 1, steps: 200 })).steps, 200);
});

test.run();
