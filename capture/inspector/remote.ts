import { setImmediate as nextTurn } from "node:timers/promises";
import type { Application } from "../../lib/app/application.ts";
import { isResizable, isResize, perform, type Step } from "../actions.ts";
import { Refusal } from "./http.ts";

/** How long an answer waits for a frame while the terminal is stalled. */
const FRAME_WAIT_MS = 2000;

/** An app, as requests drive it and wait on it. */
export class Remote {
  readonly app: Application;
  /** The bytes of the last frame that wrote any. */
  bytes: Uint8Array;
  /** The number of the last frame. */
  frame: number;
  private closed = false;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly waiting = new Set<() => void>();
  private readonly detach: () => void;

  constructor(app: Application) {
    this.app = app;
    ({ bytes: this.bytes, number: this.frame } = app.lastFrame);
    this.detach = app.observe({
      frame: ({ number, bytes }) => {
        this.frame = number;
        if (bytes.length > 0) this.bytes = bytes;
        for (const check of this.waiting) check();
      },
    });
  }

  /** Ends every wait, and stops watching the app. */
  close(): void {
    this.closed = true;
    this.detach();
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
  input(steps: Step[]): Promise<void> {
    if (steps.some(isResize) && !isResizable(this.app.driver)) {
      throw new Refusal(400, "The app takes its size from a real window. To resize it, run it with `cellwire serve`.");
    }
    const done = this.turn.then(() => this.run(steps));
    this.turn = done.catch(() => {});
    return done;
  }

  private async run(steps: Step[]): Promise<void> {
    const { app } = this;
    if (app.stopping) throw new Refusal(410, "The app has ended.");
    if (!app.terminal.active) throw new Refusal(409, "The app has lent its terminal to another program. Try later.");
    for (const [index, step] of steps.entries()) {
      if (app.stopping) break;
      try {
        perform(app, step);
      } catch (error) {
        if (app.stopping) break;
        const applied = index > 0 ? `Item ${index + 1}, with those before it applied: ` : "";
        throw new Refusal(400, applied + (error as Error).message);
      }
      // The app takes long input in slices, and its own terminal gets a turn between them.
      do await nextTurn();
      while (app.frames.behind && !app.stopping && !this.closed);
    }
    if (app.stopping) {
      if (app.failure) throw new Refusal(500, `The app ended with an error: ${String(app.failure.error)}`);
      return;
    }
    app.frames.flush();
    if (!app.driver.backedUp) return;
    const before = this.frame;
    app.requestFrame();
    await this.until(() => this.frame > before || undefined, FRAME_WAIT_MS);
  }
}
