import type { App } from "../api.ts";

/**
 * Markdown that only grows. A string built with `+=` works too, but the engine copies all of it each time it is read,
 * and it must be compared with the last one. With a stream, a frame costs the same at any length, and marks that are
 * half written do not show.
 */
export class MarkdownStream {
  /** @internal What {@link end} calls. */
  readonly onEnd: (() => void)[] = [];
  private readonly pieces: string[] = [];
  /** The apps that have drawn it since it last changed. */
  private readonly viewers = new Set<App>();
  private over = false;

  /** It starts with `text`. */
  constructor(text = "") {
    this.append(text);
  }

  /** Whether {@link end} has been called. */
  get ended(): boolean {
    return this.over;
  }

  /** Adds text at the end, and asks for a frame to show it. */
  append(text: string): this {
    if (typeof text !== "string") throw new TypeError(`append() got ${typeof text}. Write append(text) with a string.`);
    if (!text) return this;
    if (this.over) throw new Error("append() was called after end(). Write new MarkdownStream() for the next text.");
    this.pieces.push(text);
    this.requestFrames();
    return this;
  }

  /** Says that no more text will come. All of it then shows, and with `commit` the rest is printed. */
  end(): this {
    if (this.over) return this;
    this.over = true;
    for (const listener of this.onEnd.splice(0)) listener();
    this.requestFrames();
    return this;
  }

  /** All of its text. */
  toString(): string {
    return this.since(0);
  }

  /** @internal How many pieces it has. */
  get count(): number {
    return this.pieces.length;
  }

  /** @internal The text after the first `count` pieces. */
  since(count: number): string {
    return this.pieces.slice(count).join("");
  }

  /** @internal Has the next change ask this app for a frame. */
  drawnBy(app: App): void {
    if (!this.over) this.viewers.add(app);
  }

  private requestFrames(): void {
    for (const app of this.viewers) app.requestFrame();
    this.viewers.clear();
  }
}
