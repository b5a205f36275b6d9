/** Identity: what lets focus and state find their element again, though every pass makes its nodes anew. */
import { PLACED, type Rect } from "../../layout/box.ts";
import type { Node } from "../elements/node.ts";
import type { Scroller } from "../elements/scrolling.ts";

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** All that is remembered under one identity. */
export class Slot {
  readonly scope: Slot | undefined;
  readonly role: string;
  readonly name: string;
  /** The passes that first and last drew it. */
  born = -1;
  pass = -1;
  /** Its node in that last pass, if it is an element's. */
  node: Node | undefined = undefined;
  /** Its place in the last layout. */
  rect = NOWHERE;
  focused = false;
  focusWithin = false;
  hovered = false;
  /** What a widget last responded with, or what `state`, `task` and their kin keep. */
  data: unknown = undefined;
  /** Called when it is no longer drawn. */
  dispose: (() => void) | undefined = undefined;
  scroller: Scroller | undefined = undefined;
  /** On a modal: the widget that has the focus within it. */
  inner: Slot | undefined = undefined;
  /** The slots in its scope by name: for each name the first slot of each role. */
  children: Map<string, Slot[]> | undefined = undefined;
  /** On the first of equal slots: the others in order, and how many of them this pass has used. */
  twins: Slot[] | undefined = undefined;
  twinsUsed = 0;

  constructor(scope: Slot | undefined, role: string, name: string) {
    this.scope = scope;
    this.role = role;
    this.name = name;
  }
}

/** The slots of one app. */
export class Store {
  /** The number of the pass that is running, or that ran last. */
  pass = 0;
  private readonly root = new Slot(undefined, "", "");
  private live: Slot[] = [];
  private claimed = 0;

  /** Starts a pass. */
  begin(): void {
    this.pass++;
    this.claimed = 0;
  }

  /** The scope of what is drawn inside `node`: the nearest element with an id, or widget that asks to be one. */
  scopeOf(node: Node | undefined): Slot {
    for (let at = node; at; at = at.parent) {
      if (at.details && (at.details.id || at.details.widget?.scope)) return at.details.slot as Slot;
    }
    return this.root;
  }

  /** The slot for a role and name in a scope. Equal ones are told apart by their order in the pass. */
  claim(scope: Slot, role: string, name: string): Slot {
    const first = this.first(scope, role, name);
    if (first.pass !== this.pass) return this.touch(first);
    first.twins ??= [];
    if (first.twinsUsed === first.twins.length) first.twins.push(new Slot(scope, role, name));
    return this.touch(first.twins[first.twinsUsed++]);
  }

  /** Gives an element its identity. */
  identify(node: Node, role: string, name: string): Slot {
    const slot = this.claim(this.scopeOf(node.parent), role, name);
    const last = slot.node;
    if (last && last.bits & PLACED) {
      const { x, y, width, height } = last;
      const { rect } = slot;
      if (x !== rect.x || y !== rect.y || width !== rect.width || height !== rect.height)
        slot.rect = { x, y, width, height };
    }
    slot.node = node;
    node.ownDetails().slot = slot;
    return slot;
  }

  /** Forgets what the last pass did not draw. */
  sweep(): void {
    if (this.claimed === this.live.length) return;
    const all = this.live;
    this.live = all.filter(({ pass }) => pass === this.pass);
    for (const slot of all) if (slot.pass !== this.pass) this.release(slot);
  }

  private first(scope: Slot, role: string, name: string): Slot {
    scope.children ??= new Map();
    const named = scope.children.get(name);
    if (named) for (const slot of named) if (slot.role === role) return slot;
    const slot = new Slot(scope, role, name);
    if (named) named.push(slot);
    else scope.children.set(name, [slot]);
    return slot;
  }

  private touch(slot: Slot): Slot {
    if (slot.born < 0) {
      slot.born = this.pass;
      this.live.push(slot);
    }
    slot.pass = this.pass;
    slot.twinsUsed = 0;
    this.claimed++;
    return slot;
  }

  private release(slot: Slot): void {
    const siblings = slot.scope?.children;
    const named = siblings?.get(slot.name);
    const first = named?.find(({ role }) => role === slot.role);
    if (first !== slot) {
      if (first?.twins) first.twins.length = first.twinsUsed;
    } else if (named?.length === 1) siblings?.delete(slot.name);
    else named?.splice(named.indexOf(slot), 1);
    slot.node = undefined;
    slot.dispose?.();
  }
}
