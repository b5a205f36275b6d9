/** The data browser on a 200 MB file: how soon it shows rows, and what reading and sorting all of them cost. */
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { TestBackend } from "cellwire/capture";
import { SAMPLE_HEADER, sampleLine } from "../examples/data/sample.ts";
import { createDataBrowser } from "../examples/data/view.ts";

const SIZE = 200e6;

function* orders(): Generator<string> {
  yield SAMPLE_HEADER;
  for (let size = 0, first = 0; size < SIZE; first += 1000) {
    const lines = Array.from({ length: 1000 }, (_, at) => sampleLine(first + at)).join("");
    size += Buffer.byteLength(lines);
    yield lines;
  }
}

/** The example's benchmark. It throws if the first rows take a second. */
export async function data(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-bench-"));
  const path = join(folder, "orders.csv");
  const screen = new TestBackend(120, 40);
  /** Does something, and reports the time until the screen's text passes a test. */
  const time = async (name: string, act: () => void, done: (text: string) => boolean, every: number) => {
    const pauses = monitorEventLoopDelay();
    pauses.enable();
    const start = performance.now();
    const used = process.cpuUsage();
    let heap = 0;
    act();
    while (!done(screen.text())) {
      await setTimeout(every);
      heap = Math.max(heap, process.memoryUsage().heapUsed);
      if (screen.getAll({ role: "alert" }).length > 0) throw new Error(screen.text());
    }
    const took = performance.now() - start;
    pauses.disable();
    const [pause, megabytes] = [pauses.max, heap].map((amount) => Math.round(amount / 1e6));
    const { user, system } = process.cpuUsage(used);
    const times = `${Math.round(took)} ms, CPU ${Math.round((user + system) / 1000)} ms`;
    console.log(`data, ${name}: ${times}; longest pause ${pause} ms; heap up to ${megabytes} MB`);
    return took;
  };
  try {
    await writeFile(path, orders());
    const open = () => screen.render(createDataBrowser(path).view);
    const name = `first rows of ${Math.round(statSync(path).size / 1e6)} MB`;
    const first = await time(name, open, (text) => text.includes("A-10030"), 2);
    const idle = (text: string): boolean => text.includes("UTF-8");
    await time("counting its rows", () => {}, idle, 100);
    await time("sorting them by price", () => screen.press("end", "s"), idle, 100);
    if (first >= 1000) throw new Error("The first rows of a 200 MB file take a second or more.");
  } finally {
    screen.app.stop();
    rmSync(folder, { recursive: true });
  }
}
