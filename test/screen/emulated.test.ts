import { run } from "cellwire";
import { MockDriver, PtyBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { agreedWidth } from "../../lib/text/graphemes.ts";
import { assertShows } from "../support/compare.ts";
import { emulators } from "../support/emulators.ts";
import { drawTree, randomTree } from "../support/random-views.ts";

/** Set RUNS for a longer search. */
const RUNS = Number(process.env.RUNS ?? 60);
const size = fc.tuple(fc.integer({ min: 2, max: 30 }), fc.integer({ min: 1, max: 12 }));
/** A step moves the window on a list of trees, which makes rows scroll, and may resize or change the depth. */
const step = fc.record({ first: fc.nat(4), size, resize: fc.nat(4), depth: fc.nat(15) });

for (const kind of emulators) {
  test(`${kind.name}: diffs and first paints leave the screen that the buffer describes`, async () => {
    const trees = fc.array(randomTree(), { minLength: 1, maxLength: 10 });
    const steps = fc.array(step, { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(trees, size, steps, async (all, [width, height], script) => {
      let first = 0;
      const view = (ui) => {
        for (const tree of all.slice(first)) drawTree(ui, tree);
      };
      const driver = new MockDriver(width, height);
      const app = run(view, { driver });
      const emulator = await kind.open(width, height);
      for (const step of script) {
        await emulator.write(driver.writtenData);
        assertShows(emulator, app.buffer, JSON.stringify(driver.writtenData));
        driver.clearWrittenData();
        first = step.first;
        if (step.depth < 4) app.setColorDepth(step.depth);
        if (step.resize === 0) {
          emulator.resize(...step.size);
          driver.simulateResize(...step.size);
        } else app.renderNow();
      }
      await emulator.write(driver.writtenData);
      assertShows(emulator, app.buffer, JSON.stringify(driver.writtenData));
      emulator.close();

      const fresh = await kind.open(driver.width, driver.height);
      const frame = new PtyBackend(driver.width, driver.height)
        .withColorDepth(app.capabilities.colorDepth)
        .render(view);
      const again = run(view, {
        driver: new MockDriver(driver.width, driver.height),
        colorDepth: app.capabilities.colorDepth,
      });
      await fresh.write(frame.raw);
      assertShows(fresh, again.buffer, `first paint ${JSON.stringify(String(frame))}`);
      fresh.close();
    });
    await fc.assert(property, { seed: 20270102, includeErrorInReport: true, endOnFailure: true, numRuns: RUNS });
  });

  test(`${kind.name}: lists that scroll, gain and lose rows end up as the buffer describes`, async () => {
    let scrolls = 0;
    const edit = fc.record({ top: fc.nat(8), gap: fc.nat(30), selected: fc.nat(20) });
    const property = fc.asyncProperty(
      fc.array(edit, { minLength: 2, maxLength: 8 }),
      fc.boolean(),
      fc.boolean(),
      async (edits, header, footer) => {
        const pty = new PtyBackend(40, 14).withDiffs();
        const emulator = await kind.open(40, 14);
        for (const { top, gap, selected } of edits) {
          const apps = [];
          const frame = pty.render((ui) => {
            apps.push(ui.app);
            if (header) ui.text("header").bg("blue");
            ui.box()
              .grow()
              .col(() => {
                for (let row = top; row < 24; row++) {
                  if (row !== gap)
                    ui.text(`${row} ${String.fromCharCode(97 + row).repeat(row + 6)} 漢🚀`)
                      .fg(`ansi256(${row * 9})`)
                      .inverse(row === selected);
                }
              });
            if (footer) ui.text(`footer ${top}`).bg("red");
          });
          if (/\[\d*[LM]/.test(String(frame))) scrolls++;
          await emulator.write(frame.raw);
          assertShows(emulator, apps[0].buffer, JSON.stringify(String(frame)));
        }
        emulator.close();
      },
    );
    await fc.assert(property, {
      seed: 7,
      includeErrorInReport: true,
      endOnFailure: true,
      numRuns: Math.ceil(RUNS / 3),
    });
    assert.ok(scrolls > RUNS / 3, `only ${scrolls} frames scrolled`);
  });

  test(`${kind.name}: agrees on the width of every character that we write without pinning what follows`, async () => {
    const units = Array.from({ length: 0x10000 }, (_, unit) => unit).filter((unit) => agreedWidth(unit) > 0);
    const emulator = await kind.open(160, 40);
    const disagreements = [];
    for (let start = 0; start < units.length; start += 1600) {
      const batch = units.slice(start, start + 1600);
      const place = (index) => [(index % 40) * 4, Math.floor(index / 40)];
      const writes = batch.map(
        (unit, index) => `\x1b[${place(index)[1] + 1};${place(index)[0] + 1}Ha${String.fromCharCode(unit)}|`,
      );
      await emulator.write(`\x1b[2J${writes.join("")}`);
      for (const [index, unit] of batch.entries()) {
        const [x, y] = place(index);
        if (emulator.cell(x + 1 + agreedWidth(unit), y).text !== "|") disagreements.push(unit.toString(16));
      }
    }
    assert.is(disagreements.join(" "), "");
  });
}

test.run();
