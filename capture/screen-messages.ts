/** A screen in the message of a failure, and the assertion on its text. Any backend with a screen can use these. */
import type { TreeNode } from "../lib/core/index.ts";
import { assertionError } from "./assertion-error.ts";

const PRINTED_LINES_SHOWN = 20;

/** What can be read of a screen. */
export interface Readable {
  text(): string;
  /** The lines above the screen. */
  scrollback(): string;
  /** Left out for a program that is not ours. It gives `undefined` until an app has started. */
  tree?(): TreeNode | undefined;
}

/** Throws, showing the screen, unless it holds `text`. With `expected` false, throws if it does. */
export function assertContains(screen: Readable, text: string, expected = true): void {
  if (screen.text().includes(text) === expected) return;
  const expectation = `${expected ? "" : "not "}contain ${JSON.stringify(text)}`;
  throw assertionError(`Expected the screen to ${expectation}. ${showScreen(screen)}`);
}

/** Lines of a screen, set off from the message that they are in. */
export function quoted(text: string): string {
  return text.trimEnd().replace(/^/gm, "  │");
}

/** A screen as a failure shows it, followed by the last lines that were printed. */
export function showScreen(screen: Readable): string {
  const shown = `It shows:\n${quoted(screen.text())}`;
  const printed = screen.scrollback().split("\n").slice(-PRINTED_LINES_SHOWN).join("\n");
  return printed ? `${shown}\nThe scrollback ends with:\n${quoted(printed)}` : shown;
}
