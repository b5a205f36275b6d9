import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { replay } from "cellwire/capture";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundled } from "../capture/cli/bundled.ts";
import { signUp } from "../capture/form.ts";
import { call } from "../capture/inspector/serve.ts";

const { folder, CLI, APP, cellwire } = bundled(test);
const shot = (...args) => cellwire(["shot", APP, ...args]);

function fails({ status, stdout, stderr }, expected, message) {
  assert.match(stderr, message);
  assert.equal([status, stdout], [expected, ""]);
}

test("--help and --version", () => {
  assert.match(cellwire(["shot", "--help"]).stdout, /^Usage: cellwire/);
  assert.is(cellwire(["--version"]).stdout, `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});

test("shot does its actions in order, and keeps the app's own output apart", () => {
  const actions = [
    "--type",
    "Ad",
    "--keys",
    "left X end",
    "--input",
    '{"type":"text","text":"a"}',
    "--click",
    "Submit",
  ];
  const { status, stdout, stderr } = shot("--size", "30x5", ...actions, "--advance", "2000");
  assert.equal([status, stderr], [0, "started\n"]);
  assert.match(stdout, /^Name.*\n.*\n.*\nWelcome, AXda\n30x5, 2 s\n$/);
});

test("shot prints each format", () => {
  const starts = {
    html: /^<!doctype html>/,
    svg: /^<svg /,
    json: /^\{"width":80,/,
    tree: /^application /,
    dom: /^\{"role"/,
  };
  for (const [format, start] of Object.entries(starts)) assert.match(shot("--format", format).stdout, start);
  const { stdout } = shot("--format=ansi", "--depth=256", "--size=9x2", "--", "chalk");
  assert.is(stdout, "\x1b[38;5;174mwarm\x1b[0m 0\n\n");
});

test("shot gives identical bytes on 20 runs under different environments", () => {
  const environments = [
    { NO_COLOR: "1" },
    { FORCE_COLOR: "0" },
    { FORCE_COLOR: "1", CI: "true" },
    { TERM: "dumb" },
    { TERM: "xterm-kitty", COLORTERM: "truecolor" },
    { TERM: "tmux-256color", TMUX: "x" },
    { TERM_PROGRAM: "iTerm.app", TERM_PROGRAM_VERSION: "3.5" },
    { COLUMNS: "3", LINES: "1" },
    { LANG: "tr_TR.UTF-8", TZ: "Asia/Tokyo" },
    { LC_ALL: "C", CI: "1", GITHUB_ACTIONS: "true" },
  ];
  for (const depth of ["16", "truecolor"]) {
    const args = ["shot", APP, "--format=ansi", "--depth", depth, "--", "chalk"];
    const outputs = new Set(environments.map((env) => cellwire(args, { env }).stdout));
    assert.is(outputs.size, 1);
    assert.match([...outputs][0], depth === "16" ? /\[[39]\dmwarm/ : /38;2;215;119;87mwarm/);
  }
});

test("shot prints the last screen of a program that exits when its app quits", () => {
  const { status, stdout } = shot("--keys", "B y e ctrl+q x");
  assert.equal([status, /Bye\n/.test(stdout)], [0, true]);
});

test("shot waits for tasks, and names one that never ends", () => {
  assert.match(shot("--", "loading").stdout, /^Loaded/);
  fails(shot("--timeout", "1", "--", "stuck"), 1, /"forever".*--no-settle/s);
  assert.match(shot("--no-settle", "--", "stuck").stdout, /^Waiting/);
});

test("shot follows a program from one app to the next", () => {
  assert.match(shot("--keys", "enter", "--", "questions").stdout, "After First");
  const { status, stdout } = shot("--keys", "enter enter enter", "--", "questions");
  assert.equal([status, stdout.includes("After First")], [0, true]);
});

test("shot runs commands, makes gestures, waits through sleeps, and prints the scrollback", () => {
  const clicks = ["--click", "a.txt", "--click", "a.txt", "--double-click", "a.txt"];
  const args = ["--no-settle", "--command", "Greet", ...clicks, "--wait", "Hello", "--format", "scrollback"];
  assert.is(shot(...args, "--", "chat").stdout, "Opened\nHello\n");
  fails(shot("--wait-gone", "a.txt", "--timeout", "1", "--", "chat"), 1, /did not stop showing "a.txt".*│.*a\.txt/s);
  fails(shot("--command", "Wave", "--", "chat"), 1, /There is: "Greet"/);
});

test("explore starts a program afresh for each run, outlives its exit, and prints a command that repeats the fault", () => {
  const found = cellwire(["explore", APP, "--", "fragile"]);
  const steps = JSON.stringify(Array(3).fill(["press", "+"]));
  fails(found, 1, /threw Error: Too many.*shrunk to 3/s);
  assert.match(found.stderr, `explore '${APP}' --size 80x24 --steps '${steps}' -- fragile`);
  fails(cellwire(["explore", APP, "--steps", steps, "--", "fragile"]), 1, /Too many/);
  assert.match(cellwire(["explore", APP, "--steps", "40", "--", "questions"]).stdout, "No fault in 40 steps");
  fails(cellwire(["explore", APP, "--steps", "[1]"]), 2, /a list such as/);
});

test("a signal ends explore, though the program answers it with an exit of its own", async () => {
  const args = [CLI, "explore", APP, "--steps", "1000000000", "--", "graceful"];
  const child = spawn(process.execPath, args, { env: {}, timeout: 20_000, killSignal: "SIGKILL" });
  await once(child.stdout, "data");
  child.kill("SIGTERM");
  assert.equal(await once(child, "exit"), process.platform === "win32" ? [null, "SIGTERM"] : [143, null]);
});

test("wrong arguments have status 2", () => {
  fails(cellwire([]), 2, /^Usage/);
  fails(cellwire(["snap"]), 2, /Unknown command "snap"/);
  fails(cellwire(["shot"]), 2, /No app is named/);
  fails(shot("--size", "80"), 2, /80x24/);
  fails(shot("--depth", "9"), 2, /none, 16, 256, truecolor/);
  fails(shot("--format", "gif"), 2, /text, html, svg/);
  fails(shot("--keys", "entr"), 2, /Unknown key "entr"/);
  fails(shot("--keys", "tab", "enter"), 2, /Unexpected argument "enter"/);
  fails(shot("--colour"), 2, /--colour/);
});

test("a failure of the app, an action or a file has status 1", () => {
  fails(cellwire(["shot", "missing.js"]), 1, /no file missing\.js/);
  writeFileSync(join(folder, "broken.mjs"), "run(");
  fails(cellwire(["shot", join(folder, "broken.mjs")]), 1, /broken\.mjs.*syntax error/);
  fails(shot("--", "nothing"), 1, /without calling run/);
  fails(shot("--keys", "f9"), 1, /The view broke\n\s+at /);
  fails(shot("--click", "Send"), 1, /Nothing matches[\s\S]*"Submit"/);
  fails(cellwire(["explain", "missing.cast"]), 1, /missing\.cast/);
});

test("TypeScript that this Node cannot load says what to do, and doing it works", () => {
  const file = join(folder, "typed.ts");
  writeFileSync(file, 'import "./an app.mjs";\nenum NeedsCompiling { A }\nconsole.log(NeedsCompiling.A);');
  fails(cellwire(["shot", file]), 1, /NODE_OPTIONS="--import tsx"/);
  assert.match(cellwire(["shot", file], { env: { NODE_OPTIONS: "--import tsx" } }).stdout, "Submit");
});

test("serve prints its address, takes input and resizes, logs the console, records, and ends with the app", async () => {
  const cast = join(folder, "served.cast");
  const child = spawn(process.execPath, [CLI, "serve", APP, "--port=0", "--record", cast], {
    env: { CELLWIRE_TOKEN: "t" },
  });
  const exited = once(child, "exit");
  try {
    const { port } = new URL(String((await once(child.stdout, "data"))[0]));
    const ask = (path, body) => call(port, path, { body, headers: { Authorization: "Bearer t" } });
    assert.is((await call(port, "/tree")).status, 401);
    const input = [
      { type: "text", text: "Ada" },
      { type: "resize", width: 33, height: 7 },
    ];
    assert.match((await ask("/input", input)).text, /Ada[\s\S]*33x7/);
    assert.is((await ask("/log")).text, "started\n");
    fails(cellwire(["serve", APP, "--port", port]), 1, /already in use/);
    assert.is((await ask("/input", { type: "key", key: "ctrl+q" })).status, 200);
    assert.equal(await exited, [0, null]);
    replay(readFileSync(cast), signUp().view).assertContains("Ada").assertContains("33x7");
  } finally {
    child.kill();
  }
});

test("explain reads a stream, and casts of each version, whose sequences may be cut in two", () => {
  const explain = (input) => cellwire(["explain"], { input });
  const red = "ESC[38;5;173m  foreground 173\n";
  assert.is(explain("\x1b[38;5;173m").stdout, red);
  const cut = '[0.5,"o","\\u001b[38;"]\r\n[1,"o","5;173m"]\r\n[2,"i","\\u001b[A"]\r\n';
  assert.is(
    explain(`\ufeff{"width":8,"height":2,"version":2}\r\n${cut}\r\n`).stdout,
    `asciicast of 8x2\n0.500 s  output\n  ${red}1.000 s  output\n2.000 s  input "\\x1b[A"\n  key up\n`,
  );
  assert.match(explain(`{"version":3,"term":{"cols":8,"rows":2}}\n${cut}`).stdout, "3.500 s  input");
  const first = { version: 1, width: 8, height: 2, stdout: [[1, "\x1b[38;5;173m"]] };
  assert.match(explain(JSON.stringify(first, null, 2)).stdout, `1.000 s  output\n  ${red}`);
  fails(explain('{"version":2,"width":8,"height":2}\n[0,"o"'), 1, /Line 2 of the recording/);
});

test("a file that is not a script gets one line that suggests --exec", () => {
  for (const file of [process.execPath, "README.md", "vim"]) {
    fails(cellwire(["shot", file]), 1, /^cellwire: .* cellwire shot --exec -- .*\n$/);
  }
});

test("a cancelled question ends shot as quietly as it ends the program", () => {
  const { status, stdout, stderr } = shot("--keys", "escape", "--", "prompt");
  assert.equal([status, stderr], [130, ""]);
  assert.match(stdout, "Sure?");
});

test("--format png gives a picture at twice the size of the SVG", () => {
  const { stdout } = cellwire(["shot", APP, "--size", "30x5", "--format", "png"], { encoding: "buffer" });
  const { width, height } = PNG.sync.read(stdout);
  assert.equal([width, height], [588, 228]);
});

test("a missing optional package is named with its install command", () => {
  const bare = mkdtempSync(join(tmpdir(), "cellwire-"));
  buildSync({
    entryPoints: ["capture/cli/main.ts"],
    outfile: join(bare, "cli.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
  });
  const complaint = (...args) => spawnSync(process.execPath, [join(bare, "cli.mjs"), ...args], { env: {} }).stderr;
  assert.match(`${complaint("shot", APP, "--format", "png")}`, "Run: npm install @resvg/resvg-js\n");
  assert.match(`${complaint("mcp", APP)}`, "Run: npm install @modelcontextprotocol/server\n");
  assert.match(`${complaint("shot", "--exec", "sh")}`, "Run: npm install @xterm/headless @lydell/node-pty\n");
  rmSync(bare, { recursive: true });
});

test.run();
