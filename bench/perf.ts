/**
 * `npm run perf`: the guard against getting slower. Each hot path is timed in turn with a fixed workload, so the ratio
 * holds on any machine, and is held to a budget of three times a healthy run. `-- --update` writes new budgets.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { HOT_PATHS } from "./hot-paths.ts";
import { stageScreen } from "./stage.ts";
import { hash, SCREEN_NAMES, workloads } from "./workloads.ts";

const BUDGETS = "bench/budgets.json";
const TIME_MARGIN = 3;
const BYTES_MARGIN = 1.05;
const WARM_UP_MS = 250;
const SAMPLE_MS = 3;
const ROUNDS = 25;

const table = new Int32Array(4096);
const names = new Map(Array.from({ length: 64 }, (_, index) => [`name ${index}`, index]));
const keys = [...names.keys()];

/** Arithmetic, typed arrays, small objects, strings and a Map: the mix that the library is made of. */
function calibration(): number {
  let list: { value: number; next: unknown } | undefined;
  for (let index = 0; index < table.length; index++) {
    const key = keys[index & 63];
    table[index] = hash(table[index] + key.charCodeAt(index % key.length));
    if (index % 4 === 0) list = { value: names.get(key) ?? 0, next: list };
  }
  return list?.value ?? 0;
}

/** Milliseconds a run, over at least `duration`. */
function sample(run: () => unknown, duration: number): number {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < duration; runs++) run();
  return (performance.now() - start) / runs;
}

/** The fastest of many short samples is the one that nothing else on the machine disturbed. */
function ratioOf(run: () => unknown): number {
  sample(run, WARM_UP_MS);
  let path = Infinity;
  let fixed = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    fixed = Math.min(fixed, sample(calibration, SAMPLE_MS));
    path = Math.min(path, sample(run, SAMPLE_MS));
  }
  return path / fixed;
}

const update = process.argv.includes("--update");
const budgets: Record<string, number> = update ? {} : JSON.parse(readFileSync(BUDGETS, "utf8"));
const outcomes: boolean[] = [];

function check(name: string, seen: number, margin: number): void {
  if (update) budgets[name] = Number((seen * margin).toPrecision(3));
  const passed = seen <= budgets[name];
  outcomes.push(passed);
  console.log(
    `${passed ? "ok  " : "FAIL"} ${name.padEnd(36)} ${Number(seen.toPrecision(3))} (budget ${budgets[name] ?? "missing"})`,
  );
}

sample(calibration, WARM_UP_MS);
for (const [name, setUp] of Object.entries(HOT_PATHS)) check(name, ratioOf(setUp()), TIME_MARGIN);
for (const name of SCREEN_NAMES) {
  const { app, driver, next } = stageScreen(name);
  const frames = workloads[name].frames - 1;
  driver.bytes = 0;
  for (let frame = 0; frame < frames; frame++) next();
  check(`bytes a frame of ${name}`, driver.bytes / frames, BYTES_MARGIN);
  driver.bytes = 0;
  app.renderNow();
  check(`bytes of ${name} unchanged`, driver.bytes, 0);
}
if (update) writeFileSync(BUDGETS, `${JSON.stringify(budgets, null, 2)}\n`);
const failed = outcomes.filter((passed) => !passed).length;
console.log(`${outcomes.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
