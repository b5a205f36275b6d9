import { AccessibleOutput } from "../app/accessible.ts";
import { Application } from "../app/application.ts";
import type { Driver } from "../app/driver.ts";
import type { App, Body } from "../app/driver-kit.ts";
import type { AppOptions } from "../app/options.ts";
import { createNodeDriver, type StreamOptions } from "./driver.ts";

/** Options of {@link run}. */
export interface RunOptions extends AppOptions, StreamOptions {
  /** Something other than a terminal to run on, such as a `MockDriver`. */
  driver?: Driver;
}

/**
 * Where on `globalThis` the `cellwire` command leaves its {@link RunHook}. A registered symbol reaches every copy of
 * the package in the process, so this name and that signature must never change.
 */
export const RUN_HOOK = "cellwire.run";

/** Stands between `run` and the app that it starts, so that an unmodified program can be given another driver. */
export type RunHook = (options: RunOptions, start: (options: RunOptions) => App) => App;

/** Runs a view, which is called for every frame, until it quits. The first frame is written before this returns. */
export function run<Result = unknown>(view: Body, options: RunOptions = {}): App<Result> {
  const start = (given: RunOptions): App =>
    new Application(view, given.driver ?? createNodeDriver(given), given, AccessibleOutput);
  const hook: RunHook | undefined = Reflect.get(globalThis, Symbol.for(RUN_HOOK));
  return (hook ? hook(options, start) : start(options)) as App<Result>;
}
