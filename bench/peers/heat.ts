/** One library on one screen, in a real pty. An emulator answers its queries, and the screen is checked at every mark. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type IPty, spawn } from "@lydell/node-pty";
import { type Emulator, emulators } from "../../test/support/emulators.ts";
import { type ScreenName, times, type Workload, workloads } from "../workloads.ts";
import type { Entrant } from "./entrants.ts";

const PATIENCE_MS = 150_000;
/** What the child writes between frames: `start`, `frame N` or `done`. */
const MARK = "\x1b]7777;";

/** What to run, and where it may write. */
export interface Heat {
  entrant: Entrant;
  screen: ScreenName;
  runtime: string;
  scratch: string;
}

/** Per frame: microseconds of CPU over all threads, and bytes. `rss` is in bytes, at the end. */
export interface Figures {
  cpu: number;
  bytes: number;
  rss: number;
}

function openEmulator(name: string, screen: ScreenName): Promise<Emulator> {
  const { cols, rows } = workloads[screen];
  const kind = emulators.find((emulator) => emulator.name === name);
  if (!kind) throw new Error(`There is no emulator "${name}".`);
  return kind.open(cols, rows, { scrollback: 0 });
}

/** Starts the child. All that it writes is to be given to `answering`, whose replies go back to it. */
function launch({ entrant, screen, runtime, scratch }: Heat, mode: string, answering: Emulator): IPty {
  const { cols, rows } = workloads[screen];
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    LANG: "C.UTF-8",
    TERM: "xterm-256color",
    COLORTERM: "truecolor",
    NODE_ENV: "production",
    RACE_WORKLOAD: screen,
    RACE_MODE: mode,
    RACE_RESULT: join(scratch, "result.json"),
  };
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  const child = spawn(runtime, [`adapters/${entrant.adapter}.mjs`], { cols, rows, env, encoding: null, cwd });
  let running = true;
  child.onExit(() => {
    running = false;
  });
  answering.onReply((reply) => {
    if (running) child.write(entrant.margins ? reply.replace("[?69;0$y", "[?69;2$y") : reply);
  });
  return child;
}

/** The first thing that is wrong with frame `n`. */
function faultIn(shown: Emulator, workload: Workload<unknown>, n: number): string | undefined {
  const cells = times(workload.rows, (y) => times(workload.cols, (x) => shown.cell(x, y)).filter(({ width }) => width));
  const lines = cells.map((row) => row.map(({ text }) => text || " ").join(""));
  const left = workload.gone?.(n).find((piece) => lines.some((line) => line.includes(piece)));
  if (left) return `frame ${n} still shows ${JSON.stringify(left)}`;
  for (const [piece, fg, bg] of workload.expect(n)) {
    const y = lines.findIndex((line) => line.includes(piece));
    if (y < 0) return `frame ${n} lacks ${JSON.stringify(piece)}`;
    let x = 0;
    for (let before = lines[y].indexOf(piece); before > 0; x++) before -= cells[y][x].text.length || 1;
    const cell = cells[y][x];
    // blessed has no truecolor, so a palette colour passes.
    if (typeof cell.fg !== "number" && ((fg && fg !== cell.fg) || (bg && bg !== cell.bg)))
      return `frame ${n} has the wrong colour on ${JSON.stringify(piece)}`;
  }
  return undefined;
}

/** Runs to the end, and returns all that was written. Rejects if the library cannot run. */
async function record(heat: Heat, mode: string): Promise<Buffer> {
  const answering = await openEmulator("xterm unicode11", heat.screen);
  const child = launch(heat, mode, answering);
  const chunks: Buffer[] = [];
  let timing = false;
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${PATIENCE_MS / 1000} s`)), PATIENCE_MS);
      child.onData((data) => {
        chunks.push(Buffer.from(data));
        // While frames are timed the output is only kept, so that parsing it takes no core from the child.
        if (!timing) answering.write(data);
        const latest = Buffer.concat(chunks.slice(-2));
        timing ||= latest.includes(`${MARK}start`);
        if (latest.includes(`${MARK}done`)) resolve(Buffer.concat(chunks));
      });
      child.onExit(({ exitCode }) => {
        const said = /\w*Error\b[^\r\n]*/.exec(Buffer.concat(chunks).toString());
        reject(new Error(said?.[0] ?? `exited with ${exitCode}`));
      });
    });
  } finally {
    clearTimeout(timer);
    child.kill("SIGKILL");
  }
}

/** Plays what was written to an emulator, and throws if the screen is wrong at a mark. Of the two, only Ghostty has margins. */
async function check({ entrant, screen }: Heat, written: Buffer): Promise<void> {
  const shown = await openEmulator(entrant.margins ? "ghostty" : "xterm unicode11", screen);
  const mark = `${MARK}frame `;
  for (let from = 0, at = written.indexOf(mark); at >= 0; from = at, at = written.indexOf(mark, at + 1)) {
    await shown.write(written.subarray(from, at));
    const n = Number.parseInt(written.toString("latin1", at + mark.length, at + mark.length + 8), 10);
    const fault = faultIn(shown, workloads[screen], n);
    if (fault) throw new Error(fault);
  }
  shown.close();
}

/** Checks a spread of frames. */
export async function verify(heat: Heat): Promise<void> {
  await check(heat, await record(heat, "verify"));
}

/** Times frames drawn flat out after a warm-up; or with `"cold"`, a new process's first frames at 60 a second. */
export async function time(heat: Heat, mode: "time" | "cold"): Promise<Figures> {
  const written = await record(heat, mode);
  await check(heat, written);
  const { cpu, rss, frames } = JSON.parse(readFileSync(join(heat.scratch, "result.json"), "utf8"));
  const start = `${MARK}start\x07`;
  return { cpu, rss, bytes: (written.lastIndexOf(`${MARK}frame`) - written.indexOf(start) - start.length) / frames };
}

/** Milliseconds from the spawn to the counter's last line arriving. */
export async function startUp(heat: Heat): Promise<number> {
  const answering = await openEmulator("xterm unicode11", heat.screen);
  const child = launch(heat, "startup", answering);
  const began = performance.now();
  let seen = "";
  return new Promise((resolve, reject) => {
    let elapsed: number | undefined;
    child.onData((data) => {
      if (elapsed !== undefined) return;
      seen += data;
      if (!seen.includes("quit")) return void answering.write(data);
      elapsed = performance.now() - began;
      child.kill("SIGKILL");
    });
    child.onExit(({ exitCode }) =>
      elapsed === undefined ? reject(new Error(`exited with ${exitCode}`)) : resolve(elapsed),
    );
  });
}
