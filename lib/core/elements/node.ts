/**
 * An element as data. `ui.text("x").bold()` writes a node and sets a flag on it; layout fills in its place; paint, input
 * routing and the role/name tree only read it.
 *
 * Nodes last from pass to pass. The third child of a box is written over the last pass's third child, whatever that was,
 * and so has at hand what to compare itself with and a layout that may still be right. A node is therefore no identity,
 * and nothing may keep one for a later pass: that is what slots are for.
 */

import type { KeyTable } from "../../input/key-table.ts";
import type { CompiledKeymap } from "../../input/keymap.ts";
import {
  ABSOLUTE,
  areaFor,
  type Box,
  contentRect,
  DECLARED,
  FLOATING,
  FREE_BIT,
  HIDDEN,
  insetLeft,
  insetTop,
  intersect,
  type Rect,
  type ScrollState,
  type Settled,
} from "../../layout/box.ts";
import { AUTO, PLAIN, type Settings, vary } from "../../layout/spec.ts";
import type { TextBlock } from "../../layout/text.ts";
import { INHERIT } from "../../style/color.ts";
import type { LineSource, Run } from "../content/runs.ts";
import type { Scroller, ScrollOptions } from "../state/scroller.ts";
import type { Slot as SlotOf } from "../state/store.ts";
import { Appearance } from "./appearance.ts";
import type { Facts, Floating, WidgetTraits } from "./traits.ts";

/** What is remembered of an element from pass to pass. */
export type Slot = SlotOf<Node>;

/** In `Node.bits`, above those of layout: its body has run. */
export const HAS_BODY = FREE_BIT;
/** Its children belong to a `ui.cached`, and no other element may write over them. */
export const HOLDS_CACHE = FREE_BIT << 1;
/** Since it was last compared: it has been drawn; and, its text or its children are not the same. */
export const DRAWN = FREE_BIT << 2;
export const EDITED = FREE_BIT << 3;
/** It has an immutable source, whose lines are compared one by one before the paint. */
export const RELINED = FREE_BIT << 4;

/** In `Node.chained`, above the style's flags: what else the chain has set, and a stylesheet may therefore not. */
export const SET_FG = 1 << 8;
export const SET_BG = 1 << 9;
export const SET_W = 1 << 10;
export const SET_H = 1 << 11;
export const SET_PAD = 1 << 12;
export const SET_MARGIN = 1 << 13;
export const SET_GAP = 1 << 14;
export const SET_BORDER = 1 << 15;
export const SET_BORDER_COLOR = 1 << 16;
export const SET_UNDERLINE_COLOR = 1 << 17;

const NO_CLASSES: readonly string[] = [];

/** What few elements have. Kept apart, as a frame's cost follows the size of its nodes. */
export class Details {
  id = "";
  role = "";
  name = "";
  facts: Facts | undefined = undefined;
  /** What a widget responded with. It is the value in the tree, unless the facts have one. */
  value: unknown = undefined;
  classes = NO_CLASSES;
  title = "";
  /** Its identity, if it has focus, pointer or state. */
  slot: Slot | undefined = undefined;
  /** Whether what is drawn inside it is remembered under that slot. */
  isScope = false;
  widget: WidgetTraits | undefined = undefined;
  /** The keys that it asked for in this pass, while the focus was on or in it. */
  keys: string[] | undefined = undefined;
  /** The same, for those that it asked for by `binding`. */
  tables: KeyTable<unknown>[] | undefined = undefined;
  /** Whether it read `typed`, and so takes printable keys and pastes. */
  takesText = false;
  keymap: CompiledKeymap | undefined = undefined;
  float: Floating<Node> | undefined = undefined;
  scrollOptions: ScrollOptions | undefined = undefined;
  scroll: ScrollState | undefined = undefined;
  appearance: Appearance | undefined = undefined;
  /** How those two were when the node was last compared. */
  lastScroll: ScrollState | undefined = undefined;
  lastAppearance: Appearance | undefined = undefined;
  /** For an immutable source: its height when it was last painted, and the line on each row of the screen. */
  painted: { height: number; lines: (readonly Run[] | undefined)[] } | undefined = undefined;

  /** Forgets what the last pass said. */
  clear(): void {
    this.id = this.role = this.name = this.title = "";
    this.classes = NO_CLASSES;
    this.isScope = this.takesText = false;
    this.facts = this.value = this.slot = this.widget = this.keys = this.tables = this.keymap = undefined;
    this.float = this.scrollOptions = this.scroll = this.appearance = undefined;
  }
}

/** One element. All nodes have one shape. */
export class Node implements Box {
  parent: Node | undefined;
  first: this | undefined = undefined;
  last: Node | undefined = undefined;
  next: this | undefined = undefined;
  /** The children of the last pass that this one has not written over, from the first on. */
  unused: Node | undefined = undefined;
  bits: number;
  given: string;
  fg = INHERIT;
  bg = INHERIT;
  /** The flags that it turns on and off. */
  flags = 0;
  chained = 0;
  w = AUTO;
  h = AUTO;
  spec = PLAIN;
  details: Details | undefined = undefined;
  /** The object that the view chains its calls on, if that can serve the next pass too. */
  element: object | undefined = undefined;
  /** How it was when it was last compared. */
  lastBits = 0;
  lastFg = INHERIT;
  lastBg = INHERIT;
  lastFlags = 0;
  lastW = AUTO;
  lastH = AUTO;
  lastSpec = PLAIN;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  naturalWidth = 0;
  naturalHeight = 0;
  scrolled = 0;
  settled: Settled | undefined = undefined;
  fittedWidth = 0;
  placedHeight = 0;
  text: string;
  textWidth = 0;
  block: TextBlock | undefined = undefined;

