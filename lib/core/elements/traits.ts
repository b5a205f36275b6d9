/** What a view can say about an element, beyond its style and size. */

import type { Rect } from "../../layout/box.ts";
import type { Corner, Side } from "../../layout/float.ts";
import type { Align } from "../../layout/spec.ts";

/** What an element says of itself in the tree, besides its role and name. */
export interface Facts {
  /** Plain data: what it holds or shows. */
  value?: unknown;
  /** Whether it is the chosen one, or one of the chosen, among its siblings. */
  selected?: boolean;
  /** Whether it is open, if it can open. */
  expanded?: boolean;
  /** What is wrong with its value. */
  error?: string;
  /** Its value as a person reads it, where `value` is an index or has a format. */
  valueText?: string;
  /** Whether an item is ticked, in a list where several can be. */
  checked?: boolean;
  /** Whether an item cannot be chosen. */
  disabled?: boolean;
  /** On the item that the cursor is on: its place, counted from 1. For a grid's cell, that of its column. */
  position?: number;
  /** With `position`: how many there are, drawn or not. */
  setSize?: number;
  /** With a cell's `position`: the title of its column. */
  column?: string;
  /** In a field: the caret's offset in its text. Accessible output echoes a focused widget that has one. */
  caret?: number;
  /** Whether more of its text is to come. */
  busy?: boolean;
  /** What an empty field shows. */
  placeholder?: string;
}

/** How a widget takes input: the settings of `ui.widget`, with their defaults filled in. */
export interface WidgetTraits {
  readonly set: number;
  readonly disabled: boolean;
  readonly tabStop: boolean;
  readonly focusable: boolean;
  readonly focusOnClick: boolean;
  readonly pointer: boolean;
  readonly wheel: boolean;
  readonly modal: boolean;
  readonly secret: boolean;
  readonly takesAll: boolean;
  readonly hasId: boolean;
}

/** Each trait as a bit of a set. */
export const DISABLED = 1;
export const TAB_STOP = 2;
export const FOCUSABLE = 4;
export const FOCUS_ON_CLICK = 8;
export const POINTER = 16;
export const WHEEL = 32;
export const MODAL = 64;
export const SECRET = 128;
export const TAKES_ALL = 256;
export const HAS_ID = 512;

const knownTraits: WidgetTraits[] = new Array(2 * HAS_ID);

/** The one object for a set of traits. Widgets share it, so that a pass leaves nothing behind for each. */
export function traitsFor(set: number): WidgetTraits {
  knownTraits[set] ??= {
    set,
    disabled: (set & DISABLED) !== 0,
    tabStop: (set & TAB_STOP) !== 0,
    focusable: (set & FOCUSABLE) !== 0,
    focusOnClick: (set & FOCUS_ON_CLICK) !== 0,
    pointer: (set & POINTER) !== 0,
    wheel: (set & WHEEL) !== 0,
    modal: (set & MODAL) !== 0,
    secret: (set & SECRET) !== 0,
    takesAll: (set & TAKES_ALL) !== 0,
    hasId: (set & HAS_ID) !== 0,
  };
  return knownTraits[set];
}

/** Where a floating element goes. `Anchor` is the type of an element to sit beside. */
export interface Floating<Anchor> {
  /** What to sit beside: an element of this pass, an id, `"parent"`, `"caret"`, a cell or a `rect`. If left out, the screen. */
  anchor?: Anchor | "parent" | "caret" | (string & Record<never, never>) | (Pick<Rect, "x" | "y"> & Partial<Rect>);
  /** The anchor's side, `"bottom"` if left out; it flips if there is no room. On the screen, `"center"` if left out. */
  side?: Side;
  /** Where along that side: from `"start"` at an anchor, `"center"` on the screen. `"stretch"` matches its length. */
  align?: Align;
  /** A corner to lie within, in place of `side` and `align`. The anchor is then the parent if left out. */
  corner?: Corner;
  /** Cells to move it by, to the right and down. */
  offset?: { x?: number; y?: number };
  /** Higher layers cover lower ones; within one, the last drawn is on top. Modals are on 1. */
  layer?: number;
  /** Dims everything beneath it. */
  backdrop?: boolean;
}
