/**
 * The focus. The screen and each modal are layers, and each layer remembers a focus of its own; the top layer's is the one
 * in force. So when a dialog closes, the focus is back on the button that opened it, with no code to put it there.
 */

import { closest, isHidden, modalOf, type Node, type Slot, slotOf, slotsAround } from "../elements/node.ts";
import { emptyPass, type Pass, shownModals } from "../elements/pass.ts";
import { sameItems } from "../state/state.ts";
import { isScrollStop, isTabStop, membersOf, replacementFor, takesFocus } from "./tab-stops.ts";

/** What one layer remembers. */
interface LayerFocus {
  slot: Slot | undefined;
  /** Whether `slot` has the focus only because another widget lost it. */
  standsIn: boolean;
  /** The widgets that lost the focus by being hidden, the latest last. */
  hidden: Slot[];
}

const emptyLayer = (): LayerFocus => ({ slot: undefined, standsIn: false, hidden: [] });

/** Which widget has the focus. */
export class Focus {
  /** The modal that has the input, if there is one. */
  modal: Slot | undefined = undefined;
  /** The slot of the element with the focus: a widget, a scrolling box, or a modal with nothing to focus. */
  slot: Slot | undefined = undefined;
  /** Set when the focused widget should be scrolled into view after the next layout. */
  reveal = false;
  /** Where the focus has been asked to go: to an element, or to whichever has this id or label. */
  wanted: Slot | string | undefined = undefined;
  private readonly screen = emptyLayer();
  private modals = new Map<Slot, LayerFocus>();
  private within: Slot[] = [];
  /** The pass that was last resolved. */
  private pass = emptyPass();

  /** The element with the focus. */
  get node(): Node | undefined {
    return this.slot?.node;
  }

  /** Focuses the nearest thing at or around a pressed element that can be focused. */
  press(node: Node): void {
    const target = closest(node, (at) => takesFocus(at) || at.details?.widget?.modal || isScrollStop(at));
    const widget = target?.details?.widget;
    if (target && (!widget || (widget.focusOnClick && !widget.modal))) this.give(target);
    this.publish();
  }

  /** Moves to the next tab stop, or the one before. */
  step(direction: 1 | -1): void {
    const current = this.node;
    const stops = membersOf(this.modal?.node ?? this.pass.root).filter(
      (node) => node === current || isTabStop(node) || isScrollStop(node),
    );
    const at = current ? stops.indexOf(current) : -1;
    const next = stops.at(at < 0 ? Math.min(direction, 0) : (at + direction) % stops.length);
    if (next) this.give(next);
    this.reveal = true;
    this.publish();
  }

  /**
   * After a pass: honours requests, and moves the focus off what has gone. `modals` are those that may have the input,
   * from the bottom up. While the user is `typing`, the focus does not go back to a widget that is shown again.
   * Returns whether the focus has changed.
   */
  resolve(pass: Pass, modals: Node[], typing: boolean): boolean {
    const before = this.pass;
    this.pass = pass;
    if (!pass.hasWidgets && !this.slot && this.wanted === undefined) return false;
    this.modal = modals.at(-1)?.details?.slot;
    if (this.modals.size > 0) {
      const renamed = [...this.modals].map(([slot, layer]) => [slot.current, layer] as const);
      this.modals = new Map(renamed.filter(([slot]) => slot.lastPass === pass.number));
    }
    const roots = [pass.root, ...modals];
    for (const root of roots) this.noteHidden(this.layerOf(root));

    const isAutoFocused = (node: Node): boolean =>
      slotOf(node).firstPass > before.number && takesFocus(node) && !isHidden(node);
    const autoFocused = pass.autoFocused.filter(isAutoFocused);
    for (const node of autoFocused.reverse()) this.give(node);
    const wanted = this.findWanted();
    if (wanted) {
      this.give(wanted);
      this.wanted = undefined;
    }
    for (const root of roots) this.repair(root, before.slots, typing);

    const old = this.slot;
    const changed = this.publish();
    if ((wanted || autoFocused.length > 0) && this.slot !== old) this.reveal = true;
    return changed;
  }

