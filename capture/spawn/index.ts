/** `cellwire/terminal`: another program, in a pane or under test. */
import type { SpawnedTerminal, SpawnOptions } from "./spawned-terminal.ts";

export type { SessionOptions } from "../../lib/terminal/options.ts";
export { type TerminalOptions, type TerminalResponse, terminal } from "../../lib/terminal/pane.ts";
export type { Exit } from "../../lib/terminal/program.ts";
export { type SessionEvents, TerminalSession } from "../../lib/terminal/session.ts";
export type { SpawnedTerminal, SpawnOptions };

/** Starts any program in a real pty, for a test to use and read. Rejects if it cannot be started. */
export async function spawnTerminal(
  command: string,
  args: readonly string[] = [],
  options: SpawnOptions = {},
): Promise<SpawnedTerminal> {
  // An app that only shows a pane does not load the code for tests.
  const { SpawnedTerminal } = await import("./spawned-terminal.ts");
  return new SpawnedTerminal(command, args, options);
}
