import { compileKeymap, type Keymap } from "../../input/keymap.ts";
import { ALL_SIDES, COLUMN, FLOATING, GRID, HIDDEN, type Rect, ROW } from "../../layout/box.ts";
import { CURSOR_SHAPES, type CursorShape } from "../../screen/cursor.ts";
import type { Color } from "../../style/color.ts";
import type { BorderColors, BorderGlyphs, BorderKind, BorderSide } from "../../style/stylesheet.ts";
import type { Canvas } from "../content/canvas.ts";
import { BIDI_MODES } from "../content/run-order.ts";
import type { Run } from "../content/runs.ts";
import { Border, type Caption, toGlyphs, toSides } from "../elements/borders.ts";
import {
  cacheAround,
  closest,
  HAS_BODY,
  type Node,
  SET_BORDER,
  SET_BORDER_COLOR,
  type Slot,
  scrollerOf,
  slotOf,
} from "../elements/node.ts";
import type { Facts, Floating } from "../elements/traits.ts";
import { declareKeys } from "../input/declare.ts";
import { takesFocus } from "../input/tab-stops.ts";
import type { Scroller, ScrollOptions, Viewport } from "../state/scroller.ts";
import { type GridColumn, toChoice, toOffset, toTracks } from "../values.ts";
import type { Builder } from "./builder.ts";
import { ALIGNS, LayoutChain } from "./layout-chain.ts";
import type { Body } from "./primitives.ts";

/** Options of `float`. */
export type FloatOptions = Floating<Element>;

/** Options of `border`. */
export interface BorderOptions {
  /** The sides to draw; all four if left out. */
  sides?: BorderSide | readonly BorderSide[];
}

/** The text of a title or footer: a string, whose escapes are dropped, or styled runs. */
export type StyledText = string | Run | readonly Run[];

/** Options of `title` and `footer`. */
export interface TitleOptions {
  /** Where it lies along its line; `"start"` if left out. */
  align?: Caption["align"];
}

const SIDES = ["top", "bottom", "left", "right", "center"];
const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"];
const CAPTION_ALIGNS = ["start", "center", "end"] as const;

/** Something drawn in this pass. Its methods return it, so they chain; style and size may be set at any time in the pass. */
export class Element extends LayoutChain {
  /** @internal Its slot, once it has one. */
  declare own: Slot | undefined;

  /** Draws a line around it, or along some sides: of a kind, or with glyphs of your own. */
  border(kind: BorderKind | BorderGlyphs = "single", options?: BorderOptions): this {
    const glyphs = toGlyphs(kind);
    this.ownBorder().glyphs = glyphs;
    this.node.set("border", !glyphs ? 0 : options?.sides === undefined ? ALL_SIDES : toSides(options.sides));
    this.node.chained |= SET_BORDER;
    return this;
  }

  /** The colour of its border alone, or of some sides: `borderColor({ left: "error" })`. */
  borderColor(color: Color | BorderColors): this {
    this.ownBorder().setColor(color);
    this.node.chained |= SET_BORDER_COLOR;
    return this;
  }

  /** A title in its top border, which it gets if none was chosen. It is also the box's name in the tree. */
  title(text: StyledText, options?: TitleOptions): this {
    const title = this.caption(text, options, "title");
    this.ownBorder().title = title;
    this.node.ownDetails().title = title.plain ?? title.runs.reduce((all, run) => all + run.text, "");
    return this;
  }

  /** The same in its bottom border. */
  footer(text: StyledText, options?: TitleOptions): this {
    this.ownBorder().footer = this.caption(text, options, "footer");
    return this;
  }

  /** Lets what overflows be scrolled to, by wheel, keys and scrollbar. */
  scroll(options: ScrollOptions = {}): this {
    const { node } = this;
    const details = node.ownDetails();
    if (!details.scrollOptions) this.builder.pass.scrollingBoxes.push(node);
    details.scrollOptions = options;
    node.set("scrolls", true);
    scrollerOf(node)?.configure(options);
    if (node.bits & HAS_BODY) this.claimScroller();
    return this;
  }

