import { run } from "cellwire";
import { MockDriver, PtyBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { emulators } from "../support/emulators.ts";

const diff = (width, height, ...views) => {
  const pty = new PtyBackend(width, height).withDiffs();
  return views.map((view) => String(pty.render(view))).at(-1);
};
const text = (value) => (ui) => ui.text(value);

test("a first paint keeps a line's spaces, and leaves the pen reset", () => {
  assert.is(
    diff(20, 2, (ui) => [ui.text("a       b"), ui.text("c d").fg("red")]),
    "\x1b[Ha       b\r\n\x1b[31mc d\x1b[0m",
  );
});

test("an unchanged frame is zero bytes, and a changed digit is two", () => {
  assert.is(diff(20, 1, text("Count: 1"), text("Count: 1")), "");
  assert.is(diff(20, 1, text("Count: 1"), text("Count: 2")), "\b2");
  assert.is(
    diff(20, 1, text("ab"), (ui) => ui.row(() => [ui.text("a"), ui.text("b")])),
    "",
  );
});

test("only the attributes that change are sent", () => {
  const view = (ui) =>
    ui
      .box()
      .fg("red")
      .row(() => [ui.text("a").bold().dim(), ui.text("b").dim(), ui.text("c").dim().fg("blue")]);
  assert.is(diff(9, 1, view), "\x1b[H\x1b[1m\x1b[2m\x1b[31ma\x1b[22m\x1b[2mb\x1b[34mc\x1b[0m");
});

test("a short gap is written again and a long one stepped over", () => {
  assert.is(diff(30, 1, text("a..b........c"), text("A..B........C")), "\rA..B\x1b[8CC");
});

test("a frame over 1 KiB is one synchronized write", () => {
  const writes = [];
  const driver = Object.assign(new MockDriver(80, 24), {
    write: (bytes) => writes.push(Buffer.from(bytes).toString()),
  });
  run(text("word ".repeat(300)), { driver });
  assert.is(writes.length, 2);
  assert.ok(writes[1].startsWith("\x1b[?2026h") && writes[1].endsWith("\x1b[?2026l"));
  assert.not.match(diff(80, 24, text("word ".repeat(100))), "2026");
});

test("rows that moved are scrolled, unless repainting is shorter", () => {
  const log = (first, line) => (ui) => [
    ui.text("header"),
    [0, 1, 2, 3, 4].map((row) => ui.text(line(first + row))),
    ui.text("footer"),
  ];
  const long = (row) => String.fromCharCode(97 + row).repeat(20);
  assert.is(diff(30, 7, log(0, long), log(1, long)), `\x1b[2;6r\x1b[2H\x1b[M\x1b[r\x1b[6H${long(5)}`);
  assert.is(diff(30, 7, log(1, long), log(0, long)), `\x1b[2;6r\x1b[2H\x1b[L\x1b[r\x1b[2H${long(0)}`);
  const alike = (row) => `${row} is nearly the same text`;
  assert.not.match(diff(30, 7, log(0, alike), log(1, alike)), "\x1b[M");
});

test("a pane scrolls beside one that stays", () => {
  const panes = (offset) => (ui) =>
    ui.row(() => {
      ui.box()
        .w(6)
        .col(() => ui.text("menu"));
      ui.box()
        .grow()
        .scroll({ offset })
        .col(() => Array.from({ length: 26 }, (_, row) => ui.text(String.fromCharCode(97 + row).repeat(30))));
    });
  assert.ok(diff(40, 12, panes(3), panes(4)).length < 120);
});

test("the last cell is written with autowrap off", () => {
  const full = (last) => text(`${"#".repeat(29)}${last}`);
  assert.is(diff(10, 3, full("#"), full("!")), "\x1b[?7l\x1b[10G!\x1b[?7h");
});

test("nothing is erased or scrolled while the pen has a background", () => {
  const rows = (ui) => [ui.text("blue").bg("blue"), ui.text("").inverse()];
  assert.is(diff(8, 2, rows), "\x1b[?7l\x1b[H\x1b[44mblue    \r\n\x1b[7m\x1b[49m        \x1b[?7h\x1b[0m");
  assert.is(
    diff(12, 1, text("long text"), (ui) => ui.row(() => ui.text("a").bg("blue"))),
    "\r\x1b[44ma\x1b[0m\x1b[K",
  );
});

test("a disputed cluster goes into blanked cells, and the column is set after it", () => {
  assert.is(diff(20, 1, text("a\u{1f680}b")), "\x1b[Ha\x1b[?7l  \b\b\u{1f680}\x1b[4Gb\x1b[?7h");
});

for (const kind of emulators) {
  test(`${kind.name}: borders beside an emoji keep their column and colour`, async () => {
    const frame = new PtyBackend(12, 3).render((ui) =>
      ui.row(() =>
        [ui.text("\u267b\ufe0f\u267b\ufe0f").fg("red"), ui.text("ab")].map((box) => box.border().borderColor("blue")),
      ),
    );
    const emulator = await kind.open(12, 3);
    await emulator.write(frame.raw);
    assert.equal(
      [5, 6, 7].map((x) => [emulator.cell(x, 1).text, emulator.cell(x, 1).fg]),
      [
        ["│", 4],
        ["│", 4],
        ["a", "default"],
      ],
    );
  });
}

test("a link is OSC 8, closed by the end of the frame, and a new target repaints it", () => {
  const link = (url) => (ui) => ui.link("docs", url).underline(false);
  assert.is(
    diff(9, 1, link("https://a.example/é x")),
    "\x1b[H\x1b]8;;https://a.example/%C3%A9%20x\x1b\\docs\x1b]8;;\x1b\\",
  );
  assert.match(diff(9, 1, link("https://a.example"), link("https://b.example")), "b.example\x1b\\docs");
});

test.run();
