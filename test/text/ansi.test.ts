import { safeText } from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseAnsi } from "../../lib/core/content/ansi.ts";
import { emulators } from "../support/emulators.ts";

const shown = (source) =>
  new TestBackend(40, 6)
    .render((ui) => ui.ansi(source))
    .text()
    .trimEnd();
const textOf = (source) =>
  parseAnsi(source)
    .map(({ text }) => text)
    .join("");
/** Each run as its text and what is set on it. */
const styled = (source) =>
  parseAnsi(source).map(({ text, fg, bold, underline }) =>
    [text, fg, bold && "bold", underline && "underline"].filter(Boolean).join(":"),
  );

test("a progress line shows its last state", () => {
  for (const [source, last] of [
    ["pull 5%\rpull 99%", "pull 99%"],
    ["pull 99%\r", "pull 99%"],
    ["downloading\rdone", "doneloading"],
    ["downloading\r\x1b[Kdone", "done"],
    ["downloading\rdone\x1b[0K", "done"],
    ["downloading\x1b[2K\x1b[1Gdone", "done"],
    ["downloading\x1b[1K\rdone", "done"],
    ["wait |\b/\b-\b\\\bok", "wait ok"],
    ["copy 10%\x1b[3D95%", "copy 95%"],
    ["copy \x1b710%\x1b895%", "copy 95%"],
    ["lss\b \b -l", "ls -l"],
    ["name\x1b[10Gsize\r\x1b[5C=", "name =   size"],
    ["漢字\rx", "x 字"],
    ["0123456789\r\tX", "01234567X9"],
  ])
    assert.is(shown(source), last);
});

test("a progress display of several lines shows its last state", () => {
  assert.is(shown("a: wait\nb: wait\n\x1b[2A\x1b[2Ka: done\r\x1b[2Bend"), "a: done\nb: wait\nend");
  assert.is(textOf("one\ntwo\nthree\x1b[2K\x1b[1A\x1b[2K\x1b[1A\x1b[2K\x1b[Gdone"), "done");
  assert.is(textOf("one\ntwo\n\x1b[2F\x1b[Jdone"), "done");
});

test("CRLF is one line end, even with a style or a second CR inside it", () => {
  assert.is(textOf("a\r\nb\r\x1b[0m\nc\r\r\n\r\nd\n"), "a\nb\nc\n\nd\n");
});

test("what is written over takes the new style, and the rest keeps the old", () => {
  assert.equal(styled("\x1b[31mfailing\r\x1b[32mpass"), ["pass:green", "ing:red"]);
});

test("a man page's overstrikes are bold and underlined, and a counter's are not", () => {
  assert.equal(styled("N\bNA\bAM\bME\bE _\bf_\bi_\bl_\be"), ["NAME:bold", " ", "file:underline"]);
  assert.equal(styled("_\bx\bx 名\b名前\b\b前 +\bo"), ["x:bold:underline", " ", "名前:bold", " o"]);
  assert.equal(styled("10%\b\b\b11%"), ["11%"]);
});

test("a long history of one line leaves one short line, and a move cannot make a vast one", () => {
  const updates = Array.from({ length: 50_000 }, (_, step) => `\r\x1b[32m${step}\x1b[0m of many`).join("");
  assert.equal(styled(updates), ["49999:green", " of many"]);
  assert.ok(textOf("a\x1b[999999999Cb\x1b[999999999Bc\x1b[999999999X").length < 600);
});

test("returns, backspaces, moves and erasing leave what a terminal shows", async () => {
  const moves =
    "\r \r\n \b \t \x1b[K \x1b[1K \x1b[2K \x1b[3D \x1b[2C \x1b[G \x1b[5G \x1b[2X \x1b[A \x1b[F \x1b[J \x1b[1m";
  const piece = fc.constantFrom(...moves.split(" "), "a", "bc", "long word", "漢字");
  const terminal = await emulators[0].open(200, 21);
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 20, size: "max" }), async (pieces) => {
    // One backspace between two wide characters may be an overstrike, which a terminal does not know.
    fc.pre(!/字[\b]+漢/.test(pieces.join("")));
    await terminal.write(`\x1bc${pieces.join("")}`);
    assert.is(textOf(pieces.join("")).replace(/ +$/gm, "").trimEnd(), terminal.lines().join("\n").trimEnd());
  });
  await fc.assert(property, { seed: 3, numRuns: 300, includeErrorInReport: true });
  terminal.close();
});

test("an escape sequence leaves no scraps", () => {
  for (const sequence of [
    "\x1bPtmux;\x1b\x1b]8;;https://x.test\x07\x1b\\",
    "\x1bPtmux;\x1b\x1b_Ga=T;AAAA\x1b\x1b\\\x1b\\",
    "\x1bPtmux;\x1b\x1bPtmux;\x1b\x1b\x1b\x1b]52;c;aGk=\x07\x1b\x1b\\\x1b\\",
    "\x1bP\x1b]52;c;AAAA\x1b\\\x1bPBBBB\x07\x1b\\",
    "\x9b2J",
    "\x9b38;5;1m",
    "\x9d0;title\x9c",
    "\x90q#0~~\x1b\\",
    "\x9fGa=q\x9c\x9eprivate\x9c\x98string\x9c",
    "\x1b]52;c;AAAA\r\nBBBB\x07",
    "\x1bPq#0~~\n-#1~~\x1b\\",
    "\x1bktitle\x1b\\",
    "\x1b]P1ff0000\x1b]R",
    "\x1b]0;title\x1b[0m",
    "\x1b]0;title\x18",
    "\x1b[38;5\x1b[0m",
    "\x1b(B\x1b[?25l\x1b[2 q",
  ]) {
    assert.is(safeText(`A${sequence}B`), "AB");
    assert.is(shown(`A${sequence}B`), "AB");
  }
  assert.is(safeText("cut short\x1b[38;5;1"), "cut short");
});

test("a sequence that never ends swallows no words", () => {
  assert.is(safeText("\x1b]one\ntwo\x1b[0m three"), "one\ntwo three");
  assert.is(safeText("\x1bPtmux;one two"), "one two");
  // Curly quotes in UTF-8, read as Latin-1.
  assert.is(safeText("â\x80\x9d one â\x80\x9ctwoâ\x80\x9d three\x1b[0m"), "â one âtwoâ three");
});

test.run();
