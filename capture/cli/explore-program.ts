/** A program file as something to explore, which is started again and again in one process. */

import { register } from "node:module";
import { constants } from "node:os";
import { hasStopped, internalsOf } from "../../lib/app/internals.ts";
import { seededRandom } from "../explore/random.ts";
import type { Subject } from "../explore/trial.ts";
import { MockDriver } from "../mock-driver.ts";
import { nextTurn } from "../real-time.ts";
import { TestBackend } from "../test-backend.ts";
import { until } from "../waiting.ts";
import type { Launch } from "./arguments.ts";
import { hookRun, isCancelled, LEAST_START_MS, prepareProcess } from "./launch.ts";
import { explainLoading } from "./script-file.ts";
import { Failure } from "./usage.ts";

/**
 * A module is loaded once for each URL. So each run loads the program under a new query, and this hook of Node's hands
 * the query on to the files that the program imports by their paths. Packages are loaded once.
 */
const FRESH_MODULES = `export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const [run] = /cellwire-run=\\d+/.exec(context.parentURL ?? "") ?? [];
  if (!run || !/^([./#]|file:)/.test(specifier) || !found.url.startsWith("file:") || found.url.includes(run)) return found;
  return { ...found, url: found.url + (found.url.includes("?") ? "&" : "?") + run };
}`;

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** Thrown by `process.exit`, which must end only the run that calls it. */
const EXIT = new Error("The program called process.exit().");

/**
 * A program's listener for a signal would end only its run, and the search would go on. So one of ours goes ahead of it.
 * With no listener the signal keeps its default effect, which also ends a view that is stuck in a loop.
 */
function keepSignalsFatal(): void {
  const { exit } = process;
  const end = (signal: NodeJS.Signals): void => exit(128 + constants.signals[signal]);
  process.on("newListener", (name: NodeJS.Signals, listener: unknown) => {
    if (FATAL_SIGNALS.includes(name) && listener !== end && process.listenerCount(name) === 0) process.on(name, end);
  });
}

/** From this call on, the process's output is dropped, and its exit and uncaught errors end only the current run. */
export function programOf(setup: Launch, timeout: number): Subject {
  const url = prepareProcess(setup);
  let runs = 0;
  let driver: MockDriver | undefined;
  /** What ended the current run before it had started an app. */
  let early: { error: unknown } | undefined;

  function failed(error: unknown): void {
    const app = driver?.app;
    if (!app) early ??= { error };
    else if (error === EXIT) app.stop();
    else if (!hasStopped(app)) internalsOf(app).fail(error);
    driver?.frameRequested();
  }

  register(`data:text/javascript,${encodeURIComponent(FRESH_MODULES)}`);
  // A run that is over may still start its next app, which nobody will use.
  hookRun(
    setup,
    () => driver ?? new MockDriver(),
    () => {},
  );
  process.stdout.write = process.stderr.write = (...values: unknown[]): boolean => {
    const written = values.at(-1);
    if (typeof written === "function") queueMicrotask(written as () => void);
    return true;
  };
  keepSignalsFatal();
  process.exit = () => {
    throw EXIT;
  };
  process.on("uncaughtException", failed);

  return {
    timeout,
    create: () => new TestBackend(setup.width, setup.height),
    quits: (error) => error === EXIT,
    async start(screen) {
      const own = screen.driver;
      [driver, early] = [own, undefined];
      Math.random = seededRandom(0);
      import(`${url}?cellwire-run=${++runs}`).catch(
        (error) => driver === own && failed(isCancelled(error) ? EXIT : explainLoading(error, setup.file)),
      );
      const patience = Math.max(timeout, LEAST_START_MS);
      await until(
        { watch: (changed) => own.watch(changed), ended: () => early !== undefined },
        () => !!own.app,
        patience,
      );
      if (own.app) return;
      const { error = EXIT } = early ?? {};
      if (error !== EXIT) throw error;
      throw new Failure(
        `${setup.file} ${early ? "exited without calling run()" : `did not call run() within ${patience} ms`}.`,
      );
    },
    async stopped() {
      driver = undefined;
      await nextTurn();
    },
  };
}
