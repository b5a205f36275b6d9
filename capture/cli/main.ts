#!/usr/bin/env node
/** The `cellwire` command. Each subcommand is loaded only when it is asked for. */
import { inspect } from "node:util";
import { safeText } from "../../lib/text/safe.ts";
import { HELP } from "./help.ts";
import { Failure, print, usage, version } from "./usage.ts";

const COMMANDS = new Map<string, (args: string[]) => Promise<number>>([
  ["shot", async (args) => (await import("./shot.ts")).shot(args)],
  ["explore", async (args) => (await import("./explore.ts")).explore(args)],
  ["serve", async (args) => (await import("./serve.ts")).serve(args)],
  ["mcp", async (args) => (await import("../mcp/index.ts")).mcp(args)],
  ["explain", async (args) => (await import("./explain.ts")).explain(args)],
  ["doctor", async (args) => (await import("./doctor.ts")).doctor(args)],
  ["web-debug", async (args) => (await import("../web-debug/index.ts")).webDebug(args)],
]);

async function main([name, ...args]: string[]): Promise<number> {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const asksHelp = name === "help" || [name, ...own].some((word) => word === "--help" || word === "-h");
  if (asksHelp && name !== "web-debug") return print(HELP).then(() => 0);
  if (name === "--version" || name === "-v") return print(`${version()}\n`).then(() => 0);
  if (name === undefined) return printError(HELP, 2);
  const command = usage(() => {
    const found = COMMANDS.get(name);
    if (found) return found;
    throw new Error(`Unknown command ${JSON.stringify(name)}. Write one of ${[...COMMANDS.keys()].join(", ")}.`);
  });
  return command(args);
}

/** Writes to standard error, and resolves to `status` once the text has left. */
function printError(text: string, status: number): Promise<number> {
  return new Promise((resolve) => process.stderr.write(text, () => resolve(status)));
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});
const status = await main(process.argv.slice(2)).catch((error) =>
  error instanceof Failure
    ? printError(`cellwire: ${safeText(error.message)}\n`, error.status)
    : printError(`${safeText(inspect(error))}\n`, 1),
);
// The app's own timers and servers must not keep the command alive.
process.exit(status);
