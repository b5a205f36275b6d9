/** The search for a fault, which is the same for a view in a test and for a program under the command. */

import { renderBufferToText } from "../../lib/screen/buffer.ts";
import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { quoted } from "../screen-messages.ts";
import { shrink } from "./shrink.ts";
import { Chooser, type ExploreStep, METHODS } from "./steps.ts";
import { type Fault, type Subject, Trial } from "./trial.ts";

/** After this many steps the app is started afresh, which also bounds how many there are to shrink. */
const LONGEST_RUN = 400;

/** What an exploration that found nothing did. */
export interface Exploration {
  /** How many steps were done. */
  steps: number;
  /** How often the app was started. */
  runs: number;
}

/** What `explore` throws. Its `cause` is the error of the app or of the check, if there was one. */
export class ExploreError extends Error {
  override name = "ExploreError";
  /** The steps that lead to the fault from a fresh start. */
  readonly steps: ExploreStep[];

  constructor(message: string, steps: ExploreStep[], cause: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.steps = steps;
  }
}

/** What to do: some number of random steps, or exactly these. */
export interface Plan {
  seed: number;
  steps: number | readonly ExploreStep[];
  /** The words that tell a user how to do some steps again. */
  toRepeat(steps: ExploreStep[]): string;
}

/** Throws unless a seed and steps are as they should be. */
export function checkPlan({ seed, steps }: Omit<Plan, "toRepeat">): void {
  if (!Number.isSafeInteger(seed)) throw new TypeError(`The seed is ${String(seed)}. Write a whole number.`);
  const fits = Array.isArray(steps)
    ? steps.every((step) => Array.isArray(step) && METHODS.includes(step[0]))
    : Number.isSafeInteger(steps) && (steps as number) >= 0;
  if (!fits) throw new TypeError(`steps must be a whole number, or a list such as [["press", "tab"], ["type", "a"]].`);
}

/** Follows a plan, and throws an {@link ExploreError} at the first fault. */
export async function search(subject: Subject, plan: Plan): Promise<Exploration> {
  checkPlan(plan);
  if (typeof plan.steps !== "number") return repeat(subject, plan, plan.steps);
  const chooser = new Chooser(plan.seed);
  const done: Exploration = { steps: 0, runs: 0 };
  do {
    const trial = await Trial.start(subject);
    done.runs++;
    if (trial.over && !trial.fault)
      throw new Error("The app ends before it is given any input: there is nothing to explore.");
    for (let count = 0; count < LONGEST_RUN && done.steps < plan.steps && !trial.over; count++, done.steps++) {
      const step = chooser.next(trial.screen.app);
      await trial.take(step);
      if (trial.over) chooser.avoid(step);
    }
    await trial.stop();
    if (!trial.fault) continue;
    const shrunk = await shrink(subject, trial);
    const found = `Found at step ${done.steps} with seed ${plan.seed}`;
    const outcome = shrunk
      ? `${found}, and shrunk to ${shrunk.steps.length}.`
      : `${found}, but the same steps did not fail again. Does each start of the app get fresh data?`;
    throw report(shrunk ?? trial, `${outcome} ${plan.toRepeat((shrunk ?? trial).steps)}`);
  } while (done.steps < plan.steps);
  return done;
}

async function repeat(subject: Subject, plan: Plan, steps: readonly ExploreStep[]): Promise<Exploration> {
  const trial = await Trial.start(subject);
  try {
    for (const [index, step] of steps.entries()) {
      const refusal = trial.over ? undefined : await trial.take(step);
      if (refusal) throw new Error(`Step ${index + 1}, ${inertJSON(step)}, cannot be done. ${refusal.message}`);
    }
  } finally {
    await trial.stop();
  }
  if (trial.fault) throw report(trial, plan.toRepeat(trial.steps));
  return { steps: trial.steps.length, runs: 1 };
}

function report({ fault, screen, steps }: Trial, advice: string): ExploreError {
  const { message, cause } = fault as Fault;
  const shown = quoted(renderBufferToText(screen.app.buffer));
  const last = message.includes(shown) ? "" : `The last screen:\n${shown}\n\n`;
  return new ExploreError(`${message}\n\n${last}${advice}`, steps, cause);
}
