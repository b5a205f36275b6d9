import { TestBackend } from "cellwire/capture";
import { TerminalSession, terminal } from "cellwire/terminal";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { listen, numbered, pane } from "./support.ts";

const rows = (screen) => screen.text().split("\n");
const wheel = (screen, action) => screen.driver.simulateMouse({ action, x: 1, y: 1 });

test("what is written shows with its colours, wide characters and cursor, and is in the tree", async () => {
  const { session, screen } = pane(20, 3);
  session.write("\x1b[1;31mred\x1b[0;38;5;200;48;2;1;2;3m漢\x1b[m👨‍👩‍👧e\u0301\nnext");
  await screen.settle();
  assert.is(screen.text(), "red漢👨‍👩‍👧e\u0301\nnext\n");
  const { buffer } = screen;
  assert.equal([buffer.cell(0, 0).fg, buffer.cell(0, 0).bold], ["red", true]);
  assert.equal([buffer.cell(3, 0).fg, buffer.cell(3, 0).bg, buffer.cell(3, 0).width], ["ansi256(200)", "#010203", 2]);
  assert.is(buffer.cell(7, 0).text, "e\u0301");
  assert.equal(buffer.cursor, { x: 4, y: 1 });
  assert.match(screen.get({ role: "log", name: "Shell" }).children[0].name, "next");
  session.write("\x1b[?25l");
  assert.is(screen.buffer.cursor, undefined);
  session.write("\x1bc");
  assert.equal(screen.buffer.cursor, { x: 0, y: 0 });
  assert.equal(screen.app.logs, []);
});

test("the pane gives the session its inner size and no other, and loses no text to it", () => {
  const session = new TerminalSession();
  const sizes = [];
  session.on("resize", (...size) => sizes.push(size));
  session.write("a line that is longer than the pane");
  let hidden = false;
  const screen = new TestBackend(22, 8).render((ui) => {
    ui.text("above");
    terminal(ui, "Shell", session).border().hidden(hidden);
  });
  assert.is(session.transcript(), "a line that is longer than the pane");
  screen.resize(42, 6).resize(0, 0).resize(42, 6);
  hidden = true;
  screen.resize(30, 6);
  assert.equal(sizes, [
    [20, 5],
    [40, 3],
  ]);
  assert.equal(screen.app.logs, []);
});

test("output goes on where it stopped, however the pane's size changes meanwhile", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "漢", "\n"), maxLength: 30, size: "max" });
  const step = fc.tuple(text, fc.integer({ min: 5, max: 20 }), fc.integer({ min: 1, max: 6 }));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
      const { session, screen } = pane(10, 4);
      for (const [output, width, height] of steps) {
        session.write(output);
        screen.resize(width, height);
      }
      assert.is(
        session.transcript(),
        steps
          .map(([output]) => output)
          .join("")
          .trimEnd(),
      );
      assert.equal(screen.app.logs, []);
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 100) },
  );
});

test("with fit, a pane is as tall as its output, and the program's height stays the same", () => {
  const session = new TerminalSession();
  const screen = new TestBackend(12, 10, { mode: "inline" }).render((ui) => {
    terminal(ui, "Build", session, { fit: 3 }).border();
    ui.text("below");
  });
  assert.is(rows(screen).indexOf("below"), 3);
  session.write(numbered(1, 2));
  assert.is(rows(screen).indexOf("below"), 4);
  session.write(`\n${numbered(3, 9)}`);
  assert.is(rows(screen).indexOf("below"), 5);
  screen.assertContains("line 7").assertContains("line 9");
  assert.equal([session.width, session.height, screen.app.logs], [10, 3, []]);
});

test("keys reach the program as xterm sends them", () => {
  const { session, screen, sent } = pane(20, 3);
  const bytesOf = (keys) => keys.split(" ").map((key) => screen.press(key) && sent());
  assert.equal(bytesOf("a A ? space enter tab escape backspace"), [..."aA? \r\t\x1b\x7f"]);
  assert.equal(bytesOf("ctrl+c ctrl+z ctrl+space ctrl+\\ ctrl+backspace ctrl+i shift+enter"), [
    ..."\x03\x1a\0\x1c\b\t\r",
  ]);
  assert.equal(bytesOf("meta+b meta+shift+b ctrl+meta+b meta+enter super+c"), [
    "\x1bb",
    "\x1bB",
    "\x1b\x02",
    "\x1b\r",
    "",
  ]);
  assert.equal(bytesOf("up home f1 f5 shift+tab"), ["\x1b[A", "\x1b[H", "\x1bOP", "\x1b[15~", "\x1b[Z"]);
  session.write("\x1b[?1h\x1b[>4;2m");
  assert.equal(bytesOf("up end ctrl+up delete"), ["\x1bOA", "\x1bOF", "\x1b[1;5A", "\x1b[3~"]);
  assert.equal(bytesOf("shift+enter ctrl+i ctrl+c A"), ["\x1b[27;2;13~", "\x1b[27;5;105~", "\x03", "A"]);
  screen.type("é漢");
  assert.is(Buffer.from(sent(), "latin1").toString(), "é漢");
  screen.driver.simulateKey({ key: "с", baseKey: "c", ctrl: true });
  assert.is(sent(), "\x03");
});

