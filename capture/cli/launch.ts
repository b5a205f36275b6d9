/** Runs an unmodified program, and gives a driver of ours to each app that it starts on its own terminal. */

import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import chalk from "chalk";
import type { Driver } from "../../lib/app/driver.ts";
import type { App } from "../../lib/core/index.ts";
import { INTERRUPTED } from "../../lib/node/exit.ts";
import { RUN_HOOK, type RunHook } from "../../lib/node/run.ts";
import { ColorDepth } from "../../lib/style/depth.ts";
import { terminalVariables } from "../environment.ts";
import { record } from "../recording/record.ts";
import type { Launch } from "./arguments.ts";
import { checkScript, explainLoading } from "./script-file.ts";
import { Failure } from "./usage.ts";

/** How long a program may take to call `run`, unless its timeout is longer. */
export const LEAST_START_MS = 15_000;

/** How many characters of what the program writes before its app starts are kept for the log. */
const EARLY_OUTPUT_KEPT = 2 ** 16;

/**
 * Starts the program. `started` is called for each app, as a program may ask several questions in turn. The promise
 * resolves when the first has started, and `failed` is called with any error of the program, then or later.
 */
export function launch(
  setup: Launch,
  host: { driver(): Driver; started(app: App): void; failed(error: unknown): void },
): Promise<void> {
  const { file } = setup;
  const url = prepareProcess(setup);
  let current: App | undefined;
  let early = "";
  const log = (text: string): void => current?.log(text.replace(/\r?\n$/, ""));
  divertOutput((text) => {
    if (current) log(text);
    else early = (early + text).slice(-EARLY_OUTPUT_KEPT);
  });

  return new Promise((resolve) => {
    hookRun(setup, host.driver, (app) => {
      if (setup.record && !current) record(app, setup.record);
      current = app;
      if (early) log(early);
      early = "";
      app.done.catch(host.failed);
      host.started(current);
      resolve();
    });
    process.once("beforeExit", () => current || host.failed(new Failure(`${file} ended without calling run().`)));
    import(url).catch((error) => {
      if (isCancelled(error)) process.exit(INTERRUPTED);
      host.failed(explainLoading(error, file));
    });
  });
}

/** Whether an error is a cancelled question, which ends a program quietly. It may come from another copy of the package. */
export function isCancelled(error: unknown): boolean {
  return error instanceof Error && error.name === "Cancelled";
}

/** Gives the process the program's arguments and the stated terminal's variables. Returns the program's URL. */
export function prepareProcess(setup: Launch): string {
  const { file, args } = setup;
  checkScript(file);
  const path = realpathSync(file);
  process.argv = [process.execPath, path, ...args];
  setEnvironment(setup);
  return pathToFileURL(path).href;
}

/** Has each app that the program starts on its own terminal run on a driver from `driver`. */
export function hookRun({ depth }: Launch, driver: () => Driver, started: (app: App) => void): void {
  const hook: RunHook = (options, start) => {
    const ownTerminal = [undefined, process.stdout, process.stderr].some((stream) => stream === options.output);
    if (options.driver || !ownTerminal) return start(options);
    const app = start({ ...options, driver: driver(), colorDepth: depth ?? options.colorDepth });
    started(app);
    return app;
  };
  Reflect.set(globalThis, Symbol.for(RUN_HOOK), hook);
}

function setEnvironment({ width, height, depth = ColorDepth.TrueColor }: Launch): void {
  const variables = { ...terminalVariables(depth), FORCE_COLOR: depth, COLUMNS: width, LINES: height };
  for (const [name, value] of Object.entries<string | number | undefined>(variables)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = String(value);
  }
  // The program may share our copy, which has read the environment already.
  chalk.level = depth;
}

/** Sends what the program writes to either stream to standard error, and to `log`. */
function divertOutput(log: (text: string) => void): void {
  const write = process.stderr.write.bind(process.stderr) as (...values: unknown[]) => boolean;
  const diverted = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    log(Buffer.from(chunk).toString());
    return write(chunk, ...rest);
  };
  process.stdout.write = process.stderr.write = diverted;
}
