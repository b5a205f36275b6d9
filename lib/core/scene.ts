/**
 * The order in which the core works. Each step is handed what the one before it made:
 *
 *     view(ui) → Pass → layout → paint
 *     input + last Pass → route() → Route → the next pass
 */

import { compileKeymap, type Keymap } from "../input/keymap.ts";
import type { PrintedBody } from "../screen/printed.ts";
import { MAX_HEIGHT, Surface } from "../screen/surface.ts";
import { markChanges } from "./elements/changes.ts";
import { Layers, type Room } from "./elements/layers.ts";
import { checkUnrolled, drewByWrongSize, runSearches } from "./elements/layout-checks.ts";
import { type Slot, scrollerOf } from "./elements/node.ts";
import { emptyPass, REASONS, requestPass, shownModals } from "./elements/pass.ts";
import { adjustScrolling } from "./elements/scrolling.ts";
import { describe, type Reached, type TreeNode } from "./elements/semantics.ts";
import { findSuccessors } from "./elements/successors.ts";
import { positionsOf, restorePositions } from "./elements/unnamed-boxes.ts";
import { type Bindings, readBindings } from "./input/declare.ts";
import { Interaction } from "./input/interaction.ts";
import { asksFor } from "./input/key-listeners.ts";
import { commandsIn, inReach } from "./input/reach.ts";
import type { Input, Inputs, Route } from "./input/route.ts";
import { route } from "./input/router.ts";
import { hidesText, isSecret } from "./input/secrecy.ts";
import { unwrapCode } from "./paint/code-lines.ts";
import { paintMarks } from "./paint/paint-marks.ts";
import { placeCaret } from "./paint/painter.ts";
import { PassPainter } from "./paint/pass-painter.ts";
import type { Alarms } from "./state/alarms.ts";
import { Builder, type Surroundings } from "./ui/builder.ts";
import { applyStylesheet } from "./ui/cascade.ts";
import type { Body, Context } from "./ui/primitives.ts";

/** How often the view, or the layout, may run again for one input before it is taken as it is. */
const MAX_REPEATS = 8;
/** The most rows that a scrolling box is printed with. */
const MOST_PRINTED = 100_000;
const WARNINGS_KEPT = 100;

/** What a scene needs of its app, which changes it as the terminal or its settings change. */
export interface Host extends Surroundings {
  /** The theme's colours, packed. */
  palette: readonly number[];
  /** Ctrl+C. */
  interrupt(): void;
  /** Ctrl+Z. */
  background(): void;
}

/** The options of `run` that change what keys do. */
export interface KeyOptions {
  /** Keys that stand for other keys throughout the app, such as `keymaps.vim`. */
  keymap?: Keymap;
  /** Other keys for commands, by their names: `{ Save: "f2" }`. With `[]` a command has no key. */
  bindings?: Bindings;
}

/** One view as it stands: its last pass, laid out, and what lasts from pass to pass. */
export class Scene {
  /** The most rows that a frame as tall as its content may have; `undefined` if it fills the screen. */
  limit: number | undefined = undefined;
  /** Whether the last input has text that a recording must not keep. Set even if the view then threw. */
  secret = false;
  /** The warning of the first time that the view did not settle. */
  unsettled: string | undefined = undefined;
  /** Whether the next press is a first click, whatever came before. */
  private pressIsFirst = false;
  private readonly host: Host;
  private readonly options: KeyOptions;
  private readonly builder: Builder;
  private readonly layers = new Layers();
  private readonly painter = new PassPainter();
  private readonly user: Interaction;
  private readonly warned = new Set<string>();
  private pass = emptyPass();
  private unrolled: number | undefined = undefined;
  /** False for printed lines, where nothing should look as if it could be used. */
  private interactive = true;

  /** From now on, `ui` draws into this scene. */
  constructor(host: Host, ui: Context, options: KeyOptions) {
    this.host = host;
    this.options = options;
    this.user = new Interaction(this.layers, options.keymap && compileKeymap(options.keymap), {
      interrupt: () => host.interrupt(),
      background: () => host.background(),
      copy: (text) => host.app.copy(text),
      painted: () => this.paintLayers(new Surface()),
    });
    const bindings = readBindings(options.bindings ?? {});
    const warn = (message: string): void => this.warn(message);
    this.builder = ui.builder = new Builder({ ui, surroundings: host, focus: this.user.focus, bindings, warn });
  }

  /** When the frame began. */
  get now(): number {
    return this.builder.now;
  }

  set now(now: number) {
    this.builder.now = now;
  }

  /** Whether the view is running. */
  get building(): boolean {
    return this.builder.building;
  }

  /** The times at which the view wants to be drawn again. */
  get alarms(): Alarms {
    return this.builder.alarms;
  }

