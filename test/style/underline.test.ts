import { createRequire } from "node:module";
import { renderBufferToJSON } from "cellwire";
import { PtyBackend, TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

const { Terminal } = createRequire(import.meta.url)("@xterm/headless");
const capable = { capabilities: { styledUnderlines: true } };
const typo = (ui) => ui.row(() => [ui.text("a").underline("curly", "error"), ui.text("b").underline()]);
const lookAt = ({ buffer }, x) => [buffer.cell(x, 0).underlineShape, buffer.cell(x, 0).underlineColor];

test("a curly underline is sent only to a terminal that is known to have it", () => {
  assert.is(String(new PtyBackend(4, 1).render(typo)), "\x1b[H\x1b[4mab\x1b[0m");
  const frame = new PtyBackend(4, 1).withCapabilities(capable.capabilities).render(typo);
  assert.is(String(frame), "\x1b[H\x1b[4:3m\x1b[58:5:1ma\x1b[0m\x1b[4mb\x1b[0m");
  assert.match(frame.explain(), /curly underline[\s\S]*underline colour 1/);
});

test("it is inherited, and comes from runs, stylesheets and ui.ansi", () => {
  const stylesheet = { ".typo": { underline: "curly", underlineColor: "#ff0000" } };
  const screen = new TestBackend(5, 1, { ...capable, stylesheet }).render((ui) =>
    ui.row(() => {
      ui.col(() => ui.text("a")).underline("curly", "#ff0000");
      ui.text("b").class("typo");
      ui.ansi("\x1b[4:3m\x1b[58;2;255;0;0mc");
      ui.box()
        .w(1)
        .h(1)
        .draw((canvas) => canvas.runs(0, 0, [{ text: "d", ...stylesheet[".typo"] }]));
      ui.text("e");
    }),
  );
  for (const x of [0, 1, 2, 3]) assert.equal(lookAt(screen, x), ["curly", "#ff0000"]);
  assert.equal(lookAt(screen, 4), [undefined, undefined]);
  assert.match(screen.html(), "text-decoration:underline wavy #ff0000");
  assert.match(screen.svg(), /stroke="#ff0000" d="M0 16q/);
  assert.match(renderBufferToJSON(screen.buffer), '"underlineShape":"curly","underlineColor":"#ff0000"');
  assert.throws(() => new TestBackend(1, 1).render((ui) => ui.text("").underline("wavy")), /"curly"/);
});

test("xterm.js shows each frame's underlines, and a frame that is the same sends nothing", async () => {
  const shapes = [false, true, "double", "curly", "dotted", "dashed"];
  const look = fc.tuple(fc.constantFrom(...shapes), fc.constantFrom(undefined, "#102030", "#405060"), fc.boolean());
  const frames = fc.array(fc.array(look, { minLength: 6, maxLength: 6 }), { minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(frames, async (all) => {
    const terminal = new Terminal({ cols: 8, rows: 1, allowProposedApi: true });
    let looks = [];
    const screen = new TestBackend(8, 1, capable).render((ui) =>
      ui.row(() => looks.map(([shape, color, bold]) => ui.text("x").underline(shape, color).bold(bold))),
    );
    for (looks of all) {
      screen.app.renderNow();
      terminal.input("", true);
      await new Promise((done) => terminal.write(screen.driver.writtenData, done));
      screen.driver.clearWrittenData();
      looks.forEach(([shape, color], x) => {
        const cell = terminal.buffer.active.getLine(0).getCell(x);
        assert.is(cell.getUnderlineStyle(), shapes.indexOf(shape));
        if (shape)
          assert.is(cell.isUnderlineColorRGB() ? `#${cell.getUnderlineColor().toString(16)}` : undefined, color);
      });
      screen.app.renderNow();
      assert.is(screen.driver.writtenData, "");
    }
    terminal.dispose();
  });
  await fc.assert(property, { seed: 8, numRuns: 60, includeErrorInReport: true });
});

test.run();
