/** One library on one screen, in a real pty. An emulator answers its queries and checks the screen at every mark. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type IPty, spawn } from "@lydell/node-pty";
import unicode11 from "@xterm/addon-unicode11";
import xterm, { type Terminal } from "@xterm/headless";
import { type ScreenName, times, type Workload, workloads } from "../workloads.ts";

const PATIENCE_MS = 150_000;
const MARK = 7777;

/** What to run, and where it may write. */
export interface Entrant {
  adapter: string;
  runtime: string;
  scratch: string;
}

/** Per frame: microseconds of CPU over all threads, and bytes. `rss` is in bytes, at the end. */
export interface Figures {
  cpu: number;
  bytes: number;
  rss: number;
}

function launch(
  { adapter, runtime, scratch }: Entrant,
  name: ScreenName,
  mode: string,
): { child: IPty; terminal: Terminal } {
  const { cols, rows } = workloads[name];
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true, scrollback: 0, logLevel: "off" });
  terminal.loadAddon(new unicode11.Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    LANG: "C.UTF-8",
    TERM: "xterm-256color",
    COLORTERM: "truecolor",
    NODE_ENV: "production",
    RACE_WORKLOAD: name,
    RACE_MODE: mode,
    RACE_RESULT: join(scratch, "result.json"),
  };
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  return { terminal, child: spawn(runtime, [`adapters/${adapter}.mjs`], { cols, rows, env, encoding: null, cwd }) };
}

const linesOf = (terminal: Terminal): string[] =>
  times(terminal.rows, (y) => terminal.buffer.active.getLine(y)?.translateToString() ?? "");

/** The first thing that is wrong with frame `n`. */
function faultIn(terminal: Terminal, workload: Workload<unknown>, n: number): string | undefined {
  const lines = linesOf(terminal);
  const left = workload.gone?.(n).find((piece) => lines.some((line) => line.includes(piece)));
  if (left) return `frame ${n} still shows ${JSON.stringify(left)}`;
  for (const [piece, fg, bg] of workload.expect(n)) {
    const y = lines.findIndex((line) => line.includes(piece));
    const line = y < 0 ? undefined : terminal.buffer.active.getLine(y);
    if (!line) return `frame ${n} lacks ${JSON.stringify(piece)}`;
    let x = 0;
    while (line.translateToString(false, 0, x).length < lines[y].indexOf(piece) || !line.getCell(x)?.getWidth()) x++;
    const cell = line.getCell(x);
    const differs = (wanted: string | undefined, got: number | undefined) =>
      wanted && got !== Number.parseInt(wanted.slice(1), 16);
    // blessed has no truecolor, so a palette colour passes.
    if (!cell?.isFgPalette() && (differs(fg, cell?.getFgColor()) || differs(bg, cell?.getBgColor()))) {
      return `frame ${n} has the wrong colour on ${JSON.stringify(piece)}`;
    }
  }
  return undefined;
}

/** Runs to the end, and returns all that was written. Rejects if a screen is wrong or the library cannot run. */
function runChecked(entrant: Entrant, name: ScreenName, mode: string): Promise<Buffer> {
  const { child, terminal } = launch(entrant, name, mode);
  const chunks: Buffer[] = [];
  return new Promise((resolve, reject) => {
    const replies = terminal.onData((reply) => child.write(reply));
    const timer = setTimeout(() => finish(`no answer in ${PATIENCE_MS / 1000} s`), PATIENCE_MS);
    const finish = (fault?: string): void => {
      clearTimeout(timer);
      replies.dispose();
      child.kill("SIGKILL");
      if (fault) reject(new Error(fault));
      else resolve(Buffer.concat(chunks));
    };
    terminal.parser.registerOscHandler(MARK, (text) => {
      const fault = text.startsWith("frame ") ? faultIn(terminal, workloads[name], Number(text.slice(6))) : undefined;
      if (fault || text === "done") finish(fault);
      return true;
    });
    child.onData((data) => {
      chunks.push(Buffer.from(data));
      terminal.write(data);
    });
    child.onExit(({ exitCode }) =>
      terminal.write("", () => {
        const said = linesOf(terminal).find((line) => /unsupported|Error/.test(line));
        finish(said?.trim() ?? `exited with ${exitCode}`);
      }),
    );
  });
}

/** Checks a spread of frames. */
export async function verify(entrant: Entrant, name: ScreenName): Promise<void> {
  await runChecked(entrant, name, "verify");
}

/** Times frames drawn flat out after a warm-up; or with `"cold"`, a new process's first frames at 60 a second. */
export async function time(entrant: Entrant, name: ScreenName, mode: "time" | "cold"): Promise<Figures> {
  const written = await runChecked(entrant, name, mode);
  const { cpu, rss, frames } = JSON.parse(readFileSync(join(entrant.scratch, "result.json"), "utf8"));
  const start = `\x1b]${MARK};start\x07`;
  return {
    cpu,
    rss,
    bytes: (written.lastIndexOf(`\x1b]${MARK};frame`) - written.indexOf(start) - start.length) / frames,
  };
}

/** Milliseconds from the spawn to the counter's last line arriving. */
export function startUp(entrant: Entrant): Promise<number> {
  const { child, terminal } = launch(entrant, "counter", "startup");
  const began = performance.now();
  const replies = terminal.onData((reply) => child.write(reply));
  let seen = "";
  return new Promise((resolve, reject) => {
    let elapsed: number | undefined;
    child.onData((data) => {
      terminal.write(data);
      seen += data;
      if (elapsed !== undefined || !seen.includes("quit")) return;
      elapsed = performance.now() - began;
      replies.dispose();
      child.kill("SIGKILL");
    });
    child.onExit(({ exitCode }) =>
      elapsed === undefined ? reject(new Error(`exited with ${exitCode}`)) : resolve(elapsed),
    );
  });
}