  /** The tasks and spawned work that have not ended, leaving out those in the background. */
  get running(): { name: string; over: Promise<void> }[] {
    return [...this.builder.tasks.running.values()];
  }

  /** The slot of what has the focus. */
  get focused(): Slot | undefined {
    return this.user.focus.slot;
  }

  /** Whether the mouse has selected text. */
  get hasSelection(): boolean {
    return this.user.selection?.shown ?? false;
  }

  /** Whether the focused widget takes a key. */
  focusTakes(key: string): boolean {
    const { node } = this.user.focus;
    return node !== undefined && asksFor(node, key);
  }

  /** The keys that the last pass asked for in reach: its shortcuts, and those of the focus and the boxes around it. */
  wantedKeys(): string[] {
    const { node: focused, modal } = this.user.focus;
    const keys = this.pass.shortcuts.filter(({ node }) => inReach(node, modal)).map(({ key }) => key);
    const tables = this.options.keymap ? [compileKeymap(this.options.keymap)] : [];
    for (let node = focused; node; node = node.parent) {
      keys.push(...(node.details?.keys ?? []));
      for (const table of node.details?.tables ?? []) keys.push(...table.values.keys());
      if (node.details?.keymap) tables.push(node.details.keymap);
    }
    return [...new Set([...keys, ...tables.flatMap(({ values }) => [...values.keys()])])];
  }

  /** Takes a request for a frame that the running view has made. */
  askForFrame(afterMs: number): void {
    this.builder.caching.uncache();
    this.alarms.ask(this.now + afterMs);
  }

  /** Makes the next press a first click. */
  forgetLastPress(): void {
    this.pressIsFirst = true;
  }

  /** Has the view run again, as the theme, the stylesheet or the colour depth has changed. */
  restyle(): void {
    this.builder.repeat("style");
  }

  /**
   * Says that the next update is the last. With `unroll`, scrolling boxes then show all their rows: for a frame that is
   * printed, which nobody will be able to scroll.
   */
  makeFinal({ unroll }: { unroll: boolean }): void {
    this.builder.final = true;
    if (unroll) this.unrolled = this.limit === undefined ? MAX_HEIGHT : MOST_PRINTED;
  }

  /** Runs the view with no input, and lays it out. */
  update(view: Body): void {
    const tick = this.user.pullTick(this.now);
    if (tick) this.dispatch(view, this.route({ at: (index) => (index === 0 ? tick : undefined), waited: false }));
    else {
      this.runView(view, undefined);
      this.settle(view);
    }
  }

  /** Whether the view must run before this input is routed: an alarm is due, or a click has let a waiting dialog in. */
  staleFor(input: Input | undefined): boolean {
    const clicks = input?.type === "mouse" && input.action === "press";
    if (clicks) this.user.typing.stop();
    return this.alarms.next <= this.now || (clicks && this.user.typing.holding);
  }

  /** Where the next input goes. */
  route(inputs: Inputs): Route {
    const context = this.user.context(this.pass, this.now);
    const next = this.pressIsFirst ? inputs.at(0) : undefined;
    if (next?.type !== "mouse" || next.action !== "press") return route(inputs, context);
    this.pressIsFirst = false;
    return route(inputs, { ...context, mouse: { ...context.mouse, lastPress: undefined } });
  }

  /**
   * Gives an input its pass. The scene is then settled and laid out, just as if a frame had been drawn, which is why it
   * never matters how input is cut into reads.
   */
  dispatch(view: Body, route: Route): void {
    const { user, now } = this;
    const { input, to } = route;
    this.secret = isSecret(user.focus.node);
    if (to === "sequence") return;
    if (input.type === "command" && to === "nobody") {
      this.warn(`runCommand("${input.name}") found no such command in reach. Write the name that ui.command is given.`);
    }
    const types = user.begin(route, this.pass, now);
    const { modal } = user.focus;
    try {
      this.runView(view, route);
    } finally {
      this.secret ||= hidesText(route, this.builder.pass, modal);
    }
    const { pass } = this;
    user.finish(route, pass);
    this.settle(view);
    if (types && !pass.submitted) user.typing.typed(now);
  }

  /** Paints the frame, with any selection and caret. */
  paint(surface: Surface): void {
    const { pass, layers, host } = this;
    this.paintLayers(surface);
    for (const { search } of pass.searches) {
      paintMarks(surface, search?.marks(layers.height) ?? [], host.palette, (x, y) => layers.hit(pass.root, x, y));
    }
    this.user.paint(surface);
    if (pass.caret) placeCaret(surface, pass.caret);
  }

