/** Decides when each of an app's streams may print. They take turns, so that two answers are not shuffled together. */
import type { App, Context, Element } from "../api.ts";
import { Commit, type DrawPart } from "./commit.ts";
import type { Settings } from "./document.ts";
import type { MarkdownStream } from "./stream.ts";

const committers = new WeakMap<App, Committer>();

/** The streams that one app draws with `commit`. */
export class Committer {
  private readonly app: App;
  private readonly commits = new WeakMap<MarkdownStream, Commit>();
  /** Those that have more to print, oldest first. */
  private readonly unfinished = new Set<Commit>();
  /** Those that the frame being made draws inline, and those that the last frame did. */
  private drawing = new Set<Commit>();
  private shown = new Set<Commit>();
  /** The one that has begun to print, while the others wait. */
  private printing: Commit | undefined;
  /** Until an app has been inline, it has no scrollback to commit to. */
  private wasInline = false;
  private stopObserving: (() => void) | undefined;

  private constructor(app: App) {
    this.app = app;
  }

  static of(app: App): Committer {
    if (!committers.has(app)) committers.set(app, new Committer(app));
    return committers.get(app) as Committer;
  }

  /** The commit of a stream. From the first call on, the stream's end prints whatever is left of it. */
  track(ui: Context, stream: MarkdownStream, settings: Settings, drawPart: DrawPart): Commit {
    this.wasInline ||= this.app.mode === "inline";
    const known = this.commits.get(stream);
    if (known) return known;
    const commit = new Commit(ui, stream, settings, drawPart);
    this.commits.set(stream, commit);
    this.unfinished.add(commit);
    stream.onEnd.push(() => this.finishEnded());
    this.stopObserving ??= this.app.observe({ frame: () => this.afterFrame(), stop: () => this.afterStop() });
    return commit;
  }

  /** Hands an ended stream over to a printed body, unless some of it has been printed. Returns whether it did. */
  claim(ui: Context, stream: MarkdownStream, settings: Settings, drawPart: DrawPart): boolean {
    const commit = this.track(ui, stream, settings, drawPart);
    if (commit.done || commit.begun) return false;
    commit.done = true;
    this.unfinished.delete(commit);
    return true;
  }

  /** Prints what a stream has finished, if it is that stream's turn, and draws the rest in `box`. A `final` frame prints all. */
  draw(commit: Commit, box: Element, drawPart: DrawPart, final: boolean): void {
    if (commit.done) return;
    this.drawing.add(commit);
    if (commit.update(box, drawPart)) {
      if (final) this.finish(commit);
      else if (commit.stream.ended) this.finishEnded();
      else if ((this.printing ?? commit) === commit && commit.printFinished()) this.printing = commit;
    }
    box.col(() => commit.draw());
  }

  private finishEnded(): void {
    this.wasInline ||= this.app.mode === "inline";
    const { printing } = this;
    if (printing && !printing.stream.ended) return;
    if (printing) this.finish(printing);
    for (const commit of this.unfinished) if (commit.stream.ended) this.finish(commit);
  }

  private finish(commit: Commit): void {
    if (!this.wasInline) return;
    if (this.printing === commit) this.printing = undefined;
    this.unfinished.delete(commit);
    commit.finish();
  }

  private afterFrame(): void {
    this.shown = this.drawing;
    this.drawing = new Set();
    // A stream that has left the view may never end, and must not keep the others waiting.
    if (this.app.mode === "inline" && this.printing && !this.shown.has(this.printing)) this.printing = undefined;
    this.finishEnded();
    if (this.unfinished.size > 0) return;
    this.stopObserving?.();
    this.stopObserving = undefined;
  }

  /** What the last frame shows stays on the screen. The rest would be lost. */
  private afterStop(): void {
    for (const commit of this.unfinished) if (!this.shown.has(commit)) this.finish(commit);
    this.unfinished.clear();
    this.printing = undefined;
  }
}
