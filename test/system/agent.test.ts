import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundle } from "../support/pty.ts";

const tmux = (...args) =>
  execFileSync("tmux", ["-u", "-f", "/dev/null", "-L", `cellwire-agent-${process.pid}`, ...args], { encoding: "utf8" });
const history = () => tmux("capture-pane", "-p", "-J", "-S", "-");
const press = (...keys) => tmux("send-keys", ...keys);

/** tmux can only be polled. */
async function waitFor(pattern: RegExp) {
  for (const deadline = Date.now() + 30_000; !pattern.test(history()); await setTimeout(10))
    assert.ok(Date.now() < deadline, `Waited in vain for ${pattern}. The pane holds:\n${history()}`);
}

/** A program on the alternate screen, which shows each key until it gets a `q`. */
const PAGER = String.raw`process.stdin.setRawMode(true);
process.stdout.write("\x1b[?1049hpager is open\r\n");
process.stdin.on("data", (keys) => {
  if (String(keys) !== "q") return console.log("key", keys[0]);
  console.log("\x1b[?1049lpager has closed");
  process.exit();
});`;
const EDITOR = 'require("node:fs").appendFileSync(process.argv[2], " backoff\\n");';

let folder: string;
test.before(() => {
  folder = mkdtempSync(join(tmpdir(), "cellwire-agent-"));
  writeFileSync(join(folder, "pager.cjs"), PAGER);
  writeFileSync(join(folder, "editor.cjs"), EDITOR);
});
test.after(() => {
  tmux("kill-server");
  rmSync(folder, { recursive: true });
});

test("after a whole session with the agent, tmux's history holds each turn once", async () => {
  const program = bundle("examples/agent.ts");
  // The pane's packages are loaded from beside the bundle.
  symlinkSync(resolve("node_modules"), join(program, "..", "node_modules"));
  const env = { CELLWIRE_AGENT_HOME: join(folder, "home"), NODE: process.execPath, VISUAL: '"$NODE" editor.cjs' };
  const variables = Object.entries(env).flatMap(([name, value]) => ["-e", `${name}=${value}`]);
  const commands = `echo earlier output; SHELL=sh "$NODE" "${program}"; echo "status $?"; exec sleep 60`;
  tmux("new-session", "-d", "-x", "80", "-y", "20", "-c", folder, ...variables, "sh", "-c", commands);

  await waitFor(/What should I call you/);
  press("Ada", "Enter", "Enter", "Enter", "fix the test", "Enter");
  await waitFor(/\[ Apply \]/);
  press("Right", "Enter");
  await waitFor(/Add jitter.*\/ commands/s);

  press('!"$NODE" pager.cjs', "Enter");
  await waitFor(/pager is open/);
  press("Escape");
  await waitFor(/key 27/);
  press("q");
  await waitFor(/pager has closed.*\/ commands/s);

  press("explain", "C-g");
  await waitFor(/❯ explain backoff/);
  press("Enter");
  await waitFor(/Retrying a request/);
  press("C-o", "nowhere");
  await waitFor(/No matches/);
  press("C-u", "not every failure");
  await waitFor(/1 of 1/);
  press("Escape");
  await waitFor(/when it is sent.*\/ commands/s);
  press("C-d");
  await waitFor(/status 0/);

  const turns = [
    "earlier output",
    "What should I call you? · Ada",
    "Hello, Ada.",
    "❯ fix the test",
    "see what fails",
    "✗ backs off",
    "the test expects",
    "Twice as long each time",
    "✓ backs off",
    "All three pass now",
    '❯ !"$NODE" pager.cjs',
    "pager has closed",
    "❯ explain backoff",
    "Retrying a request",
    "function backoff",
    "Not every failure",
    "Asking again changes nothing",
    "Give up after a few",
    "when it is sent",
  ];
  const found = history()
    .split("\n")
    .flatMap((line) => turns.filter((turn) => line.includes(turn)));
  assert.equal(found, turns);
  assert.not.match(history(), /Ask anything|Apply \]|pager is open|Transcript|…/);
  assert.equal(readdirSync(folder, { recursive: true }).sort(), [
    "editor.cjs",
    "home",
    "home/settings.json",
    "pager.cjs",
  ]);
});

test.run();