  /** Lays out a body by itself, as tall as it is, to be read. The body gets the app's own `ui`, so it may close over that. */
  apart<Result>(body: Body, read: (scene: Scene) => Result): Result {
    const { ui } = this.builder;
    const outer = ui.builder;
    const scene = new Scene(this.host, ui, this.options);
    scene.limit = Infinity;
    scene.now = this.now;
    scene.interactive = false;
    scene.builder.printing = true;
    scene.makeFinal({ unroll: true });
    try {
      scene.update(body);
      return read(scene);
    } finally {
      ui.builder = outer;
      scene.dispose();
    }
  }

  /** Paints the last layout as lines for the terminal's history. */
  paintForPrint(): PrintedBody {
    const surface = new Surface();
    surface.styledUnderlines = this.host.app.capabilities.styledUnderlines === true;
    this.paintLayers(surface);
    return { surface, unwrapped: unwrapCode(this.pass.root, surface) };
  }

  /** The role/name tree of the last layout. With `reached` its texts are for reading aloud. */
  describe(reached?: Reached): TreeNode {
    const { pass, layers } = this;
    const tree = describe(pass.root, {
      screen: layers.frame,
      reached,
      floats: layers.floats,
      modal: shownModals(pass).at(-1),
    });
    const commands = commandsIn(pass, this.user.focus.modal);
    if (commands.length > 0) tree.commands = commands;
    return tree;
  }

  /** Forgets all state, which aborts every task. */
  dispose(): void {
    this.builder.store.begin();
    this.builder.store.sweep();
  }

  /** One pass. With `last`, no other can follow it. */
  private runView(view: Body, route: Route | undefined, last = false): void {
    const before = this.pass;
    // The pass writes over the nodes of the last one, so what is needed of those is read first.
    const positions = positionsOf(before);
    const { focus } = this.user;
    const typedIn = focus.node?.details?.takesText ? focus.slot : undefined;
    const pass = this.builder.build(view, route);
    this.pass = pass;
    if (restorePositions(positions, pass)) requestPass(pass, "position");
    if (findSuccessors(before, pass, typedIn, this.builder.store) && !last) {
      // The focus is left alone, as this pass was drawn without the state that has just been handed over.
      requestPass(pass, "label");
    } else if (this.interactive) this.user.resolve(pass, this.now);
    if (this.user.typing.holding) this.alarms.keep(this.user.typing.pauseAt);
  }

  /** Runs passes and layouts until the view has seen all that it draws by. */
  private settle(view: Body): void {
    for (let repeats = 0; ; repeats++) {
      const last = repeats === MAX_REPEATS;
      if (!this.pass.repeat || last) this.layOut();
      const { repeat } = this.pass;
      if (repeat && last) {
        const warning = `The view does not settle in ${MAX_REPEATS} passes: ${REASONS[repeat]}.`;
        this.unsettled ??= warning;
        this.warn(warning);
      }
      if (!repeat || last) break;
      this.runView(view, undefined, repeats === MAX_REPEATS - 1);
    }
    const { wanted } = this.user.focus;
    if (typeof wanted === "string" && this.interactive) {
      this.warn(
        `ui.focus("${wanted}") found nothing to focus. Write the id or label of a widget that is shown and enabled.`,
      );
    }
    this.builder.store.sweep();
    this.user.settled(this.pass, this.now);
    this.alarms.keep(this.user.pullAt);
    this.alarms.end();
    for (const node of this.pass.scrollingBoxes) scrollerOf(node)?.end();
  }

  /** Lays out the last pass, and asks for another if that was drawn by a size or a hover that has proved wrong. */
  private layOut(): void {
    const { host, pass, limit, unrolled } = this;
    const room: Room = { width: host.width, height: host.height, limit, unrolled };
    if (host.cascade) applyStylesheet(host.cascade, pass.root, this.builder);
    markChanges(pass.root);
    this.builder.store.laidOut = pass.number;
    for (let repeats = 0; ; repeats++) {
      this.layers.arrange(pass, room);
      if (
        repeats === MAX_REPEATS ||
        !(adjustScrolling(pass.scrollingBoxes) || this.user.revealFocus(pass) || runSearches(pass))
      )
        break;
    }
    if (unrolled === MOST_PRINTED) checkUnrolled(pass, unrolled);
    if (this.user.updateHover(pass)) requestPass(pass, "hover");
    if (drewByWrongSize(pass)) requestPass(pass, "size");
  }

  private paintLayers(surface: Surface): Surface {
    const { host, layers, pass, user } = this;
    const overpainted = user.selection !== undefined || pass.searches.some(({ search }) => search?.count);
    this.painter.paint(surface, pass.root, layers, host, user.focus.node, overpainted);
    return surface;
  }

  /** Logs a mistake once, however many frames repeat it. */
  private warn(message: string): void {
    if (this.warned.has(message) || this.warned.size === WARNINGS_KEPT) return;
    this.warned.add(message);
    this.host.app.log(message);
  }
}
