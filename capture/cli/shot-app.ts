/** `cellwire shot` for an app, which runs in this process on a virtual clock. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { failureOf, hasStopped } from "../../lib/app/internals.ts";
import type { App } from "../../lib/core/index.ts";
import { perform } from "../actions.ts";
import { readable } from "../formats.ts";
import { MockDriver } from "../mock-driver.ts";
import { passTimeTo, settle, watchable } from "../settle.ts";
import { waitFor } from "../waiting.ts";
import { LEAST_START_MS, launch } from "./launch.ts";
import { isWait, type Script, type Show, type Wait } from "./shot-script.ts";
import { Failure } from "./usage.ts";

const SETTLE_ADVICE = "Give a longer --timeout, or --no-settle.";

/** Runs an app through the steps on a virtual clock, and gives its screen to `show`. */
export async function shotApp({ setup, steps, timeout, settles }: Script, show: Show): Promise<void> {
  let app: App | undefined;
  let wake = (): void => {};
  // One driver serves each app of the program in turn, as one terminal would.
  const driver = new MockDriver(setup.width, setup.height);
  // Many programs exit as soon as their app quits, and the screen is wanted all the same.
  const printAtExit = (): void => {
    const failure = app && failureOf(app);
    if (app && !failure) return void show(app, driver.scrollback());
    process.stderr.write(`${failure?.error ?? `cellwire: ${setup.file} exited without calling run().`}\n`);
    process.exitCode ||= 1;
  };

  /** Lets the program react, which may end one app and start the next, and waits for its tasks. */
  async function settledApp(): Promise<App> {
    for (let seen: App | undefined; ; ) {
      await nextTurn();
      if (app === seen) return app as App;
      seen = app as App;
      if (settles && !hasStopped(seen)) await settle(driver, timeout, SETTLE_ADVICE);
      driver.flush();
      driver.clearWrittenData();
      if (settles && hasStopped(seen) && app === seen) await waitForNextApp();
    }
  }

  /** Waits until a program whose app has ended starts another, has nothing left to do, or takes too long. */
  function waitForNextApp(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => wake(), timeout).unref();
      wake = () => {
        clearTimeout(timer);
        process.off("beforeExit", wake);
        resolve();
      };
      process.on("beforeExit", wake);
    });
  }

  function waitForText({ wait, gone }: Wait): Promise<void> {
    const drawn = (): App => {
      driver.flush();
      return app as App;
    };
    const clock = watchable(driver, timeout, () => hasStopped(app as App));
    return waitFor({ ...readable(drawn, () => driver.scrollback()), ...clock }, wait, { gone, timeout });
  }

  async function act(): Promise<void> {
    let current = await settledApp();
    for (const step of steps) {
      if (isWait(step)) await waitForText(step);
      else if (hasStopped(current)) continue;
      else if (typeof step === "number") await passTimeTo(driver, driver.now() + step);
      else perform(current, step);
      current = await settledApp();
    }
  }

  process.once("exit", printAtExit);
  try {
    await new Promise<void>((resolve, failed) => {
      const patience = Math.max(timeout, LEAST_START_MS);
      const late = new Failure(
        `${setup.file} did not call run() within ${patience} ms. Give it longer with --timeout.`,
      );
      setTimeout(() => app || failed(late), patience).unref();
      const started = (next: App): void => {
        app = next;
        wake();
      };
      launch(setup, { driver: () => driver, started, failed })
        .then(act)
        .then(resolve, failed);
    });
  } catch (error) {
    // An action that cannot be done needs no stack, but the app's own error does.
    if (!(app && failureOf(app)) && (error as Error)?.name === "AssertionError")
      throw new Failure((error as Error).message);
    throw error;
  } finally {
    process.off("exit", printAtExit);
  }
  await show(app as App, driver.scrollback());
}
