import type { Observer } from "../lib/core/index.ts";

/** How many characters are kept of an app that may run for days. */
export const SCROLLBACK_KEPT = 2 ** 20;

/** Collects what an app prints. Give it to `app.observe`, or make it a driver's `observer`. */
export class Scrollback implements Observer {
  private printed = "";
  private readonly limit: number;

  /** It keeps at least the last `limit` characters, and drops older lines. */
  constructor(limit = Infinity) {
    this.limit = limit;
  }

  /** The printed lines, oldest first, with no line end after the last. */
  get text(): string {
    return this.printed.slice(0, -1);
  }

  print(text: string): void {
    this.printed += text;
    const { printed, limit } = this;
    if (printed.length > 2 * limit) this.printed = printed.slice(printed.lastIndexOf("\n", printed.length - limit) + 1);
  }

  clearScrollback(): void {
    this.printed = "";
  }
}
