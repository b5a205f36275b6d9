/** The race's results as Markdown tables. */
import { GROUPS } from "../workloads.ts";
import type { Entrant } from "./entrants.ts";

/** The figure of each run, for each entrant that ran. */
export type Column = Map<Entrant, number[]>;

export const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export const figure = (value: number): string =>
  value.toLocaleString("en-US", { maximumFractionDigits: value < 20 ? 1 : 0 });

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** The median. One of fewer runs than the others have is in italics. */
function cellOf(column: Column, entrant: Entrant): string {
  const runs = column.get(entrant);
  if (!runs) return "";
  const cutShort = [...column.values()].some((other) => other.length > runs.length);
  return cutShort ? `*${figure(median(runs))}*` : figure(median(runs));
}

/** The lowest figure of the rivals ÷ an entrant's, if both ran. */
function leadOf(column: Column, entrant: Entrant, rivals: Entrant[]): number | undefined {
  const own = column.get(entrant);
  const others = [...column].filter(([other]) => rivals.includes(other)).map(([, runs]) => median(runs));
  return own && others.length > 0 ? Math.min(...others) / median(own) : undefined;
}

/** The geometric mean of each group of screens that has all its ratios. */
function meansOf(leads: Map<string, number | undefined>): string[] {
  const groups = {
    "the basic screens": GROUPS.basic,
    "the app screens": GROUPS.apps,
    all: [...GROUPS.basic, ...GROUPS.apps],
  };
  return Object.entries(groups).flatMap(([name, screens]) => {
    const logs = screens.map((screen) => Math.log(leads.get(screen) ?? Number.NaN));
    const mean = Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
    return mean > 0 ? [`${mean.toFixed(2)} on ${name}`] : [];
  });
}

/** Prints a row for each entrant, then how far each form of cellwire leads the best of `rivals`. */
export function printTable(title: string, columns: Map<string, Column>, entrants: Entrant[], rivals: Entrant[]): void {
  console.log(`\n${title}\n`);
  printRow(["", ...columns.keys()]);
  printRow(["---", ...[...columns].map(() => "--:")]);
  for (const entrant of entrants) {
    const cells = [...columns.values()].map((column) => cellOf(column, entrant));
    if (cells.some(Boolean)) printRow([entrant.title, ...cells]);
  }
  const means: string[] = [];
  for (const entrant of entrants.filter(({ peer }) => !peer)) {
    const leads = new Map([...columns].map(([name, column]) => [name, leadOf(column, entrant, rivals)]));
    const cells = [...leads.values()].map((lead) => (lead ? `**${lead.toFixed(2)}**` : ""));
    if (cells.some(Boolean)) printRow([`best peer ÷ ${entrant.title}`, ...cells]);
    means.push(...meansOf(leads));
  }
  if (means.length > 0) console.log(`\nGeometric means: ${means.join("; ")}.`);
}
