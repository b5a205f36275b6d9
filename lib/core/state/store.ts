/**
 * Identity. Every pass makes its elements anew, so the focus, a caret or a scroll position cannot be kept on them. They
 * are kept in slots, and each pass finds a slot again by a scope, a role and a name:
 *
 *     ui.box().id("row 1").row(() => ui.button("Delete"));   // scope "row 1", role "button", name "Delete"
 *     ui.box().id("row 2").row(() => ui.button("Delete"));   // another scope, so another slot
 *
 * A slot that a frame does not claim is dropped, with all that it holds.
 */
import { type Box, PLACED, type Rect } from "../../layout/box.ts";
import type { Scroller } from "./scroller.ts";

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** The slots of one scope: for each name, the first slot of each role. */
type Scope<Element extends Box> = Map<string, Slot<Element>[]>;

/** What `state`, `task` and their like need of a slot. */
export interface Storage {
  readonly name: string;
  /** The value that is kept. On a widget's slot, what the widget last responded with. */
  data: unknown;
  /** Called when the slot is dropped. */
  dispose: (() => void) | undefined;
}

/** All that is remembered under one identity. `Element` is the type of what is drawn. */
export class Slot<Element extends Box> implements Storage {
  readonly scope: Scope<Element>;
  readonly role: string;
  readonly name: string;
  /** The numbers of the first and the last pass that claimed it. */
  firstPass = -1;
  lastPass = -1;
  /** Its element in that last pass, if it is an element's slot. */
  node: Element | undefined = undefined;
  /** The element's place in the last layout. */
  rect = NOWHERE;
  focused = false;
  focusWithin = false;
  hovered = false;
  data: unknown = undefined;
  dispose: (() => void) | undefined = undefined;
  scroller: Scroller | undefined = undefined;
  /** The slots that are remembered under this one. */
  children: Scope<Element> | undefined = undefined;
  /** On the first of several equal slots: the others in order, and how many of them this pass has claimed. */
  twins: Slot<Element>[] | undefined = undefined;
  twinsClaimed = 0;
  private successor: Slot<Element> | undefined = undefined;

  constructor(scope: Scope<Element>, role: string, name: string) {
    this.scope = scope;
    this.role = role;
    this.name = name;
  }

  /** This slot, or the one that it has been handed over to. */
  get current(): Slot<Element> {
    let slot: Slot<Element> = this;
    while (slot.successor) slot = slot.successor;
    return slot;
  }

  /** Moves all that is remembered here to the slot of the element that has taken this one's place. */
  handOver(successor: Slot<Element>): void {
    this.successor = successor;
    successor.focused = this.focused;
    successor.focusWithin = this.focusWithin;
    successor.hovered = this.hovered;
    successor.children = this.children;
    successor.scroller = this.scroller;
    successor.rect = this.node ? rectAfter(this.rect, this.node) : this.rect;
  }
}

/** Where a layout put a box; `known` itself if the box is still there, or was not laid out. */
function rectAfter(known: Rect, box: Box): Rect {
  const { x, y, width, height } = box;
  const same = x === known.x && y === known.y && width === known.width && height === known.height;
  return same || !(box.bits & PLACED) ? known : { x, y, width, height };
}

/** The slots of one app. */
export class Store<Element extends Box> {
  /** The number of the pass that is running, or that ran last. */
  pass = 0;
  /** The scope of all that is not inside an element with an id. */
  readonly root = new Slot<Element>(new Map(), "", "");
  private live: Slot<Element>[] = [];
  private claimed = 0;

  /** Starts a pass. */
  begin(): void {
    this.pass++;
    this.claimed = 0;
  }

  /** The slot for a role and name under `owner`. Equal ones are told apart by their order in the pass. */
  claim(owner: Slot<Element>, role: string, name: string): Slot<Element> {
    owner.children ??= new Map();
    const first = firstIn(owner.children, role, name);
    if (first.lastPass !== this.pass) return this.mark(first);
    first.twins ??= [];
    if (first.twinsClaimed === first.twins.length) first.twins.push(new Slot(owner.children, role, name));
    return this.mark(first.twins[first.twinsClaimed++]);
  }

  /** Claims a slot for an element. */
  identify(owner: Slot<Element>, role: string, name: string, node: Element): Slot<Element> {
    const slot = this.claim(owner, role, name);
    if (slot.node) slot.rect = rectAfter(slot.rect, slot.node);
    slot.node = node;
    return slot;
  }

  /** Drops the slots that the last pass did not claim. */
  sweep(): void {
    if (this.claimed === this.live.length) return;
    const all = this.live;
    this.live = all.filter(({ lastPass }) => lastPass === this.pass);
    for (const slot of all) if (slot.lastPass !== this.pass) drop(slot);
  }

  private mark(slot: Slot<Element>): Slot<Element> {
    if (slot.firstPass < 0) {
      slot.firstPass = this.pass;
      this.live.push(slot);
    }
    slot.lastPass = this.pass;
    slot.twinsClaimed = 0;
    this.claimed++;
    return slot;
  }
}

function firstIn<Element extends Box>(scope: Scope<Element>, role: string, name: string): Slot<Element> {
  const named = scope.get(name);
  if (named) for (const slot of named) if (slot.role === role) return slot;
  const slot = new Slot(scope, role, name);
  if (named) named.push(slot);
  else scope.set(name, [slot]);
  return slot;
}

function drop<Element extends Box>(slot: Slot<Element>): void {
  const named = slot.scope.get(slot.name);
  const first = named?.find(({ role }) => role === slot.role);
  if (first !== slot) {
    if (first?.twins) first.twins.length = first.twinsClaimed;
  } else if (named?.length === 1) slot.scope.delete(slot.name);
  else named?.splice(named.indexOf(slot), 1);
  slot.node = undefined;
  slot.dispose?.();
}
