/** What the screens are made of. Colours are "#rrggbb", so that each library has to emit truecolor. */

export const C = {
  cyan: "#22d3ee",
  green: "#4ade80",
  yellow: "#facc15",
  red: "#f87171",
  grey: "#94a3b8",
  blue: "#1d4ed8",
  white: "#f8fafc",
};

/** A screen, and how to tell that it was drawn right. */
export interface Workload<State> {
  cols: number;
  rows: number;
  /** How many frames to time. */
  frames: number;
  /** The data of frame `n`. */
  state(n: number): State;
  /** The key that is typed to make frame `n`, where the screen changes by input and not by its data. */
  key?(n: number): string;
  /** What must be on the screen in frame `n`. */
  expect(n: number): [text: string, foreground?: string, background?: string][];
  /** What must not be. */
  gone?(n: number): string[];
}

/** A well-mixed number for each integer, so that every run draws the same data. */
export function hash(seed: number): number {
  let value = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 12), 0x297a2d39);
  return (value ^ (value >>> 15)) >>> 0;
}

export const WORDS =
  "request cache worker socket retry queue index shard flush commit token route buffer stream parse upload session timeout replica schema".split(
    " ",
  );
export const WIDE_WORDS = [...WORDS, "渲染", "終端機", "データ", "한국어", "🚀", "🎉", "naïve", "Größe"];

/** `make(0)` up to `make(count - 1)`. */
export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Some words of a list, chosen by a seed. */
export function words(list: string[], seed: number, count: number): string {
  return times(count, (index) => list[hash(seed * 131 + index) % list.length]).join(" ");
}

export const heat = (percent: number): string => (percent > 80 ? C.red : percent > 50 ? C.yellow : C.green);

/** The same object for the same number, as a real app would keep its data. */
export function kept<Value>(make: (n: number) => Value): (n: number) => Value {
  const made: Value[] = [];
  return (n) => {
    made[n] ??= make(n);
    return made[n];
  };
}

const LEVELS = [
  ["INFO  ", C.green],
  ["INFO  ", C.green],
  ["DEBUG ", C.cyan],
  ["WARN  ", C.yellow],
  ["ERROR ", C.red],
];

/** The lines of a log by their number, each with a message of `fewest` to `most` words. */
export const logLines = (fewest: number, most: number) =>
  kept((id) => ({
    id,
    time: `${String(100000 + id * 7).replace(/(..)(..)(..)/, "$1:$2:$3")} `,
    level: LEVELS[hash(id) % 5][0],
    color: LEVELS[hash(id) % 5][1],
    message: `#${id} ${words(WORDS, id, fewest + (hash(id) % (most - fewest + 1)))}`,
  }));
export type LogLine = ReturnType<ReturnType<typeof logLines>>;
