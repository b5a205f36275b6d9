import { once } from "node:events";
import { connect, createServer } from "node:net";
import { PassThrough, Writable } from "node:stream";
import { run } from "cellwire";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";
import { unbalancedModes } from "./session.ts";

const ATTRIBUTES = "\x1b[?62;22c";

/** An app on a pair of streams. The terminal answers each question in `answers` with its value. */
function serve({ answers = {}, view = (ui) => ui.text("hello"), ...options } = {}) {
  const input = new PassThrough();
  const terminal = { input, written: "", waiting: [], stalled: false };
  const output = new Writable({
    highWaterMark: 1,
    write(chunk, _encoding, callback) {
      terminal.written += chunk;
      for (const [question, answer] of Object.entries({ ...answers, "\x1b[c": answers["\x1b[c"] ?? ATTRIBUTES })) {
        if (chunk.includes(question)) setImmediate(() => input.write(answer));
      }
      if (terminal.stalled) terminal.waiting.push(callback);
      else callback();
      output.emit("written");
    },
  });
  Object.assign(output, { columns: 30, rows: 5 });
  const app = run(view, { input, output, ...options });
  async function until(text) {
    while (!terminal.written.includes(text)) await once(output, "written");
  }
  return Object.assign(terminal, { app, output, until });
}

async function learned(answers, env) {
  const terminal = serve({ answers, env });
  await once(terminal.input, "data");
  while (terminal.input.readableLength > 0 || process.getActiveResourcesInfo().includes("Immediate")) {
    await new Promise(setImmediate);
  }
  terminal.app.stop();
  await terminal.app.done;
  assert.equal(unbalancedModes(terminal.written), []);
  return { ...terminal.app.capabilities, written: terminal.written };
}

const KITTY = { "\x1b[?u": "\x1b[?0u", "\x1b[16t": "\x1b[6;20;10t", "\x1b_G": "\x1b_Gi=31;OK\x1b\\" };

test("the first frame is written before any answer", async () => {
  const { app, written } = serve();
  assert.match(written, "hello");
  app.stop();
  await app.done;
});

test("kitty's keyboard and graphics are found, and the keyboard is set within the alternate screen", async () => {
  const { kittyKeyboard, images, cellSize, written } = await learned(KITTY);
  assert.equal([kittyKeyboard, images, cellSize], [true, "kitty", { width: 10, height: 20 }]);
  const order = ["?1049h", ">5u", "<u", "?1049l"].map((sequence) => written.indexOf(`\x1b[${sequence}`));
  assert.equal(
    order,
    order.toSorted((a, b) => a - b),
  );
  assert.ok(order[0] >= 0);
});

test("margins are asked about once the terminal has said which it is, and used only if it can set them", async () => {
  const asked = (identity, state) =>
    learned({ ...(identity && { "\x1b[>c": `\x1b[>${identity}c` }), "\x1b[?69$p": `\x1b[?69;${state}$y` });
  assert.is((await asked("41;379;0", 2)).margins, true);
  for (const state of [0, 4]) assert.is((await asked("41;379;0", state)).margins, undefined);
  // The Linux console, Apple's Terminal and WezTerm.
  for (const identity of ["", "1;95;0", "1;277;0"]) assert.not.match((await asked(identity, 2)).written, "$p");
});

test("xterm gets modifyOtherKeys, and its sixel is found", async () => {
  const xterm = { "\x1b[>c": "\x1b[>41;379;0c", "\x1b[c": "\x1b[?64;1;4;22c" };
  assert.is((await learned(xterm)).images, "none", "sixel needs the size of a cell");
  const { images, written } = await learned({ "\x1b[16t": "\x1b[6;13;6t", ...xterm });
  assert.is(images, "sixel");
  assert.match(written, "\x1b[>4;2m");
});

