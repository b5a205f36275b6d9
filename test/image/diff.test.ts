import { TestBackend } from "cellwire/capture";
import { image } from "cellwire/image";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { cellSize, lettered, openTerminal, protocols } from "./terminal.ts";

const LINES = ["ABCDEF", "GHIJKL", "MNOPQR"];
const picture = lettered(...LINES);

async function start(images, view, { width = 12, height = 6, mode = "fullscreen" } = {}) {
  const screen = new TestBackend(width, height, { mode, capabilities: { images, cellSize } }).render(view);
  const terminal = await openTerminal(width, height);
  const shown = async () => {
    if (!screen.driver.writtenData) screen.app.renderNow();
    const written = screen.driver.writtenData;
    screen.driver.clearWrittenData();
    await terminal.write(written);
    return terminal.text();
  };
  return { screen, terminal, shown };
}

const popup = (ui, x, y, text) => ui.text(text).float({ anchor: { x, y } });

for (const protocol of protocols) {
  test(`${protocol}: an image moves, is covered by a popup and is removed, and nothing is left behind`, async () => {
    let [left, covered, present] = [0, false, true];
    const { terminal, shown } = await start(protocol, (ui) => {
      if (present) image(ui, picture).w(6).h(3).margin(1, 0, 0, left);
      if (covered) popup(ui, 4, 2, "hi");
    });
    assert.is(await shown(), "\nABCDEF\nGHIJKL\nMNOPQR");
    left = 2;
    assert.is(await shown(), "\n  ABCDEF\n  GHIJKL\n  MNOPQR");
    covered = true;
    assert.is(await shown(), "\n  ABCDEF\n  GHhiKL\n  MNOPQR");
    covered = false;
    assert.is(await shown(), "\n  ABCDEF\n  GHIJKL\n  MNOPQR");
    const widths = terminal.received.map(({ width }) => width / cellSize.width);
    assert.equal(widths, protocol === "kitty" ? [6] : [6, 6, 2]);
    present = false;
    assert.is(await shown(), "");
    assert.is(terminal.stored.size, 0);
  });

  test(`${protocol}: an unchanged image costs no bytes, and text that changes beside it sends no pixels`, async () => {
    let [before, after] = ["long", "xy"];
    const { screen, terminal, shown } = await start(protocol, (ui) => {
      ui.row(() => {
        ui.text(before).w(4);
        image(ui, lettered(...LINES))
          .w(6)
          .h(3);
        ui.text(after);
      });
    });
    await shown();
    screen.app.renderNow();
    assert.is(screen.driver.writtenData, "");
    [before, after] = ["", ""];
    assert.is(await shown(), "    ABCDEF\n    GHIJKL\n    MNOPQR");
    assert.is(terminal.received.length, 1);
  });

  test(`${protocol}: pixels changed in place are sent again`, async () => {
    const pixels = lettered("AB");
    const { terminal, shown } = await start(protocol, (ui) => image(ui, pixels).w(2).h(1));
    assert.is(await shown(), "AB");
    pixels.data.set(lettered("AZ").data);
    assert.is(await shown(), "AZ");
    assert.ok(terminal.stored.size <= 1);
  });

  test(`${protocol}: a scrolling box clips it`, async () => {
    let offset = 0;
    const { shown } = await start(protocol, (ui) => {
      ui.box()
        .h(2)
        .scroll({ offset })
        .col(() => {
          ui.text("top");
          image(ui, picture).w(6).h(3);
          ui.text("one\ntwo");
        });
      ui.text("footer");
    });
    for (const expected of ["top,ABCDEF", "ABCDEF,GHIJKL", "GHIJKL,MNOPQR", "MNOPQR,one", "one,two"]) {
      const lines = (await shown()).split("\n").map((line) => line.slice(0, 6).trim());
      assert.is(lines.join(), `${expected},footer`);
      offset++;
    }
  });

  test(`${protocol}: it goes on suspend and at exit, and comes back after a suspend or a resize`, async () => {
    const { screen, terminal, shown } = await start(protocol, (ui) => image(ui, picture).w(6).h(3));
    await shown();
    await screen.app.suspend(async () => assert.equal([await shown(), terminal.stored.size], ["", 0]));
    assert.is(await shown(), LINES.join("\n"));
    terminal.emulator.resize(12, 5);
    screen.resize(12, 5);
    assert.is(await shown(), LINES.join("\n"));
    assert.is(terminal.received.length, 3);
    screen.app.stop();
    assert.equal([await shown(), terminal.stored.size], ["", 0]);
  });

  test(`${protocol}: an image that reaches the last row does not scroll the screen`, async () => {
    for (const rows of [3, 9]) {
      const view = (ui) => {
        ui.text("top");
        image(ui, lettered("A")).h(rows);
      };
      const { shown } = await start(protocol, view, { height: 4 });
      assert.match(await shown(), /^top\n *A+\n *A+/);
    }
  });

  test(`${protocol}: inline, printed lines go above it, and the last frame stays as half blocks`, async () => {
    const view = (ui) => {
      image(ui, picture).w(6);
      ui.text("status");
    };
    const { screen, terminal, shown } = await start(protocol, view, { mode: "inline" });
    assert.is(await shown(), [...LINES, "status"].join("\n"));
    screen.app.print("one\ntwo\nthree");
    assert.is(await shown(), ["one\ntwo\nthree", ...LINES, "status"].join("\n"));
    if (protocol === "kitty") assert.is(terminal.received.length, 1);
    screen.app.stop();
    assert.is(await shown(), `one\ntwo\nthree\n${"▀▀▀▀▀▀\n".repeat(3)}status`);
    assert.is(terminal.stored.size, 0);
  });

  test(`${protocol}: after any frames, each cell shows the last thing drawn there`, async () => {
    const spot = fc.record({ x: fc.integer({ min: -3, max: 13 }), y: fc.integer({ min: -2, max: 4 }) });
    const frame = fc.record({
      first: fc.option(fc.oneof(spot, fc.constant({ x: 4, y: 1 }))),
      second: fc.option(spot),
      popup: fc.option(fc.record({ x: fc.nat(12), y: fc.integer({ min: 1, max: 6 }) })),
      scroll: fc.nat(3),
      prefix: fc.constantFrom("", "x", "\u{1f469}\u200d\u{1f4bb}", "\u{1f44d}"),
    });
    const check = async (frames, mode) => {
      let now = frames[0];
      const view = (ui) => {
        for (let row = 0; row < 8; row++) {
          ui.text(now.scroll === 3 ? " " : `${now.prefix}  ${`${row + now.scroll}`.repeat(11)}`).h(1);
        }
        for (const at of [now.first, now.second]) {
          if (at)
            image(ui, picture)
              .w(6)
              .h(3)
              .margin(at.y - 8, 0, 5 - at.y, at.x);
        }
        if (now.popup) popup(ui, now.popup.x, now.popup.y, "pop");
      };
      const { screen, shown } = await start(protocol, view, { width: 16, height: 9, mode });
      await shown();
      for (now of frames) {
        const text = await shown();
        const { buffer } = screen;
        const cells = Array.from({ length: 8 }, (_, y) => Array.from({ length: 16 }, (_, x) => buffer.cell(x, y).text));
        for (const at of [now.second, now.first].filter(Boolean)) {
          for (const [index, letter] of [...LINES.join("")].entries()) {
            const [x, y] = [at.x + (index % 6), at.y + Math.floor(index / 6)];
            if (cells[y]?.[x] === " ") cells[y][x] = letter;
          }
        }
        const expected = cells.map((row) => row.join("").trimEnd()).join("\n");
        assert.is(text, expected.trimEnd());
      }
    };
    const runs = fc.asyncProperty(
      fc.array(frame, { minLength: 3, maxLength: 8 }),
      fc.constantFrom("fullscreen", "inline"),
      check,
    );
    await fc.assert(runs, { seed: 6, numRuns: 40 });
  });
}

test.run();
