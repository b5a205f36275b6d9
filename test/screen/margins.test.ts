import { renderBufferToJSON, run } from "cellwire";
import { explain, MockDriver, record, replay } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertShows } from "../support/compare.ts";
import { emulators } from "../support/emulators.ts";
import { randomText } from "../support/random-views.ts";

/** Set RUNS for a longer search. */
const RUNS = Number(process.env.RUNS ?? 60);
const MARGINS_ON = "\x1b[?69h";
const ghostty = emulators.find(({ name }) => name === "ghostty");
const range = (length) => Array.from({ length }, (_, index) => index);
const line = (number) => `${number} ${String.fromCharCode(97 + (number % 26)).repeat(14 + ((number * 7) % 11))}`;

/** An app whose view gets a state. `show` draws another state, and returns the bytes of that frame. */
function open(view, first, { width = 60, height = 12, margins = true } = {}) {
  const driver = new MockDriver(width, height, { margins, styledUnderlines: true });
  let state = first;
  const app = run((ui) => view(ui, state), { driver });
  function show(next) {
    state = next;
    driver.clearWrittenData();
    app.renderNow();
    return driver.writtenData;
  }
  return { app, driver, show };
}

function pane(ui, first, text = line) {
  const box = ui.box().grow().scroll({ offset: first });
  box.col(() => range(60).map((number) => ui.text(text(number)).truncate()));
  return box;
}

const menu = (ui) =>
  ui
    .box()
    .w(20)
    .col(() => range(12).map((item) => ui.text(`${"menu".repeat(item % 3)} ${"ABCDEFGHIJKL"[item].repeat(8)}`)));
const sideBySide =
  (...panes) =>
  (ui, state) =>
    ui
      .box()
      .h("100%")
      .row(() => panes.map((draw) => draw(ui, state)));
const log = sideBySide(menu, pane);
const scrolls = (bytes) => bytes.split(MARGINS_ON).length - 1;

test("a pane beside a menu scrolls between margins, which are cleared at once", () => {
  const { show } = open(log, 20);
  assert.is(show(21), `\x1b[?69h\x1b[21;59s\x1b[1;21H\x1b[M\x1b[s\x1b[?69l\x1b[12;21H${line(32)}`);
  assert.match(show(19), "\x1b[1;21H\x1b[2L");
  assert.match(explain(show(20)), "left and right margins on\nESC[21;59s  margins: columns 21 to 59");
});

test("without margins, the rows scroll and the menu is repaired, or the pane is repainted, whichever is shorter", () => {
  const moved = (view) => open(view, 20, { margins: false }).show(21);
  assert.match(moved(log), "\x1b[M");
  assert.not.match(moved(sideBySide(menu, (ui, first) => pane(ui, first, (number) => `n${number}`))), "\x1b[M");
  assert.is(scrolls(moved(log)), 0);
});

test("a pane that is alone in its rows needs no margins", () => {
  const bytes = open((ui, first) => pane(ui, first).h(12).border(), 20).show(21);
  assert.equal([scrolls(bytes), bytes.includes("\x1b[M")], [0, true]);
});