test("a cell is measured again after a resize, and the screen repainted if it changed", async () => {
  const answers = { "\x1b[16t": "\x1b[6;20;10t", "\x1b[c": "\x1b[?62;4c" };
  const view = (ui) => ui.text(`cell-${ui.app.capabilities.cellSize?.height ?? "unknown"}`);
  const terminal = serve({ answers, view });
  while (terminal.app.capabilities.images !== "sixel") await once(terminal.output, "written");
  answers["\x1b[16t"] = "\x1b[6;13;6t";
  Object.assign(terminal.output, { columns: 50 }).emit("resize");
  await terminal.until("cell-13");
  assert.is(terminal.app.capabilities.cellSize.width, 6);
  terminal.app.stop();
  await terminal.app.done;
});

test("a terminal that would show the graphics question is not asked it", async () => {
  for (const identity of ["1;95;0", "84;0;0"]) {
    const { images, written } = await learned({ ...KITTY, "\x1b[>c": `\x1b[>${identity}c` });
    assert.is(images, "none");
    assert.not.match(written, "\x1b_");
  }
  assert.not.match((await learned({})).written, /._G|\[>4|\[>5u/);
});

test("right-to-left text is sent so that kitty and Apple's Terminal do not turn it twice", async () => {
  const expected = { "1;4000;26": "\u05d2\u05d3 \u05d0\u05d1", "1;95;0": "\u202d\u05d3\u05d2 \u05d1\u05d0\u202c" };
  for (const [identity, row] of Object.entries(expected)) {
    const view = (ui) => ui.text("\u05d0\u05d1 \u05d2\u05d3");
    const terminal = serve({ view, answers: { "\x1b[>c": `\x1b[>${identity}c` } });
    await terminal.until(row);
    terminal.app.stop();
    await terminal.app.done;
    assert.match(terminal.written.slice(terminal.written.lastIndexOf(row)), "\x1b[8h");
  }
});

const identified = (secondary, primary) => ({
  "\x1b[16t": "\x1b[6;20;10t",
  "\x1b[>c": `\x1b[>${secondary}c`,
  "\x1b[c": `\x1b[?${primary}c`,
});
const FROM_ITERM2 = { LC_TERMINAL: "iTerm2" };

for (const [name, env, answers, images] of [
  ["iTerm2 over SSH", FROM_ITERM2, identified("64;2500;0", "64;1;4"), "iterm2"],
  ["an older iTerm2", { TERM_PROGRAM: "iTerm.app" }, identified("0;95;0", "62;4"), "iterm2"],
  ["WezTerm", { TERM_PROGRAM: "WezTerm" }, identified("1;277;0", "65;4;6"), "iterm2"],
  ["kitty", { TERM: "xterm-kitty" }, { ...KITTY, ...identified("1;4000;26", "62;") }, "kitty"],
  ["mosh from iTerm2", FROM_ITERM2, identified("1;10;0", "62"), "none"],
  ["VS Code over SSH from iTerm2", FROM_ITERM2, identified("0;276;0", "1;2"), "none"],
  ["an xterm with sixel, started from iTerm2", { TERM_PROGRAM: "iTerm.app" }, identified("41;379;0", "64;4"), "sixel"],
  ["Zellij 0.43", { ZELLIJ: "0" }, identified("0;4301;1", "62;4"), "none"],
  ["SSH from Zellij 0.43 in kitty", { TERM: "xterm-kitty" }, { ...KITTY, ...identified("0;4301;1", "62;4") }, "none"],
  ["Zellij 0.45, where it claims sixel", { ZELLIJ: "0" }, identified("0;4500;1", "62;4"), "sixel"],
]) {
  test(`the images of ${name} are: ${images}`, async () => assert.is((await learned(answers, env)).images, images));
}

test("VS Code started from iTerm2 is sent no image, even before it answers", async () => {
  const { app } = serve({ env: { ...FROM_ITERM2, TERM_PROGRAM: "vscode" } });
  assert.is(app.capabilities.images, "none");
  app.stop();
  await app.done;
});

test("GNU screen, which would hold Escape back, reports the mouse only to an app that asks", async () => {
  for (const mouse of [undefined, true]) {
    const terminal = serve({ mouse, answers: identified("83;40900;0", "1;2") });
    await terminal.until("\x1b[>4;2m");
    assert.is(terminal.written.includes("\x1b[?1000l"), !mouse);
    terminal.app.stop();
    await terminal.app.done;
    assert.equal(unbalancedModes(terminal.written), []);
  }
});

test("an app that ends at once in GNU screen reads the background, which comes after the end mark", async () => {
  const { app, input } = serve({ answers: identified("83;40900;0", "1;2") });
  app.stop();
  await once(input, "data");
  setTimeout(() => input.write("\x1b]11;rgb:ff/ff/ff\x07"), 20);
  await app.done;
  assert.is(app.capabilities.background, "light");
});

test("inline, a click counts only once the terminal has said where the app is", async () => {
  const terminal = serve({ mode: "inline", mouse: true });
  const events = [];
  terminal.app.observe({ event: ({ type, y }) => events.push([type, y]) });
  terminal.input.write("\x1b[<0;1;3M\x1b[3;1R\x1b[3;1R\x1b[<0;1;3Mk");
  while (events.at(-1)?.[0] !== "key") await new Promise(setImmediate);
  assert.equal(events.slice(0, -1), [["mouse", 0]]);
  terminal.app.stop();
  await terminal.app.done;
});

test("a terminal with no alternate screen gets a blank one, and then a prompt in its last row", async () => {
  const screen = await emulators[1].open(30, 5);
  const show = (text) => screen.write(text.replace(/.\[\?1049[hl]/g, ""));
  const terminal = serve();
  await show(`the shell's own\r\ntext${terminal.written}`);
  assert.equal(screen.lines(), ["hello", "", "", "", ""]);
  terminal.written = "";
  terminal.app.stop();
  await terminal.app.done;
  await show(`${terminal.written}$`);
  assert.equal(screen.lines(), ["", "", "", "", "$"]);
});

test("the background comes from the environment, and then from the terminal", async () => {
  const asked = async (color) => (await learned({ "]11;?": `\x1b]11;${color}\x07` }, { COLORFGBG: "0;15" })).background;
  assert.is(await asked("rgb:1e1e/1e1e/2e2e"), "dark");
  assert.is(await asked("rgb:fd/f6/e3"), "light");
  assert.is(await asked("nonsense"), "light");
});

test("the title is text, is sent once, and is restored", async () => {
  const view = (ui) => ui.app.setTitle("a\x07\x1b]52;c;aGk=\x07b");
  const terminal = serve({ view });
  terminal.app.renderNow();
  terminal.app.notify("4;1 done");
  terminal.app.stop();
  await terminal.app.done;
  const strings = terminal.written.split("\x1b]").map((rest) => rest.split("\x07")[0]);
  assert.is(strings.filter((text) => /^2;a.*b$/.test(text)).length, 1);
  assert.ok(strings.includes("9; 4;1 done"));
  assert.not.ok(strings.some((text) => text.startsWith("52")));
  assert.match(terminal.written, "\x1b[22;2t");
  assert.equal(unbalancedModes(terminal.written), []);
});

test("a client has its own size and depth, held to the limits", async () => {
  const view = (ui) => ui.text(`${ui.width}x${ui.height}`).fg("#d77757");
  const { app, output, until } = serve({ view, env: { TERM: "xterm-256color" } });
  await until("\x1b[38;5;173m30x5");
  Object.assign(output, { columns: 65_535, rows: 0 }).emit("resize");
  await until("2000x24");
  app.stop();
  await app.done;
});

test("a stalled stream gets one frame, then the newest, and every printed line", async () => {
  let step = 0;
  const terminal = serve({ mode: "inline", view: (ui) => ui.text(`step ${step}.`) });
  terminal.stalled = true;
  while (step < 120) {
    terminal.app.print(`line ${++step}`);
    terminal.app.renderNow();
  }
  terminal.stalled = false;
  terminal.waiting.pop()();
  await terminal.until("step 120.");
  assert.equal(terminal.written.match(/step \d+/g), ["step 0", "step 1", "step 120"]);
  assert.is(terminal.written.match(/line \d+/g).length, 120);
  terminal.app.stop();
  await terminal.app.done;
});

test("the end of input ends the app with its modes undone, and no listener is left", async () => {
  const terminal = serve();
  terminal.input.end();
  await terminal.app.done;
  assert.equal(unbalancedModes(terminal.written), []);
  assert.equal(
    ["data", "end", "error"].map((event) => terminal.input.listenerCount(event)),
    [0, 0, 0],
  );
  assert.equal(
    ["drain", "resize", "close", "error"].map((event) => terminal.output.listenerCount(event)),
    [0, 0, 0, 0],
  );
});

test("the next app may start on the same streams while the last is still ending", async () => {
  const { app, input, output } = serve();
  app.stop();
  const next = run((ui) => ui.key("q") && ui.quit("second"), { input, output });
  await app.done;
  input.write("q");
  assert.is(await next.done, "second");
});

test("keys go on to the next app on the same streams, once, whenever it starts", async () => {
  for (const waits of [true, false]) {
    const { app, input, output } = serve({ view: (ui) => ui.key("enter") && ui.quit() });
    await once(input, "data");
    input.write("\rab");
    input.write("c");
    if (waits) await app.done;
    let text = "";
    const view = (ui) => {
      const field = ui.textInput("Next", text);
      text = field.value;
      if (field.submitted) ui.quit(text);
    };
    const next = run(view, { input, output });
    input.write("d");
    await app.done;
    input.write("\r");
    assert.is(await next.done, "abcd");
  }
});

test("a client's Ctrl+C ends its own app, and leaves the server's process alone", async () => {
  const { app, input } = serve();
  input.write("\x03");
  await app.done;
  assert.equal([app.interrupted, process.exitCode], [true, undefined]);
});

test("a stream that stalls after a suspend gets its frame when it drains", async () => {
  let step = 0;
  const terminal = serve({ mode: "inline", view: (ui) => ui.text(`step ${step}.`) });
  await terminal.app.suspend(() => {});
  terminal.stalled = true;
  for (step = 1; step < 3; step++) terminal.app.renderNow();
  terminal.app.print("drained");
  terminal.stalled = false;
  terminal.waiting.pop()();
  await terminal.until("drained");
  terminal.app.stop();
  await terminal.app.done;
});

test("GNU screen is known by its answer, and gets no string longer than it can hold", async () => {
  const terminal = serve({ answers: { "\x1b[>c": "\x1b[>83;40900;0c" } });
  await terminal.until("\x1b[>4;2m");
  terminal.written = "";
  const text = "é".repeat(1000);
  terminal.app.copy(text);
  const pieces = terminal.written.split("\x1b\\").slice(0, -1);
  assert.ok(pieces.every((piece) => piece.startsWith("\x1bP") && piece.length < 256));
  assert.is(pieces.map((piece) => piece.slice(2)).join(""), `\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  terminal.written = "";
  terminal.app.notify(text);
  assert.is(terminal.written, `\x1b]9;${text.slice(0, 120)}\x07`);
  terminal.app.stop();
  await terminal.app.done;
});

test("an output with no input and no size gets plain text", async () => {
  const output = new PassThrough();
  const app = run((ui) => ui.text("last").bold(), { output });
  app.print("first");
  app.stop();
  await app.done;
  assert.is((await output.end().toArray()).join(""), "first\nlast\n");
});

test("something that is no stream is refused", () => {
  assert.throws(() => run(() => {}, { output: "out.txt" }), /must be Node streams/);
});

test("a socket's app answers keys, and ends quietly when the client resets", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const client = connect(server.address().port, "127.0.0.1").setEncoding("utf8");
  const [socket] = await once(server, "connection");
  let pressed = false;
  const app = run(
    (ui) => {
      pressed ||= ui.key("k");
      ui.text(pressed ? "pressed" : "");
      ui.requestFrame();
    },
    { input: socket, output: socket },
  );
  client.write("k");
  for (let seen = ""; !seen.includes("pressed"); ) seen += await once(client, "data");
  client.resetAndDestroy();
  assert.is(await app.done, undefined);
  server.close();
});

test.run();
