import { test } from "uvu";
import * as assert from "uvu/assert";
import { InputParser } from "../../lib/input/parser.ts";

/** The keys and pastes of some reads that come close together, from a terminal that puts no brackets around a paste. */
function parse(...reads) {
  const seen = [];
  const event = (event) => seen.push(event.type === "paste" ? [event.text] : event.key);
  const parser = new InputParser({ event, reply() {}, refused() {} });
  parser.unmarkedPastes = true;
  for (const read of reads) parser.feed(Buffer.from(read));
  if (parser.timeout <= 50) parser.expire();
  return seen;
}

test("text with a line end in one read is a paste", () => {
  assert.equal(parse("one\r\n\ttwo é"), [["one\n\ttwo é"]]);
  assert.equal(parse("rm -r x\r"), [["rm -r x\n"]]);
});

test("a long paste goes on through its later reads, until a key that is not text", () => {
  const [first, second] = [Buffer.from("a\ré").subarray(0, 3), Buffer.from("é").subarray(1)];
  assert.equal(parse(first, second, "q", "\r"), [["a\néq\n"]]);
  assert.equal(parse("a\rb", "\x1b[A"), [["a\nb"], "up"]);
});

test("typing, a held Enter and a bracketed paste are as they were", () => {
  assert.equal(parse("ab", "\r"), ["a", "b", "enter"]);
  assert.equal(parse("\r\r"), ["enter", "enter"]);
  assert.equal(parse("\x1b[200~a", "b\rc", "\x1b[201~d"), [["ab\nc"], "d"]);
});

test.run();
