/** Makes the steps that lead to a fault as few and as plain as it can, by trying them again with parts left out. */
import { graphemes } from "../../lib/text/index.ts";
import type { ExploreStep } from "./steps.ts";
import { type Fault, type Subject, Trial } from "./trial.ts";

/** The most steps that are done in all, so that a fault that needs many still gets its report soon. */
const BUDGET = 30_000;
/** With at most this many steps left, every pair is tried for removal, since one step may only undo another. */
const MOST_FOR_PAIRS = 20;

/** Runs steps on a fresh app, leaving out those that cannot be done, and stops the app. */
async function attempt(subject: Subject, steps: readonly ExploreStep[]): Promise<Trial> {
  const trial = await Trial.start(subject);
  for (const step of steps) if (!trial.over) await trial.take(step);
  await trial.stop();
  return trial;
}

/** The shortest trial found that has the same fault; `undefined` if the very same steps do not have it again. */
export async function shrink(subject: Subject, failed: Trial): Promise<Trial | undefined> {
  let best = failed;
  let spent = 0;

  async function fails(steps: ExploreStep[]): Promise<boolean> {
    if (spent > BUDGET) return false;
    const trial = await attempt(subject, steps);
    spent += trial.steps.length + 1;
    if (!trial.fault?.isLike(failed.fault as Fault)) return false;
    best = trial;
    return true;
  }

  async function dropStretches(): Promise<void> {
    for (let size = best.steps.length >> 1 || 1; size >= 1; size = size > 4 ? size >> 1 : size - 1) {
      for (let at = 0; at < best.steps.length; ) {
        if (!(await fails(best.steps.toSpliced(at, size)))) at += size > 4 ? size : 1;
      }
    }
  }

  async function dropPairs(): Promise<void> {
    for (let one = 0; one < best.steps.length && best.steps.length <= MOST_FOR_PAIRS; one++) {
      for (let other = one + 2; other < best.steps.length; other++) {
        await fails(best.steps.filter((_, at) => at !== one && at !== other));
      }
    }
  }

  async function simplify(): Promise<void> {
    for (let at = 0; at < best.steps.length; at++) {
      for (const step of plainer(best.steps[at])) if (await fails(best.steps.with(at, step))) break;
    }
  }

  if (!(await fails(failed.steps))) return undefined;
  for (let before = ""; before !== JSON.stringify(best.steps); ) {
    before = JSON.stringify(best.steps);
    await dropStretches();
    await dropPairs();
    await simplify();
  }
  return best;
}

/** Steps that do less than this one. */
function plainer(step: ExploreStep): ExploreStep[] {
  if (step[0] === "doubleClick" || step[0] === "drag") return [["click", step[1]]];
  if (step[0] === "wheel" && step[3] !== 1) return [["wheel", step[1], step[2], 1]];
  if (step[0] !== "type" && step[0] !== "paste") return [];
  const [method, clusters] = [step[0], graphemes(step[1])];
  const half = clusters.length >> 1;
  return half === 0 ? [] : [clusters.slice(0, half), clusters.slice(half)].map((part) => [method, part.join("")]);
}
