import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundle } from "../support/pty.ts";
import { press, startTmux, stopTmux, tmux, waitForPane } from "../support/tmux.ts";

const history = () => tmux("capture-pane", "-p", "-J", "-S", "-");
const waitFor = (pattern) => waitForPane(history, pattern);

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
test.after(async () => {
  await stopTmux();
  rmSync(folder, { recursive: true });
});

test("after a whole session with the agent, tmux's history holds each turn once", async () => {
  const program = bundle("examples/agent.ts");
  // The pane's packages are loaded from beside the bundle.
  symlinkSync(resolve("node_modules"), join(program, "..", "node_modules"));
  const env = { CELLWIRE_AGENT_HOME: join(folder, "home"), NODE: process.execPath, VISUAL: '"$NODE" editor.cjs' };
  const commands = `echo earlier output; SHELL=sh "$NODE" "${program}"; echo "status $?"`;
  startTmux(commands, { height: 20, cwd: folder, env });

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
