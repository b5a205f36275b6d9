/** Waiting for a screen to show something. Any backend with a screen can use these. */

import { inertJSON } from "../lib/screen/serialize/json.ts";
import { assertionError } from "./assertion-error.ts";
import { checkQuery, findAll, type Query, showQuery } from "./query.ts";
import { nextTurn, realTimer } from "./real-time.ts";
import { type Readable, showScreen } from "./screen-messages.ts";

/** How long a wait lasts unless it is told otherwise, in milliseconds. */
export const DEFAULT_TIMEOUT_MS = 5000;
/** After this much real time with no change, {@link Watchable.moveClock} is told that the wait has stalled. */
const STALL_MS = 500;

/** Something that changes. */
export interface Watchable {
  /** Calls back whenever it may have changed or ended. Returns a function that stops the calls. */
  watch(changed: () => void): () => void;
  /** Whether it will never change again. */
  ended?(): boolean;
  /** Moves a virtual clock one step on, if that may help. Returns whether it did. */
  moveClock?(stalled: boolean): boolean;
}

/** What to wait for: text, a pattern, an element, or for a function to return true. */
export type Wanted = string | RegExp | Query | (() => unknown);

/** Options of `waitFor`. */
export interface WaitOptions {
  /** Waits until it is no longer on the screen. */
  gone?: boolean;
  /** In milliseconds; 5,000 if left out. */
  timeout?: number;
}

/** What a wait is for, checked. */
export interface Condition {
  holds(screen: Readable): boolean;
  /** Ends the sentence "The screen did not …". */
  words: string;
}

/** The condition that something shows, or has gone. Text also counts as shown once it has been printed. */
export function conditionOf(wanted: Wanted, gone = false): Condition {
  const condition = (what: string, shows: (screen: Readable) => unknown): Condition => ({
    holds: (screen) => Boolean(shows(screen)) !== gone,
    words: `${gone ? "stop showing" : "show"} ${what}`,
  });
  if (typeof wanted === "function") {
    return condition("what the function waits for", () => {
      const result = wanted();
      if (typeof (result as Promise<unknown>)?.then !== "function") return result;
      throw new TypeError("waitFor() got an async function. Write one that returns true or false at once.");
    });
  }
  if (!wanted) throw new TypeError('waitFor() needs text, a RegExp, a query or a function, as in waitFor("Saved").');
  if (typeof wanted === "string" || wanted instanceof RegExp) {
    const isIn = (text: string): boolean =>
      typeof wanted === "string" ? text.includes(wanted.replaceAll("\r\n", "\n")) : text.search(wanted) >= 0;
    const what = typeof wanted === "string" ? inertJSON(wanted) : String(wanted);
    return condition(what, (screen) => isIn(gone ? screen.text() : withScrollback(screen)));
  }
  checkQuery(wanted);
  return condition(showQuery(wanted), (screen) => {
    if (!screen.tree) throw new TypeError("This screen has no tree to query. Wait for text or a RegExp.");
    const tree = screen.tree();
    return tree && findAll(tree, wanted).length > 0;
  });
}

function withScrollback(screen: Readable): string {
  // The text comes first, as drawing it may print.
  const [text, printed] = [screen.text(), screen.scrollback()];
  return printed ? `${printed}\n${text}` : text;
}

/** Resolves to true once `done` does, or to false after `timeout` ms of real time or when the subject has ended. */
export async function until(subject: Watchable, done: () => boolean, timeout: number): Promise<boolean> {
  if (!(typeof timeout === "number" && timeout >= 0)) {
    throw new RangeError(`The timeout is ${String(timeout)}. Write milliseconds from 0 up.`);
  }
  let [changed, late, stalled, rechecked] = [false, false, false, false];
  let wake = (): void => {};
  const unwatch = subject.watch(() => {
    changed = true;
    wake();
  });
  const cancel = realTimer(() => {
    late = true;
    wake();
  }, timeout);
  try {
    for (;;) {
      await nextTurn();
      changed = false;
      if (done()) return true;
      if (late || subject.ended?.()) return false;
      // Looking may have drawn a frame. The work that it started gets a turn before the clock moves.
      rechecked = changed && !rechecked;
      if (rechecked) continue;
      const moved = subject.moveClock?.(stalled);
      stalled = false;
      if (moved || changed) continue;
      stalled = await new Promise<boolean>((resolve) => {
        const stop = subject.moveClock && realTimer(() => resolve(true), STALL_MS);
        wake = () => {
          stop?.();
          resolve(false);
        };
      });
    }
  } finally {
    cancel();
    unwatch();
  }
}

/** Waits for a screen. A failure shows the screen. */
export async function waitFor(screen: Readable & Watchable, wanted: Wanted, options: WaitOptions = {}): Promise<void> {
  if (typeof options !== "object") throw new TypeError("Write the options of waitFor() as in { timeout: 1000 }.");
  const { gone, timeout = DEFAULT_TIMEOUT_MS } = options;
  const condition = conditionOf(wanted, Boolean(gone));
  // Made now, so that its stack leads to the test.
  const error = assertionError("");
  if (await until(screen, () => condition.holds(screen), timeout)) return;
  error.message = failedWaitMessage(condition, screen, screen.ended?.() ? undefined : timeout);
  error.stack = `${error.name}: ${error.message}${error.stack?.replace(/^.*/, "") ?? ""}`;
  throw error;
}

/** The message of a wait that ran out of time, or with no `timeout`, whose app has ended. */
export function failedWaitMessage({ words }: Condition, screen: Readable, timeout: number | undefined): string {
  const when = timeout === undefined ? "before the app ended" : `within ${timeout} ms`;
  return `The screen did not ${words} ${when}. ${showScreen(screen)}`;
}
