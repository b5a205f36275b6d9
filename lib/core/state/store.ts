/**
 * Identity. Every pass writes its elements anew, so the focus, a caret or a scroll position cannot be kept on them. They
 * are kept in slots, and each pass finds a slot again by a scope, a role and a name:
 *
 *     ui.box().id("row 1").row(() => ui.button("Delete"));   // scope "row 1", role "button", name "Delete"
 *     ui.box().id("row 2").row(() => ui.button("Delete"));   // another scope, so another slot
 *
 * A slot that a frame does not claim is dropped, with all that it holds.
 */
import { type Box, isPlaced, type Rect, sameRect } from "../../layout/box.ts";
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
  /** Says that it has changed, so that any cached body that it is in must run again. */
  expire(): void;
}

/** All that is remembered under one identity. `Element` is the type of what is drawn. */
export class Slot<Element extends Box> implements Storage {
  readonly scope: Scope<Element>;
  readonly role: string;
  readonly name: string;
  /** The numbers of the first and the last pass that claimed it. */
  firstPass = -1;
  lastPass = -1;
  /** Its element in that last pass, if it is an element's slot. A later pass may have given the node to another. */
  node: Element | undefined = undefined;
  /** For a widget, how it took input in that pass. */
  traits: object | undefined = undefined;
  /** The element's place in the last layout that was noted, and the pass that was then laid out. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  notedPass = -1;
  /** The slot of the nearest `ui.cached` around it. */
  cache: Slot<Element> | undefined = undefined;
  /** On the slot of a `ui.cached`: whether its body must run again. */
  stale = false;
  /** Whether a slot of another role in its scope has had its name. */
  hasNamesake = false;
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
  /** The first of the equal slots that it is one of. */
  eldest: Slot<Element> = this;
  private successor: Slot<Element> | undefined = undefined;
  private lastRect = NOWHERE;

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

  /** Its place as one object, which stays the same for as long as the place does. */
  get rect(): Rect {
    const { x, y, width, height } = this;
    if (!sameRect(this, this.lastRect)) this.lastRect = { x, y, width, height };
    return this.lastRect;
  }

  expire(): void {
    expire(this.cache);
  }

  /** Moves all that is remembered here to the slot of the element that has taken this one's place. */
  handOver(successor: Slot<Element>): void {
    this.successor = successor;
    successor.focused = this.focused;
    successor.focusWithin = this.focusWithin;
    successor.hovered = this.hovered;
    successor.children = this.children;
    successor.scroller = this.scroller;
    Object.assign(successor, this.rect);
    successor.expire();
  }
}

/** Has the body of a `ui.cached` run again, and so those around it. */
export function expire<Element extends Box>(cache: Slot<Element> | undefined): void {
  for (let at = cache; at; at = at.cache) at.stale = true;
}

/** The slots of one app. */
export class Store<Element extends Box> {
  /** The number of the pass that is running, or that ran last. */
  pass = 0;
  /** The scope of all that is not inside an element with an id. */
  readonly root = new Slot<Element>(new Map(), "", "");
  /** The slots that the pass has claimed, in order. */
  claimed: Slot<Element>[] = [];
  /** The number of the pass that was last laid out, and of the last that made a slot. */
  laidOut = 0;
  lastCreated = 0;
  /** The slot of the `ui.cached` whose body is running. */
  cache: Slot<Element> | undefined = undefined;
  private lastClaimed: Slot<Element>[] = [];
  private live: Slot<Element>[] = [];

  /** Starts a pass. */
  begin(): void {
    this.pass++;
    this.lastClaimed = this.claimed;
    this.claimed = [];
  }

  /** The slot for a role and name under `owner`. Equal ones are told apart by their order in the pass. */
  claim(owner: Slot<Element>, role: string, name: string): Slot<Element> {
    owner.children ??= new Map();
    const { claimed, lastClaimed } = this;
    // A pass mostly claims what the last one did, in the same order, which saves looking it up.
    const guess = claimed.length < lastClaimed.length ? lastClaimed[claimed.length] : undefined;
    const guessed = guess !== undefined && guess.scope === owner.children && guess.role === role && guess.name === name;
    const first = guessed ? guess.eldest : firstIn(owner.children, role, name);
    const slot = first.lastPass === this.pass ? nextTwin(first) : first;
    if (slot.firstPass < 0) {
      slot.firstPass = this.lastCreated = this.pass;
      this.live.push(slot);
    } else this.notePlace(slot);
    slot.lastPass = this.pass;
    slot.twinsClaimed = 0;
    slot.cache = this.cache;
    claimed.push(slot);
    return slot;
  }

  /** Keeps slots for this pass as they are. The caller adds them to {@link claimed}. */
  keep(slots: readonly Slot<Element>[]): void {
    for (const slot of slots) slot.lastPass = this.pass;
  }

  /** Copies to a slot where the last layout put its element, unless that has been done or the layout lacked it. */
  notePlace(slot: Slot<Element>): void {
    const { node } = slot;
    if (node === undefined || slot.notedPass === this.laidOut) return;
    slot.notedPass = this.laidOut;
    if (slot.lastPass < this.laidOut || slot.firstPass > this.laidOut || !isPlaced(node)) return;
    slot.x = node.x;
    slot.y = node.y;
    slot.width = node.width;
    slot.height = node.height;
  }

  /** Drops the slots that the last pass did not claim. */
  sweep(): void {
    if (this.claimed.length === this.live.length) return;
    const all = this.live;
    this.live = all.filter(({ lastPass }) => lastPass === this.pass);
    for (const slot of all) if (slot.lastPass !== this.pass) drop(slot);
  }
}

function firstIn<Element extends Box>(scope: Scope<Element>, role: string, name: string): Slot<Element> {
  const named = scope.get(name);
  if (named) for (const slot of named) if (slot.role === role) return slot;
  const slot = new Slot(scope, role, name);
  if (!named) scope.set(name, [slot]);
  else {
    named.push(slot);
    for (const namesake of named) namesake.hasNamesake = true;
  }
  return slot;
}

function nextTwin<Element extends Box>(first: Slot<Element>): Slot<Element> {
  first.twins ??= [];
  if (first.twinsClaimed === first.twins.length) first.twins.push(new Slot(first.scope, first.role, first.name));
  const twin = first.twins[first.twinsClaimed++];
  twin.eldest = first;
  return twin;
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
