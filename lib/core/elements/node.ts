/**
 * An element as data. `ui.text("x").bold()` makes a node and sets a flag on it; layout fills in its place; paint, input
 * routing and the role/name tree only read it.
 */

import type { KeyTable } from "../../input/key-table.ts";
import type { CompiledKeymap } from "../../input/keymap.ts";
import {
  AUTO,
  areaFor,
  type Box,
  contentRect,
  FLOATING,
  HIDDEN,
  insetLeft,
  insetTop,
  intersect,
  PLAIN,
  type Rect,
  Spec,
} from "../../layout/box.ts";
import type { TextBlock } from "../../layout/text.ts";
import { INHERIT } from "../../style/color.ts";
import type { Canvas } from "../content/canvas.ts";
import type { LineSource, Run } from "../content/runs.ts";
import type { Scroller, ScrollOptions } from "../state/scroller.ts";
import type { Slot as SlotOf } from "../state/store.ts";
import type { Border } from "./borders.ts";
import type { Facts, Floating, WidgetTraits } from "./traits.ts";

/** What is remembered of an element from pass to pass. */
export type Slot = SlotOf<Node>;

/** In `Node.bits`, above those of layout: its body has run. */
export const HAS_BODY = 512;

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
  classes = NO_CLASSES;
  title = "";
  border: Border | undefined = undefined;
  /** The shape and colour of its underline, packed; 0 where both are inherited. */
  underline = 0;
  link = "";
  bidi: Run["bidi"] = undefined;
  draw: ((canvas: Canvas) => void) | undefined = undefined;
  source: LineSource | undefined = undefined;
  float: Floating<Node> | undefined = undefined;
  scroll: ScrollOptions | undefined = undefined;
  /** Its identity, if it has focus, pointer or state. */
  slot: Slot | undefined = undefined;
  widget: WidgetTraits | undefined = undefined;
  /** The keys that it asked for in this pass, while the focus was on or in it. */
  keys: string[] | undefined = undefined;
  /** The same, for those that it asked for by `binding`. */
  tables: KeyTable<unknown>[] | undefined = undefined;
  /** Whether it read `typed`, and so takes printable keys and pastes. */
  takesText = false;
  keymap: CompiledKeymap | undefined = undefined;
}

/** One element of one pass. Nodes are made afresh, all with one shape, and die young. */
export class Node implements Box {
  readonly parent: Node | undefined;
  first: this | undefined = undefined;
  last: Node | undefined = undefined;
  next: this | undefined = undefined;
  bits: number;
  text: string;
  fg = INHERIT;
  bg = INHERIT;
  /** The flags that it turns on and off. */
  flags = 0;
  chained = 0;
  w = AUTO;
  h = AUTO;
  spec = PLAIN;
  details: Details | undefined = undefined;
  textWidth = 0;
  block: TextBlock | undefined = undefined;
  naturalWidth = 0;
  naturalHeight = 0;
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  constructor(parent: Node | undefined, kind: number, text: string) {
    this.parent = parent;
    this.bits = kind;
    this.text = text;
  }

  /** Its layout settings, for changing. */
  ownSpec(): Spec {
    if (this.spec === PLAIN) this.spec = new Spec();
    return this.spec;
  }

  /** Its details, for changing. */
  ownDetails(): Details {
    this.details ??= new Details();
    return this.details;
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

/** The modal that a node is, or is in. */
export function modalOf(node: Node | undefined): Node | undefined {
  return closest(node, ({ details }) => details?.widget?.modal);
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
export function contentOrigin({ x, y, spec }: Node): { x: number; y: number } {
  const { scroll } = spec;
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
  return node.spec.scroll && node.details?.slot?.scroller;
}

/** The slots of a node and of the nodes around it, innermost first. */
export function slotsAround(node: Node | undefined): Slot[] {
  const slots: Slot[] = [];
  for (let at = node; at; at = at.parent) if (at.details?.slot) slots.push(at.details.slot);
  return slots;
}

/** The slot that what is drawn inside `node` is remembered under: that of the nearest id, or widget that is a scope. */
export function scopeOf(node: Node | undefined): Slot | undefined {
  for (let at = node; at; at = at.parent) {
    if (at.details && (at.details.id || at.details.widget?.scope)) return at.details.slot;
  }
  return undefined;
}
