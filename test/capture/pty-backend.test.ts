import { execFile } from "node:child_process";
import { promisify, stripVTControlCharacters } from "node:util";
import { ColorDepth, rgb } from "cellwire";
import { explain, PtyBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { field } from "../support/parts.ts";
import { bundle } from "../support/pty.ts";

const orange = (ui) => ui.text("x").fg("#d77757").bold();
const rendered = (view = orange) => {
  const pty = new PtyBackend(10, 1).withColorDepth(ColorDepth.EightBit);
  pty.render(view);
  return pty;
};
const messageOf = (attempt) => {
  try {
    attempt();
  } catch (error) {
    return stripVTControlCharacters(error.message);
  }
  return assert.unreachable("it passed");
};

test("a needle is a string, bytes or a RegExp", () => {
  const pty = rendered();
  for (const needle of ["\x1b[38;5;173m", Uint8Array.of(0x1b, 0x5b, 0x31, 0x6d), /38;5;\d+mx/g]) {
    pty.assertEmits(needle);
    assert.throws(() => pty.assertNotEmits(needle), /not to emit/);
  }
  pty.assertNotEmits("38;2");
  assert.throws(() => pty.assertEmits(""), /not empty/);
});

test("each render is a first paint, unless diffs are asked for", () => {
  const pty = new PtyBackend(10, 1);
  assert.throws(() => pty.lastRaw(), /render\(view\) first/);
  const frames = [
    pty.render(orange),
    pty.render(orange),
    pty.withDiffs().render(orange),
    pty.render((ui) => ui.text("y")),
  ];
  const first = "\x1b[H\x1b[1m\x1b[38;2;215;119;87mx\x1b[0m";
  assert.equal(frames.map(String), [first, first, "", "\ry"]);
  assert.equal([pty.framesRaw(), pty.lastRaw()], [frames, frames[3].raw]);
});

test("events give one frame, and state and focus carry over", () => {
  const view = (ui) => {
    const text = ui.state("text", "");
    field(ui, "a", "");
    text.value = field(ui, "b", text.value).value;
    if (ui.key("escape")) ui.quit();
  };
  const pty = new PtyBackend(10, 2);
  pty.renderWithEvents(
    [
      { type: "key", key: "tab" },
      { type: "paste", text: "hi" },
      { type: "resize", width: 9, height: 2 },
    ],
    view,
  );
  const frame = pty.renderWithEvents(
    [
      { type: "key", key: "x", shift: true },
      { type: "key", key: "escape" },
      { type: "key", key: "y" },
    ],
    view,
  );
  assert.equal(
    [String(pty.framesRaw()[0]), String(frame)],
    ["\x1b[Ha:\r\nb:hi\x1b[?25h", "\x1b[Ha:\r\nb:hiX\x1b[?25h"],
  );
  assert.is(String(pty.render(view)), "\x1b[Ha:\r\nb:\x1b[A\x1b[?25h");
});

test("a frame is bytes, which compare and slice as plain ones do", () => {
  const [frame] = rendered().framesRaw();
  assert.instance(frame, Uint8Array);
  assert.equal(
    [frame[0], Buffer.concat([frame]).toString(), frame.slice(0, 1)],
    [0x1b, `${frame}`, Uint8Array.of(0x1b)],
  );
  assert.equal([[...frame.raw], frame.explain()], [[...frame], explain(frame)]);
});

test("it takes the options of run, and each action and wait gives one frame", async () => {
  const view = (ui) => {
    if (ui.command("Say", "f1")) ui.app.print("said");
    const clicks = ui.state("clicks", 0);
    if (ui.button("Load").clicked) clicks.value++;
    const load = ui.task("load", () => ui.sleep(100).then(() => `got ${clicks.value}`), { deps: [clicks.value] });
    ui.text(load.value ?? "wait").fg("#d77757");
  };
  const pty = new PtyBackend(10, 3, { mode: "inline", colorDepth: ColorDepth.EightBit, bindings: { Say: "f2" } });
  assert.match(String(pty.render(view)), "173mwait");
  assert.match(String(await pty.settle()), /Load.*got 0/s);
  assert.match(String(pty.press("f2")), "said");
  pty.runCommand("Say");
  pty.withDiffs().click({ name: "Load" });
  assert.match(String(await pty.waitFor("got 1")), "got 1");
  pty.assertNotEmits("Load");
  assert.equal([pty.scrollback(), pty.advance(10).length, pty.framesRaw().length], ["said\nsaid", 0, 7]);
});

test("the view's error is rethrown, and the next render starts afresh", () => {
  const pty = rendered();
  assert.throws(() => pty.render(() => JSON.parse("{")), /JSON/);
  assert.match(String(pty.render(orange)), "173mx");
});

test("assertStyled reads the style out of the bytes", () => {
  const pty = new PtyBackend(30, 2).withColorDepth(ColorDepth.EightBit);
  pty.render((ui) => [
    ui.paragraph(() => [
      ui.text("plain "),
      ui.text("go \u{1f680} now \u{1f469}\u200d\u{1f4bb} ok").fg("#d77757").bold(),
    ]),
    ui.text("b").bg("primary"),
  ]);
  pty.assertStyled("go \u{1f680} now \u{1f469}\u200d\u{1f4bb} ok", { fg: "#d77757", bold: true, italic: false });
  pty.assertStyled("plain", { fg: "default", bold: false });
  pty.assertStyled("b", { bg: "cyan" });
  assert.match(
    messageOf(() => pty.assertStyled("plain go", { bold: true })),
    'Expected "plain go" to be {"bold":true}, but it is {}',
  );
  assert.match(
    messageOf(() => pty.assertStyled("absent", {})),
    "does not write it",
  );
});

test("a failure shows the needle, then the frame escaped, in hex and explained", () => {
  assert.is(
    messageOf(() => rendered().assertEmits("\x1b[31m")),
    String.raw`Expected the frame to emit "\x1b[31m" (1b 5b 33 31 6d)

Frame (23 bytes)
  "\x1b[H\x1b[1m\x1b[38;5;173mx\x1b[0m"

Hex
  000000  1b 5b 48 1b 5b 31 6d 1b 5b 33 38 3b 35 3b 31 37
  000010  33 6d 78 1b 5b 30 6d

Explained
  ESC[H  cursor to row 1, column 1
  ESC[1m  bold
  ESC[38;5;173m  foreground 173
  "x"  text
  ESC[0m  reset style`,
  );
});

test("a failure on a 400 KB frame shows only the part that matters", () => {
  const pty = new PtyBackend(200, 60);
  const frame = pty.render((ui) =>
    ui.box().draw((canvas) => {
      for (let at = 0; at < 12_000; at++)
        canvas.set(at % 200, at / 200, "▀", rgb(100, at % 200, at / 200), rgb(at % 200, 100, 100));
    }),
  );
  assert.ok(frame.raw.length > 400_000);
  for (const attempt of [() => pty.assertNotEmits("38;2;100;77;41m"), () => pty.assertEmits("38;2;100;77;41;9m")]) {
    const message = messageOf(attempt);
    assert.ok(message.length < 8000 && message.split("\n").length < 120, String(message.length));
    assert.match(message, "ESC[38;2;100;77;41m  foreground #644d29");
  }
});

test("explain takes any stream, and prints no control", () => {
  assert.equal(
    explain("\x1b[?1049;25h\x1b[0;1;48;5;9m\x1b]8;;http://a\x07é\u202e\r\x1b[2;9r\x1b[3M\x1b[9z\x9b\x1b[").split("\n"),
    [
      "ESC[?1049;25h  alternate screen on, cursor on",
      "ESC[0;1;48;5;9m  reset style, bold, background 9",
      "ESC]8;;http://aBEL  start of link",
      '"é\\u{202e}"  text',
      "CR  cursor to column 1",
      "ESC[2;9r  scroll region: rows 2 to 9",
      "ESC[3M  delete 3 lines",
      "ESC[9z  unknown control sequence",
      "\\x9b  control character",
      "ESC[  unknown or unfinished escape",
    ],
  );
});

test("captured bytes do not depend on the environment", async () => {
  const script = bundle("test/support/print-capture.ts");
  const environments = [
    {},
    { NO_COLOR: "1" },
    { FORCE_COLOR: "1" },
    { TERM: "dumb" },
    { TMUX: "x", TERM: "tmux" },
    { CI: "true" },
    { TERM_PROGRAM: "Apple_Terminal" },
  ];
  const outputs = await Promise.all(
    environments.map(async (env) => (await promisify(execFile)(process.execPath, [script], { env })).stdout),
  );
  assert.match(outputs[0], "38;2;215;119;87m");
  assert.is(new Set(outputs).size, 1);
});

test.run();
