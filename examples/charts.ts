/** A dashboard with every kind of chart, fed by a rolling window of made-up measurements. */
import { type Context, run } from "cellwire";
import {
  barChart,
  brailleCanvas,
  gauge,
  heatmap,
  histogram,
  lineChart,
  scatterChart,
  sparkline,
} from "cellwire/charts";

const WINDOW = 240;
const DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HOURS = Array.from({ length: 24 }, (_, hour) => `${hour}h`);
const traffic = DAYS.map((_, day) =>
  HOURS.map((_, hour) => (day < 5 ? 900 : 400) * Math.sin((hour / 24) * Math.PI) ** 4),
);

const reads: number[] = [];
const writes: number[] = [];
const latency: number[] = [];
let ticks = 0;

function measure(): void {
  const noise = Math.random() + Math.random() + Math.random() - 1.5;
  const load = 620 + 260 * Math.sin(ticks / 19) + 70 * Math.sin(ticks / 5);
  reads.push(load);
  writes.push(260 + 130 * Math.cos(ticks / 31) + 10 * noise);
  latency.push(20 + load / 25 + 12 * noise);
  if (++ticks > WINDOW) for (const series of [reads, writes, latency]) series.shift();
}

function panel(ui: Context, title: string, body: () => void): void {
  ui.box().border("rounded").title(title).pad(0, 1).grow().col(body);
}

while (ticks < WINDOW) measure();
run((ui) => {
  if (ui.key("q", "escape")) ui.quit();
  if (ui.every(100)) measure();
  const now = reads[WINDOW - 1];

  ui.box()
    .grow(4)
    .row(() => {
      panel(ui, "Requests a second", () => {
        const series = [
          { name: "reads", data: reads },
          { name: "writes", data: writes },
        ];
        lineChart(ui, series, { y: { min: 0 } });
      });
      panel(ui, "Latency by load", () => scatterChart(ui, [{ x: reads, data: latency }]));
    });
  ui.box()
    .grow(4)
    .row(() => {
      panel(ui, "Latency", () => histogram(ui, latency, { format: (ms) => `${ms}ms`, color: "secondary" }));
      panel(ui, "Change on last week", () => {
        const changes = [12, 31, 18, -9, 24, -14, 6];
        barChart(
          ui,
          changes.map((value, day) => ({ label: DAYS[day], value, color: value < 0 ? "error" : "success" })),
        );
      });
      panel(ui, "Now", () => {
        gauge(ui, now, { label: "Load", max: 1000, warning: 700, error: 900 });
        gauge(ui, 0.42, { label: "Disk" });
        sparkline(ui, latency, { latest: true, color: "secondary" });
        brailleCanvas(ui, (dots) => {
          const [x, y] = [dots.width / 2, dots.height / 2];
          const radius = Math.min(x, y) - 1;
          dots.circle(x, y, radius, "muted");
          dots.line(x, y, x + radius * Math.sin(ticks / 10), y - radius * Math.cos(ticks / 10), "warning");
        });
      });
    });
  if (ui.height < 32) return;
  ui.box()
    .h(11)
    .row(() => panel(ui, "Traffic by hour", () => heatmap(ui, traffic, { rows: DAYS, columns: HOURS })));
});
