import type { Scene } from "../core/scene.ts";
import type { Observer } from "../core/ui/app.ts";
import { Done } from "./done.ts";
import type { Driver } from "./driver.ts";
import type { FrameLoop } from "./frame-loop.ts";
import type { Journal } from "./journal.ts";
import type { Lifecycle, Outcome } from "./lifecycle.ts";
import type { Terminal } from "./terminal.ts";

interface Parts {
  driver: Driver;
  scene: Scene;
  terminal: Terminal;
  frames: FrameLoop;
  journal: Journal;
  /** Removes the app's observers, and returns them. */
  takeObservers(): Observer[];
  /** Whether the latest input came from the person at the terminal. */
  fromTerminal(): boolean;
}

/** Takes an app through the phases of its {@link Lifecycle}: off the terminal and back, and to its end. */
export class Life<Result> {
  state: Lifecycle<Result> = { phase: "running" };
  readonly done: Done<Result | undefined>;
  private settle!: (outcome: Promise<Result | undefined>) => void;
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
    this.done = new Done((resolve) => {
      this.settle = resolve;
    });
  }

  /** Leaves the terminal. Pauses nest. */
  pause(): void {
    const { journal, terminal, frames } = this.parts;
    if (this.state.phase === "paused") this.state.depth++;
    if (this.state.phase !== "running") return;
    this.state = { phase: "paused", depth: 1 };
    journal.endLine();
    terminal.leave(false);
    frames.schedule();
  }

  /** Ends one pause, and after the last takes the terminal again. */
  resume(): void {
    if (this.state.phase !== "paused" || --this.state.depth > 0) return;
    this.state = { phase: "running" };
    this.parts.terminal.enter();
    this.parts.frames.frame("now");
  }

  /** Lends the terminal to some work. */
  async suspend<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const { driver, frames } = this.parts;
    // From a view, this lets the frame end first.
    if (frames.busy) await undefined;
    if (this.state.outcome) return work();
    const first = this.state.phase === "running";
    this.pause();
    try {
      if (first) await driver.lend?.();
      return await work();
    } finally {
      if (this.state.phase === "paused" && this.state.depth === 1) driver.reclaim?.();
      this.resume();
    }
  }

  /** Ends the app, unless it is already ending. */
  end(outcome: Outcome<Result>): void {
    const { driver, terminal, frames } = this.parts;
    if (this.state.outcome) return;
    this.state = { phase: "stopping", outcome };
    if (frames.busy) return;
    // The last frame stays on the screen unless it is the alternate one, so it should be up to date.
    if (terminal.onAlternateScreen && !driver.inPage) this.finish();
    else frames.frame("last");
  }

  /** Ends the app with an error, which takes the place of any outcome but an earlier error. */
  fail(error: unknown): void {
    const { phase, outcome } = this.state;
    // With the app over, there is no `done` left to carry the error.
    if (phase === "ended") throw error;
    if (outcome?.kind !== "failed")
      this.state = { phase: phase === "closing" ? phase : "stopping", outcome: { kind: "failed", error } };
    if (!this.parts.frames.busy) this.finish();
  }

  /** After the last frame: restores the terminal, stops the parts, and settles `done` once they have stopped. */
  finish(): void {
    const { driver, scene, terminal, frames, journal } = this.parts;
    if (this.state.phase !== "stopping") return;
    const { outcome } = this.state;
    this.state = { phase: "closing", outcome };
    frames.schedule();
    journal.endLine();
    // Ctrl+C discards the keys that were waiting, as it does in a terminal.
    terminal.input.passOn(outcome.kind === "interrupted" ? [] : frames.takeUnhandled());
    this.attempt(() => terminal.leave(true));
    const closing = [
      () => driver.stop(),
      () => scene.dispose(),
      ...this.parts.takeObservers().map((observer) => () => observer.stop?.()),
    ].map((step) => Promise.resolve(this.attempt(step)).catch((error) => this.fail(error)));
    this.settle(Promise.all(closing).then(() => this.conclude()));
  }

  /** Runs other people's code. An error fails the app, and does not keep the caller from its next step. */
  attempt(step: () => unknown): unknown {
    try {
      return step();
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Returns the value for `done`, or throws its error. */
  private conclude(): Result | undefined {
    const outcome = this.state.outcome as Outcome<Result>;
    this.state = { phase: "ended", outcome };
    if (outcome.kind === "failed") throw outcome.error;
    if (outcome.kind === "interrupted" && this.parts.fromTerminal()) this.parts.driver.interrupt?.(this.done.awaited);
    return outcome.kind === "quit" ? outcome.value : undefined;
  }
}
