import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { textWidth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { TerminalSession, terminal } from "cellwire/terminal";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { isAlive, node, pane, STUBBORN, shows } from "./support.ts";

const RAW = "process.stdin.setRawMode(true); console.log('ready');";

test("a program starts at its pane's size, with its directory and environment, and its exit is known", async () => {
  process.env.TMUX_PANE ??= "%1";
  const script = `const { env, stdout } = process;
    console.log(JSON.stringify([stdout.columns, stdout.rows, process.cwd(), env.ADDED, env.HOME, env.TMUX_PANE, env.TERM]));
    process.exitCode = 3`;
  const session = node(script, { cwd: tmpdir(), env: { ADDED: "é", HOME: undefined } });
  let exit: unknown;
  const screen = new TestBackend(50, 10).render((ui) => {
    exit = terminal(ui, "Shell", session).border().value;
  });
  assert.equal(await session.exited, { code: 3, signal: null });
  assert.equal(JSON.parse(session.transcript()), [48, 8, realpathSync(tmpdir()), "é", null, null, "xterm-256color"]);
  screen.assertContains("[48,8");
  assert.equal(exit, { code: 3, signal: null });
});

test("a program reads what is typed, hears of a resize, and is interrupted by Ctrl+C", async () => {
  const session = node(`process.stdin.on("data", (line) => console.log("got " + line));
    process.stdout.on("resize", () => console.log("size " + process.stdout.columns)); console.log("ready")`);
  const screen = new TestBackend(30, 10).render((ui) => terminal(ui, "Shell", session));
  await shows(session, /ready/);
  screen.type("hé").press("backspace").type("i\n").resize(40, 10);
  await Promise.all([shows(session, /got hi/), shows(session, /size 40/)]);
  screen.assertContains("got hi").press("ctrl+c");
  assert.equal(await session.exited, { code: null, signal: "SIGINT" });
  assert.not(screen.app.interrupted);
});

test("a command that cannot run shows why", async () => {
  for (const [options, code, message] of [
    [{ command: "no-such-command" }, 127, "no-such-command: command not found"],
    [{ command: "ls -l" }, 127, "ls -l: command not found. Put its arguments in args"],
    [{ command: "./package.json" }, 126, "./package.json: not an executable file"],
    [{ command: "node", cwd: "/no/where" }, 126, "node: there is no directory /no/where to run it in"],
  ]) {
    const session = new TerminalSession(options);
    new TestBackend(60, 3).render((ui) => terminal(ui, "Shell", session)).assertContains(message);
    assert.equal([await session.exited, session.error.message], [{ code, signal: null }, message]);
  }
});

test("all output is in, byte for byte, when exited resolves, though the app is busy as the program ends", async () => {
  const session = node(`process.stdout.write(Buffer.concat([Buffer.from("漢é".repeat(40000)), Buffer.of(255, 33)]))`);
  const chunks = [];
  session.on("output", (bytes) => {
    chunks.push(bytes);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  });
  await session.exited;
  assert.ok(Buffer.concat(chunks).equals(Buffer.concat([Buffer.from("漢é".repeat(40000)), Buffer.of(255, 33)])));
  assert.ok(session.transcript() === `${"漢é".repeat(40000)}\ufffd!`);
});

test("a large paste waits for a program that is not reading, and arrives whole", async () => {
  const session = node(`${RAW} let count = 0; setTimeout(() => {}, 20000);
    process.on("SIGUSR2", () => process.stdin.on("data", (bytes) => {
      count += bytes.length;
      process.stdout.write(bytes);
      if (bytes.includes("!")) console.log("\\ncount", count);
    })); console.log("listening")`);
  await shows(session, /listening/);
  session.send({ type: "paste", text: `${"x".repeat(200_000)}!` });
  process.kill(session.pid, "SIGUSR2");
  await shows(session, /count 200001/);
  assert.equal(await session.close(), { code: null, signal: "SIGHUP" });
});

test("a program that floods the pane, with queries too, can be interrupted", async () => {
  const session = node(`for (;;) fs.writeSync(1, "flood\\x1b[c\\n".repeat(1000))`, { scrollback: 100 });
  const screen = new TestBackend(30, 10).render((ui) => terminal(ui, "Shell", session));
  let bytes = 0;
  await new Promise((resolve) =>
    session.on("output", ({ length }) => {
      bytes += length;
      if (bytes > 1e6) resolve();
    }),
  );
  screen.press("ctrl+c");
  assert.is((await session.exited).signal, "SIGINT");
  assert.ok(session.scrollback().split("\n").length <= 100);
});

test("close ends all that the program started, though they ignore SIGHUP", async () => {
  const session = node(STUBBORN);
  const pids = (await shows(session, /pids (.*) \./))[1].split(" ").map(Number);
  assert.equal(pids.map(isAlive), [true, true, true]);
  assert.equal(await session.close(), { code: null, signal: "SIGKILL" });
  assert.equal(pids.filter(isAlive), []);
});

test("a program that ends takes its background jobs with it", async () => {
  const session = node(`const stay = 'process.on("SIGHUP", () => {}); setTimeout(() => {}, 60000); console.log()';
    const child = child_process.spawn(process.execPath, ["-e", stay]);
    child.stdout.on("data", () => { console.log(child.pid + ""); process.exit(); })`);
  assert.is((await session.exited).code, 0);
  assert.match(session.transcript(), /^\d+$/);
  assert.not(isAlive(Number(session.transcript())));
});

test("a session that no pane shows can be tied to an app", async () => {
  const screen = new TestBackend().render(() => {});
  const session = node("setTimeout(() => {}, 60000)", { width: 40 }).closeWith(screen.app);
  screen.app.stop();
  await screen.app.done;
  assert.is(session.exit.signal, "SIGHUP");
});

test("the styled transcript has whole lines in their colours, from the scrollback on", () => {
  const session = new TerminalSession({ width: 4, height: 2 });
  session.write("\x1b[31mfailed\x1b[m\n\nok\x1b[44m\x1b[K\x1b[m\n\n");
  assert.equal(session.styledTranscript(), [
    [
      { text: "fail", fg: "red" },
      { text: "ed", fg: "red" },
    ],
    [],
    [{ text: "ok" }],
  ]);
});

test("a frame that the program marks is announced when it is whole, or late", async () => {
  const session = new TerminalSession();
  const seen = [];
  session.on("change", () => seen.push(session.transcript()));
  for (const piece of ["\x1b[?2026ha", "b", "c\x1b[?2026l", "\x1b[?2026hd"]) session.write(piece);
  assert.equal(seen, ["abc"]);
  await new Promise((resolve) => setTimeout(resolve, 250));
  assert.equal(seen, ["abc", "abcd"]);
});

test("a session with no command leaves no timer, even after it is made narrower", () => {
  const before = process.getActiveResourcesInfo();
  const session = new TerminalSession();
  session.write("row\n".repeat(100));
  session.resize(10, 5);
  assert.equal(process.getActiveResourcesInfo(), before);
});

test("a huge count in a sequence does no more than fill the screen", () => {
  const session = new TerminalSession({ width: 4, height: 2 });
  session.write([..."STLMIZ"].map((final) => `\x1b[2000000000${final}`).join(""));
  session.write("x\x1b[2000000000b");
  assert.is(session.transcript(), "x".repeat(9));
});

test("any text, cut anywhere, takes the columns that layout gives it, and the pane shows the session's cells", () => {
  const pieces = ["a", " ", "漢", "e\u0301", "👍🏽", "👨‍👩‍👧", "❤️", "🇫🇷", "क्षि", "\u200b", "\ufeff", "한"];
  const styles = ["", "\x1b[m", "\x1b[1;4;92m", "\x1b[7;38;5;9m", "\x1b[2;3;9;48;2;9;8;7m"];
  const word = fc.tuple(fc.constantFrom(...styles), fc.constantFrom(...pieces));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), fc.nat(), (words, cut) => {
      const { session, screen } = pane(30, 2);
      const bytes = Buffer.from(words.flat().join(""));
      session.write(bytes.subarray(0, cut % (bytes.length + 1)));
      session.write(bytes.subarray(cut % (bytes.length + 1)));
      assert.is(session.cursor.x, textWidth(words.map(([, text]) => text).join("")));
      const cells = (buffer) => Array.from({ length: 30 }, (_, x) => buffer.cell(x, 0));
      assert.equal(cells(screen.buffer), cells(session.buffer));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.run();
