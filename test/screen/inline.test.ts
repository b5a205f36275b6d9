import { renderBufferToText, run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import type { DriverHost } from "../../lib/app/driver.ts";
import { emulators } from "../support/emulators.ts";

const [, xterm, , ghostty] = emulators;
/** Each terminal with the answers by which it is known, and with none, as before they have come. */
const TERMINALS = [
  { name: "xterm.js", kind: xterm, answers: "\x1b[>0;276;0c\x1b[?1;2c" },
  { name: "Ghostty", kind: ghostty, answers: "\x1b[>1;10;0c\x1b[?62;22c" },
  { name: "xterm.js, unidentified", kind: xterm, answers: "" },
  { name: "Ghostty, unidentified", kind: ghostty, answers: "" },
];

/** An inline app that shows `rows`, on an emulator. */
async function open({ kind, answers }, width, height, history = []) {
  const screen = await kind.open(width, height);
  await screen.write(history.map((line) => `${line}\r\n`).join(""));
  const driver = new MockDriver(width, height);
  const state = { rows: [], caret: undefined };
  let host: DriverHost;
  driver.start = (given) => {
    host = given;
    MockDriver.prototype.start.call(driver, given);
  };
  const app = run(
    (ui) => {
      state.rows.forEach((row, y) => {
        const line = ui.widget("textbox", `row ${y}`, { disabled: y !== state.caret });
        line.row(() => ui.text(row).truncate()).h(1);
        if (y === state.caret) line.caret(Math.min(row.length, ui.width) >> 1, 0);
      });
    },
    { driver, mode: "inline" },
  );
  driver.simulateInput(answers);
  async function draw(changes = {}) {
    Object.assign(state, changes);
    app.requestFrame();
    driver.flush();
    const bytes = driver.writtenData;
    driver.clearWrittenData();
    await screen.write(bytes);
    return bytes;
  }
  function resize(columns, rows) {
    screen.resize(columns, rows);
    driver.simulateResize(columns, rows);
    return draw();
  }
  await draw();
  const stray = (text) => {
    host.stray(text);
    return draw();
  };
  return { app, driver, screen, draw, resize, stray, all: () => screen.history().join("\n").trimEnd() };
}

test("the live area grows and shrinks under the history, and the last frame stays", async () => {
  const { app, draw, all, screen } = await open(TERMINALS[0], 20, 4, ["one", "two"]);
  await draw({ rows: ["a", "b", "c"] });
  assert.is(all(), "one\ntwo\na\nb\nc");
  await draw({ rows: [] });
  assert.is(all(), "one\ntwo");
  await draw({ rows: ["d"] });
  app.stop();
  await draw();
  await screen.write("$ ");
  assert.is(all(), "one\ntwo\nd\n$");
});

test("printed lines of any height go above the frame, styled, in the frame's own write", async () => {
  const { app, draw, all, screen } = await open(TERMINALS[0], 20, 3);
  await draw({ rows: ["live"] });
  const writes = [];
  app.observe({ output: (bytes) => writes.push(bytes) });
  app.print("1\n2\n3\n4");
  app.print((ui) => ui.text("done").fg("green"));
  await draw();
  assert.is(all(), "1\n2\n3\n4\ndone\nlive");
  assert.is(screen.cell(0, 1).fg, 2);
  assert.is(writes.length, 1);
  assert.is(await draw(), "");
});

test("a line printed after the end is written at once", async () => {
  const { app, draw, all } = await open(TERMINALS[0], 20, 3);
  await draw({ rows: ["live"] });
  app.stop();
  app.print("late");
  await draw();
  assert.is(all(), "live\nlate");
});

test("a terminal that does not rewrap loses no history when it narrows", async () => {
  for (const answers of ["\x1b[>41;379;0c\x1b[?64;1c", "\x1b[?6c", "\x1b[>1;10;0c\x1b[?62c"]) {
    const { driver, screen, draw, all } = await open({ kind: xterm, answers }, 40, 9, ["one", "two"]);
    await draw({ rows: ["a".repeat(40), "b".repeat(40), "c"], caret: 2 });
    // The emulator keeps its size, so its rows stay as they are.
    driver.simulateResize(10, 9);
    await draw();
    assert.is(all(), "one\ntwo\naaaaaaaaa…\nbbbbbbbbb…\nc");
    screen.close();
  }
});

test("WezTerm, which gives an xterm's version, and kitty are known to rewrap", async () => {
  for (const answers of ["\x1b[>1;277;0c\x1b[?65;4c", "\x1b[>1;4000;26c\x1b[?62;c"]) {
    for (const caret of [2, undefined]) {
      const { draw, resize, all } = await open({ kind: ghostty, answers }, 40, 20, ["one", "two"]);
      await draw({ rows: ["a".repeat(40), "b".repeat(40), "c".repeat(15), ""], caret });
      await resize(10, 20);
      assert.is(all(), "one\ntwo\naaaaaaaaa…\nbbbbbbbbb…\nccccccccc…");
    }
  }
});

test("xterm.js keeps no stale row of a tall frame or around a caret, even with its scrollback full", async () => {
  const history = Array.from({ length: 30 }, (_, index) => `L${index}`);
  const kind = { open: (width, height) => xterm.open(width, height, { scrollback: 8 }) };
  for (const frame of [{ rows: Array(3).fill("x".repeat(40)), caret: 1 }, { rows: Array(12).fill("x".repeat(40)) }]) {
    const { app, screen, draw, resize, all } = await open({ ...TERMINALS[0], kind }, 40, 10, history);
    await draw(frame);
    for (const width of [30, 11, 40]) {
      await resize(width, 10);
      assert.is(all().split("L28\nL29\n")[1], renderBufferToText(app.buffer));
    }
    // The frame that stays is ordinary lines again.
    app.stop();
    await draw();
    const before = all();
    screen.resize(100, 10);
    assert.is(all(), before);
  }
});

test("a shorter window keeps no row of a frame that filled it", async () => {
  for (const terminal of [TERMINALS[0], TERMINALS[2]]) {
    const { draw, resize, all } = await open(terminal, 20, 6, ["one", "two"]);
    await draw({ rows: [..."abcdefgh"] });
    await resize(20, 3);
    assert.is(all(), "one\ntwo\nf\ng\nh");
  }
});

const row = fc.tuple(fc.constantFrom("x", "漢", "x "), fc.nat(30)).map(([piece, count]) => piece.repeat(count));
const step = fc.oneof(
  fc.record({ print: fc.integer({ min: 1, max: 12 }) }),
  fc.record({ rows: fc.array(row, { maxLength: 14 }), caret: fc.option(fc.nat(4), { nil: undefined, freq: 2 }) }),
  fc.record({ rows: fc.array(row, { maxLength: 4 }), caret: fc.option(fc.nat(3), { nil: undefined, freq: 2 }) }),
  fc.record({ width: fc.integer({ min: 8, max: 50 }), height: fc.constantFrom(4, 9, 20, 20, 20, 21) }),
);

for (const terminal of TERMINALS) {
  test(`${terminal.name}: random prints, heights and resizes leave exactly the printed lines`, async () => {
    const property = fc.asyncProperty(
      fc.nat(25),
      fc.array(step, { minLength: 6, maxLength: 20 }),
      async (old, steps) => {
        const printed = Array.from({ length: old }, (_, index) => `L${index}`);
        const { app, driver, screen, draw, resize } = await open(terminal, 40, 20, printed);
        const live = () => renderBufferToText(app.buffer).split("\n").slice(0, app.buffer.height);
        // Rows that the terminal itself moves to its history during a resize are beyond any program's reach.
        let exact = true;
        for (const { print, width, height, ...frame } of steps) {
          if (print) {
            const lines = Array.from({ length: print }, (_, index) => `L${printed.length + index}`);
            printed.push(...lines);
            app.print(lines.join("\n"));
          }
          if (width) {
            screen.resize(width, height);
            const scrollback = screen.history().length - height;
            exact &&= scrollback <= printed.length;
            // Until a terminal has said which it is, a cursor off the bottom row may leave a stale row.
            const offBottom = app.buffer.cursor || app.buffer.height === driver.height;
            exact &&= !(offBottom && terminal.answers === "" && width < driver.width);
            await resize(width, height);
          } else await draw(frame);
          const history = screen.history();
          assert.equal(history.join("").match(/L\d+/g) ?? [], printed);
          if (exact) assert.is(history.join("\n").trimEnd(), [...printed, ...live()].join("\n").trimEnd());
          else assert.ok(history.join("\n").trimEnd().endsWith(live().join("\n").trimEnd()));
        }
        screen.close();
      },
    );
    await fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 60), includeErrorInReport: true });
  });
}

