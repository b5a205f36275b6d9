import type { Event } from "../../input/events.ts";
import { COLUMN, LINES, PARAGRAPH, TEXT } from "../../layout/box.ts";
import type { ColorDepth } from "../../style/depth.ts";
import type { Theme } from "../../style/theme.ts";
import type { LineSource } from "../content/runs.ts";
import { EDITED, RELINED } from "../elements/node.ts";
import type { Command } from "../elements/pass.ts";
import { declareCommand, declareShortcut, unclaimedEvent } from "../input/declare.ts";
import { commandsFor, sameCommands } from "../input/reach.ts";
import { everyIn } from "../state/alarms.ts";
import { type AnimateOptions, animateIn } from "../state/animation.ts";
import { memoIn, type State, stateIn } from "../state/state.ts";
import type { Task, TaskOptions } from "../state/tasks.ts";
import { toAmount } from "../values.ts";
import type { App } from "./app.ts";
import type { Builder } from "./builder.ts";
import { type Element, elementOf } from "./element.ts";
import { Widget, type WidgetSettings } from "./widget.ts";

/** The `ui` that a view draws with: the primitives, and the built-in widgets, which add themselves to this type. */
export interface Context extends Primitives {}

/** A view, or the part of one that goes inside a box. It may run several times for one frame. */
export type Body = (ui: Context) => void;

/** All that a widget can be built from. Each member only hands over to the part that does the work. */
export class Primitives {
  /** @internal */
  builder!: Builder;

  /** Text, which wraps unless it is truncated. Control characters and escape sequences in it are dropped. */
  text(value: string | number | bigint | boolean): Element {
    return elementOf(this.builder.add(TEXT, typeof value === "string" ? value : String(value)), this.builder);
  }

  /** The texts that the body draws, each in its own style, flowing and wrapping as one. */
  paragraph(body: Body): Element {
    const element = this.box();
    this.builder.fill(element.node, PARAGRAPH, body);
    return element;
  }

  /** Text that keeps its SGR styles and OSC 8 links, as from chalk. Every other escape is dropped. */
  ansi(source: string): Element {
    return this.paragraph(() => {
      for (const run of this.builder.ansi.parse(String(source))) {
        const { node } = this.text(run.text).style(run);
        if (run.link) node.ownAppearance().link = run.link;
      }
    });
  }

  /** Underlined text that the terminal can open. */
  link(label: string, url: string): Element {
    const element = this.text(label).underline().role("link", label, { value: url }).defaults();
    element.node.ownAppearance().link = String(url);
    return element;
  }

  /** Styled lines that are asked for only as they come into view: for a long document in a scrolling box. */
  lines(source: LineSource): Element {
    const node = this.builder.add(LINES, "");
    node.ownAppearance().source = source;
    // Its lines may have changed, though it is the same source.
    node.bits |= source?.immutable ? RELINED : EDITED;
    return elementOf(node, this.builder);
  }

  /** An empty box. Chain its style and size, then a body: `ui.box().border().col(…)`. */
  box(): Element {
    return elementOf(this.builder.add(COLUMN, ""), this.builder);
  }

  /** A box that lays out what the body draws from left to right. */
  row(body: Body): Element {
    return this.box().row(body);
  }

  /** A box that lays out what the body draws from top to bottom. */
  col(body: Body): Element {
    return this.box().col(body);
  }

  /**
   * A column whose body is not run, laid out or painted again while `deps` are the same. It runs again by itself when
   * something within needs that: an event, the focus or hover, its state, a task, a timer, or a new theme or size.
   */
  cached(id: string | number, deps: readonly unknown[], body: Body): Element {
    if (!Array.isArray(deps)) {
      throw new TypeError(
        `cached("${id}") got no list of deps. Write ui.cached("${id}", [message.text], () => { … }).`,
      );
    }
    const element = this.box();
    const { node } = element;
    this.builder.identify(node, "cached", String(id));
    node.ownDetails().isScope = true;
    this.builder.caching.fill(node, deps, body);
    return element;
  }

  /** Inside {@link cached}, makes the body run in the next pass too. Call it for content that changes by itself. */
  uncache(): void {
    this.builder.caching.uncache();
  }

  /** An empty box that grows, and so pushes its siblings apart. */
  spacer(): Element {
    return this.box().grow();
  }

  /** An element that takes focus, keys and the mouse: the start of a widget. `role` is an ARIA role name. */
  widget(role: string, label: string, settings?: WidgetSettings): Widget {
    return new Widget(this.builder, role, label, settings ?? {});
  }

  /** Whether one of these keys was pressed, and no widget took it: `"q"`, `"G"`, `"enter"`, `"ctrl+s"`, `"g g"`. */
  key(...names: string[]): boolean {
    return declareShortcut(this.builder, "shortcut", names);
  }

  /** Like {@link key}, but ahead of the focused widget. */
  intercept(...names: string[]): boolean {
    return declareShortcut(this.builder, "intercept", names);
  }

