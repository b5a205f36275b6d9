/** `cellwire/web`: the same app, in an element of a page. */
import { Application } from "../app/application.ts";
import type { App, Body } from "../app/driver-kit.ts";
import { toChoice } from "../app/driver-kit.ts";
import { hasStopped, internalsOf } from "../app/internals.ts";
import { copySelection } from "./copy.ts";
import { WebDriver } from "./driver.ts";
import type { MountOptions } from "./options.ts";

export type { MountOptions };

/** An app in a page. */
export interface WebApp<Result = unknown> extends App<Result> {
  /** Resolves to the `Terminal` of xterm.js once it shows the app, or to `undefined` if the app ends first. */
  readonly ready: Promise<object | undefined>;
  /** Stops the app if it is running, and removes all that `mount` added, the last frame included. */
  unmount(): void;
}

/** For each element, the terminal that an ended app left there. The next app takes its place. */
const lastFrames = new WeakMap<object, WebDriver>();

/** Runs a view in an element, which it fills and follows. An app that ends leaves its last frame. */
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
  lastFrames.get(element)?.remove();
  const driver = new WebDriver(element, {
    ...options,
    ground: toChoice(options.ground ?? "dark", ["dark", "light"], "mount"),
  });
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const motion = (): boolean => options.motion ?? !lessMotion.matches;
  let app: App<Result>;
  try {
    app = new Application<Result>(view, driver, { ...options, motion: motion(), accessible: false }, undefined);
  } catch (error) {
    driver.remove();
    throw error;
  }
  const internals = internalsOf(app);
  const followTheme = (): void => driver.setTheme(internals.theme());
  followTheme();
  const followMotion = (): void => internals.setMotion(motion());
  lessMotion.addEventListener("change", followMotion);
  const unmount = (): void => {
    app.stop();
    driver.remove();
  };
  app.observe({
    frame: followTheme,
    stop() {
      lessMotion.removeEventListener("change", followMotion);
      if (app.lastFrame.number === 0) driver.remove();
      else lastFrames.set(element, driver);
    },
  });
  const ready = show(app, driver).catch((error) => {
    if (!hasStopped(app)) internals.fail(error);
    driver.remove();
    return undefined;
  });
  return Object.assign(app, { ready, unmount });
}

/** Opens the terminal, and adds what the first frame did not need. Resolves to the terminal, unless the app has ended. */
async function show(app: App, driver: WebDriver): Promise<object | undefined> {
  const loading = import("./extras.ts").catch((error) => app.log(`Touch and screen readers are not served: ${error}`));
  const terminal = await driver.open({
    log: (message) => app.log(message),
    copySelection: () => copySelection(app),
    ended: () => driver.stopped,
  });
  const extras = await loading;
  if (terminal && extras && !driver.removed) {
    extras.connectTouch(app, terminal);
    extras.connectMirror(app, terminal, driver.box);
  }
  return hasStopped(app) ? undefined : terminal;
}