  /** Ends a frame. A request that it did not meet lapses, as does the claim of a widget that it showed again. */
  end(): void {
    this.wanted = undefined;
    for (const layer of [this.screen, ...this.modals.values()]) {
      if (layer.hidden.length > 0) layer.hidden = layer.hidden.filter(({ node }) => node && isHidden(node));
    }
  }

  private layerOf(node: Node): LayerFocus {
    const modal = modalOf(node)?.details?.slot;
    if (!modal) return this.screen;
    const layer = this.modals.get(modal) ?? emptyLayer();
    this.modals.set(modal, layer);
    return layer;
  }

  private give(node: Node): void {
    const layer = this.layerOf(node);
    layer.slot = slotOf(node);
    layer.standsIn = false;
  }

  /** A slot's element, if the last pass drew it. */
  private drawn(slot: Slot | undefined): Node | undefined {
    return slot?.lastPass === this.pass.number ? slot.node : undefined;
  }

  /** Whether a slot can have the focus of the layer under `root`. */
  private canHold(slot: Slot | undefined, root: Node): boolean {
    const node = this.drawn(slot);
    if (!node || !(node.details?.widget ? takesFocus(node) : node.scroll)) return false;
    return (modalOf(node) ?? this.pass.root) === root && !isHidden(node);
  }

  private noteHidden(layer: LayerFocus): void {
    layer.slot = layer.slot?.current;
    if (layer.hidden.length > 0) layer.hidden = layer.hidden.map((slot) => slot.current);
    const node = layer.standsIn ? undefined : this.drawn(layer.slot);
    if (node && isHidden(node) && !layer.hidden.includes(slotOf(node))) layer.hidden.push(slotOf(node));
  }

  private findWanted(): Node | undefined {
    const wanted = typeof this.wanted === "object" ? this.wanted.current : this.wanted;
    if (wanted === undefined) return undefined;
    const members = [...shownModals(this.pass).toReversed(), this.pass.root].flatMap((box) => membersOf(box));
    const named =
      members.find(({ details }) => details?.slot === wanted || details?.id === wanted) ??
      members.find((node) => takesFocus(node) && node.details?.name === wanted);
    if (!named || takesFocus(named)) return named;
    const inside = membersOf(named).filter(takesFocus);
    const { hidden } = this.layerOf(named);
    return inside.find((node) => hidden.includes(slotOf(node))) ?? inside[0] ?? (named.scroll ? named : undefined);
  }

  private repair(root: Node, oldSlots: readonly Slot[], typing: boolean): void {
    const layer = this.layerOf(root);
    const holds = this.canHold(layer.slot, root);
    const shownAgain = layer.hidden.findLast((slot) => this.canHold(slot, root));
    if (shownAgain && (!holds || (layer.standsIn && !typing))) {
      this.give(shownAgain.node as Node);
      return;
    }
    if (holds) return;
    const stops = membersOf(root).filter(isTabStop).map(slotOf);
    // With nothing to move to, a widget that is only disabled gets the focus back when it is enabled.
    if (stops.length === 0) return;
    layer.standsIn = layer.hidden.length > 0;
    layer.slot = replacementFor(layer.slot, oldSlots, stops);
  }

  /** Writes the focus in force to the slots. Returns whether that changed any. */
  private publish(): boolean {
    const root = this.modal?.node ?? this.pass.root;
    const { slot } = this.layerOf(root);
    const focused = this.canHold(slot, root) ? slot : this.modal;
    const within = slotsAround(focused?.node);
    if (sameItems(within, this.within)) return false;
    for (const { current } of this.within) current.focused = current.focusWithin = false;
    for (const slot of within) slot.focusWithin = true;
    if (focused) focused.focused = true;
    for (const slot of [...this.within, ...within]) slot.current.expire();
    this.slot = focused;
    this.within = within;
    return true;
  }
}
