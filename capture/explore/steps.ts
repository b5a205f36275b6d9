/** The steps of an exploration, and how the next is chosen from what the app shows and asks for. */

import { internalsOf } from "../../lib/app/internals.ts";
import type { App, TreeNode } from "../../lib/core/index.ts";
import type { Target } from "../gestures.ts";
import { flatten } from "../query.ts";
import type { TestBackend } from "../test-backend.ts";
import { seededRandom } from "./random.ts";

/** The methods of `TestBackend` that a step may name. */
export const METHODS = [
  ...(["press", "type", "paste", "runCommand", "advance", "resize"] as const),
  ...(["click", "doubleClick", "rightClick", "drag", "wheel", "hover"] as const),
];

type Method = (typeof METHODS)[number];

/** A method of `TestBackend` and its arguments, such as `["press", "tab"]` or `["click", { name: "Save" }]`. */
export type ExploreStep = { [Name in Method]: [Name, ...Parameters<TestBackend[Name]>] }[Method];

/** Keys that any app gets, whether it asks for them or not. A key that is listed more than once is chosen more often. */
const KEYS = [
  "tab tab tab tab shift+tab enter enter enter space escape escape down down up left right",
  "backspace delete home end pageup pagedown",
].flatMap((names) => names.split(" "));
const TEXTS = [
  "a",
  "ab c",
  "Hello",
  "0",
  "42",
  "-1",
  "3.5",
  " ",
  "/",
  "@",
  "?",
  "(",
  "é",
  "e\u0301",
  "漢字",
  "👩‍💻",
  "שלום",
];
const PASTES = [
  "",
  "two\nlines",
  "a\tb\r\nc\r\n",
  "\x1b[31mred\x07",
  "🇯🇵 日本語 ❤️",
  "word ".repeat(60),
  "x".repeat(300),
];
const WAITS = [1, 20, 100, 100, 500, 500, 1000, 5000];
const WIDTHS = [1, 2, 5, 12, 20, 33, 40, 60, 80, 80, 80, 100, 132];
const HEIGHTS = [1, 2, 3, 6, 10, 16, 24, 24, 24, 40];
const LONGEST_NAME = 40;

/** Chooses steps, always the same ones for a seed and an app. */
export class Chooser {
  private readonly random: () => number;
  /** The steps that have ended the app, as JSON. */
  private readonly quitSteps = new Set<string>();

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** Makes a step rare, as it has ended the app and little would be explored if that kept happening. */
  avoid(step: ExploreStep): void {
    this.quitSteps.add(JSON.stringify(step));
  }

  /** The next step for an app. */
  next(app: App): ExploreStep {
    for (;;) {
      const step = this.anyStep(app);
      if (step && (!this.quitSteps.has(JSON.stringify(step)) || this.below(30) === 0)) return step;
    }
  }

  private anyStep(app: App): ExploreStep | undefined {
    const roll = this.below(100);
    if (roll < 22) return ["press", this.pick(KEYS)];
    if (roll < 46) {
      const keys = internalsOf(app).wantedKeys();
      return keys.length > 0 ? ["press", this.pick(keys)] : undefined;
    }
    if (roll < 55) return ["type", this.pick(TEXTS)];
    if (roll < 58) return ["paste", this.pick(PASTES)];
    if (roll < 64) return ["advance", this.pick(WAITS)];
    if (roll < 67) return ["resize", this.pick(WIDTHS), this.pick(HEIGHTS)];
    const tree = app.tree();
    if (roll < 71) return tree.commands && ["runCommand", this.pick(tree.commands).name];
    const target = this.target(tree);
    if (roll < 87) return ["click", target];
    if (roll < 90) return ["doubleClick", target];
    if (roll < 92) return ["rightClick", target];
    if (roll < 95) return ["drag", target, this.target(tree)];
    if (roll < 97) return ["hover", target];
    return ["wheel", target, this.pick(["down", "down", "up", "up", "left", "right"] as const), this.pick([1, 3, 30])];
  }

  /** An element by its role and name, which still finds it once other steps are left out; or else a cell of one. */
  private target(tree: TreeNode): Target {
    const all = flatten(tree);
    const shown = all.filter(({ region }) => region.width > 0 && region.height > 0);
    const widgets = shown.filter(({ role, blocked }) => role !== "text" && role !== "application" && !blocked);
    const node = this.pick(widgets.length > 0 && this.below(5) > 0 ? widgets : shown);
    if (!node) return { x: 0, y: 0 };
    const { role, name, region } = node;
    const named = name !== "" && name.length <= LONGEST_NAME && !node.blocked && !node.covered;
    if (named && this.below(4) > 0 && all.filter((other) => other.role === role && other.name === name).length === 1) {
      return { role, name };
    }
    return { x: region.x + this.below(region.width), y: region.y + this.below(region.height) };
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit);
  }
}
