/** `cellwire/web`: the same app, in an element of a page. */
import { Application } from "../app/application.ts";
import type { App, Body } from "../app/driver-kit.ts";
import { encodeEvent, toChoice } from "../app/driver-kit.ts";
import { hasStopped, internalsOf } from "../app/internals.ts";
import { WebDriver } from "./driver.ts";
import type { MountOptions } from "./options.ts";

export type { MountOptions };

/** An app in a page. */
export interface WebApp<Result = unknown> extends App<Result> {
  /** Resolves to the `Terminal` of xterm.js once it shows the app, or to `undefined` if the app ends first. */
  readonly ready: Promise<object | undefined>;
}

/** The key that a widget with a selection takes to copy it. */
const COPY_KEY = "ctrl+insert";

/** Runs a view in an element, which it fills and follows. Stopping the app removes all that this added. */
export function mount<Result = unknown>(
  element: Element | ShadowRoot,
  view: Body,
  options: MountOptions = {},
): WebApp<Result> {
  if (typeof element?.append !== "function") {
    throw new TypeError(
      `mount() got ${element} for an element. Write mount(document.getElementById("app"), view), once the page has it.`,
    );
  }
  const { fontSize = 1 } = options;
  if (!(Number.isFinite(fontSize) && fontSize >= 1))
    throw new RangeError(`fontSize is ${fontSize}. Write a number of pixels, such as 15.`);
  const driver = new WebDriver(element, {
    ...options,
    ground: toChoice(options.ground ?? "dark", ["dark", "light"], "mount"),
  });
  let app: App<Result>;
  try {
    app = new Application<Result>(view, driver, options);
  } catch (error) {
    driver.stop();
    throw error;
  }
  const internals = internalsOf(app);
  const followTheme = (): void => driver.setTheme(internals.theme());
  followTheme();
  app.observe({ frame: followTheme });
  const ready = driver
    .open({
      log: (message) => app.log(message),
      copySelection() {
        const selects = internals.focusTakes(COPY_KEY);
        if (selects) driver.input(encodeEvent({ type: "key", key: COPY_KEY }));
        // Text that was dragged over is on the clipboard already.
        return selects || internals.hasSelection();
      },
    })
    .catch((error) => void (hasStopped(app) || internals.fail(error)));
  return Object.assign(app, { ready });
}
