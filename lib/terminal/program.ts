/** A program that runs in a pty, from its start until it and all that it started are gone. */
import type { IPty } from "@lydell/node-pty";
import { builtin } from "../node/builtins.ts";
import { beforeDeath } from "../node/exit.ts";
import { loadPeers } from "../node/peers.ts";
import type { Launch } from "./launch.ts";
import { ProcessTree } from "./process-tree.ts";
import { PtyChannel } from "./pty-channel.ts";

/** How a program ended. One of the two is `null`, as for Node's child processes. */
export interface Exit {
  /** Its exit status. */
  readonly code: number | null;
  /** The name of the signal that ended it, such as `"SIGINT"`. */
  readonly signal: string | null;
}

/** With more input than this waiting, a program's queries go unanswered: it is not reading the answers. */
const MOST_UNSENT = 64 * 1024;

/** The programs that must be ended before this process is. */
const running = new Set<Program>();

/** One running program. */
export class Program {
  /** Resolves once all its output has been handed over, and its processes are gone. */
  readonly exited: Promise<Exit>;
  private readonly pty: IPty;
  private readonly channel: PtyChannel;
  /** Windows has none: closing the pty there ends every process on it. */
  private readonly tree: ProcessTree | undefined;
  private ending: Promise<void> | undefined = undefined;

  constructor({ command, args, cwd, env }: Launch, cols: number, rows: number, output: (bytes: Uint8Array) => void) {
    const { spawn } = loadPeers("@lydell/node-pty")["@lydell/node-pty"];
    this.pty = spawn(command, args, { cwd, env, cols, rows });
    this.channel = new PtyChannel(this.pty, output);
    this.tree = process.platform === "win32" ? undefined : new ProcessTree(this.pty.pid);
    running.add(this);
    const unhook = beforeDeath(() => Program.endAllNow(), false);
    this.exited = new Promise((resolve) => {
      this.pty.onExit(async ({ exitCode, signal }) => {
        await this.endTree();
        running.delete(this);
        unhook();
        resolve(signal ? { code: null, signal: signalName(signal) } : { code: exitCode, signal: null });
      });
    });
  }

  get pid(): number {
    return this.pty.pid;
  }

  /** Sends input. */
  write(bytes: Uint8Array): void {
    this.channel.write(bytes);
  }

  /** Sends the answer to a query. */
  reply(bytes: Uint8Array): void {
    if (this.channel.unsent < MOST_UNSENT) this.channel.write(bytes);
  }

  resize(width: number, height: number): void {
    if (this.channel.open && !this.ending) this.pty.resize(width, height);
  }

  /** Ends the program, and all that it started. */
  end(): void {
    if (!this.tree && !this.ending) this.pty.kill();
    this.endTree();
  }

  private endTree(): Promise<void> {
    this.ending ??= this.tree?.end() ?? Promise.resolve();
    return this.ending;
  }

  private static endAllNow(): void {
    const programs = [...running];
    running.clear();
    if (process.platform === "win32") for (const program of programs) program.end();
    ProcessTree.endNow(programs.flatMap(({ tree }) => tree ?? []));
  }
}

function signalName(number: number): string {
  const named = Object.entries(builtin("node:os").constants.signals).find(([, value]) => value === number);
  return named?.[0] ?? `SIG${number}`;
}