  /**
   * Marks the matches of a text in all that is drawn inside it, and scrolls to number `current`, counted from 0, whenever
   * either changes. Letter case is ignored.
   */
  find(query: string, current = 0): this {
    const search = { node: this.node, query: String(query ?? ""), current: toOffset(current, "find") };
    this.builder.pass.searches.push(search);
    return this;
  }

  /** How a text or paragraph takes part in right-to-left ordering: `"apart"`, `"code"`, `"off"`, or a run's `bidi`. */
  bidi(mode: Run["bidi"]): this {
    if (mode) this.node.ownAppearance().bidi = typeof mode === "object" ? mode : toChoice(mode, BIDI_MODES, "bidi");
    return this;
  }

  /** How many matches {@link find} has. If the number proves wrong, the view runs again. */
  get matches(): number {
    return this.builder.matchesIn(this.node);
  }

  /** Lifts it out of the layout and over everything else: beside an anchor, in a corner, or on the screen. */
  float(options: FloatOptions = {}): this {
    const { anchor, side, align, corner } = options;
    if (corner) toChoice(corner, CORNERS, "float");
    if (side) toChoice(side, SIDES, "float");
    if (align) toChoice(align, ALIGNS, "float");
    // A cached body would keep the anchor's node, which a later pass may give to another element.
    if (anchor instanceof Element) this.builder.caching.reachInto(cacheAround(anchor.node.parent));
    this.node.ownDetails().float = { ...options, anchor: anchor instanceof Element ? anchor.node : anchor };
    this.node.bits |= FLOATING;
    return this;
  }

  /** Takes it off the screen and out of reach, but keeps the state and tasks within it. */
  hidden(on = true): this {
    this.node.bits = on ? this.node.bits | HIDDEN : this.node.bits & ~HIDDEN;
    return this;
  }

  /** Names it. What is drawn inside is remembered under that name, wherever it moves among its siblings. */
  id(name: string | number): this {
    const { node } = this;
    if (node.bits & HAS_BODY || node.details?.slot) {
      throw new Error(
        `id("${name}") comes too late. Write ui.box().id("${name}").col(body), or for a widget ui.button(label, { id: "${name}" }).`,
      );
    }
    const details = node.ownDetails();
    details.id = String(name);
    details.isScope = details.id !== "";
    this.bind(this.builder.identify(node, "", details.id));
    return this;
  }

  /** Adds classes, for the stylesheet and the tree. */
  class(...names: string[]): this {
    const details = this.node.ownDetails();
    details.classes = details.classes.length === 0 ? names : [...details.classes, ...names];
    return this;
  }

  /** Says what it is in the tree: an ARIA role, a name, and any value or state. */
  role(role: string, name?: string, facts?: Facts): this {
    const details = this.node.ownDetails();
    details.role = role;
    if (name !== undefined) details.name = String(name);
    return facts ? this.facts(facts) : this;
  }

  /** Adds to what it says of itself in the tree. */
  facts(facts: Facts): this {
    const details = this.node.ownDetails();
    details.facts = details.facts ? { ...details.facts, ...facts } : facts;
    return this;
  }

  /** Lays out what the body draws from left to right. */
  row(body: Body): this {
    if (this.node.spec.scrolls) this.claimScroller();
    this.builder.fill(this.node, ROW, body);
    return this;
  }

  /** Lays out what the body draws from top to bottom. */
  col(body: Body): this {
    if (this.node.spec.scrolls) this.claimScroller();
    this.builder.fill(this.node, COLUMN, body);
    return this;
  }

  /** Lays out what the body draws in a number of equal columns, or in those listed, a row at a time. */
  grid(columns: number | readonly GridColumn[], body: Body): this {
    this.node.set("tracks", toTracks(columns, this.node.lastSpec.tracks));
    if (this.node.spec.scrolls) this.claimScroller();
    this.builder.fill(this.node, GRID, body);
    return this;
  }

  /** Paints it cell by cell, once its size is known. With no size of its own it grows. */
  draw(paint: (canvas: Canvas) => void): this {
    this.node.ownAppearance().draw = this.builder.caching.later(paint);
    this.node.set("fills", true);
    this.node.bits |= HAS_BODY;
    return this;
  }

