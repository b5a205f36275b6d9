/**
 * `npm run bench:peers -- [--runtime PATH] [--runs N] [--only SCREEN,…] [--measure time,cold,startup] [--all] [ENTRANT…]`
 * checks each library's screens, times them in turn, and prints the tables of docs/performance.md. `--only` also takes
 * `basic` and `apps`, the two groups of screens.
 *
 * Every library runs each screen once. A peer runs no more, and its figure is printed in italics, once it cannot come out
 * best: when its one run took over 1.5 times the best peer's median, or the best of several over 1.2 times. `--all` gives
 * every peer every run.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { GROUPS, SCREEN_NAMES, type ScreenName } from "../workloads.ts";
import { ENTRANTS, type Entrant, FLOOR } from "./entrants.ts";
import { type Figures, type Heat, startUp, time, verify } from "./heat.ts";
import { type Column, figure, median, printTable } from "./tables.ts";

const OUT_OF_REACH = { afterOne: 1.5, afterSeveral: 1.2 };
const MEASURES = ["time", "cold", "startup"];
const START_UPS_PER_RUN = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runtime: { type: "string", default: process.execPath },
    runs: { type: "string", default: "5" },
    only: { type: "string", default: SCREEN_NAMES.join() },
    measure: { type: "string", default: MEASURES.join() },
    all: { type: "boolean", default: false },
  },
});

/** Returns names from the command line, and throws for one that is not known. */
function checked<Name extends string>(names: string[], known: readonly Name[]): Name[] {
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new Error(`There is no "${unknown}". Choose from ${known.join(", ")}.`);
  return names as Name[];
}

const entrantNames = Object.keys(ENTRANTS);
const entrants = checked(positionals.length > 0 ? positionals : entrantNames, entrantNames).map(
  (name) => ENTRANTS[name],
);
const peers = entrants.filter(({ peer }) => peer);
const screens = checked(
  values.only.split(",").flatMap((name) => GROUPS[name as keyof typeof GROUPS] ?? name),
  SCREEN_NAMES,
);
const measures = checked(values.measure.split(","), MEASURES);
const runs = Number(values.runs);

// The entrants are plain modules, so that any runtime loads them with no help.
buildSync({
  entryPoints: ["bench/workloads.ts", "bench/views.ts", "bench/markdown-view.ts"],
  outdir: "bench/peers/built",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  format: "esm",
  tsconfigRaw: {},
  external: ["cellwire", "cellwire/markdown"],
});
const scratch = mkdtempSync(join(tmpdir(), "race-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The entrants that failed on a screen, and are left out of it from then on. */
const faults: { entrant: Entrant; screen: ScreenName; message: string }[] = [];

/** Runs one heat. Returns nothing if the entrant does not draw that screen, or fails. */
async function attempt<Result>(
  entrant: Entrant,
  screen: ScreenName,
  run: (heat: Heat) => Promise<Result>,
): Promise<Result | undefined> {
  const failed = faults.some((fault) => fault.entrant === entrant && fault.screen === screen);
  if (failed || !entrant.screens.includes(screen)) return undefined;
  return run({ entrant, screen, runtime: values.runtime, scratch }).catch(({ message }) => {
    faults.push({ entrant, screen, message });
    return undefined;
  });
}

/** Runs the entrants in turn, several times over, so that a slow spell of the machine falls on all alike. */
async function inTurn<Result>(
  screen: ScreenName,
  starters: Entrant[],
  count: number,
  run: (heat: Heat) => Promise<Result>,
  costOf: (result: Result) => number,
): Promise<Map<Entrant, Result[]>> {
  const results = new Map<Entrant, Result[]>();
  const costs = (entrant: Entrant): number[] => results.get(entrant)?.map(costOf) ?? [Infinity];
  for (let round = 0; round < count; round++) {
    const best = Math.min(...peers.map((peer) => median(costs(peer))));
    const limit = best * (round === 1 ? OUT_OF_REACH.afterOne : OUT_OF_REACH.afterSeveral);
    for (const entrant of starters) {
      if (entrant.peer && !values.all && Math.min(...costs(entrant)) > limit) continue;
      const result = await attempt(entrant, screen, run);
      if (result === undefined) results.delete(entrant);
      else results.set(entrant, [...(results.get(entrant) ?? []), result]);
    }
  }
  return results;
}

/** Times every screen. Returns what prints a table of one of the figures. */
async function race(mode: "time" | "cold") {
  const results = new Map<string, Map<Entrant, Figures[]>>();
  // Margins are raced for their bytes, which the first frames do not show.
  const starters = entrants.filter(({ margins }) => mode === "time" || !margins);
  for (const screen of screens) {
    const run = (heat: Heat) => time(heat, mode);
    results.set(screen, await inTurn(screen, starters, runs, run, ({ cpu }) => cpu));
  }
  return (title: string, pick: (figures: Figures) => number, rivals = peers): void => {
    const columns = new Map([...results].map(([screen, figures]) => [screen, columnOf(figures, pick)]));
    printTable(title, columns, entrants, rivals);
  };
}

function columnOf<Result>(results: Map<Entrant, Result[]>, pick: (result: Result) => number): Column {
  return new Map([...results].map(([entrant, all]) => [entrant, all.map(pick)]));
}

const version = execFileSync(values.runtime, ["--version"]).toString().trim();
console.log(`${version} on ${cpus().length} × ${cpus()[0].model}; medians of ${runs}.`);
// Nothing is timed here, and a check mostly waits, so two run at a time.
const checks = screens.flatMap((screen) => entrants.map((entrant) => () => attempt(entrant, screen, verify))).values();
await Promise.all(
  [0, 1].map(async () => {
    for (const check of checks) await check();
  }),
);
if (measures.includes("time")) {
  const table = await race("time");
  table("CPU per frame, µs", ({ cpu }) => cpu);
  const truecolor = peers.filter(({ palette }) => !palette);
  table("Bytes per frame (a peer without truecolor is not counted as the best)", ({ bytes }) => bytes, truecolor);
  table("Resident memory, MiB", ({ rss }) => rss / 2 ** 20);
}
if (measures.includes("cold")) {
  const table = await race("cold");
  table("CPU per frame over a new process's first frames, µs", ({ cpu }) => cpu);
}
if (measures.includes("startup")) {
  const times = await inTurn("counter", [...entrants, FLOOR], START_UPS_PER_RUN * runs, startUp, (ms) => ms);
  const floor = median(times.get(FLOOR) as number[]);
  const columns = new Map([["ms", columnOf(times, (ms) => ms - floor)]]);
  printTable(`Time to the first frame, beyond an empty script's ${figure(floor)} ms`, columns, entrants, peers);
}
if (faults.length > 0) console.log("\nNot run:\n");
for (const entrant of entrants) {
  const own = faults.filter((fault) => fault.entrant === entrant);
  if (own.length > 0)
    console.log(`- ${entrant.title} on ${own.map(({ screen }) => screen).join(", ")}: ${own[0].message}`);
}
process.exit(faults.some(({ entrant }) => !entrant.peer) ? 1 : 0);
