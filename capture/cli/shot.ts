import { setImmediate as nextTurn } from "node:timers/promises";
import { parseArgs } from "node:util";
import { failureOf, hasStopped } from "../../lib/app/internals.ts";
import type { App } from "../../lib/core/index.ts";
import { parseActions, perform, toStep } from "../actions.ts";
import { formatNamed, groundNamed, readable } from "../formats.ts";
import { MockDriver } from "../mock-driver.ts";
import { passTimeTo, settle, watchable } from "../settle.ts";
import { waitFor } from "../waiting.ts";
import { LEAST_START_MS, launch, print } from "./launch.ts";
import { isWait, type Script, type Show, shotExec, type Wait } from "./shot-exec.ts";
import { APP_OPTIONS, checkStrays, DAY_MS, Failure, readLaunch, usage, wholeNumber } from "./usage.ts";

const SETTLE_ADVICE = "Give a longer --timeout, or --no-settle.";
const REPEATED = { type: "string", multiple: true } as const;
const OPTIONS = {
  ...APP_OPTIONS,
  format: { type: "string", default: "text" },
  ground: { type: "string", default: "dark" },
  timeout: { type: "string", default: "5000" },
  exec: { type: "boolean" },
  "no-settle": { type: "boolean" },
  keys: REPEATED,
  type: REPEATED,
  click: REPEATED,
  "double-click": REPEATED,
  "right-click": REPEATED,
  hover: REPEATED,
  command: REPEATED,
  wait: REPEATED,
  "wait-gone": REPEATED,
  input: REPEATED,
  advance: REPEATED,
} as const;

function toWait(wait: string, gone: boolean): Wait[] {
  if (wait === "") throw new TypeError("There is no text to wait for. Write, for example, --wait Saved.");
  return [{ wait, gone }];
}

/** The steps for each option that acts. A number is milliseconds to advance by. */
const ACTIONS: Record<string, ((value: string) => Script["steps"]) | undefined> = {
  keys: (names) => (names.match(/\S+/g) ?? []).map((key) => toStep({ type: "key", key })),
  type: (text) => [toStep({ type: "text", text })],
  click: (name) => [toStep({ type: "click", name })],
  "double-click": (name) => [toStep({ type: "doubleClick", name })],
  "right-click": (name) => [toStep({ type: "rightClick", name })],
  hover: (name) => [toStep({ type: "hover", name })],
  command: (name) => [toStep({ type: "command", name })],
  wait: (text) => toWait(text, false),
  "wait-gone": (text) => toWait(text, true),
  input: parseActions,
  advance: (ms) => [wholeNumber("advance", ms, DAY_MS)],
};

function readArguments(args: string[]) {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  checkStrays(tokens);
  if (values.exec && positionals.length === 0)
    throw new Error("No command is named. Write: cellwire shot --exec -- vim");
  if (values.exec && values.record) throw new Error("--record needs an app, and cannot be used with --exec.");
  if (values.exec && ["tree", "dom"].includes(values.format)) throw new Error("A program under --exec has no tree.");
  if (values.format === "png" && process.stdout.isTTY) throw new Error("A PNG is not for a terminal. Add > screen.png");
  return {
    exec: values.exec,
    setup: readLaunch(values, positionals),
    format: formatNamed(values.format),
    picture: groundNamed(values.ground),
    timeout: wholeNumber("timeout", values.timeout, DAY_MS),
    settles: !values["no-settle"],
    steps: tokens.flatMap((token) => (token.kind === "option" && ACTIONS[token.name]?.(token.value as string)) || []),
  };
}

/** `cellwire shot`: prints an app's screen after some actions. */
export async function shot(args: string[]): Promise<number> {
  const { exec, format, picture, ...script } = usage(() => readArguments(args));
  const show: Show = (screen, scrollback) => {
    const output = format.render(screen, picture, scrollback);
    return new Promise((resolve) => print(typeof output === "string" ? `${output}\n` : output, () => resolve()));
  };
  if (!exec) await shotApp(script, show);
  else {
    // No code of the user's runs in this process, so no error needs a stack.
    await shotExec(script, show).catch((error) => {
      throw error instanceof Failure ? error : new Failure(error.message);
    });
  }
  return 0;
}

/** Runs an app through the steps on a virtual clock, and gives its screen to `show`. */
async function shotApp({ setup, steps, timeout, settles }: Script, show: Show): Promise<void> {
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
  async function rest(): Promise<App> {
    for (let seen: App | undefined; ; ) {
      await nextTurn();
      if (app === seen) return app as App;
      seen = app as App;
      if (settles && !hasStopped(seen)) await settle(driver, timeout, SETTLE_ADVICE);
      driver.flush();
      driver.clearWrittenData();
      if (settles && hasStopped(seen) && app === seen) await successor();
    }
  }

  /** Waits until a program whose app has ended starts another, has nothing left to do, or takes too long. */
  function successor(): Promise<void> {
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
    let current = await rest();
    for (const step of steps) {
      if (isWait(step)) await waitForText(step);
      else if (hasStopped(current)) continue;
      else if (typeof step === "number") await passTimeTo(driver, driver.now() + step);
      else perform(current, step);
      current = await rest();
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
