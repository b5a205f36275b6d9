/** `cellwire/terminal`: another program, in a pane or under test. */
import type { SpawnedTerminal, SpawnOptions } from "./spawned-terminal.ts";

export * from "../../lib/terminal/index.ts";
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
