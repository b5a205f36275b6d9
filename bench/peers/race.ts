/**
 * `npm run bench:peers -- [--runtime PATH] [--runs N] [--only SCREEN,…] [--measure time,cold,startup] [LIBRARY…]`
 * checks each library's screens, times them in turn, and prints the tables of docs/performance.md.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSync } from "esbuild";
import { SCREEN_NAMES, type ScreenName } from "../workloads.ts";
import { type Figures, startUp, time, verify } from "./heat.ts";

const LIBRARIES: Record<string, string> = {
  cellwire: "cellwire",
  opentui: "OpenTUI",
  rezi: "Rezi",
  pitui: "pi-tui",
  terminalkit: "terminal-kit",
  blessed: "blessed",
  ink: "Ink",
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runtime: { type: "string", default: process.execPath },
    runs: { type: "string", default: "3" },
    only: { type: "string", default: SCREEN_NAMES.join() },
    measure: { type: "string", default: "time,cold,startup" },
  },
});
const adapters = positionals.length > 0 ? positionals : Object.keys(LIBRARIES);
const screens = values.only.split(",") as ScreenName[];
const measures = values.measure.split(",");
const runs = Number(values.runs);
const known = [...Object.keys(LIBRARIES), ...SCREEN_NAMES, "time", "cold", "startup"];
const unknown = [...adapters, ...screens, ...measures].find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no "${unknown}". Choose from ${known.join(", ")}.`);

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
const entrant = (adapter: string) => ({ adapter, runtime: values.runtime, scratch });
const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const figure = (value: number): string => value.toLocaleString("en-US", { maximumFractionDigits: value < 20 ? 1 : 0 });

/** Why a library is left out of a screen, by "adapter screen". */
const faults = new Map<string, string>();

/** Runs the libraries in turn, several times over, so that a slow spell of the machine falls on all alike. */
async function inTurn<Result>(
  screen: ScreenName,
  all: string[],
  count: number,
  once: (adapter: string) => Promise<Result>,
): Promise<Map<string, Result[]>> {
  const results = new Map(all.map((adapter) => [adapter, [] as Result[]]));
  for (let run = 0; run < count; run++) {
    for (const adapter of all) {
      const key = `${adapter} ${screen}`;
      if (!faults.has(key))
        await once(adapter).then(
          (result) => results.get(adapter)?.push(result),
          ({ message }) => faults.set(key, message),
        );
      if (faults.has(key)) results.delete(adapter);
    }
  }
  return results;
}

function printTable(title: string, columns: string[], results: Map<string, number>[], rivals = adapters): void {
  const row = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n`);
  row(["", ...columns]);
  row(["---", ...columns.map(() => "--:")]);
  for (const adapter of adapters) {
    const cells = results.map((column) => (column.has(adapter) ? figure(column.get(adapter) as number) : ""));
    if (cells.some(Boolean)) row([LIBRARIES[adapter], ...cells]);
  }
  const best = (column: Map<string, number>): number =>
    Math.min(...rivals.filter((adapter) => adapter !== "cellwire").map((adapter) => column.get(adapter) ?? Infinity));
  const ratios = results.map((column) => (column.get("cellwire") ?? Number.NaN) / best(column));
  if (!ratios.every((ratio) => ratio > 0)) return;
  row(["cellwire ÷ the best peer", ...ratios.map((ratio) => `**${ratio.toFixed(2)}**`)]);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  if (ratios.length > 1) console.log(`\nGeometric mean of the ratios: ${mean.toFixed(2)}.`);
}

const medians = <Result>(results: Map<string, Result[]>, pick: (result: Result) => number): Map<string, number> =>
  new Map([...results].map(([adapter, all]) => [adapter, median(all.map(pick))]));

console.log(
  `${execFileSync(values.runtime, ["--version"]).toString().trim()} on ${cpus().length} × ${cpus()[0].model}; medians of ${runs}.`,
);
for (const screen of screens) await inTurn(screen, adapters, 1, (adapter) => verify(entrant(adapter), screen));
for (const mode of ["time", "cold"] as const) {
  if (!measures.includes(mode)) continue;
  const results: Map<string, Figures[]>[] = [];
  for (const screen of screens)
    results.push(await inTurn(screen, adapters, runs, (adapter) => time(entrant(adapter), screen, mode)));
  const table = (title: string, pick: (figures: Figures) => number, rivals?: string[]): void =>
    printTable(
      title,
      screens,
      results.map((column) => medians(column, pick)),
      rivals,
    );
  table(
    mode === "cold" ? "CPU per frame over a new process's first frames, µs" : "CPU per frame, µs",
    ({ cpu }) => cpu,
  );
  if (mode === "cold") continue;
  table(
    "Bytes per frame (blessed has no truecolor, so it is not counted as the best)",
    ({ bytes }) => bytes,
    adapters.filter((adapter) => adapter !== "blessed"),
  );
  table("Resident memory, MiB", ({ rss }) => rss / 2 ** 20);
}
if (measures.includes("startup")) {
  const times = medians(
    await inTurn("counter", [...adapters, "floor"], 5 * runs, (adapter) => startUp(entrant(adapter))),
    (ms) => ms,
  );
  const floor = times.get("floor") as number;
  printTable(
    `Time to the first frame, beyond an empty script's ${figure(floor)} ms`,
    ["ms"],
    [new Map([...times].map(([adapter, ms]) => [adapter, ms - floor]))],
  );
}
if (faults.size > 0) console.log("\nNot run:\n");
for (const adapter of adapters) {
  const missed = screens.filter((screen) => faults.has(`${adapter} ${screen}`));
  if (missed.length > 0)
    console.log(`- ${LIBRARIES[adapter]} on ${missed.join(", ")}: ${faults.get(`${adapter} ${missed[0]}`)}`);
}
process.exit(screens.some((screen) => faults.has(`cellwire ${screen}`)) ? 1 : 0);
