/** Motion as a function of time, so that it is the same at any frame rate. */

import { toAmount, toChoice } from "../values.ts";
import type { Storage } from "./store.ts";

const EASINGS = {
  linear: (t: number): number => t,
  easeIn: (t: number): number => t ** 3,
  easeOut: (t: number): number => 1 - (1 - t) ** 3,
  easeInOut: (t: number): number => (t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2),
};
const EASING_NAMES = [...Object.keys(EASINGS), "spring"];

/** Options of `ui.animate`. */
export interface AnimateOptions {
  /** Milliseconds from one target to the next; 200 if left out. A spring takes as long as it takes. */
  duration?: number;
  /** The curve, `"easeOut"` if left out: a name, or a function from time to progress, both from 0 to 1. */
  easing?: keyof typeof EASINGS | "spring" | ((time: number) => number);
  /** How hard a spring pulls; 170 if left out. */
  stiffness?: number;
  /** How much a spring is slowed; 26 if left out. Less than twice the root of `stiffness` overshoots. */
  damping?: number;
  /** Where to start when it is first drawn; at the target if left out. */
  from?: number;
}

interface Motion {
  from: number;
  to: number;
  start: number;
  /** Units a second at the start, which a spring keeps when its target changes. */
  velocity: number;
}

/** Where the slot's value is at `now` on its way to `target`, and whether it is still moving. */
export function animateIn(
  slot: Storage,
  target: number,
  now: number,
  options: AnimateOptions,
): { value: number; moving: boolean } {
  if (!Number.isFinite(target)) throw new TypeError(`animate() got the target ${target}. Write a finite number.`);
  if (typeof options.easing === "string") toChoice(options.easing, EASING_NAMES, "animate");
  let motion = (slot.data as Motion | undefined) ?? {
    from: options.from ?? target,
    to: target,
    start: now,
    velocity: 0,
  };
  if (motion.to !== target) {
    const from = positionAt(motion, now, options) ?? motion.to;
    const velocity = ((positionAt(motion, now + 1, options) ?? from) - from) * 1000;
    motion = { from, to: target, start: now, velocity };
  }
  slot.data = motion;
  const value = positionAt(motion, now, options);
  return { value: value ?? target, moving: value !== undefined };
}

/** `undefined` once it has come to rest. */
function positionAt(motion: Motion, now: number, options: AnimateOptions): number | undefined {
  const { easing = "easeOut", duration = 200 } = options;
  const elapsed = now - motion.start;
  if (easing === "spring") return springAt(motion, elapsed / 1000, options);
  if (motion.from === motion.to || elapsed >= toAmount(duration, "animate")) return undefined;
  const progress = (typeof easing === "function" ? easing : EASINGS[easing])(elapsed / duration);
  return motion.from + (motion.to - motion.from) * progress;
}

/** The closed form of a damped oscillator of mass 1. */
function springAt({ from, to, velocity }: Motion, seconds: number, options: AnimateOptions): number | undefined {
  const stiffness = toAmount(options.stiffness ?? 170, "animate");
  const decay = toAmount(options.damping ?? 26, "animate") / 2;
  const start = from - to;
  const push = velocity + decay * start;
  const square = stiffness - decay * decay;
  // A critically damped spring is the limit of both other kinds, so a tiny frequency stands in for it.
  const frequency = Math.max(Math.sqrt(Math.abs(square)), 1e-4);
  const slowest = square > 0 ? decay : decay - frequency;
  const reach = Math.abs(start) + Math.abs(push) * Math.min(seconds + 0.1, 1 / frequency);
  if (reach * Math.exp(-slowest * seconds) <= 1e-3 * (Math.abs(start) + Math.abs(velocity) / 10)) return undefined;
  const angle = frequency * seconds;
  const [even, odd] =
    square > 0 ? [Math.cos(angle), Math.sin(angle)] : [(1 + Math.exp(-2 * angle)) / 2, (1 - Math.exp(-2 * angle)) / 2];
  return to + Math.exp(-slowest * seconds) * (start * even + (push / frequency) * odd);
}
