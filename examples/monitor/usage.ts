/** Turns a machine's counters into a history of how busy it was. */
import type * as os from "node:os";

/** What is asked of `node:os`. */
export type Machine = Pick<typeof os, "cpus" | "totalmem" | "freemem" | "loadavg" | "uptime" | "hostname">;

/** How many samples are kept. */
export const CAPACITY = 600;

/** Shares from 0 to 1, oldest first. `NaN` is a sample that could not be taken, which charts leave as a gap. */
export class Usage {
  /** When each sample was taken, in milliseconds on the app's clock. */
  readonly times: number[] = [];
  readonly cpu: number[] = [];
  readonly memory: number[] = [];
  cores: number[][] = [];
  /** Memory in bytes, as last read. */
  used = 0;
  total = 0;
  /** The header's facts, as last read. */
  model = "";
  load: number[] = [];
  uptime = 0;
  private counters: os.CpuInfo[] = [];
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** Takes a sample. CPU use is the change in the counters since the last, so the first has none. */
  sample(now: number): void {
    const { machine } = this;
    const counters = machine.cpus();
    // Once a core has come or gone, there is no telling which was which.
    const before = counters.length === this.counters.length ? this.counters : counters;
    if (before === counters) this.cores = counters.map(() => this.times.map(() => Number.NaN));
    this.counters = counters;
    let [allBusy, allElapsed] = [0, 0];
    counters.forEach((core, index) => {
      // Counters have been known to run backwards, as after a sleep.
      const busy = Math.max(0, busyTime(core) - busyTime(before[index]));
      const elapsed = busy + Math.max(0, core.times.idle - before[index].times.idle);
      record(this.cores[index], busy / elapsed);
      allBusy += busy;
      allElapsed += elapsed;
    });
    this.total = machine.totalmem();
    this.used = this.total - machine.freemem();
    record(this.times, now);
    record(this.cpu, allBusy / allElapsed);
    record(this.memory, this.used / this.total);
    this.model = counters[0]?.model.trim() ?? "";
    this.load = machine.loadavg();
    this.uptime = machine.uptime();
  }
}

function busyTime({ times }: os.CpuInfo): number {
  return times.user + times.nice + times.sys + times.irq;
}

function record(series: number[], value: number): void {
  if (series.push(value) > CAPACITY) series.shift();
}
