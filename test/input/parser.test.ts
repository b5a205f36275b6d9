import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { baseKeyName, keyName } from "../../lib/input/keys.ts";
import { InputParser } from "../../lib/input/parser.ts";

const bytes = (text) => new TextEncoder().encode(text);

/** A parser with a clock. What it finds is listed in `seen`, keys by name. */
function terminal() {
  const seen = [];
  const events = [];
  const parser = new InputParser({
    event(event) {
      events.push(event);
      seen.push(event.type === "key" ? keyName(event) : event);
    },
    reply: (token) => seen.push({ reply: token.raw }),
    refused: (message) => seen.push({ refused: message }),
  });
  return {
    seen,
    events,
    parser,
    read(data) {
      parser.feed(typeof data === "string" ? bytes(data) : data);
      return this;
    },
    silence(ms) {
      if (parser.timeout <= ms) parser.expire();
      return this;
    },
  };
}

const parse = (data) => terminal().read(data).silence(10_000).seen;
const mouse = (x, y, action, more) => ({ type: "mouse", x, y, action, ...more });
const paste = (text) => ({ type: "paste", text });

const KEYS = {
  "control characters": {
    "\r\n\t\x7f\b": "enter ctrl+j tab backspace backspace",
    "\x00\x01\x1a\x1c\x1d\x1e\x1f": "ctrl+space ctrl+a ctrl+z ctrl+\\ ctrl+] ctrl+^ ctrl+_",
    "a\u0085\u009bb": "a b",
  },
  xterm: {
    "\x1b[A\x1bOB\x1b[H\x1bOF\x1b[E\x1b[Z": "up down home end clear shift+tab",
    "\x1b[1;5C\x1b[1;4D\x1b[1;9A\x1b[3;5~": "ctrl+right meta+shift+left meta+up ctrl+delete",
    "\x1b[1~\x1b[2~\x1b[4~\x1b[5~\x1b[6~": "home insert end pageup pagedown",
    "\x1bOP\x1b[1;2R\x1bO5S\x1b[15~\x1b[17~\x1b[21~\x1b[23~\x1b[24~": "f1 shift+f3 ctrl+f4 f5 f6 f10 f11 f12",
    "\x1bOM\x1bOp\x1bOk\x1bOX": "enter 0 + =",
  },
  "rxvt and the Linux console": {
    "\x1b[a\x1bOd\x1b[7~\x1b[8^\x1b[11~": "shift+up ctrl+left home ctrl+end f1",
    "\x1b[3$x\x1b[2@\x1b\x1b[5~": "shift+delete x ctrl+shift+insert meta+pageup",
    "\x1b[[A\x1b[[E": "f1 f5",
  },
  modifyOtherKeys: {
    "\x1b[27;2;13~\x1b[27;5;9~\x1b[27;6;65~\x1b[27;6;63~": "shift+enter ctrl+tab ctrl+shift+a ctrl+?",
  },
  kitty: {
    "\x1b[99;5u\x1b[27u\x1b[13;2u\x1b[127;3u\x1b[32;5u": "ctrl+c escape shift+enter meta+backspace ctrl+space",
    "\x1b[99;197u\x1b[1;129A": "ctrl+c up",
    "\x1b[97:65;6u\x1b[47:63;4u": "ctrl+shift+a meta+?",
    "\x1b[57414u\x1b[57400u\x1b[57419;5u\x1b[57376u\x1b[57363u\x1b[57427~": "enter 1 ctrl+up f13 menu clear",
  },
  "Alt and Escape": {
    "\x1b\x1b[A": "meta+up",
    "\x1bb\x1bB\x1bé\x1b\r\x1b\x01": "meta+b meta+shift+b meta+é meta+enter ctrl+meta+a",
    "\x1b": "escape",
    "\x1b\x1b\x1b": "escape escape escape",
    "\x1b]x\x1bPa\x1b_b\x1bX\x1b^\x1bOz": "meta+] x meta+shift+p a meta+_ b meta+shift+x meta+^ meta+shift+o z",
    "\x1b]12": "meta+] 1 2",
    "\x1b[": "meta+[",
  },
  "sequences that are cut short": {
    "\x1b[1;\x03\x1b]11;rgb\x03\x1b]11;rgb\x1b[A": "ctrl+c ctrl+c up",
    "\x1b[<0;-1;5Ma": "a",
  },
};

