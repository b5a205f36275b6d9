/** Focus. The screen and each modal are layers that each remember their own; the last modal's is the one in force. */

import { HIDDEN } from "../../layout/box.ts";
import { closest, isHidden, modalOf, type Node } from "../elements/node.ts";
import type { Scene } from "../scene.ts";
import { sameItems } from "../state/state.ts";
import type { Slot } from "../state/store.ts";

/** The real cursor: a cell of an element's content. */
export interface Caret {
  node: Node;
  x: number;
  y: number;
}

const slotOf = (node: Node): Slot => node.details?.slot as Slot;
const takesFocus = ({ details }: Node): boolean => Boolean(details?.widget?.focusable && !details.widget.disabled);
const isTabStop = (node: Node): boolean => takesFocus(node) && node.details?.widget?.tabStop === true;

/** The elements of a layer that have an identity and are not hidden, in order. */
function membersOf(layer: Node, found: Node[] = []): Node[] {
  for (let node = layer.first; node; node = node.next) {
    if (node.bits & HIDDEN || node.details?.widget?.modal) continue;
    if (node.details?.slot) found.push(node);
    membersOf(node, found);
  }
  return found;
}

/** Which widget has the focus. */
export class Focus {
  /** False for printed lines, where nothing should look as if it could be used. */
  enabled = true;
  /** The modal on top, if there is one. */
  modal: Slot | undefined = undefined;
  caret: Caret | undefined = undefined;
  /** Set when the focused widget should be scrolled into view after the next layout. */
  reveal = false;
  private focused: Slot | undefined = undefined;
  private readonly screen: Pick<Slot, "inner"> = { inner: undefined };
  private within: Slot[] = [];
  private wanted: Slot | string | undefined = undefined;
  /** What this pass drew: modals, new widgets with `autoFocus`, and whether anything can be focused. */
  private modals: Node[] = [];
  private eager: Node[] = [];
  private anyFocusable = false;
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** The element with the focus: a widget, a scrolling box, or a modal with nothing to focus. */
  get node(): Node | undefined {
    return this.focused?.node;
  }

  /** Starts a pass. */
  begin(): void {
    if (this.modals.length > 0) this.modals = [];
    if (this.eager.length > 0) this.eager = [];
    this.anyFocusable = false;
    this.caret = undefined;
  }

  /** Notes a widget of this pass. */
  register(node: Node): void {
    if (!this.enabled) return;
    if (node.details?.widget?.modal) this.modals.push(node);
    if (!takesFocus(node)) return;
    this.anyFocusable = true;
    if (node.details?.widget?.autoFocus && slotOf(node).born === this.scene.store.pass) this.eager.push(node);
  }

  /** Takes a caret, if its widget has the focus. */
  offerCaret(node: Node, x: number, y: number): void {
    if (closest(node, takesFocus)?.details?.slot?.focused) this.caret = { node, x, y };
  }

  /** Asks for the focus to go to an element, or to whichever this frame draws with an id or label. */
  request(target: Slot | string): void {
    this.wanted = target;
    this.scene.requestFrame();
  }

  /** Ends a frame: a request for something that it did not draw lapses. */
  end(): void {
    this.wanted = undefined;
  }

  /** Whether an element is in the layer that takes input. */
  inTopLayer(node: Node): boolean {
    return modalOf(node)?.details?.slot === this.modal;
  }

  /** Focuses the nearest thing at or around a pressed element that can be focused. */
  press(node: Node): void {
    const target = closest(node, (at) => takesFocus(at) || at.details?.widget?.modal || isScrollStop(at));
    if (target && !target.details?.widget?.modal) this.give(target);
    this.publish();
  }

  /** Moves to the next tab stop, or the one before. */
  step(direction: 1 | -1): void {
    const current = this.node;
    const stops = membersOf(this.modal?.node ?? this.scene.tree.root).filter(
      (node) => node === current || isTabStop(node) || isScrollStop(node),
    );
    const at = current ? stops.indexOf(current) : -1;
    const next = stops.at(at < 0 ? Math.min(direction, 0) : (at + direction) % stops.length);
    if (next) this.give(next);
    this.reveal = true;
    this.publish();
  }

