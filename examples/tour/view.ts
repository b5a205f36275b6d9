import type { Body, ColorDepth, Context } from "cellwire";
import { explanations, PtyBackend, type PtyFrame } from "cellwire/capture";
import { dashboard } from "./dashboard.ts";

const TICK_MS = 500;
const DEPTHS = ["no colour", "16 colours", "256 colours", "truecolor"];
const KEYS = [
  ["d", "colour depth"],
  ["space", "pause"],
  ["n", "step"],
  ["↑↓", "scroll the bytes"],
  ["q", "quit"],
];

/** The dashboard alone, drawn through a capture: whole, and then as the diff from one tick to the next. */
export function captureTick(
  width: number,
  height: number,
  depth: ColorDepth,
  tick: number,
): { whole: PtyFrame; diff: PtyFrame } {
  const pty = new PtyBackend(width, height).withColorDepth(depth).withDiffs();
  return { whole: pty.render((ui) => dashboard(ui, tick - 1)), diff: pty.render((ui) => dashboard(ui, tick)) };
}

function bytesPanel(ui: Context, width: number, height: number, tick: number): void {
  const { colorDepth } = ui;
  const { whole, diff } = ui.memo("capture", [width, height, colorDepth, tick], () =>
    captureTick(width, height, colorDepth, tick),
  );
  ui.box()
    .border("rounded")
    .title("Its last frame")
    .w("50%")
    .maxW(64)
    .pad(0, 1)
    .col(() => {
      ui.paragraph(() => {
        ui.text(`${diff.raw.length} bytes`).fg("primary").bold();
        ui.text(` in ${DEPTHS[colorDepth]}; a whole paint is ${whole.raw.length}`).fg("muted");
      });
      ui.box()
        .grow()
        .margin(1, 0, 0, 0)
        .scroll()
        .col(() => {
          for (const { shown, meaning } of explanations(diff.raw)) {
            ui.box()
              .gap(1)
              .row(() => {
                ui.text(shown)
                  .fg(meaning === "text" ? "success" : "secondary")
                  .w("48%")
                  .truncate();
                ui.text(meaning).grow().truncate();
              });
          }
        });
    });
}

/** A new tour, with its own state. */
export function createTour(): Body {
  let tick = 1;
  let paused = false;
  return (ui) => {
    if (ui.key("q", "escape")) ui.quit();
    if (ui.key("d")) ui.app.setColorDepth(((ui.colorDepth + 3) % 4) as ColorDepth);
    if (ui.key("space")) paused = !paused;
    if (ui.key("n") || (!paused && ui.every(TICK_MS))) tick++;

    ui.box()
      .gap(2)
      .row(() => {
        ui.text(" cellwire ").fg("primary").inverse().bold();
        ui.text("one closure a frame, and every byte in view").fg("muted").grow().truncate();
        ui.text(paused ? "paused " : `frame ${tick} `).truncate();
      });
    ui.box()
      .grow()
      .row(() => {
        const pane = ui.box().id("dashboard").grow();
        const { width, height } = pane.measure();
        pane.col(() => dashboard(ui, tick));
        bytesPanel(ui, width, height, tick);
      });
    ui.paragraph(() => {
      for (const [key, action] of KEYS) {
        ui.text(` ${key} `).bold();
        ui.text(`${action}  `).fg("muted");
      }
    }).truncate();
  };
}
