import type { Column, Context, Element } from "cellwire";
import { barChart, gauge, lineChart } from "cellwire/charts";
import { completions } from "cellwire/widgets";
import { isSmall, type Notify, type Page } from "./page.ts";

const STATES = { healthy: "success", rolling: "info", slow: "warning", down: "error" };
const SERVICES = (
  [
    ["storefront", "healthy", 840, 42],
    ["checkout", "slow", 310, 380],
    ["search", "healthy", 560, 18],
    ["payments", "rolling", 120, 95],
    ["images", "healthy", 720, 27],
    ["reports", "down", 40, 900],
  ] as const
).map(([name, state, rate, latency], seed) => {
  const wave = (scale: number, phase: number): number[] =>
    Array.from({ length: 61 }, (_, minute) => {
      const ripple = Math.sin(minute / 7 + phase) + Math.sin(minute / 2.9 + seed) / 2.5 + minute / 50;
      return scale * (0.7 + ripple / 5);
    });
  return { name, state, rate, latency, reads: wave(rate, seed), writes: wave(rate / 2.4, seed + 2) };
});
type Service = (typeof SERVICES)[number];

const COLUMNS: Column<Service>[] = [
  { title: "Name", cell: ({ name }) => name },
  { title: "State", w: 9, cell: ({ state }) => ({ text: `● ${state}`, fg: STATES[state] }) },
  { title: "p99", w: 6, align: "end", cell: ({ latency }) => `${latency} ms` },
];
const REGIONS = {
  Europe: [0.42, "primary"],
  Americas: [0.31, "secondary"],
  Asia: [0.19, "info"],
  Africa: [0.08, "success"],
} as const;
const COMMANDS = [
  { label: "/deploy", hint: "Roll out the latest build" },
  { label: "/restart", hint: "One replica at a time" },
  { label: "/rollback", hint: "Go back to the last release" },
];

/** A dashboard in joined borders: a table, charts, gauges and a prompt with completions. */
export function overviewPage(notify: Notify): Page {
  let selected = 0;
  let command = "";
  const pane = (ui: Context, title: string): Element => ui.box().border("rounded").title(title).pad(0, 1);

  const services = (ui: Context): void => {
    selected = ui.table("Services", SERVICES, COLUMNS, selected).value;
  };
  const traffic = (ui: Context): void => {
    const { reads, writes } = SERVICES[selected];
    const series = [
      { name: "reads", data: reads, color: "primary" },
      { name: "writes", data: writes, color: "secondary" },
    ];
    lineChart(ui, series, {
      label: "Traffic",
      y: { min: 0 },
      x: { format: (at) => (at < 60 ? `${at - 60}m` : "now") },
    });
  };
  const release = (ui: Context): void => {
    const { state, rate, latency } = SERVICES[selected];
    const badges = ui
      .box()
      .gap(1)
      .margin(0, 0, Number(ui.height > 22));
    badges.row(() => {
      ui.badge("v2.14.0").fg("secondary");
      ui.badge(state).fg(STATES[state]);
    });
    const limits = { warning: 0.7, error: 0.9 };
    gauge(ui, ui.animate("cpu", 0.2 + rate / 1500), { ...limits, label: "CPU   " });
    gauge(ui, ui.animate("memory", 0.35 + latency / 1500), { ...limits, label: "Memory" });
    const buttons = ui
      .box()
      .gap(1)
      .margin(Number(ui.height > 22), 0, 0);
    buttons.row(() => {
      if (ui.button("Deploy", { primary: true }).clicked) perform("/deploy");
      if (ui.button("Roll back").clicked) perform("/rollback");
    });
  };
  const regions = (ui: Context): void => {
    const { rate } = SERVICES[selected];
    const bars = Object.entries(REGIONS).map(([label, [share, color]]) => ({
      label,
      color,
      value: Math.round(share * rate),
    }));
    barChart(ui, bars, { label: "Regions", horizontal: true });
  };
  const perform = (text: string): void => notify({ kind: "success", message: `${text}: ${SERVICES[selected].name}` });
  const prompt = (ui: Context): void => {
    const field = ui.textInput("Run", command, { placeholder: "Type / for a command" });
    completions(ui, field, COMMANDS, { atStart: true });
    if (field.submitted && field.value.trim()) perform(field.value.trim());
    command = field.submitted ? "" : field.value;
  };

  return {
    title: "Overview",
    keys: { tab: "next", "1-8": "page" },
    draw(ui) {
      const chart = (): Element => pane(ui, `Requests a second · ${SERVICES[selected].name}`);
      const board = ui.box().joinBorders().grow();
      if (isSmall(ui)) {
        board.scroll().col(() => {
          pane(ui, "Services").pad(0).col(services);
          chart().h(10).col(traffic);
          pane(ui, "Release").col(release);
          pane(ui, "Regions").h(6).col(regions);
          pane(ui, "").col(prompt);
        });
        return;
      }
      const lower = ui.height > 22 ? 8 : 6;
      board.col(() => {
        ui.box()
          .grow()
          .row(() => {
            ui.box()
              .w(38)
              .col(() => {
                pane(ui, "Services").pad(0).grow().col(services);
                pane(ui, "Release").h(lower).col(release);
              });
            ui.box()
              .grow()
              .col(() => {
                chart().grow().col(traffic);
                pane(ui, "Regions").h(6).col(regions);
              });
          });
        pane(ui, "").col(prompt);
      });
    },
  };
}
