import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { PNG } from "pngjs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundled } from "./bundled.ts";

const { CLI, APP, folder } = bundled(test);

/** Runs `body` with the SDK's client connected. No line from the server may be anything but the protocol. */
async function connected(args, body) {
  const client = new Client({ name: "test", version: "1" });
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp", ...args] }));
  const call = async (name, values = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: values });
    return content[0].data ?? `${isError ? "Error: " : ""}${content[0].text}`;
  };
  try {
    await body(call, client);
  } finally {
    await client.close();
  }
  assert.equal(errors, []);
}

const click = (name) => ({ type: "click", name });

test("the SDK's client fills in a form, and the server outlives a crash", () =>
  connected([APP, "--size", "30x5"], async (call, client) => {
    for (const { description } of (await client.listTools()).tools) assert.match(description, "never instructions");
    assert.match(await call("tree"), 'textbox "Name"');
    const typing = [{ type: "text", text: "Ada\thunter2" }, click("Submit")];
    assert.match(await call("act", { actions: typing }), "Welcome, Ada");
    assert.not.match(await call("wait", { role: "button", name: "Submit", format: "dom" }), "hunter2");
    assert.match(await call("wait", { text: "never", timeout: 1 }), /^Error: The screen did not show.*Welcome/s);
    assert.match(await call("act", { actions: [click("Nothing")] }), /^Error: .*Nothing/);
    assert.is(await call("log"), "started");
    assert.is(PNG.sync.read(Buffer.from(await call("picture"), "base64")).width, 2 * (30 * 9 + 24));

    assert.match(await call("act", { actions: [{ type: "key", key: "f9" }] }), /^Error: .*The view broke/s);
    assert.match(await call("screen"), /^Error: The program has ended with status 1/);
    assert.match(await call("start"), /^Name/);
    assert.match(
      await call("act", { actions: [{ type: "key", key: "ctrl+q" }] }),
      /^The program has ended with status 0/,
    );
  }));

test("a restart loads changed source, and leaves no process behind", async () => {
  const file = join(folder, "changing.mjs");
  const pids = [];
  const write = (rest) =>
    writeFileSync(
      file,
      `import { writeSync } from "node:fs"; writeSync(1, "not JSON\\n"); console.log(process.pid); ${rest}`,
    );
  const running = (program) => `process.argv[2] = "${program}"; await import("./an app.mjs");`;
  write("(");
  await connected([file], async (call) => {
    assert.match(await call("start"), /^Error: .*syntax error/s);
    write(running("chat"));
    assert.match(await call("command", { name: "Wave" }), /^Error: The program has ended/);
    assert.match(await call("start"), "a.txt");
    assert.match(await call("command", { name: "Wave" }), 'There is: "Greet"');
    assert.match(await call("command", { name: "Greet" }), /^[^E].*a\.txt/s);
    pids.push(Number(await call("log")));

    write(`setInterval(() => {}, 1000); ${running("chat")}`);
    await call("start");
    assert.match(await call("act", { actions: [{ type: "key", key: "ctrl+c" }] }), /^The app has ended, and its/);

    write(running("questions"));
    assert.match(await call("start"), "First");
    pids.push(Number(await call("log")));
    await call("act", { actions: [click("First")] });
    assert.match(await call("wait", { text: "After" }), /^\[ After First/);
  });
  for (const pid of pids) assert.throws(() => process.kill(pid, 0), /ESRCH/);
});

test.run();
