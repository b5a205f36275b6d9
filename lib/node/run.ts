import { Application } from "../app/application.ts";
import type { Driver } from "../app/driver.ts";
import type { AppOptions } from "../app/options.ts";
import type { App } from "../core/app.ts";
import type { Body } from "../core/primitives.ts";
import { createNodeDriver, type StreamOptions } from "./driver.ts";

/** Options of {@link run}. */
export interface RunOptions extends AppOptions, StreamOptions {
  /** Something other than a terminal to run on, such as a `MockDriver`. */
  driver?: Driver;
}

/** Runs a view, which is called for every frame, until it quits. The first frame is written before this returns. */
export function run<Result = unknown>(view: Body, options: RunOptions = {}): App<Result> {
  return new Application<Result>(view, options.driver ?? createNodeDriver(options), options);
}
