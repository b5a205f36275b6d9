import { setImmediate as nextTurn } from "node:timers/promises";
import { failureOf, hasStopped, internalsOf } from "../../lib/app/internals.ts";
import type { App } from "../../lib/core/index.ts";
import { isResizable, isResize, parseInput, perform, type Step } from "../actions.ts";
import { SCROLLBACK_KEPT, Scrollback } from "../scrollback.ts";
import { HttpError } from "./http.ts";

/** How long an answer waits for a frame while the terminal is stalled. */
const FRAME_WAIT_MS = 2000;

/** An app, as requests drive it and wait on it. */
export class Remote {
  readonly app: App;
  /** The bytes of the last frame that wrote any. */
  bytes: Uint8Array;
  /** The number of the last frame. */
  frame: number;
  /** What the app copied last, until the live page takes it. */
  copied: string | undefined = undefined;
  private readonly printed = new Scrollback(SCROLLBACK_KEPT);
  private closed = false;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<() => void>();
  private readonly detach: () => void;

  constructor(app: App) {
    this.app = app;
    ({ bytes: this.bytes, number: this.frame } = app.lastFrame);
    // The drivers of tests and of `serve` have what was printed before the inspector started.
    const earlier = (internalsOf(app).driver as { scrollback?(): string }).scrollback?.();
    if (earlier) this.printed.print(`${earlier}\n`);
    this.detach = app.observe({
      print: (text) => this.printed.print(text),
      copy: (text) => {
        this.copied = text;
      },
      clearScrollback: () => this.printed.clearScrollback(),
      frame: ({ number, bytes }) => {
        this.frame = number;
        if (bytes.length > 0) this.bytes = bytes;
        this.recheck();
      },
    });
  }

  /** What the app has printed. */
  get scrollback(): string {
    return this.printed.text;
  }

  /** Ends every wait, and stops watching the app. */
  close(): void {
    this.closed = true;
    this.detach();
    this.recheck();
  }

  /** Has every wait look again, as it does after a frame. */
  recheck(): void {
    for (const check of this.waiting) check();
  }

  /** What `look` gives, now or after the first frame for which it gives anything; `undefined` if none comes in time. */
  until<Value>(look: () => Value | undefined, timeoutMs: number, signal?: AbortSignal): Promise<Value | undefined> {
    return new Promise((resolve) => {
      const check = (last?: unknown): void => {
        const found = look();
        if (found === undefined && !last && !this.closed) return;
        clearTimeout(timer);
        this.waiting.delete(check);
        resolve(found);
      };
      const timer = setTimeout(check, timeoutMs, true);
      signal?.addEventListener("abort", check);
      this.waiting.add(check);
      check(signal?.aborted);
    });
  }

  /** Gives steps to the app, after those of earlier requests, and resolves once their frame is drawn. */
  input(steps: Step[], source?: "page"): Promise<void> {
    if (steps.some(isResize) && !isResizable(internalsOf(this.app).driver)) {
      throw new HttpError(
        400,
        "The app takes its size from a real window. To resize it, run it with `cellwire serve`.",
      );
    }
    const done = this.turn.then(() => this.run(steps, source));
    this.turn = done.catch(() => {});
    return done;
  }

  private async run(steps: Step[], source?: "page"): Promise<void> {
    const { app } = this;
    const { driver, lifecycle, hasQueuedEvents, flush, send } = internalsOf(app);
    if (hasStopped(app)) throw new HttpError(410, "The app has ended.");
    if (lifecycle().phase === "paused")
      throw new HttpError(409, "The app has lent its terminal to another program. Try later.");
    for (const [index, step] of steps.entries()) {
      if (hasStopped(app)) break;
      try {
        perform(app, step, source && ((bytes) => send(parseInput(bytes), source)));
      } catch (error) {
        if (hasStopped(app)) break;
        const applied = index > 0 ? `Item ${index + 1}, with those before it applied: ` : "";
        throw new HttpError(400, applied + (error as Error).message);
      }
      // The app takes long input in slices, and its own terminal gets a turn between them.
      do await nextTurn();
      while (hasQueuedEvents() && !hasStopped(app) && !this.closed);
    }
    if (hasStopped(app)) {
      const failure = failureOf(app);
      if (failure) throw new HttpError(500, `The app ended with an error: ${String(failure.error)}`);
      return;
    }
    flush();
    if (!driver.backedUp) return;
    const before = this.frame;
    app.requestFrame();
    await this.until(() => this.frame > before || undefined, FRAME_WAIT_MS);
  }
}