for (const [kind, cases] of Object.entries(KEYS)) {
  test(`keys: ${kind}`, () => {
    for (const [input, names] of Object.entries(cases)) assert.equal(parse(input), names.split(" "));
  });
}

test("a key has text only when it types, and no modifier that is not held", () => {
  assert.equal(terminal().read("aG ?Ж\x01\x1bb").events, [
    { type: "key", key: "a", text: "a" },
    { type: "key", key: "g", text: "G", shift: true },
    { type: "key", key: "space", text: " " },
    { type: "key", key: "?", text: "?" },
    { type: "key", key: "ж", text: "Ж", shift: true },
    { type: "key", key: "a", ctrl: true },
    { type: "key", key: "b", meta: true },
  ]);
});

test("kitty's releases, lock keys and modifier keys are no events", () => {
  assert.equal(terminal().read("\x1b[97;1:3u\x1b[1;1:3A\x1b[57441;2u\x1b[57358u\x1b[99999999u").events, []);
});

test("a Cyrillic chord has a base key, and an AZERTY one keeps its own letter", () => {
  const { events } = terminal().read("\x1b[1089::99;5u\x1b[97::113;5u");
  assert.equal(events.map(baseKeyName), ["ctrl+c", undefined]);
});

test("the mouse, in SGR form", () => {
  assert.equal(parse("\x1b[<0;1;1M\x1b[<34;300;2M\x1b[<1;3;4m\x1b[<35;5;6M\x1b[<81;1;1M\x1b[<66;1;1M"), [
    mouse(0, 0, "press", { button: "left" }),
    mouse(299, 1, "drag", { button: "right" }),
    mouse(2, 3, "release", { button: "middle" }),
    mouse(4, 5, "move"),
    mouse(0, 0, "scroll_down", { ctrl: true }),
    mouse(0, 0, "scroll_left"),
  ]);
});

test("the mouse in X10 form is read as bytes, even where they look like UTF-8", () => {
  assert.equal(parse(Buffer.from("\x1b[M \xc3\xa9a\x1b[M#!!", "latin1")), [
    mouse(162, 136, "press", { button: "left" }),
    "a",
    mouse(0, 0, "release", { button: "left" }),
  ]);
});

test("Escape before a click is Escape and a click", () => {
  assert.equal(parse("\x1b\x1b[<0;1;1M"), ["escape", mouse(0, 0, "press", { button: "left" })]);
});

test("focus changes", () => {
  assert.equal(parse("\x1b[I\x1b[O"), [
    { type: "focus", focused: true },
    { type: "focus", focused: false },
  ]);
});

test("the short timeout is for a bare ESC only", () => {
  const report = "\x1b[<64;12;7M";
  for (let cut = 2; cut < report.length; cut++) {
    const { seen } = terminal().read(report.slice(0, cut)).silence(60).read(report.slice(cut));
    assert.equal(seen, [mouse(11, 6, "scroll_up")]);
  }
  assert.equal(terminal().read("\x1b").silence(60).seen, ["escape"]);
  assert.is(terminal().read("a\x1b[A").parser.timeout, undefined);
});

test("a reply is never typed, wherever it is cut", () => {
  const replies = ["\x1b]11;rgb:0000/0000/0000\x1b\\", "\x1b]11;x\x07", "\x1bP>|tmux 3.3\x1b\\", "\x1b_Gi=1;OK\x1b\\"];
  for (const reply of [...replies, "\x1b[?62;4c", "\x1b[?1u", "\x1b[?2026;2$y", "\x1b[6;16;8t", "\x1b[24;80R"]) {
    for (let cut = 2; cut < reply.length; cut++) {
      const { seen } = terminal()
        .read(`a${reply.slice(0, cut)}`)
        .silence(60)
        .read(`${reply.slice(cut)}b`);
      assert.equal(seen, ["a", { reply }, "b"]);
    }
  }
});

test("a cursor position on the first row is not F3 while one is expected", () => {
  const input = terminal();
  input.parser.expectsCursor = true;
  assert.equal(input.read("\x1b[1;2R").seen, [{ reply: "\x1b[1;2R" }]);
});

test("a character may arrive one byte, or one surrogate, at a time", () => {
  const input = terminal();
  for (const byte of bytes("\u{1f44d}")) input.read(Uint8Array.of(byte)).silence(60);
  for (const unit of "\u{1f44d}".split("")) input.parser.feed(unit);
  assert.equal(input.seen, ["\u{1f44d}", "\u{1f44d}"]);
});

