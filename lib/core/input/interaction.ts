/** What the user is doing, from one input to the next: the focus, the mouse, a selection, and typing. */
import type { MouseEvent } from "../../input/events.ts";
import type { CompiledKeymap } from "../../input/keymap.ts";
import type { Surface } from "../../screen/surface.ts";
import { caretRect, type Layers } from "../elements/layers.ts";
import { selectedIn } from "../elements/node.ts";
import { type Pass, requestPass, shownModals } from "../elements/pass.ts";
import { scrollIntoView } from "../elements/scrolling.ts";
import { Focus } from "./focus.ts";
import { Hover } from "./hover.ts";
import { elementAt } from "./mouse-router.ts";
import { Pane } from "./pane.ts";
import { commandsFor, sameCommands } from "./reach.ts";
import type { Effect, Input, MouseMemory, Route } from "./route.ts";
import type { RoutingContext } from "./router.ts";
import { Selection } from "./selection.ts";
import { TypingGuard } from "./typing-guard.ts";

/** How often a selection that is held past an edge scrolls, in milliseconds. */
const PULL_MS = 50;

/** What the library's own uses of input need from outside. */
export interface Actions {
  /** Ctrl+C. */
  interrupt(): void;
  /** Ctrl+Z. */
  background(): void;
  copy(text: string): void;
  /** The last layout, painted anew: the screen may be several events behind. */
  painted(): Surface;
}

/** Acts on routes, and holds what that changes. */
export class Interaction {
  readonly focus = new Focus();
  selection: Selection | undefined = undefined;
  /** When a selection that is held past an edge next scrolls its pane. */
  pullAt = Infinity;
  readonly typing = new TypingGuard();
  private readonly hover = new Hover();
  private mouse: MouseMemory = {};
  /** Whether the button has been released on a selection that has yet to be copied. */
  private releasing = false;
  private readonly layers: Layers;
  private readonly keymap: CompiledKeymap | undefined;
  private readonly actions: Actions;

  /** `keymap` is the one for the whole app. */
  constructor(layers: Layers, keymap: CompiledKeymap | undefined, actions: Actions) {
    this.layers = layers;
    this.keymap = keymap;
    this.actions = actions;
  }

  /** What the next input is routed by. */
  context(pass: Pass, now: number): RoutingContext {
    const { layers, mouse, keymap, selection, typing } = this;
    const { node: focused, modal } = this.focus;
    return {
      pass,
      layers,
      focused,
      modal,
      mouse,
      keymap,
      now,
      selecting: selection?.held ? selection.pane.node : undefined,
      dialogWaits: typing.holding,
    };
  }

  /** Does what comes before a route's pass. Returns whether the route types into the focused field. */
  begin({ input, to, path, mouse, pressed, effect }: Route, last: Pass, now: number): boolean {
    const { focus } = this;
    if (input.type === "mouse" ? input.action === "press" : input.type !== "focus") this.dropSelection();
    if (mouse) {
      this.mouse = mouse;
      if (pressed) focus.press(pressed);
      if (effect) this.perform(effect, input);
      this.updateHover(last);
    }
    if (input.type !== "key" && input.type !== "paste") return false;
    this.typing.beforeKey(now);
    if (to !== "element" || path?.[0] !== focus.slot) return false;
    focus.reveal = true;
    return focus.node?.details?.takesText === true;
  }

  /** After a route's pass: does what a key does by default, and asks for a pass to show whatever the input did. */
  finish({ input, to, mouse, effect }: Route, pass: Pass): void {
    const taken = to !== "nobody" || pass.shortcutFired;
    if (taken || (effect && !mouse && this.perform(effect, input))) requestPass(pass, "event");
  }

  /** After any pass: settles the focus, and asks for another pass if this one was drawn by an old focus. */
  resolve(pass: Pass, now: number): void {
    const { focus, typing } = this;
    if (focus.resolve(pass, typing.admit(shownModals(pass), now), now < typing.pauseAt)) requestPass(pass, "focus");
    for (const { commands, node } of pass.commandsRead) {
      if (!sameCommands(commands, commandsFor(node, pass, focus.modal))) requestPass(pass, "commands");
    }
  }

  /** After a layout: marks what is under the mouse. Returns whether that has changed. */
  updateHover(pass: Pass): boolean {
    const { position } = this.mouse;
    if (!position) return false;
    return this.hover.moveTo(elementAt(position, { pass, layers: this.layers, modal: this.focus.modal }));
  }

  /** After a layout: scrolls a widget that has just been focused or used into view. Returns whether anything moved. */
  revealFocus({ caret }: Pass): boolean {
    const { focus } = this;
    const node = focus.reveal ? focus.node : undefined;
    focus.reveal = false;
    if (!node) return false;
    // A widget that scrolls its own rows keeps its caret in view itself.
    if (caret && node.height > 3) return scrollIntoView(node.parent, caretRect(caret));
    return scrollIntoView(node.parent, node, selectedIn(node));
  }

  /** Once a pass has settled: a selection follows its text, and is copied if its button has been released. */
  settled(pass: Pass, now: number): void {
    const { selection, actions } = this;
    this.focus.end();
    if (!selection) return;
    if (!selection.update([pass.root, ...this.layers.floats], this.layers.frame, actions.painted)) this.dropSelection();
    else if (this.releasing) {
      selection.release();
      const text = selection.shown ? selection.text() : "";
      if (text) actions.copy(text);
      else this.dropSelection();
    }
    this.releasing = false;
    this.pullAt = this.selection?.pull ? Math.min(this.pullAt, now + PULL_MS) : Infinity;
  }

  /** The tick of the wheel that a selection held past an edge stands for, when one is due. */
  pullTick(now: number): MouseEvent | undefined {
    const { selection } = this;
    if (!selection || now < this.pullAt) return undefined;
    this.pullAt = Infinity;
    const { x, y } = selection.pointer;
    return { type: "mouse", x, y, action: selection.pull < 0 ? "scroll_up" : "scroll_down" };
  }

  /** Paints any selection on a finished frame. */
  paint(surface: Surface): void {
    if (this.selection?.paint(surface) === false) this.dropSelection();
  }

  private dropSelection(): void {
    this.selection?.release();
    this.selection = undefined;
    this.pullAt = Infinity;
  }

  /** Returns whether the effect changed anything. */
  private perform(effect: Effect, input: Input): boolean {
    if (effect.type === "scroll") return effect.scroller.scrollBy(effect.rows, effect.columns);
    if (effect.type === "step") this.focus.step(effect.direction);
    else if (effect.type === "interrupt") this.actions.interrupt();
    else if (effect.type === "suspend") this.actions.background();
    else if (effect.type === "start selection" && input.type === "mouse") {
      const pane = new Pane(effect.target, this.layers.frame);
      if (pane.area.width * pane.area.height > 0) this.selection = new Selection(pane, input, effect.clicks);
    } else if (this.selection && input.type === "mouse") {
      this.selection.pointer = input;
      this.selection.shown ||= input.action === "drag";
      this.releasing = input.action === "release";
    }
    return true;
  }
}
