/** A made-up service's dashboard. It is a function of the tick alone, so any frame of it can be drawn again. */
import { type Canvas, type Color, type Context, rgb } from "cellwire";

const ROUTES = [
  "GET /",
  "GET /search?q=東京",
  "POST /orders",
  "GET /orders/42",
  "PUT /cart",
  "GET /café",
  "POST /login",
  "GET /docs/한글",
];
const BARS = " ▁▂▃▄▅▆▇█";

/** From 0 to 1, wandering smoothly. */
const wave = (time: number, seed: number): number =>
  0.5 + 0.3 * Math.sin(time / 5 + seed * 2) + 0.2 * Math.sin(time / 1.7 + seed);
const heat = (level: number): Color => rgb(70 + 185 * level, 200 - 110 * level ** 2, 170 - 100 * level);
const panel = (ui: Context, title: string) => ui.box().border("rounded").title(title).pad(0, 1);

function meter(ui: Context, title: string, level: number): void {
  panel(ui, title)
    .grow()
    .col(() => {
      ui.text(`${Math.round(level * 100)}%`).bold();
      ui.box()
        .h(1)
        .draw((canvas) => {
          for (let x = 0; x < canvas.width; x++) {
            if (x < level * canvas.width) canvas.set(x, 0, "━", heat(x / canvas.width));
            else canvas.set(x, 0, "─", "muted");
          }
        });
    });
}

/** A sweep, as on a heart monitor: each tick draws one more bar over the oldest. */
function sweep(canvas: Canvas, tick: number): void {
  for (let age = 0; age < canvas.width - 2; age++) {
    const x = (((tick - age) % canvas.width) + canvas.width) % canvas.width;
    for (let row = 0; row < canvas.height; row++) {
      const eighths = Math.min(8, Math.round((wave(tick - age, 4) * canvas.height - row) * 8));
      if (eighths > 0) canvas.set(x, canvas.height - 1 - row, BARS[eighths], heat(row / canvas.height));
    }
  }
}

/** Draws the dashboard as it is at one tick. */
export function dashboard(ui: Context, tick: number): void {
  ui.row(() => {
    for (const [seed, title] of ["CPU", "Memory", "Disk"].entries()) meter(ui, title, wave(tick / (seed + 1), seed));
  });
  panel(ui, "Requests a second")
    .grow()
    .draw((canvas) => sweep(canvas, tick));
  panel(ui, "Log")
    .grow()
    .justify("end")
    .col(() => {
      for (let entry = tick + 1000; entry < tick + 1040; entry++) {
        const failed = entry % 11 === 0;
        ui.box()
          .gap(1)
          .row(() => {
            ui.text(failed ? "503" : "200")
              .fg(failed ? "#f87171" : "#22c55e")
              .bold(failed)
              .w(3);
            ui.text(ROUTES[(entry * 5 + (entry >> 3)) % ROUTES.length])
              .grow()
              .truncate();
            ui.text(`${Math.round(wave(entry * 9, 1) * 90)} ms`)
              .fg("muted")
              .truncate();
          });
      }
    });
}
