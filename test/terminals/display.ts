/** A private X server, the programs that run on it, and its pixels. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";

/** Only a failing test waits this long. Set the variable lower while working on one. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);
const POLL_MS = 20;

const missing = (command) =>
  new Error(`${command} is not installed. .ci/run lists the packages that these tests need.`);

export type Display = Awaited<ReturnType<typeof openDisplay>>;

/** Starts Xvfb on a free display number, with no network socket. */
export async function openDisplay() {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  const env: Record<string, string> = { PATH: process.env.PATH, HOME: folder, LANG: "C.UTF-8", SHELL: "/bin/sh" };
  const children = [];
  let failure: Error | undefined;
  let errors = "";

  /** Starts a program that runs until the display closes. */
  function start([command, ...args]: string[], variables = {}) {
    const child = spawn(command, args, { env: { ...env, ...variables } });
    child.stderr.on("data", (text) => {
      errors += text;
    });
    child.on("error", () => {
      failure = missing(command);
    });
    child.on("exit", (code) => {
      if (code) failure = new Error(`${command} ended with status ${code}:\n${errors}`);
    });
    children.push(child);
    return child;
  }

  /** Tries until nothing is thrown. These terminals tell nobody when they have drawn, so they can only be polled. */
  async function until<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
    for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(POLL_MS)) {
      try {
        return await attempt();
      } catch (error) {
        if (failure || Date.now() > deadline) throw failure ?? error;
      }
    }
  }

  /** Runs a program to its end, and returns its output. */
  async function run(command: string, ...args: (string | number)[]): Promise<string> {
    return (await promisify(execFile)(command, args.map(String), { env, timeout: PATIENCE_MS })).stdout;
  }

  /** Fails at once if a program is missing that something else would start. */
  async function need(...commands: string[]): Promise<void> {
    for (const command of commands)
      await run("sh", "-c", `command -v ${command}`).catch(() => Promise.reject(missing(command)));
  }

  /** The colour of each pixel now, as 0xRRGGBB. Xvfb keeps its screen in a file, in the XWD format. */
  function pixels(): (x: number, y: number) => number {
    const dump = readFileSync(join(folder, "Xvfb_screen0"));
    const [headerBytes, rowBytes, paletteSize] = [0, 48, 76].map((at) => dump.readUInt32BE(at));
    const first = headerBytes + 12 * paletteSize;
    return (x, y) => dump.readUInt32LE(first + y * rowBytes + 4 * x) & 0xffffff;
  }

  async function close(): Promise<void> {
    for (const child of children.reverse()) if (child.pid && child.kill()) await once(child, "exit");
    // An app under a multiplexer outlives its window for a moment, and may save one more file here. rmSync's own
    // retries do not list the folder again. That the programs above were killed is no failure.
    failure = undefined;
    await until(() => rmSync(folder, { recursive: true, force: true }));
  }

  const screen = ["-screen", "0", "1024x640x24", "-fbdir", folder];
  const server = start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", ...screen]);
  try {
    await need("xdotool", "xclip");
    env.DISPLAY = await until(() => `:${Number.parseInt(server.stdout.read().toString(), 10)}`);
  } catch (error) {
    await close();
    throw error;
  }
  return { folder, start, run, need, until, pixels, close };
}
