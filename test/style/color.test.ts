import { ansi256, ColorDepth, rgb, themes } from "cellwire";
import { PtyBackend, TestBackend } from "cellwire/capture";
import { Chalk, foregroundColorNames } from "chalk";
import { test } from "uvu";
import * as assert from "uvu/assert";

const paint = (depth, view) => String(new PtyBackend(20, 1).withColorDepth(depth).render(view));
const opener = (styled) => styled.slice(0, styled.indexOf("x"));
const chalk = new Chalk({ level: 3 });

test("each named colour and flag is spelled as chalk spells it", () => {
  const expected = (open) => `\x1b[H${opener(open("x"))}x\x1b[0m`;
  const draw = (style) => String(new PtyBackend(4, 1).render((ui) => ui.row(() => style(ui.text("x")))));
  for (const name of foregroundColorNames) {
    assert.is(
      draw((text) => text.fg(name)),
      expected(chalk[name]),
    );
    assert.is(
      draw((text) => text.bg(name)),
      expected(chalk[`bg${name[0].toUpperCase()}${name.slice(1)}`]),
    );
  }
  for (const flag of ["bold", "dim", "italic", "underline", "inverse", "strikethrough"])
    assert.is(
      draw((text) => text[flag]()),
      expected(chalk[flag]),
    );
  assert.is(
    draw((text) =>
      text
        .bg(ansi256(9))
        .fg(rgb(200, 50, 5))
        .bold(),
    ),
    expected(chalk.bold.rgb(200, 50, 5).bgAnsi256(9)),
  );
});

test("a colour may be written in any of its forms and cases", () => {
  for (const color of ["#F80", "#ff8800", "rgb(255, 136, 0)", rgb(300, 135.6, -1)])
    assert.match(
      paint(3, (ui) => ui.text("x").fg(color)),
      "38;2;255;136;0m",
    );
  assert.is(
    paint(3, (ui) => ui.text("x").fg("REDBRIGHT")),
    paint(3, (ui) => ui.text("x").fg("redBright")),
  );
});

test("each depth sends only what it has", () => {
  const view = (ui) => ui.row(() => [ui.text("a").fg("#ff0000").bold(), ui.text("b").fg(ansi256(196)).bold()]);
  assert.equal(
    [0, 1, 2, 3].map((depth) => paint(depth, view)),
    [
      "\x1b[H\x1b[1mab\x1b[0m",
      "\x1b[H\x1b[1m\x1b[91mab\x1b[0m",
      "\x1b[H\x1b[1m\x1b[38;5;196mab\x1b[0m",
      "\x1b[H\x1b[1m\x1b[38;2;255;0;0ma\x1b[38;5;196mb\x1b[0m",
    ],
  );
});

test("at 256 colours a dark blue-grey stays dark", () => {
  assert.match(
    paint(ColorDepth.EightBit, (ui) => ui.text("x").fg("#d77757").bg("#1e1e2e")),
    "\x1b[38;5;173m\x1b[48;5;234mx",
  );
});

test("text is kept apart from its background, but blocks are not", () => {
  const screen = new TestBackend(2, 1, { colorDepth: ColorDepth.EightBit }).render((ui) =>
    ui.text("x▀").fg("#1f1f2f").bg("#1e1e2e"),
  );
  assert.is.not(screen.buffer.cell(0, 0).fg, screen.buffer.cell(0, 0).bg);
  assert.is(screen.buffer.cell(1, 0).fg, screen.buffer.cell(1, 0).bg);
});

function oklab(channels) {
  const [r, g, b] = channels.map((value) =>
    value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  const mix = (rows, values) => rows.map((row) => row.reduce((sum, weight, index) => sum + weight * values[index], 0));
  const cones = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
  ];
  const lab = [
    [0.2104542553, 0.793617785, -0.0040720468],
    [1.9779984951, -2.428592205, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.808675766],
  ];
  return mix(lab, mix(cones, [r, g, b]).map(Math.cbrt));
}

test("at 256 colours the mean OKLab error over the RGB cube is at most 0.040", () => {
  const levels = [0, 95, 135, 175, 215, 255];
  const palette = (index) =>
    index >= 232
      ? Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((place) => levels[Math.floor((index - 16) / place) % 6]);
  const colorAt = (x, y) => [y * 5, (x % 52) * 5, Math.floor(x / 52) * 15];
  const screen = new TestBackend(52 * 18, 52, { colorDepth: ColorDepth.EightBit });
  const cells = Array.from({ length: 52 * 18 * 52 }, (_, index) => [Math.floor(index / 52), index % 52]);
  screen.render((ui) => ui.box().draw((canvas) => cells.map(([x, y]) => canvas.set(x, y, "█", rgb(...colorAt(x, y))))));
  let total = 0;
  for (const [x, y] of cells) {
    const shown = oklab(palette(Number(/\d+(?=\))/.exec(screen.buffer.cell(x, y).fg))));
    total += Math.hypot(...oklab(colorAt(x, y)).map((value, axis) => value - shown[axis]));
  }
  assert.ok(total / cells.length <= 0.04, String(total / cells.length));
});

test("a theme colours tokens and the screen, and can be switched while running", () => {
  const screen = new TestBackend(3, 1).render((ui) => {
    if (ui.key("t")) ui.app.setTheme("nord");
    ui.text(ui.theme.name[0]).fg("primary");
  });
  assert.equal([screen.text(), screen.buffer.cell(0, 0).fg, screen.buffer.cell(2, 0).bg], ["t", "cyan", "default"]);
  screen.press("t");
  assert.equal(
    [screen.text(), screen.buffer.cell(0, 0).fg, screen.buffer.cell(2, 0).bg],
    ["n", themes.nord.primary, themes.nord.background],
  );
  assert.throws(() => screen.app.setTheme("neon"), /one of terminal, dark/);
  assert.throws(() => screen.app.setTheme({ name: "half" }), /needs a colour for "text"/);
});

test("ui.ansi keeps chalk's styles and links, and wraps them as one", () => {
  const source = `${chalk.bold.hex("#102030")("one two")} ${chalk.bgRed("a\r\nb")}\x1b]8;;https://a.example/?x;y\x07c\x1b]8;;\x07\x1b[38:2::1:2:3md`;
  const screen = new TestBackend(5, 3).render((ui) => ui.ansi(source).fg("blue"));
  const { buffer } = screen;
  assert.is(screen.text(), "one\ntwo a\nbcd");
  assert.equal(
    [buffer.cell(0, 1).bold, buffer.cell(0, 1).fg, buffer.cell(4, 1).bg, buffer.cell(4, 1).fg],
    [true, "#102030", "red", "blue"],
  );
  assert.equal(
    [buffer.cell(1, 2).link, buffer.cell(2, 2).link, buffer.cell(2, 2).fg],
    ["https://a.example/?x;y", undefined, "#010203"],
  );
});

test.run();
