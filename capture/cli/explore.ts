import { register } from "node:module";
import { parseArgs } from "node:util";
import { hasStopped, internalsOf } from "../../lib/app/internals.ts";
import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { checkPlan, ExploreError, search } from "../explore/search.ts";
import { Chooser, type ExploreStep } from "../explore/steps.ts";
import type { Subject } from "../explore/trial.ts";
import { MockDriver } from "../mock-driver.ts";
import { nextTurn } from "../real-time.ts";
import { TestBackend } from "../test-backend.ts";
import { until } from "../waiting.ts";
import { explainLoading, hookRun, isCancelled, LEAST_START_MS, prepareProcess, print } from "./launch.ts";
import { APP_OPTIONS, checkStrays, DAY_MS, Failure, type Launch, readLaunch, usage, wholeNumber } from "./usage.ts";

const OPTIONS = {
  size: APP_OPTIONS.size,
  depth: APP_OPTIONS.depth,
  seed: { type: "string", default: "1" },
  steps: { type: "string", default: "1000" },
  timeout: { type: "string", default: "5000" },
} as const;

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

/** Thrown by `process.exit`, which must end only the run that calls it. */
const EXIT = new Error("The program called process.exit().");

function readArguments(args: string[]) {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true });
  checkStrays(tokens);
  const listed = values.steps.trimStart().startsWith("[");
  const plan = {
    seed: wholeNumber("seed", values.seed, 2 ** 32 - 1),
    steps: listed ? (JSON.parse(values.steps) as ExploreStep[]) : wholeNumber("steps", values.steps, 1e9),
  };
  checkPlan(plan);
  const settings = ["--size", values.size, ...(values.depth ? ["--depth", values.depth] : [])];
  return {
    setup: readLaunch(values, positionals),
    plan,
    settings,
    timeout: wholeNumber("timeout", values.timeout, DAY_MS),
  };
}

/** A program file as something to explore. From now on it owns the process's output, exit and uncaught errors. */
function programOf(setup: Launch, timeout: number): Subject {
  const url = prepareProcess(setup);
  let runs = 0;
  let driver: MockDriver | undefined;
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
      const numbers = new Chooser(0);
      Math.random = () => numbers.random();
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

function shellWord(word: string): string {
  return /^[\w./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** `cellwire explore`: uses a program at random, and prints the fewest steps that it finds to break it. */
export async function explore(args: string[]): Promise<number> {
  const { setup, plan, settings, timeout } = usage(() => readArguments(args));
  const toRepeat = (steps: ExploreStep[]): string => {
    const own = setup.args.length > 0 ? ["--", ...setup.args] : [];
    const words = ["cellwire", "explore", setup.file, ...settings, "--steps", inertJSON(steps), ...own];
    return `To repeat it:\n\n  ${words.map(shellWord).join(" ")}`;
  };
  const { exit, stderr } = process;
  const { write } = stderr;
  try {
    const { steps, runs } = await search(programOf(setup, timeout), { ...plan, toRepeat });
    await new Promise((resolve) =>
      print(`No fault in ${steps} steps, over ${runs} ${runs === 1 ? "run" : "runs"}.\n`, resolve),
    );
    return 0;
  } catch (error) {
    if (!(error instanceof ExploreError)) throw error;
    const stack = (error.cause as Error | undefined)?.stack?.replace(/[?&]cellwire-run=\d+/g, "");
    throw new Failure(stack ? `${error.message}\n\n${stack}` : error.message);
  } finally {
    process.exit = exit;
    stderr.write = write;
  }
}
