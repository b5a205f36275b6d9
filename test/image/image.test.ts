import { ColorDepth } from "cellwire";
import { PtyBackend, TestBackend } from "cellwire/capture";
import { image } from "cellwire/image";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellSize, lettered, openTerminal, protocols } from "./terminal.ts";

const INTRODUCERS = { kitty: "\x1b_G", iterm2: "\x1b]1337;File=", sixel: "\x1bP0;1;0q" };

function painted(width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return { width, height, data };
}

const noise = (x, y, salt) => Math.floor((Math.abs(Math.sin(x * 12.9898 + y * 78.233 + salt) * 43758.5453) % 1) * 256);
const noisy = (width, height) => painted(width, height, (x, y) => [0, 1, 2, 3].map((salt) => noise(x, y, salt) | 1));
const white = (width, height) => painted(width, height, () => [255, 255, 255, 255]);

/** The images that a terminal decodes from a first paint, in a box of this many cells. */
async function sent(images, pixels, columns, rows) {
  const pty = new PtyBackend(columns, rows + 1).withCapabilities({ images, cellSize });
  const terminal = await openTerminal(columns, rows + 1);
  await terminal.write(pty.render((ui) => image(ui, pixels).h(rows)).toString());
  return terminal.received;
}

for (const protocol of ["kitty", "iterm2"]) {
  test(`${protocol} carries the source pixels exactly, also when the terminal enlarges them`, async () => {
    const source = noisy(80, 60);
    for (const scale of [1, 3]) {
      const [{ width, height, data }] = await sent(protocol, source, 20 * scale, 10 * scale);
      assert.equal({ width, height, data: new Uint8Array(data) }, source);
    }
  });
}

test("sixel carries few colours to within its percentages, and leaves transparent pixels alone", async () => {
  const source = painted(80, 60, (x, y) => (x === y ? [0, 0, 0, 0] : [(x % 15) * 17, (y % 15) * 17, 99, 255]));
  const [{ data }] = await sent("sixel", source, 20, 10);
  assert.is(data.length, source.data.length);
  assert.ok(source.data.every((value, at) => Math.abs(value - data[at]) <= 2));
});

test("sixel carries many colours to within its palette's error", async () => {
  const source = painted(240, 180, (x, y) => [x, y, (x + y) >> 1, 255]);
  const [{ data }] = await sent("sixel", source, 60, 30);
  const errors = source.data.map((value, at) => Math.abs(value - data[at]));
  assert.ok(errors.reduce((sum, error) => sum + error, 0) / (240 * 180 * 3) < 5);
  assert.ok(errors.every((error) => error < 32));
});

test("a large image goes in tiles that terminals accept", async () => {
  const source = noisy(1200, 300);
  assert.equal(
    (await sent("sixel", source, 300, 50)).map(({ width }) => width),
    [1000, 200],
  );
  const pty = new PtyBackend(300, 51).withCapabilities({ images: "iterm2", cellSize });
  const sequences = String(pty.render((ui) => image(ui, source).h(50))).split(INTRODUCERS.iterm2);
  assert.ok(sequences.length > 2 && sequences.every(({ length }) => length < 2 ** 20));
});

test("an image that does not fill whole cells gets a margin rather than a stretch", async () => {
  const [{ width, height, data }] = await sent("kitty", white(80, 40), 4, 2);
  assert.equal([width, height, data[(7 * 16 + 15) * 4 + 3], data[8 * 16 * 4 + 3]], [16, 12, 255, 0]);
});

test("each protocol is sent where the terminal has it, and gives the same bytes every time", () => {
  for (const images of [...protocols, "none"]) {
    const pty = new PtyBackend(20, 10).withCapabilities({ images });
    const view = (ui) => image(ui, noisy(8, 8));
    assert.is(pty.render(view).toString(), pty.render(view).toString());
    for (const other of protocols) pty[other === images ? "assertEmits" : "assertNotEmits"](INTRODUCERS[other]);
    pty[images === "none" ? "assertEmits" : "assertNotEmits"]("▀");
  }
});

test("a protocol can be forced, also through tmux", () => {
  const pty = new PtyBackend(20, 10);
  pty.render((ui) => image(ui, white(2, 2), { protocol: "sixel" }));
  pty.assertEmits(INTRODUCERS.sixel);
  pty.render((ui) => image(ui, white(2, 2), { protocol: "kitty", tmux: { left: 40, top: 2 } }));
  pty.assertEmits("\x1bPtmux;\x1b\x1b_Ga=t");
  pty.assertEmits("\x1bPtmux;\x1b\x1b7\x1b\x1b[3;41H\x1b\x1b_Ga=p");
  pty.withCapabilities({ images: "kitty" }).render((ui) => image(ui, white(2, 2), { protocol: "none" }));
  pty.assertNotEmits(INTRODUCERS.kitty);
});

test("through tmux it is sent once more, after tmux has redrawn its window", () => {
  const screen = new TestBackend(20, 10).render((ui) => image(ui, white(2, 2), { protocol: "kitty", tmux: true }));
  assert.is(screen.advance(5000).driver.writtenData.split("a=t").length - 1, 2);
});