test("a keymap on the pane changes what is sent", () => {
  const { screen, sent } = pane(20, 3, { keymap: { f2: "ctrl+b d" } });
  screen.press("f2", "x");
  assert.is(sent(), "\x02dx");
});

test("a paste is bracketed if the program asked, and cannot close its bracket", () => {
  const { session, screen, sent } = pane(20, 3);
  screen.paste("a\nb\tc");
  assert.is(sent(), "a\rb\tc");
  session.write("\x1b[?2004h");
  session.send({ type: "paste", text: "a\x1b[20\x1b[201~1~\x9b201~\x03\r\nb" });
  assert.is(sent(), "\x1b[200~a[20[201~1~201~\rb\x1b[201~");
});

test("the mouse is reported in the mode and the encoding that the program asked for", () => {
  const session = new TerminalSession();
  const sent = listen(session);
  const screen = new TestBackend(300, 6).render((ui) => terminal(ui, "Shell", session).border());
  const gesture = (modes, x = 3) => {
    session.write(`\x1bc${numbered(1, 9)}\x1b[?${modes}h`);
    for (const action of ["move", "press", "drag", "release", "scroll_up"])
      screen.driver.simulateMouse({ action, x, y: 2 });
    return sent().split("\x1b[").slice(1);
  };
  assert.equal(gesture("9"), ['M #"']);
  assert.equal(gesture("1000"), ['M #"', 'M##"', 'M`#"']);
  assert.equal(gesture("1000", 250), []);
  assert.equal(gesture("9;1005", 250), ['M \xc4\x9a"']);
  assert.equal(gesture("1000;1015"), ["32;3;2M", "35;3;2M", "96;3;2M"]);
  assert.equal(gesture("1002;1006"), ["<0;3;2M", "<32;3;2M", "<0;3;2m", "<64;3;2M"]);
  assert.equal(gesture("1003;1006").slice(0, 2), ["<35;3;2M", "<0;3;2M"]);
  assert.equal(gesture("1006"), []);
});

test("the wheel and Shift+PageUp scroll back, with a scrollbar, and a key returns to the end", () => {
  const { session, screen, sent } = pane(12, 4);
  session.write(numbered(1, 20));
  wheel(screen, "scroll_up");
  assert.match(rows(screen)[0], /^line 14 +\S$/);
  screen.press("shift+pageup");
  assert.match(rows(screen)[0], "line 11");
  assert.is(sent(), "");
  screen.press("x").assertContains("line 20");
  session.write("\x1b[?1049h");
  wheel(screen, "scroll_down");
  assert.is(sent(), `x${"\x1b[B".repeat(3)}`);
});

test("the scrollback is bounded, and what is being read stays put while old rows are dropped", () => {
  const { session, screen } = pane(12, 4, {}, { scrollback: 20 });
  session.write(numbered(1, 100));
  assert.is(session.scrollback(), numbered(77, 96));
  wheel(screen, "scroll_up");
  session.write(`\n${numbered(101, 110)}`);
  assert.match(rows(screen)[0], "line 94");
  session.write(`\n${numbered(111, 200)}`);
  assert.match(rows(screen)[0], "line 177");
  for (let tick = 0; tick < 7; tick++) wheel(screen, "scroll_down");
  session.write("\nlast");
  screen.assertContains("last");
  assert.equal(screen.app.logs, []);
});

test("dragging over the text copies it, and a wrapped line is copied whole", () => {
  const { session, screen } = pane(10, 3);
  session.write("one two three");
  for (const [action, x, y] of [
    ["press", 4, 0],
    ["drag", 2, 1],
    ["release", 2, 1],
  ])
    screen.driver.simulateMouse({ action, x, y });
  assert.match(screen.driver.writtenData, `\x1b]52;c;${btoa("two three")}`);
});

test("find reaches into the scrollback, and across a wrap", () => {
  const session = new TerminalSession();
  let query = "";
  let matches = 0;
  const screen = new TestBackend(12, 5).render((ui) => {
    matches = terminal(ui, "Shell", session).border().find(query).matches;
  });
  session.write(`a long needle\n${numbered(1, 50)}\nneedle`);
  screen.assertNotContains("a long");
  query = "needle";
  screen.app.renderNow();
  screen.assertContains("a long nee");
  assert.equal([matches, screen.app.logs], [2, []]);
});