  constructor(parent: Node | undefined, kind: number, text: string) {
    this.parent = parent;
    this.bits = kind | DRAWN | EDITED;
    this.text = this.given = text;
  }

  /** Makes it an element of this pass that has said nothing yet. */
  restart(kind: number, text: string): void {
    const { bits } = this;
    this.bits = (bits & ~(DECLARED | HAS_BODY | HOLDS_CACHE)) | kind | DRAWN;
    if (text !== this.given || this.unused !== undefined) {
      this.given = text;
      this.bits |= EDITED;
    }
    this.unused = bits & HOLDS_CACHE ? undefined : this.first;
    this.first = this.last = this.next = undefined;
    this.fg = this.bg = INHERIT;
    this.flags = this.chained = 0;
    this.w = this.h = AUTO;
    this.spec = PLAIN;
    this.details?.clear();
  }

  /** Adds a child after the others. */
  append(kind: number, text: string): Node {
    let child = this.unused;
    if (child === undefined) child = new Node(this, kind, text);
    else {
      this.unused = child.next;
      child.restart(kind, text);
    }
    if (this.last === undefined) this.first = child as this;
    else this.last.next = child;
    this.last = child;
    return child;
  }

  get x(): number {
    let x = this.left;
    for (let at: Node = this; !(at.bits & ABSOLUTE) && at.parent; x += at.left) at = at.parent;
    return x;
  }

  get y(): number {
    let y = this.top;
    for (let at: Node = this; !(at.bits & ABSOLUTE) && at.parent; y += at.top - at.scrolled) at = at.parent;
    return y;
  }

  get scroll(): ScrollState | undefined {
    return this.details?.scroll;
  }

  get appearance(): Appearance | undefined {
    return this.details?.appearance;
  }

  get source(): LineSource | undefined {
    return this.details?.appearance?.source;
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.spec = vary(this.spec, name, value, this.lastSpec);
  }

  /** Its details, for changing. */
  ownDetails(): Details {
    this.details ??= new Details();
    return this.details;
  }

  /** Its appearance, for changing. */
  ownAppearance(): Appearance {
    const details = this.ownDetails();
    details.appearance ??= new Appearance();
    return details.appearance;
  }
}

/** The nearest of a node and its ancestors that passes a test. */
export function closest(node: Node | undefined, test: (node: Node) => unknown): Node | undefined {
  let at = node;
  while (at && !test(at)) at = at.parent;
  return at;
}

/** The box that a node lies within on the screen: its parent, unless it floats. */
export function container(node: Node): Node | undefined {
  return node.bits & FLOATING ? undefined : node.parent;
}

/** Whether a node, or anything around it, is hidden. */
export function isHidden(node: Node): boolean {
  return closest(node, ({ bits }) => bits & HIDDEN) !== undefined;
}

/** Whether a node is a widget that is disabled. */
export function isDisabled({ details }: Node): boolean {
  return details?.widget?.disabled === true;
}

/** The modal that a node is, or is in. */
export function modalOf(node: Node | undefined): Node | undefined {
  return closest(node, ({ details }) => details?.widget?.modal);
}

/** Whether a node is a float that dims what lies beneath it. */
export function hasBackdrop({ details }: Node): boolean {
  return Boolean(details?.float?.backdrop);
}

/** The part of `rect` that the boxes from `node` outwards let show. */
export function clipTo(node: Node | undefined, rect: Rect): Rect {
  let visible = rect;
  let inner: Node | undefined;
  for (let at = node; at; inner = at, at = container(at)) {
    visible = intersect(visible, inner ? areaFor(at, inner) : contentRect(at));
  }
  return visible;
}

/** Where a node's content starts on the screen, once its scrolling is counted. */
export function contentOrigin(node: Node, x = node.x, y = node.y): { x: number; y: number } {
  const { spec, scroll } = node;
  return {
    x: x + insetLeft(spec) - (scroll?.left ?? 0),
    y: y + insetTop(spec) - (scroll && scroll.rows < 0 ? scroll.top : 0),
  };
}

/** The first selected element within another. */
export function selectedIn(parent: Node): Node | undefined {
  for (let node = parent.first; node; node = node.next) {
    const found = node.details?.facts?.selected ? node : selectedIn(node);
    if (found) return found;
  }
  return undefined;
}

/** The slot of a node that is known to have one: a widget, a box with an id, or a scrolling box after its pass. */
export function slotOf(node: Node): Slot {
  return node.details?.slot as Slot;
}

/** The scroller of a node, if it has one. */
export function scrollerOf(node: Node): Scroller | undefined {
  return node.scroll && node.details?.slot?.scroller;
}

/** The slot of the `ui.cached` that a node is, or is in. */
export function cacheAround(node: Node | undefined): Slot | undefined {
  return closest(node, ({ bits }) => bits & HOLDS_CACHE)?.details?.slot;
}

/** The slots of a node and of the nodes around it, innermost first. */
export function slotsAround(node: Node | undefined): Slot[] {
  const slots: Slot[] = [];
  for (let at = node; at; at = at.parent) if (at.details?.slot) slots.push(at.details.slot);
  return slots;
}

/** The slot that what is drawn inside `node` is remembered under: that of the nearest id, cache or widget that is a scope. */
export function scopeOf(node: Node | undefined): Slot | undefined {
  for (let at = node; at; at = at.parent) {
    if (at.details?.isScope) return at.details.slot;
  }
  return undefined;
}
