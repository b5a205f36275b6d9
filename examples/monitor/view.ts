/** The monitor's screen. */
import type { Body, Context, Element } from "cellwire";
import { gauge, lineChart } from "cellwire/charts";
import { cores, THRESHOLDS } from "./cores.ts";
import { duration, percent, size } from "./format.ts";
import { CAPACITY, type Machine, Usage } from "./usage.ts";

const INTERVAL_MS = 500;
/** The stretches of time that the charts can show, in seconds. The longest is all that is kept. */
const SPANS = [30, 60, (CAPACITY * INTERVAL_MS) / 1000];

/** A monitor of `machine`, with its own state. */
export function createMonitor(machine: Machine): Body {
  const usage = new Usage(machine);
  const host = machine.hostname();
  let span = 1;
  let paused = false;

  function header(ui: Context): void {
    ui.badge(host).fg("primary");
    // Windows has no load average, and gives zeros.
    const load = usage.load.some(Boolean) && `load ${usage.load.map((value) => value.toFixed(2)).join(" ")}`;
    const facts = [`up ${duration(usage.uptime)}`, load, usage.model];
    ui.text(facts.filter(Boolean).join(" · ")).fg("muted").truncate().grow();
    if (paused) ui.badge("paused").fg("warning");
    if (ui.width >= 60) span = ui.radioGroup("", SPANS.map(duration), span, { id: "span", horizontal: true }).value;
  }

  function history(ui: Context, label: string, data: number[], color: string): void {
    const latest = usage.times[usage.times.length - 1];
    const x = usage.times.map((time) => (time - latest) / 1000);
    lineChart(ui, [{ x, data, color }], {
      label: `${label} history`,
      x: { min: -SPANS[span], max: 0, format: (seconds) => (seconds ? duration(-seconds) : "now") },
      y: { min: 0, max: 1, format: percent },
    });
  }

  const cpuGauge = (ui: Context) => gauge(ui, usage.cpu.at(-1), { label: "CPU", ...THRESHOLDS });
  const memoryGauge = (ui: Context) =>
    gauge(ui, usage.memory.at(-1), { label: "RAM", color: "secondary", ...THRESHOLDS });

  function dashboard(ui: Context): void {
    panel(ui, "Processor").col(() => {
      cpuGauge(ui);
      history(ui, "CPU", usage.cpu, "primary");
    });
    const lower = ui.box().grow();
    lower[ui.width >= 60 ? "row" : "col"](() => {
      panel(ui, `${usage.cores.length} ${usage.cores.length === 1 ? "core" : "cores"}`).col(() =>
        cores(ui, usage.cores),
      );
      panel(ui, `Memory · ${size(usage.used)} of ${size(usage.total)}`).col(() => {
        memoryGauge(ui);
        if (ui.width >= 60) history(ui, "Memory", usage.memory, "secondary");
      });
    });
  }

  return (ui) => {
    if (ui.key("q", "escape")) ui.quit();
    if (ui.key("p")) paused = !paused;
    if (ui.key("t")) span = (span + 1) % SPANS.length;
    if (usage.times.length === 0 || (!paused && ui.every(INTERVAL_MS))) usage.sample(ui.now);

    if (ui.height >= 6) ui.box().gap(2).pad(0, 1).row(header);
    if (ui.height >= 16 && ui.width >= 30) dashboard(ui);
    else {
      cpuGauge(ui);
      memoryGauge(ui);
      cores(ui, usage.cores);
    }
    if (ui.height >= 6) ui.keyHelp({ q: "quit", p: paused ? "resume" : "pause", t: "time span" }).pad(0, 1);
  };
}

function panel(ui: Context, title: string): Element {
  return ui.box().border("rounded").title(title).pad(0, 1).grow();
}