test("a row above the caret that gets shorter keeps the part of it that did not change", async () => {
  const screen = await ghostty.open(20, 5);
  const driver = new MockDriver(20, 5);
  let status = "working hard";
  const view = (ui) => [ui.row(() => [ui.text("Step 1: "), ui.text(status)]), ui.textInput("Name", "")];
  const app = run(view, { driver, mode: "inline" });
  driver.simulateInput(TERMINALS[1].answers);
  status = "done";
  app.renderNow();
  await screen.write(driver.writtenData);
  assert.is(screen.lines()[0], "Step 1: done");
});

for (const terminal of TERMINALS) {
  test(`${terminal.name}: an unfinished line shows above the frame, and enters the history once`, async () => {
    const step = fc.oneof(
      fc.record({ write: fc.constantFrom("ab", "日本", "\n", "c\nd", "\x1b[31me") }),
      fc.record({ height: fc.integer({ min: 0, max: 7 }), caret: fc.constantFrom(undefined, 0, 1) }),
    );
    const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const { app, screen, draw, stray, all } = await open(terminal, 60, 6, ["history"]);
      let text = "";
      let rows = [];
      for (const { write, height, caret } of steps) {
        if (write) {
          text += write.replace("\x1b[31m", "");
          await stray(write);
        } else {
          rows = Array.from({ length: height }, (_, y) => `row ${y}`);
          await draw({ rows, caret: height > 6 ? undefined : caret });
        }
        const lines = text.split("\n");
        if (lines.at(-1) === "" || rows.length >= 6) lines.pop();
        assert.is(all(), ["history", ...lines, ...rows.slice(-6)].join("\n").trimEnd());
      }
      app.stop();
      await draw();
      const ended = text === "" || text.endsWith("\n") ? text : `${text}\n`;
      assert.is(all(), `history\n${ended}${rows.slice(-6).join("\n")}`.trimEnd());
      screen.close();
    });
    await fc.assert(property, { seed: 13, numRuns: 25 });
  });

  test(`${terminal.name}: a long unfinished line shows its end, and follows resizes`, async () => {
    const { draw, stray, resize, all } = await open(terminal, 30, 12, ["history"]);
    await draw({ rows: ["one", "two"] });
    const line = "0123456789".repeat(4);
    await stray(line);
    for (const width of [30, 12, 50, 20]) {
      await resize(width, 12);
      assert.is(all(), `history\n${width > 40 ? line : `…${line.slice(2 - width)}`}\none\ntwo`);
    }
  });

  test(`${terminal.name}: an unfinished line comes once when the view throws`, async () => {
    const { app, driver, screen, draw, stray, all } = await open(terminal, 30, 12, ["history"]);
    await draw({ rows: ["one", "two"] });
    await stray("half");
    await draw({ rows: undefined }).catch(() => screen.write(driver.writtenData));
    assert.instance(await app.done.catch((error) => error), TypeError);
    assert.is(all(), "history\none\ntwo\nhalf");
  });
}

test.run();