  /**
   * Shows the real cursor at a cell of its content, while the widget that it is, or is in, has the focus. With no `shape`
   * it keeps the user's own.
   */
  caret(x: number, y: number, shape?: CursorShape): this {
    if (shape) toChoice(shape, CURSOR_SHAPES, "caret");
    const caret = { node: this.node, x: toOffset(x, "caret"), y: toOffset(y, "caret"), shape: shape || undefined };
    if (closest(this.node, takesFocus)?.details?.slot?.focused) this.builder.pass.caret = caret;
    return this;
  }

  /** Whether one of these keys was pressed with the focus on or in it, and nothing nearer the focus took it. */
  key(...names: string[]): boolean {
    return declareKeys(this.builder.route, this.slot("key()"), names);
  }

  /** Makes keys stand for other keys while the focus is on or in it: `keymap({ j: "down" })`. The innermost wins. */
  keymap(keymap: Keymap): this {
    const details = this.node.ownDetails();
    if (!details.keymap) this.builder.pass.keymapOwners.push(this.node);
    details.keymap = compileKeymap(keymap);
    return this;
  }

  /** Whether the focus is on or in it. */
  get focusWithin(): boolean {
    return this.slot("focusWithin").focusWithin;
  }

  /** Whether the mouse is over it. */
  get hovered(): boolean {
    return this.slot("hovered").hovered;
  }

  /** Where the last layout put it; all zeros before the first. */
  get rect(): Rect {
    return this.builder.caching.placeOf(this.slot("rect"));
  }

  /** {@link rect}, for a view that draws by it: if this pass's layout gives another size, the view runs again. */
  measure(): Rect {
    const slot = this.slot("measure()");
    this.builder.pass.measured.push(slot);
    return this.builder.caching.placeOf(slot);
  }

  /** The position and size of what shows, after {@link scroll}. If they prove wrong, the view runs again. */
  get viewport(): Viewport {
    if (!this.own?.scroller || (this.node.details?.slot === this.own && !this.node.scroll)) this.claimScroller();
    return this.slot("viewport").scroller as Scroller;
  }

  /** @internal Ties it to a slot. The view may keep it, so it must not stand for whatever its node is in a later pass. */
  bind(slot: Slot): void {
    this.own = slot;
    this.node.element = undefined;
  }

  /** @internal Its slot, for `member` to use. */
  protected slot(member: string): Slot {
    const slot = this.own ?? this.node.details?.slot;
    if (!slot)
      throw new Error(`${member} needs an element that can be found again. Write ui.box().id("name").${member}.`);
    this.builder.caching.reachInto(slot.cache);
    return slot;
  }

  /** A scrolling box claims its slot once no `id` can follow, so that the slots of a pass are in the order of its elements. */
  private claimScroller(): void {
    this.builder.scrollerFor(this.node);
    this.bind(slotOf(this.node));
  }

  private ownBorder(): Border {
    const appearance = this.node.ownAppearance();
    appearance.border ??= new Border(this.builder.focus);
    return appearance.border;
  }

  /** Reads a title or footer, and gives the box a border for it. */
  private caption(text: StyledText, options: TitleOptions | undefined, method: string): Caption {
    const { node } = this;
    const { chained } = node;
    if (!node.spec.border && !(chained & SET_BORDER)) this.border().node.chained = chained;
    const align = options?.align ? toChoice(options.align, CAPTION_ALIGNS, method) : "start";
    return {
      runs: Array.isArray(text) ? text.map(toRun) : [toRun(text)],
      align,
      plain: typeof text === "string" ? text : undefined,
    };
  }
}

/** The element for a node. A plain one is made once, so that a frame which changes little leaves little garbage. */
export function elementOf(node: Node, builder: Builder): Element {
  node.element ??= new Element(node, builder);
  return node.element as Element;
}

function toRun(piece: unknown): Run {
  const run = piece as Run | null | undefined;
  return typeof run?.text === "string" ? run : { text: String(piece) };
}