test("half blocks hold two pixels a cell, and the box shows through transparent ones", () => {
  const colors = [
    [255, 0, 0, 255],
    [9, 9, 9, 0],
    [0, 0, 255, 255],
    [0, 255, 0, 255],
  ];
  const { buffer } = new TestBackend(2, 1).render((ui) =>
    image(
      ui,
      painted(2, 2, (x, y) => colors[y * 2 + x]),
    ).bg("#123456"),
  );
  const look = (x) => [buffer.cell(x, 0).text, buffer.cell(x, 0).fg, buffer.cell(x, 0).bg];
  assert.equal(
    [look(0), look(1)],
    [
      ["▀", "#ff0000", "#0000ff"],
      ["▄", "#00ff00", "#123456"],
    ],
  );
});

test("shrinking averages, and a transparent pixel lends no colour", () => {
  const colorOf = (odd) =>
    new TestBackend(2, 1)
      .render((ui) =>
        image(
          ui,
          painted(64, 64, (x) => (x % 2 ? odd : [200, 0, 0, 255])),
        ),
      )
      .buffer.cell(0, 0).fg;
  assert.is(colorOf([0, 0, 100, 255]), "#640032");
  assert.is(colorOf([0, 255, 0, 0]), "#640000");
});

test("it keeps its shape, sits where it is told, and asks for the height that suits its width", () => {
  const text = (options) => new TestBackend(8, 2).render((ui) => image(ui, white(9, 9), options)).text();
  assert.is(text(), "  ▀▀▀▀\n  ▀▀▀▀");
  assert.is(text({ align: "end" }), "    ▀▀▀▀\n    ▀▀▀▀");
  const inline = new TestBackend(12, 24, { mode: "inline" }).render((ui) =>
    image(ui, white(20, 10), { label: "Logo" }),
  );
  const { region, value } = inline.get({ role: "img", name: "Logo" });
  assert.equal([region.height, value], [3, { width: 20, height: 10 }]);
});

test("with no colour it is drawn in dots, which are ink on either background", () => {
  const halves = painted(8, 4, (x) => (x < 4 ? [220, 220, 220, 255] : [20, 20, 20, 255]));
  const text = (background) =>
    new TestBackend(4, 1, { colorDepth: ColorDepth.None, capabilities: { background, images: "kitty" } })
      .render((ui) => image(ui, halves))
      .text();
  assert.equal([text("dark"), text("light")], ["⣿⣿", "  ⣿⣿"]);
});

test("with 16 colours a dull green is still green", () => {
  const { buffer } = new TestBackend(20, 10, { colorDepth: ColorDepth.Basic }).render((ui) =>
    image(
      ui,
      painted(4, 4, () => [40, 140, 80, 255]),
    ),
  );
  assert.ok(Array.from({ length: 20 }, (_, x) => buffer.cell(x, 5).fg).filter((fg) => fg === "green").length >= 8);
});

test("a printed body and a pipe get half blocks", () => {
  const draw = (ui) => image(ui, lettered("AB")).w(2).h(1);
  const inline = new TestBackend(8, 4, { mode: "inline", capabilities: { images: "kitty", cellSize } }).render(
    () => {},
  );
  inline.app.print(draw);
  const piped = new TestBackend(8, 4, { capabilities: { terminal: false, images: "kitty", cellSize } }).render(draw);
  for (const { app, driver } of [inline, piped]) {
    app.stop();
    assert.match(driver.writtenData, "▀");
    assert.not.match(driver.writtenData, INTRODUCERS.kitty);
  }
});

test("with a version, the pixels are read only when it changes", () => {
  const pixels = white(2, 2);
  const screen = new TestBackend(2, 1);
  const colorAt = (version) => screen.render((ui) => image(ui, pixels, { version })).buffer.cell(0, 0).fg;
  colorAt(1);
  pixels.data.set(painted(2, 2, () => [0, 0, 0, 255]).data);
  assert.equal([colorAt(1), colorAt(2)], ["#ffffff", "#000000"]);
});

test("a change to any one byte is drawn", () => {
  const pixels = white(3, 3);
  const pty = new PtyBackend(6, 3).withCapabilities({ images: "kitty" }).withDiffs();
  pty.render((ui) => image(ui, pixels));
  for (let at = 0; at < pixels.data.length; at++) {
    pixels.data[at] ^= 128;
    pty.render((ui) => image(ui, pixels));
    pty.assertEmits("a=t");
  }
});

test("any shape of image stays inside any size of box", () => {
  for (const images of [...protocols, "none"]) {
    for (const [width, height] of [
      [0, 0],
      [1, 1],
      [3000, 1],
      [1, 3000],
    ]) {
      for (const size of [0, 1, 2]) {
        const screen = new TestBackend(4, 4, { capabilities: { images } }).render((ui) => {
          image(ui, white(width, height)).w(size).h(size);
          ui.text("end");
        });
        assert.is(screen.buffer.line(size), "end");
      }
    }
  }
});

test("a mistake says what to write instead", () => {
  const draw = (pixels, options) => () => new TestBackend(4, 4).render((ui) => image(ui, pixels, options));
  assert.throws(draw(new Uint8Array(4)), /decodeImage\(bytes\)/);
  assert.throws(draw({ width: 2, height: 2, data: new Uint8Array(12) }), /needs 16 bytes, and has 12/);
  assert.throws(draw({ width: 1.5, height: 2, data: new Uint8Array(12) }), /whole numbers/);
  assert.throws(draw({ width: 9000, height: 9000, data: new Uint8Array(4) }), /64 megapixels/);
  assert.throws(draw(white(1, 1), { protocol: "iterm" }), /kitty, iterm2, sixel, none/);
});

test.run();