test("a paste is one event with plain line ends, across slow reads", () => {
  const { seen } = terminal().read("\x1b[200~one\rtw").silence(100).read("o\r\nq\x1b[20").read("1~");
  assert.equal(seen, [paste("one\ntwo\nq")]);
  assert.equal(parse("\x1b[200~\x03\x1b[A\x1b[20\x1b[201~x"), [paste("\x03\x1b[A\x1b[20"), "x"]);
});

test("Ctrl+C works again after a paste that never ends", () => {
  assert.equal(terminal().read("\x1b[200~abc").silence(10_000).read("\x03").seen, [paste("abc"), "ctrl+c"]);
});

test("a paste that pauses and goes on is one paste, however the rest is cut", () => {
  const rest = "\rtwo\r\x1b[201~";
  for (let cut = 0; cut < rest.length; cut++) {
    const input = terminal().read("\x1b[200~one").silence(6000).read(rest.slice(0, cut)).silence(10);
    assert.equal(input.read(rest.slice(cut)).seen, [paste("one\ntwo\n")]);
  }
  const twice = terminal().read("\x1b[200~a").silence(6000).read("b\r").silence(6000).read("c\r\x1b[201").silence(6000);
  assert.equal(twice.read("~").seen, [paste("ab\nc\n")]);
});

test("a lone key after the pause ends a paste, and so does another paste", () => {
  const paused = () => terminal().read("\x1b[200~abc").silence(6000);
  for (const [key, name] of Object.entries({ q: "q", é: "é", "\r": "enter", "\x1b": "escape", "\x1b[99;5u": "ctrl+c" }))
    assert.equal(paused().read(key).silence(60).read("x").seen, [paste("abc"), name, "x"]);
  assert.equal(paused().read("\x1b[200~def\x1b[201~").seen, [paste("abc"), paste("def")]);
});

test("the mouse neither ends a paused paste nor joins it", () => {
  const input = terminal().read("\x1b[200~a").silence(6000).read("\x1b[<35;1;1M").silence(60);
  assert.equal(input.read("b\r\x1b[201~").seen, [mouse(0, 0, "move"), paste("ab\n")]);
});

test("the end of the input ends a paste", () => {
  const input = terminal().read("\x1b[200~abc");
  input.parser.end();
  assert.equal(input.seen, [paste("abc")]);
});

test("a paste of 16 MiB arrives, and one of 64 MiB is refused without becoming keys", () => {
  const chunk = bytes("é".repeat(2048));
  const pasteOf = (mebibytes) => {
    const input = terminal().read("\x1b[200~");
    for (let count = 0; count < mebibytes * 256; count++) input.read(chunk);
    return input.read("\x1b[201~k").seen;
  };
  assert.is(pasteOf(16)[0].text.length, 8 * 1024 * 1024);
  const [{ refused }, ...rest] = pasteOf(64);
  assert.match(refused, "16 MiB");
  assert.equal(rest, ["k"]);
});

test("an endless sequence is dropped, and input goes on after it", () => {
  assert.equal(parse(`\x1b[${"1;".repeat(500_000)}ma\x1b]52;${"A".repeat(1_000_000)}\x07b`), ["a", "b"]);
});

const PIECES =
  "\x1b \x1b[ \x1bO \x1b] \x1bP \x1b_G \x1b\\ \x1b[200~ \x1b[201~ \x1b[M \x1b[< [ 1 11 27 ; : $ ~ u M A \r \n é 👍";
const streams = fc
  .array(fc.oneof(fc.constantFrom(...PIECES.split(" ").map(bytes)), fc.uint8Array({ maxLength: 2 })), {
    size: "medium",
  })
  .map((pieces) => Buffer.concat(pieces));

test("random bytes, cut at random, give the same events as when whole", () => {
  const property = fc.property(streams, fc.infiniteStream(fc.integer({ min: 0, max: 9 })), (data, lengths) => {
    const input = terminal();
    for (let at = 0; at < data.length; ) {
      const end = at + lengths.next().value;
      input.read(data.subarray(at, end));
      at = end;
    }
    const whole = terminal().read(data).silence(10_000);
    assert.equal(input.silence(10_000).seen, whole.seen);
    assert.equal(input.events, whole.events);
    assert.is(input.read("\x03").seen.at(-1), "ctrl+c");
  });
  fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 2000) });
});

test.run();
