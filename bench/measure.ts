import { Bench } from "tinybench";

/** Times each case with tinybench, prints its median, and returns the medians in microseconds. A case that throws fails. */
export async function measure<Name extends string>(
  cases: Record<Name, () => unknown>,
  time = 300,
): Promise<Record<Name, number>> {
  const bench = new Bench({ time, iterations: 5, warmupTime: time / 2, warmupIterations: 2, throws: true });
  for (const [name, run] of Object.entries<() => unknown>(cases)) bench.add(name, () => void run(), { async: false });
  await bench.run();
  const medians = bench.tasks.map(({ name, result }): [string, number] => {
    if (result.state !== "completed") throw new Error(`"${name}" ended as ${result.state}.`);
    const median = result.latency.p50 * 1000;
    console.log(`${name.padEnd(60)} ${median.toFixed(1).padStart(12)} µs`);
    return [name, median];
  });
  return Object.fromEntries(medians) as Record<Name, number>;
}