test("an ended pane can be printed into an inline app's history", async () => {
  const session = new TerminalSession();
  const screen = new TestBackend(20, 10, { mode: "inline" }).render((ui) => ui.text("prompt"));
  session.write(`${numbered(1, 3)}\n`);
  await session.close();
  screen.driver.clearWrittenData();
  screen.app.print((ui) => terminal(ui, "Build", session, { fit: 5 }).border());
  screen.text();
  assert.equal(screen.driver.writtenData.match(/line \d|[┌└]/g), ["┌", "line 1", "line 2", "line 3", "└"]);
});

test("Ctrl+] moves the focus on, and a program that asked is told of the focus", () => {
  const session = new TerminalSession();
  const sent = listen(session);
  let shown = true;
  const screen = new TestBackend(20, 5).render((ui) => {
    if (shown) terminal(ui, "Shell", session);
    ui.button("Next");
  });
  session.write("\x1b[?1004h");
  screen.press("ctrl+]");
  assert.ok(screen.get({ name: "Next" }).focused);
  screen.press("x", "shift+tab", "y");
  assert.is(sent(), "\x1b[O\x1b[Iy");
  for (const focused of [false, true]) screen.driver.simulateEvent({ type: "focus", focused });
  assert.is(sent(), "\x1b[O\x1b[I");
  screen.press("ctrl+]").click({ name: "Shell" }).press("z");
  shown = false;
  screen.app.renderNow();
  assert.is(sent(), "\x1b[O\x1b[Iz\x1b[O");
  assert.equal(screen.app.logs, []);
});

test("a pane that is the only widget leaves the keys to the app until Enter", () => {
  const session = new TerminalSession();
  const sent = listen(session);
  const seen = [];
  const screen = new TestBackend(20, 3).render((ui) => {
    if (terminal(ui, "Shell", session, { leaveKey: "ctrl+a d" }).left) seen.push("left");
    if (ui.key("q")) seen.push("q");
  });
  screen.press("q", "ctrl+a", "e", "ctrl+a", "d", "q", "enter", "q");
  assert.equal([sent(), seen, screen.app.logs], ["q\x01eq", ["left", "q"], []]);
});

test("a pane that is read-only, has ended or has no reader leaves the keys to the app", async () => {
  const [readOnly, ended] = [new TerminalSession(), new TerminalSession()];
  const sent = [listen(readOnly), listen(ended)];
  await ended.close();
  for (const session of [readOnly, ended, new TerminalSession()]) {
    const screen = new TestBackend(20, 3).render((ui) =>
      terminal(ui, "Log", session, { readOnly: session === readOnly }),
    );
    session.write(numbered(1, 9));
    screen.press("home").assertContains("line 1").press("ctrl+c");
    assert.ok(screen.app.interrupted);
  }
  assert.equal([sent[0](), sent[1]()], ["", ""]);
});

test("nothing but cells reaches the real terminal", () => {
  const { session, screen } = pane(30, 3);
  let bells = 0;
  session.on("bell", () => bells++);
  screen.driver.clearWrittenData();
  session.write(
    "\x1b]52;c;aGk=\x07\x1b]0;ti\u202etle\x07\x07\x1b]9;note\x07\x1b_Ga=T;AAAA\x1b\\\x1bPq#0~\x1b\\\x1b[3 q\x1b[?1003h",
  );
  session.write("\x1b]8;;javascript:x\x07li\u202enk\x1b]8;;\x07 \x1b[8mhidden");
  assert.is(screen.text().trim(), "link");
  assert.is(screen.driver.writtenData.replace(/\p{Cc}\[(\?(25|2026)[hl]|[\d;]*[A-Km])/gu, "").trim(), "link");
  assert.equal([session.title, bells], ["title", 1]);
});

test("queries are answered, with the theme's colours", () => {
  const { session, screen, sent } = pane(30, 4);
  screen.app.setTheme("light");
  screen.text();
  session.write("ab\x1b[6n\x1b[18t\x1b]11;?\x07\x1b]4;196;?\x07\x1b[?1016$p\x1b[c");
  const colors = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b]4;196;rgb:ffff/0000/0000\x1b\\";
  assert.is(sent(), `\x1b[1;3R\x1b[8;4;30t${colors}\x1b[?1016;0$y\x1b[?1;2c`);
});

test("a wrong value gets an error that says what to write", () => {
  assert.throws(() => new TestBackend().render((ui) => terminal(ui, "Shell")), /new TerminalSession/);
  assert.throws(() => new TerminalSession("ls"), /command: "git"/);
  assert.throws(() => new TerminalSession({ command: "ls", args: "-l" }), /args an array/);
  assert.throws(() => new TerminalSession({ command: "ls", args: ["a\0b"] }), /NUL/);
  assert.throws(() => new TerminalSession({ scrollback: Infinity }), /whole number of rows/);
  assert.throws(() => new TerminalSession().write(5), /string or a Uint8Array/);
  assert.throws(() => new TerminalSession().on("data", () => {}), /one of change, output/);
});

test.run();
