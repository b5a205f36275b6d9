/** A real child process in a real pty, read back through an emulator. */
import { basename, join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { buildSync } from "esbuild";
import { type Emulator, type EmulatorKind, emulators } from "./emulators.ts";
import { killSession } from "./processes.ts";
import { folderOf, projectOf } from "./project.ts";

/** Only a failing test waits this long. */
const PATIENCE_MS = 20_000;

export interface PtyOptions {
  width?: number;
  height?: number;
  /** Added to a small fixed environment. */
  env?: Record<string, string>;
  emulator?: EmulatorKind;
  /** Whether the emulator's answers to queries reach the child. On by default. */
  replies?: boolean;
}

export interface Pty {
  readonly pid: number;
  readonly screen: Emulator;
  /** Everything that the child has written. */
  readonly output: string;
  /** The visible rows, without the blank ones at the end. */
  text(): string;
  write(input: string): void;
  resize(width: number, height: number): void;
  /** Resolves once the screen shows the text, or the function is true. Rejects with the screen if that never happens. */
  waitFor(condition: string | RegExp | (() => unknown)): Promise<void>;
  /** Resolves once the child has ended. */
  exited(): Promise<{ exitCode: number; signal?: number }>;
  /** Stops or starts reading the child's output. */
  stall(stalled: boolean): void;
  /** Closes the master side, as closing a terminal's window does. */
  hangUp(): void;
  /** Kills the child and what it has started, and resolves once they are gone. */
  close(): Promise<void>;
}

/** Starts a command, such as `[process.execPath, bundle("examples/tour.ts")]`. */
export async function openPty([command, ...args]: string[], options: PtyOptions = {}): Promise<Pty> {
  const { width = 80, height = 24, emulator = emulators[1], replies = true } = options;
  const screen = await emulator.open(width, height);
  const env = { PATH: process.env.PATH ?? "", LANG: "C.UTF-8", TERM: "xterm-256color", ...options.env };
  const child = spawn(command, args, { cols: width, rows: height, env });
  const waiting = new Set<() => void>();
  let output = "";
  let status: { exitCode: number; signal?: number } | undefined;

  if (replies) screen.onReply((data) => child.write(data));
  child.onData(async (data) => {
    output += data;
    await screen.write(data);
    for (const check of waiting) check();
  });
  child.onExit(async (exit) => {
    await screen.write("");
    status = exit;
    for (const check of waiting) check();
  });

  const text = () => screen.lines().join("\n").trimEnd();
  function waitFor(condition: string | RegExp | (() => unknown)): Promise<void> {
    const failure = new Error();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(check, PATIENCE_MS, true);
      function check(late = false): void {
        const met =
          typeof condition === "function"
            ? condition()
            : typeof condition === "string"
              ? text().includes(condition)
              : condition.test(text());
        if (!met && !late && !status) return;
        clearTimeout(timer);
        waiting.delete(check);
        failure.message = `Waited in vain for ${condition}. ${status ? "The child ended with" : "The screen is"}:\n${text()}`;
        if (met) resolve();
        else reject(failure);
      }
      waiting.add(check);
      check();
    });
  }

  return {
    pid: child.pid,
    screen,
    get output() {
      return output;
    },
    text,
    write: (input) => child.write(input),
    resize(columns, rows) {
      screen.resize(columns, rows);
      child.resize(columns, rows);
    },
    waitFor,
    exited: () => waitFor(() => status).then(() => status as NonNullable<typeof status>),
    stall: (stalled) => (stalled ? child.pause() : child.resume()),
    hangUp: () => (child as unknown as { destroy(): void }).destroy(),
    close: () => killSession(child.pid),
  };
}

const bundles = new Map<string, string>();

/**
 * Bundles a TypeScript program into a temporary file, which starts several times faster than under tsx. With `BUILT=1`
 * the program imports the built package, which differs from the source by its stand-in modules and its minifying.
 */
export function bundle(entry: string): string {
  let outfile = bundles.get(entry);
  if (!outfile) {
    outfile = join(process.env.BUILT ? projectOf({}) : folderOf(), `${basename(entry, ".ts")}.mjs`);
    bundles.set(entry, outfile);
    const built = process.env.BUILT ? { external: ["cellwire"], tsconfigRaw: {} } : {};
    buildSync({
      entryPoints: [entry],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      logLevel: "error",
      ...built,
    });
  }
  return outfile;
}