test("two panes scroll at once, side by side or one above the other", () => {
  const other = (number) => line(number + 9).toUpperCase();
  const beside = open(
    sideBySide(pane, (ui, first) => pane(ui, 60 - 2 * first, other)),
    20,
  ).show(21);
  assert.equal([scrolls(beside), beside.includes("\x1b[M"), beside.includes("\x1b[2L")], [2, true, true]);
  const stacked = open((ui, first) => [pane(ui, first).h(12), pane(ui, 60 - 2 * first, other).h(12)], 20, {
    height: 24,
  });
  assert.match(stacked.show(21), /\[M.*\[2L|\[2L.*\[M/);
});

test("a pane scrolls beside a canvas, which is not drawn again", () => {
  const chart = (ui) =>
    ui
      .box()
      .w(20)
      .draw((canvas) => range(12).map((y) => canvas.set(y, y, "█")));
  const bytes = open(sideBySide(pane, chart), 20).show(21);
  assert.equal([scrolls(bytes), bytes.includes("█")], [1, false]);
});

test("a recording has no margins, as most players lack them; one that has them still verifies", () => {
  const view = (ui) => {
    const first = ui.state("first", 20);
    if (ui.key("j")) first.value++;
    log(ui, first.value);
  };
  const recorded = open(view);
  const lines = [];
  record(recorded.app, (text) => lines.push(text));
  const unrecorded = open(view);
  for (const { driver } of [recorded, unrecorded]) {
    driver.clearWrittenData();
    driver.simulateInput("j");
  }
  const cast = lines.join("");
  const [without, withMargins] = [recorded, unrecorded].map(({ driver }) => JSON.stringify(driver.writtenData));
  assert.equal([cast.includes("?69h"), cast.includes(without), withMargins.includes("?69h")], [false, true, true]);
  for (const text of [cast, cast.replace(without, withMargins)]) {
    assert.match(replay(text, view, { verify: true }).text(), line(32));
  }
  const misplaced = cast.replace(without, withMargins.replace("[21;", "[2;"));
  assert.throws(() => replay(misplaced, view, { verify: true }), /differs from the recording/);
});

test("ghostty: random panes that scroll end up as the buffer describes, in fewer bytes than without margins", async () => {
  const look = fc.record({
    grow: fc.integer({ min: 1, max: 3 }),
    border: fc.boolean(),
    bg: fc.constantFrom("default", "default", "blue"),
    texts: fc.array(randomText, { minLength: 1, maxLength: 5 }),
    kind: fc.constantFrom("text", "text", "wide", "links", "curly", "canvas"),
  });
  const step = fc.record({
    moves: fc.array(fc.constantFrom(0, 0, 0, 1, 1, -1, 2, -3), { minLength: 3, maxLength: 3 }),
    selected: fc.nat(40),
    toast: fc.option(fc.tuple(fc.nat(50), fc.nat(10)), { freq: 2 }),
  });
  function drawLine(ui, { texts, kind }, number) {
    const text = line(number).slice(0, 9) + texts[number % texts.length].replace(/\s/g, " ");
    if (kind === "links") return ui.link(text, `https://example.com/${number}`).truncate();
    const element = ui.text(kind === "wide" ? text + "漢字".repeat(number % 9) : text).truncate();
    return kind === "curly" && number % 3 === 0 ? element.underline("curly") : element.fg(`ansi256(${number})`);
  }
  const view =
    (looks) =>
    (ui, { offsets, selected, toast }) => {
      ui.text("header").bg("red");
      const panes = ui.box().grow();
      panes.row(() => {
        looks.forEach((look, index) => {
          const box = ui.box().w(0).grow(look.grow).bg(look.bg);
          if (look.border) box.border();
          if (look.kind === "canvas") box.draw((canvas) => range(20).map((y) => canvas.set(y % 5, y, "█", "green")));
          else {
            box.scroll({ offset: offsets[index] });
            box.col(() =>
              range(45).map((number) => drawLine(ui, look, number + index * 31).inverse(number === selected)),
            );
          }
        });
      });
      if (toast) ui.text("漢字 on top 漢字漢字").float({ anchor: { x: toast[0], y: toast[1] } });
    };
  let used = 0;
  const bytes = { with: 0, without: 0 };
  const size = fc.tuple(fc.integer({ min: 30, max: 70 }), fc.integer({ min: 6, max: 16 }));
  const property = fc.asyncProperty(
    fc.array(look, { minLength: 2, maxLength: 3 }),
    size,
    fc.array(step, { minLength: 3, maxLength: 8 }),
    async (looks, [width, height], steps) => {
      let offsets = [12, 12, 12];
      const screen = open(view(looks), { offsets }, { width, height });
      const plain = open(view(looks), { offsets }, { width, height, margins: false });
      const emulator = await ghostty.open(width, height);
      await emulator.write(screen.driver.writtenData);
      for (const { moves, ...rest } of steps) {
        offsets = offsets.map((offset, index) => Math.max(0, offset + moves[index]));
        const frame = screen.show({ offsets, ...rest });
        used += scrolls(frame);
        bytes.with += frame.length;
        bytes.without += plain.show({ offsets, ...rest }).length;
        assert.is(frame.split("\x1b[s\x1b[?69l").length - 1, scrolls(frame));
        await emulator.write(frame);
        assertShows(emulator, plain.app.buffer, JSON.stringify(frame));
        // Reading the buffer draws every row's cells, so some frames go by without it.
        if (rest.selected % 2)
          assert.equal(renderBufferToJSON(screen.app.buffer), renderBufferToJSON(plain.app.buffer));
      }
    },
  );
  await fc.assert(property, { seed: 69, includeErrorInReport: true, endOnFailure: true, numRuns: RUNS });
  assert.ok(used > RUNS, `only ${used} scrolls had margins`);
  assert.ok(bytes.with < bytes.without, JSON.stringify(bytes));
});

test.run();