  /** After a pass: honours requests, and finds an heir for what has gone. Returns whether the view must run again. */
  resolve(): boolean {
    if (!this.anyFocusable && this.modals.length === 0 && !this.focused && this.wanted === undefined) return false;
    const modals = this.modals.filter((node) => !isHidden(node));
    this.modal = modals.at(-1)?.details?.slot;
    const eager = this.eager.filter((node) => !isHidden(node));
    for (const node of eager.reverse()) this.give(node);
    const wanted = this.findWanted([...modals.toReversed(), this.scene.tree.root]);
    if (wanted) {
      this.give(wanted);
      this.wanted = undefined;
    }
    const before = this.focused;
    this.repair(this.screen, this.scene.tree.root);
    for (const node of modals) this.repair(slotOf(node), node);
    const changed = this.publish();
    if ((wanted || eager.length > 0) && this.focused !== before) this.reveal = true;
    return changed;
  }

  private findWanted(layers: Node[]): Node | undefined {
    const { wanted } = this;
    if (wanted === undefined) return undefined;
    const members = layers.flatMap((layer) => membersOf(layer));
    const named =
      members.find(({ details }) => details?.slot === wanted || details?.id === wanted) ??
      members.find((node) => takesFocus(node) && node.details?.name === wanted);
    if (!named || takesFocus(named)) return named;
    return membersOf(named).find(takesFocus) ?? (named.spec.scroll ? named : undefined);
  }

  private give(node: Node): void {
    (modalOf(node)?.details?.slot ?? this.screen).inner = slotOf(node);
  }

  private holds(slot: Slot | undefined, layer: Node): boolean {
    const node = slot?.pass === this.scene.store.pass ? slot.node : undefined;
    if (!node || !(node.details?.widget ? takesFocus(node) : node.spec.scroll)) return false;
    return (modalOf(node) ?? this.scene.tree.root) === layer && !isHidden(node);
  }

  private repair(memory: Pick<Slot, "inner">, layer: Node): void {
    if (this.holds(memory.inner, layer)) return;
    const stops = membersOf(layer).filter(isTabStop).map(slotOf);
    // With nothing to move to, a widget that is only disabled or hidden gets the focus back when it returns.
    if (stops.length > 0) memory.inner = this.heir(memory.inner, stops);
  }

  /** A newcomer of the same role in the place of the one that left; else the next; else the one before. */
  private heir(lost: Slot | undefined, stops: Slot[]): Slot {
    const { previous } = this.scene.tree;
    const before = lost ? allSlots(previous) : [];
    const at = lost ? before.indexOf(lost) : -1;
    if (at < 0) return stops[0];
    const remaining = new Set(stops);
    const old = new Set(before);
    const earlier = before.slice(0, at).findLast((slot) => remaining.has(slot));
    const later = before.slice(at + 1).find((slot) => remaining.has(slot));
    const from = earlier ? stops.indexOf(earlier) + 1 : 0;
    const between = stops.slice(from, later ? Math.max(from, stops.indexOf(later)) : undefined);
    return (
      between.find((slot) => slot.role === lost?.role && !old.has(slot)) ?? later ?? between[0] ?? (earlier as Slot)
    );
  }

  /** Writes the focus in force to the slots. Returns whether that changed any. */
  private publish(): boolean {
    const { inner } = this.modal ?? this.screen;
    const focused = this.holds(inner, this.modal?.node ?? this.scene.tree.root) ? inner : this.modal;
    const within: Slot[] = [];
    for (let node = focused?.node; node; node = node.parent) if (node.details?.slot) within.push(node.details.slot);
    if (sameItems(within, this.within)) return false;
    for (const slot of this.within) slot.focused = slot.focusWithin = false;
    for (const slot of within) slot.focusWithin = true;
    if (focused) focused.focused = true;
    this.focused = focused;
    this.within = within;
    return true;
  }
}

/** A box that overflows is a tab stop if nothing in it is, so that the keyboard can scroll it. */
function isScrollStop(node: Node): boolean {
  return !node.details?.widget && node.details?.slot?.scroller?.overflows === true && !membersOf(node).some(takesFocus);
}

function allSlots(root: Node, found: Slot[] = []): Slot[] {
  for (let node = root.first; node; node = node.next) {
    if (node.details?.slot) found.push(node.details.slot);
    allSlots(node, found);
  }
  return found;
}
