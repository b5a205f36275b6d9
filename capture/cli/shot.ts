import { setImmediate as nextTurn } from "node:timers/promises";
import { parseArgs } from "node:util";
import { failureOf, hasStopped, internalsOf } from "../../lib/app/internals.ts";
import type { App } from "../../lib/core/index.ts";
import { parseActions, perform, type Step, toStep } from "../actions.ts";
import { formatNamed, groundNamed } from "../formats.ts";
import { MockDriver } from "../mock-driver.ts";
import { settle } from "../settle.ts";
import { launch, print } from "./launch.ts";
import { APP_OPTIONS, checkStrays, Failure, readLaunch, usage, wholeNumber } from "./usage.ts";

const DAY_MS = 86_400_000;
const LEAST_START_MS = 15_000;
const SETTLE_ADVICE = "Give a longer --timeout, or --no-settle.";
const REPEATED = { type: "string", multiple: true } as const;
const OPTIONS = {
  ...APP_OPTIONS,
  format: { type: "string", default: "text" },
  ground: { type: "string", default: "dark" },
  timeout: { type: "string", default: "5000" },
  "no-settle": { type: "boolean" },
  keys: REPEATED,
  type: REPEATED,
  click: REPEATED,
  input: REPEATED,
  advance: REPEATED,
} as const;

/** The steps for each option that acts. A number is milliseconds to advance by. */
const ACTIONS: Record<string, ((value: string) => (Step | number)[]) | undefined> = {
  keys: (names) => (names.match(/\S+/g) ?? []).map((key) => toStep({ type: "key", key })),
  type: (text) => [toStep({ type: "text", text })],
  click: (name) => [toStep({ type: "click", name })],
  input: parseActions,
  advance: (ms) => [wholeNumber("advance", ms, DAY_MS)],
};

function readArguments(args: string[]) {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  checkStrays(tokens);
  return {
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
  const { setup, format, picture, timeout, settles, steps } = usage(() => readArguments(args));
  let app: App | undefined;
  let wake = (): void => {};
  const screen = (): string => `${format.render(app as App, picture)}\n`;
  // Many programs exit as soon as their app quits, and the screen is wanted all the same.
  const printAtExit = (): void => {
    const failure = app && failureOf(app);
    if (app && !failure) return void print(screen());
    process.stderr.write(`${failure?.error ?? `cellwire: ${setup.file} exited without calling run().`}\n`);
    process.exitCode ||= 1;
  };

  /** Lets the program react, which may end one app and start the next, and waits for its tasks. */
  async function rest(): Promise<App> {
    for (let seen: App | undefined; ; ) {
      await nextTurn();
      if (app === seen) return app as App;
      seen = app as App;
      const driver = internalsOf(seen).driver as MockDriver;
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

  async function act(): Promise<void> {
    let current = await rest();
    for (const step of steps) {
      if (hasStopped(current)) return;
      if (typeof step === "number") (internalsOf(current).driver as MockDriver).advance(step);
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
      const driver = (): MockDriver => new MockDriver(setup.width, setup.height);
      const started = (next: App): void => {
        app = next;
        wake();
      };
      launch(setup, { driver, started, failed }).then(act).then(resolve, failed);
    });
  } catch (error) {
    // An action that cannot be done needs no stack, but the app's own error does.
    if (!(app && failureOf(app)) && (error as Error)?.name === "AssertionError")
      throw new Failure((error as Error).message);
    throw error;
  } finally {
    process.off("exit", printAtExit);
  }
  await new Promise((resolve) => print(screen(), resolve));
  return 0;
}
