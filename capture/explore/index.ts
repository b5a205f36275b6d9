import type { Body } from "../../lib/core/index.ts";
import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { TestBackend, type TestOptions } from "../test-backend.ts";
import { DEFAULT_TIMEOUT_MS } from "../waiting.ts";
import { type Exploration, search } from "./search.ts";
import type { ExploreStep } from "./steps.ts";

/** Options of {@link explore}, besides those of a `TestBackend`. */
export interface ExploreOptions extends TestOptions {
  /** The same seed gives the same steps; 1 if left out. */
  seed?: number;
  /** How many steps to take at random, 1,000 if left out; or the very steps to take. */
  steps?: number | readonly ExploreStep[];
  /** Called at the start and after each step. It throws if something is wrong. */
  check?(screen: TestBackend): unknown;
  /** The size at the start; 80 by 24 if left out. */
  width?: number;
  height?: number;
  /** How long a task's real work is waited for after a step, in milliseconds; 5,000 if left out. */
  timeout?: number;
}

/**
 * Uses an app at random, and throws the fewest steps that it finds to break it. `makeView` is called for each start of
 * the app, and must give a view with fresh data.
 */
export async function explore(
  makeView: () => Body | Promise<Body>,
  options: ExploreOptions = {},
): Promise<Exploration> {
  const { seed = 1, steps = 1000, check, width, height, timeout = DEFAULT_TIMEOUT_MS, ...testOptions } = options;
  const mistake = new TypeError("explore() needs a function that makes a view. Write explore(() => (ui) => { … }).");
  if (typeof makeView !== "function") throw mistake;
  if (check !== undefined && typeof check !== "function")
    throw new TypeError("check must be a function of the screen.");

  async function start(screen: TestBackend): Promise<void> {
    let view: Body;
    try {
      view = await makeView();
    } catch (error) {
      // A view that was given in place of its maker fails for want of a `ui`.
      throw makeView.length > 0 && error instanceof TypeError ? Object.assign(mistake, { cause: error }) : error;
    }
    if (typeof view !== "function") throw mistake;
    screen.render(view);
  }

  function toRepeat(found: ExploreStep[]): string {
    // What is not plain data is named, as the test that is being written has it at hand.
    const settings = Object.entries({ ...options, seed: undefined, steps: undefined })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => (/object|function/.test(typeof value) ? name : `${name}: ${inertJSON(value)}`));
    const lines = [
      `await explore(${/^[\w$]+$/.test(makeView.name) ? makeView.name : "makeView"}, {`,
      ...settings.map((setting) => `  ${setting},`),
      "  steps: [",
      ...found.map((step) => `    [${step.map(inertJSON).join(", ")}],`),
      "  ],",
      "});",
    ];
    return `As a test:\n\n${lines.map((line) => `  ${line}`).join("\n")}\n`;
  }

  const create = (): TestBackend => new TestBackend(width, height, testOptions);
  return search({ create, start, check, timeout }, { seed, steps, toRepeat });
}