  /** A named action: true in the pass in which one of its keys is pressed, or it is run by its name. */
  command(name: string, ...keys: string[]): boolean {
    if (typeof name !== "string" || name === "") {
      throw new TypeError(`command() got ${name} for a name. Write ui.command("Save", "ctrl+s").`);
    }
    return declareCommand(this.builder, { name, keys: this.builder.bindings.get(name) ?? keys });
  }

  /** The commands in reach, wherever in the view they are. In a modal that has none, those of what lies beneath. */
  get commands(): readonly Command[] {
    const { builder } = this;
    const call = { node: builder.current, commands: [] as Command[] };
    call.commands = builder.caching.watch(
      () => commandsFor(call.node, builder.lastPass, builder.focus.modal),
      sameCommands,
    );
    builder.pass.commandsRead.push(call);
    return call.commands;
  }

  /** This pass's event, if nothing has claimed it. */
  get event(): Event | undefined {
    return unclaimedEvent(this.builder);
  }

  /** Moves the focus to the widget with this id or label, or into the box with this id. */
  focus(id: string | number): void {
    this.builder.requestFocus(String(id));
  }

  /** The id of the widget that has the focus, or else its label. */
  get focusedId(): string | undefined {
    const { builder } = this;
    return builder.caching.watch(() => builder.focus.slot?.current.name || undefined);
  }

  /** The app that is being drawn. */
  get app(): App {
    return this.builder.surroundings.app;
  }

  /** The screen's columns. */
  get width(): number {
    return this.builder.surroundings.width;
  }

  /** The screen's rows. */
  get height(): number {
    return this.builder.surroundings.height;
  }

  /** When this frame began, in milliseconds on the driver's clock. */
  get now(): number {
    this.builder.caching.uncache();
    return this.builder.now;
  }

  /** Whether what is drawn now will stay as it is: in a printed body, and in an app's last frame. */
  get final(): boolean {
    return this.builder.final;
  }

  /** Whether this is a body given to `app.print`, and not the view. */
  get printing(): boolean {
    return this.builder.printing;
  }

  /** The theme in use. */
  get theme(): Theme {
    return this.builder.surroundings.theme;
  }

  /** Whether right-to-left text is reordered. A widget that places a caret in such text needs to know. */
  get bidi(): boolean {
    return this.builder.surroundings.bidi;
  }

  /** How many colours are shown. */
  get colorDepth(): ColorDepth {
    return this.builder.surroundings.colorDepth;
  }

  /** False if nothing should move for show. Draw a still picture then, and ask for no frames. */
  get motion(): boolean {
    return this.builder.surroundings.motion;
  }

  /** A value that lasts for as long as this call is reached in every frame. A function `initial` is called once. */
  state<Value>(id: string, initial: Value | (() => Value)): State<Value> {
    return stateIn(this.builder.slot("state", id), initial, this.builder.requestFrame);
  }

  /** What `compute` returns, computed again only when `deps` change. */
  memo<Value>(id: string, deps: readonly unknown[], compute: () => Value): Value {
    return memoIn(this.builder.slot("memo", id), deps, compute);
  }

  /** True in one pass every `ms` milliseconds, for as long as it is called. */
  every(ms: number): boolean {
    const { builder } = this;
    const { ticked, due } = everyIn(builder.slot("every", String(ms)), Math.max(1, toAmount(ms, "every")), builder.now);
    builder.pass.alarms.push(due);
    if (ticked) builder.repeat("timer");
    return ticked;
  }

  /** A number that moves towards `target` whenever that changes, asking for frames until it is there. */
  animate(id: string, target: number, options: AnimateOptions = {}): number {
    const { builder } = this;
    const { value, moving } = animateIn(builder.slot("animate", id), target, builder.now, options);
    if (!this.motion) return target;
    if (moving) builder.pass.alarms.push(builder.now);
    return value;
  }

  /** Async work to read from. It starts once, starts again when `deps` change, and is aborted when no longer drawn. */
  task<Value>(id: string, work: (signal: AbortSignal) => Value | Promise<Value>, options?: TaskOptions): Task<Value> {
    return this.builder.tasks.task(this.builder.slot("task", id), work, options ?? {});
  }

  /** Waits on the driver's clock, which a test can move. For a task: pass its signal, and the wait ends with it. */
  sleep(ms: number, signal?: AbortSignal): Promise<void> {
    return this.builder.surroundings.sleep(toAmount(ms, "sleep"), signal);
  }

  /** Async work that writes: it runs once, to its end, and then a frame is drawn. If it rejects, the app ends. */
  spawn(work: () => unknown): void {
    this.builder.tasks.spawn(work);
  }

  /** Asks for another frame: soon, or after `afterMs`. It may be called at any time. */
  requestFrame(afterMs?: number): void {
    this.app.requestFrame(afterMs);
  }

  /** Ends the app once this frame is drawn. `app.done` resolves to `value`. */
  quit(value?: unknown): void {
    this.app.stop(value);
  }
}
