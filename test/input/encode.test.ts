import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { encodeEvent } from "../../lib/input/encode.ts";
import { keyEvent } from "../../lib/input/keys.ts";
import { InputParser } from "../../lib/input/parser.ts";

function roundTrip(event) {
  const events = [];
  const parser = new InputParser({ event: (parsed) => events.push(parsed), reply: assert.unreachable });
  parser.feed(encodeEvent(event));
  assert.is(parser.timeout, undefined);
  return events;
}

test("keys take their legacy form when it parses back at once, and CSI u otherwise", () => {
  const forms = {
    G: "G",
    "ctrl+s": "\x13",
    "alt+b": "\x1bb",
    enter: "\r",
    backspace: "\x7f",
    up: "\x1b[A",
    "shift+tab": "\x1b[Z",
    escape: "\x1b[27u",
    "shift+enter": "\x1b[13;2u",
    "ctrl+i": "\x1b[105;5u",
    "alt+[": "\x1b[91;3u",
  };
  for (const [key, bytes] of Object.entries(forms)) assert.is(encodeEvent({ type: "key", key, extra: 1 }), bytes);
});

test("every key comes back as itself, under every set of modifiers", () => {
  const names = "enter tab escape backspace space up left home end pageup insert delete clear menu pause".split(" ");
  const functionKeys = Array.from({ length: 35 }, (_, index) => `f${index + 1}`);
  const ascii = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  for (const key of [...names, ...functionKeys, ...ascii, ..."éßİıǅ漢👍"]) {
    for (let bits = 0; bits < 16; bits++) {
      const held = { shift: !!(bits & 1), meta: !!(bits & 2), ctrl: !!(bits & 4), super: !!(bits & 8) };
      assert.equal(roundTrip({ type: "key", key, ...held }), [keyEvent(key, held)]);
    }
  }
});

test("a base key, the mouse and focus come back as themselves", () => {
  for (const event of [
    { type: "key", key: "с", baseKey: "c", ctrl: true },
    { type: "mouse", x: 0, y: 999, action: "press", button: "right", ctrl: true },
    { type: "mouse", x: 3, y: 4, action: "release", button: "left" },
    { type: "mouse", x: 3, y: 4, action: "drag", button: "middle", shift: true },
    { type: "mouse", x: 3, y: 4, action: "move", meta: true },
    { type: "mouse", x: 3, y: 4, action: "scroll_right" },
    { type: "focus", focused: false },
  ]) {
    assert.equal(roundTrip(event), [event]);
  }
});

test("no text breaks out of a paste", () => {
  const texts = fc.array(fc.constantFrom("\x1b", "\x1b[201~", "[20", "1~", "q")).map((parts) => parts.join(""));
  const types = (text) => roundTrip({ type: "paste", text }).map((event) => event.type);
  fc.assert(
    fc.property(texts, (text) => assert.equal(types(text), ["paste"])),
    { seed: 4 },
  );
});

test("an invalid event is an error that names the cause", () => {
  const click = { type: "mouse", x: 0, y: 0, action: "press" };
  assert.throws(() => encodeEvent({ ...click, x: 1.5 }), /x must be a whole number from 0, but got 1.5/);
  assert.throws(() => encodeEvent({ ...click, y: -1 }), /y must be/);
  assert.throws(() => encodeEvent({ ...click, action: "click" }), /action must be one of press/);
  assert.throws(() => encodeEvent({ ...click, button: 0 }), /button must be one of left/);
  assert.throws(() => encodeEvent({ type: "key", key: "entr" }), /Unknown key "entr"/);
  assert.throws(() => encodeEvent({ type: "paste" }), /text must be a string/);
  assert.throws(() => encodeEvent(null), /type must be key, mouse/);
});

test.run();
