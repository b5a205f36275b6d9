/** Runs the files that scripts/test.ts sends, one at a time, and writes a result line after each. */
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Result } from "./test.ts";

/** What `suite.run()` puts in uvu's queue. */
type Suite = () => Promise<[errors: string | true, passed: number, skipped: number, total: number]>;

// `registerHooks` replaces this, but on most releases of Node 22 it cannot be mixed with the hooks that tsx sets.
register("./test-loader.mjs", import.meta.url);

// These globals are how uvu's own command makes `run()` queue a suite instead of starting it.
const queue: Suite[] = [];
Object.assign(globalThis, { UVU_DEFER: 1, UVU_QUEUE: [queue] });
const { test } = await import("uvu");
const write = process.stdout.write.bind(process.stdout);

async function runFile(file: string): Promise<Result> {
  const result: Result = { passed: 0, failed: 0, problems: [] };
  function fail(problem: string, count = 1): void {
    result.failed += count;
    result.problems.push(problem);
  }

  try {
    await import(pathToFileURL(file).href);
    for (const suite of queue.splice(0)) {
      const [errors, passed, skipped, total] = await suite();
      result.passed += passed;
      if (skipped > 0) fail("Tests were left out by skip or only.", skipped);
      if (passed === total) continue;
      fail(errors === true ? "A hook threw, or a test threw something that is not an Error." : errors, total - passed);
    }
  } catch (error) {
    fail(inspect(error));
  }

  // Tests still in the shared suite were never run, and must not be counted for the next file.
  test.run();
  const [, , , forgotten] = await (queue.splice(0).at(-1) as Suite)();
  const source = readFileSync(file, "utf8");
  const suites = [...source.matchAll(/^\s*const (\w+) = (?:uvu\.)?suite\b/gm)];
  if (forgotten > 0 || suites.some(([, name]) => !source.includes(`${name}.run()`)))
    fail("A call of run() is missing.");
  if (result.passed + result.failed === 0) fail("It has no tests.");
  return result;
}

process.on("message", async (file: string) => {
  if (file === "") process.exit(0);
  // With nothing else to wait for, a promise that never settles ends the process at once.
  process.channel?.unref();
  const result = await runFile(file);
  // An unhandled rejection surfaces here, while it can still be blamed on this file.
  await setImmediate();
  process.channel?.ref();
  write(`\0result ${JSON.stringify(result)}\n`);
});
