/** `cellwire` under the `browser` condition: the same names, with no Node in it. */
import { AccessibleOutput } from "./app/accessible.ts";
import { Application } from "./app/application.ts";
import type { Driver } from "./app/driver.ts";
import type { AppOptions } from "./app/options.ts";
import type { App, Body } from "./core/index.ts";

export * from "./api.ts";

/** Runs a view on a driver. A page has no terminal of its own; `mount` from `cellwire/web` makes one. */
export function run<Result = unknown>(view: Body, options: AppOptions & { driver?: Driver } = {}): App<Result> {
  if (options.driver) return new Application<Result>(view, options.driver, options, AccessibleOutput);
  throw new Error('There is no terminal in a browser. Write mount(element, view), from "cellwire/web".');
}
