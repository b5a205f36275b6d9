import { run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

/** A fullscreen app. `stray` writes as the rest of a program would, and `end` gives what is printed at exit. */
function open() {
  const driver = new MockDriver(20, 2);
  const hosts = [];
  driver.start = (host) => hosts.push(host);
  const app = run(() => {}, { driver });
  function end() {
    app.stop();
    return driver.writtenData.split("\x1b[?1049l")[1];
  }
  return { app, stray: hosts[0].stray, end };
}

function printedAfter(pieces) {
  const { stray, end } = open();
  for (const piece of pieces) stray(piece);
  return end();
}

function logged(value) {
  const { app } = open();
  app.log(value);
  return app.logs.join("\n");
}

test("the log shows what JSON would lose or refuse", () => {
  class Point {
    x = 1;
  }
  const cycle = { name: "loop" };
  cycle.self = cycle;
  const shared = [1];
  for (const [value, text] of [
    [new Map([["a", new Set([1, 2])]]), 'Map(1) {"a" => Set(2) {1,2}}'],
    [cycle, '{"name":"loop","self":[Circular]}'],
    [[shared, shared], "[[1],[1]]"],
    [{ big: 10n, none: undefined, nan: Number.NaN }, '{"big":10n,"none":undefined,"nan":NaN}'],
    [{ error: new TypeError("bad", { cause: new Error("why") }) }, '{"error":TypeError: bad {"cause":Error: why}}'],
    [new Point(), 'Point {"x":1}'],
    [[/a/g, Symbol("s"), logged, new Date(0)], '[/a/g,Symbol(s),[Function logged],"1970-01-01T00:00:00.000Z"]'],
    [Uint8Array.of(1, 2), "Uint8Array [1,2]"],
    [new URLSearchParams("a=1"), 'URLSearchParams [["a","1"]]'],
    [Object.create(null), "{}"],
    [Object.defineProperty({}, "x", { enumerable: true, get: assert.unreachable }), "[Unreadable]"],
    [null, "null"],
  ]) {
    assert.is(logged(value), text);
  }
  const error = Object.assign(new AggregateError([new Error("inner")], "outer"), { code: 7 });
  assert.match(logged(error), /^AggregateError: outer\n +at [\s\S]*\{"code":7,"errors":\[Error: inner\]\}$/);
});

test("a huge or deep value is cut short in the log", () => {
  let branching = [];
  for (let depth = 0; depth < 5000; depth++) branching = [branching, branching];
  for (const value of [branching, new Uint8Array(1e7)]) assert.match(logged(value), /^.{4096}…$/);
});

test("a style or a link goes on across stray lines and writes", () => {
  assert.is(printedAfter(["\x1b[3", "1ma\n", "b\x1b[0m\nc"]), "\x1b[31ma\x1b[0m\r\n\x1b[31mb\x1b[0m\r\nc\r\n");
  const link = (text) => `\x1b]8;;https://x.test\x1b\\${text}\x1b]8;;\x1b\\`;
  assert.is(printedAfter([...link("a\nb")]), `${link("a")}\r\n${link("b")}\r\n`);
});

test("a line that is rewritten thousands of times ends the same wherever the writes are cut", () => {
  const part = fc.constantFrom("12%", "longer text", "日本", "\r", "\b\b", "\x1b[K", "\x1b[1G", "\x1b[32m", "\x1b[0m");
  const property = fc.property(fc.array(part, { minLength: 8 }), fc.integer({ min: 1, max: 900 }), (parts, length) => {
    const text = `${`\r${parts.join("")}`.repeat(600)}.\n`;
    const pieces = [];
    for (let at = 0; at < text.length; at += length) pieces.push(text.slice(at, at + length));
    assert.is(printedAfter(pieces), printedAfter([text]));
  });
  fc.assert(property, { seed: 13, numRuns: 30 });
});

test("the log has a rewritten line's last state", () => {
  const { app, stray } = open();
  stray("pull 5%\rpull 99%\n");
  assert.equal(app.logs, ["pull 99%"]);
});

for (const [how, linesEach] of [
  ["line by line", 1],
  ["in one piece", 30_000],
]) {
  test(`past 16 MiB printed ${how}, a fullscreen app keeps the start and the end, and says where the gap is`, () => {
    const { app, end } = open();
    const lines = Array.from({ length: 30_000 }, (_, index) => `${index} `.padEnd(1000, "x"));
    for (let at = 0; at < lines.length; at += linesEach) app.print(lines.slice(at, at + linesEach).join("\n"));
    const printed = end();
    const [head, tail] = printed.split(/^\(\d+ MiB of output were dropped here.*\r\n/m);
    const all = `${lines.join("\r\n")}\r\n`;
    assert.ok(head.length > 2 ** 21 && head.endsWith("\n") && all.startsWith(head));
    assert.ok(tail.length > 2 ** 22 && all.endsWith(`\n${tail}`));
    assert.ok(printed.length < 2 ** 24 + 100);
  });
}

test.run();
