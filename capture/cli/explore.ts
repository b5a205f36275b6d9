import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { checkPlan, ExploreError, search } from "../explore/search.ts";
import type { ExploreStep } from "../explore/steps.ts";
import { APP_OPTIONS, DAY_MS, parseAppArguments, readLaunch, wholeNumber } from "./arguments.ts";
import { programOf } from "./explore-program.ts";
import { Failure, print, usage } from "./usage.ts";

const OPTIONS = {
  size: APP_OPTIONS.size,
  depth: APP_OPTIONS.depth,
  seed: { type: "string", default: "1" },
  steps: { type: "string", default: "1000" },
  timeout: { type: "string", default: "5000" },
} as const;

function readArguments(args: string[]) {
  const { values, positionals } = parseAppArguments(args, OPTIONS);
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
    await print(`No fault in ${steps} steps, over ${runs} ${runs === 1 ? "run" : "runs"}.\n`);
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
