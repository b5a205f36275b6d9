import { compileKeymap, type Keymap } from "../../input/keymap.ts";
import {
  type Align,
  COLUMN,
  FLOATING,
  GRID,
  HIDDEN,
  type Justify,
  type Rect,
  ROW,
  TRUNCATE,
} from "../../layout/box.ts";
import { type Color, packColor } from "../../style/color.ts";
import {
  BOLD,
  changeFlag,
  DIM,
  FLAGS,
  flagChanges,
  INVERSE,
  ITALIC,
  OFF_SHIFT,
  STRIKETHROUGH,
  type Style,
  UNDERLINE,
} from "../../style/style.ts";
import type { BorderKind } from "../../style/stylesheet.ts";
import type { Canvas } from "../content/canvas.ts";
import { BORDER_KINDS, BORDERS } from "../elements/borders.ts";
import {
  closest,
  HAS_BODY,
  type Node,
  SET_BG,
  SET_BORDER,
  SET_BORDER_COLOR,
  SET_FG,
  SET_GAP,
  SET_H,
  SET_MARGIN,
  SET_PAD,
  SET_W,
  type Slot,
  scrollerOf,
} from "../elements/node.ts";
import type { Facts, Floating } from "../elements/traits.ts";
import { declareKeys } from "../input/declare.ts";
import { takesFocus } from "../input/tab-stops.ts";
import type { ScrollOptions, Viewport } from "../state/scroller.ts";
import { type GridColumn, type Size, toAmount, toCells, toChoice, toLength, toOffset, toTracks } from "../values.ts";
import type { Builder } from "./builder.ts";
import type { Body } from "./primitives.ts";

/** Options of `float`. */
export type FloatOptions = Floating<Element>;

const SIDES = ["top", "bottom", "left", "right", "center"];
const ALIGNS: Align[] = ["stretch", "start", "center", "end"];
const JUSTIFIES: Justify[] = ["start", "center", "end", "space-between", "space-around", "space-evenly"];

/** Something drawn in this pass. Its methods return it, so they chain; style and size may be set at any time in the pass. */
export class Element {
  /** @internal */
  readonly node: Node;
  /** @internal */
  protected readonly builder: Builder;

  /** @internal */
  constructor(node: Node, builder: Builder) {
    this.node = node;
    this.builder = builder;
  }

  /** The colour of its text and border. Children inherit it, as they do all styles. */
  fg(color: Color): this {
    this.node.fg = packColor(color);
    this.node.chained |= SET_FG;
    return this;
  }

  /** The colour that fills it. */
  bg(color: Color): this {
    this.node.bg = packColor(color);
    this.node.chained |= SET_BG;
    return this;
  }

  /** Bold text. */
  bold(on = true): this {
    return this.flag(BOLD, on);
  }

  /** Faint text. */
  dim(on = true): this {
    return this.flag(DIM, on);
  }

  /** Italic text. */
  italic(on = true): this {
    return this.flag(ITALIC, on);
  }

  /** Underlined text. */
  underline(on = true): this {
    return this.flag(UNDERLINE, on);
  }

  /** Struck-out text. */
  strikethrough(on = true): this {
    return this.flag(STRIKETHROUGH, on);
  }

  /** Swaps its two colours, over its whole area. It shows even with no colour. */
  inverse(on = true): this {
    return this.flag(INVERSE, on);
  }

  /** Sets several styles at once. */
  style(style: Style): this {
    const { node } = this;
    const changes = flagChanges(style);
    const named = (changes | (changes >> OFF_SHIFT)) & FLAGS;
    node.flags = (node.flags & ~(named | (named << OFF_SHIFT))) | changes;
    node.chained |= named;
    if (style.fg !== undefined) this.fg(style.fg);
    return style.bg === undefined ? this : this.bg(style.bg);
  }

  /** Makes what has been chained so far a default, which a stylesheet overrides. For widgets. */
  defaults(): this {
    this.node.chained = 0;
    return this;
  }

  /** Its width. */
  w(size: Size): this {
    this.node.w = toLength(size, "w");
    this.node.chained |= SET_W;
    return this;
  }

  /** Its height. */
  h(size: Size): this {
    this.node.h = toLength(size, "h");
    this.node.chained |= SET_H;
    return this;
  }

  /** Its least width. */
  minW(size: Size): this {
    this.node.ownSpec().minW = toLength(size, "minW");
    return this;
  }

  /** Its greatest width. */
  maxW(size: Size): this {
    this.node.ownSpec().maxW = toLength(size, "maxW");
    return this;
  }

  /** Its least height. */
  minH(size: Size): this {
    this.node.ownSpec().minH = toLength(size, "minH");
    return this;
  }

  /** Its greatest height. */
  maxH(size: Size): this {
    this.node.ownSpec().maxH = toLength(size, "maxH");
    return this;
  }

  /** Takes a share of the space that its siblings leave, whatever its content's size. */
  grow(share = 1): this {
    this.node.ownSpec().grow = toAmount(share, "grow");
    return this;
  }

  /** Gives way first when space is short, even if it has a size. With 0 it never does. */
  shrink(share = 1): this {
    this.node.ownSpec().shrink = toAmount(share, "shrink");
    return this;
  }

  /** With `false` it keeps its own size across a parent that stretches its children, as a button does. */
  stretch(on = true): this {
    this.node.ownSpec().hugs = !on;
    return this;
  }

  /** Space inside its border: one, two or four values, as in CSS. */
  pad(top: number, right = top, bottom = top, left = right): this {
    const spec = this.node.ownSpec();
    spec.padTop = toCells(top, "pad");
    spec.padRight = toCells(right, "pad");
    spec.padBottom = toCells(bottom, "pad");
    spec.padLeft = toCells(left, "pad");
    this.node.chained |= SET_PAD;
    return this;
  }

  /** Space around it: one, two or four values, as in CSS. They may be negative. */
  margin(top: number, right = top, bottom = top, left = right): this {
    const spec = this.node.ownSpec();
    spec.marginTop = toOffset(top, "margin");
    spec.marginRight = toOffset(right, "margin");
    spec.marginBottom = toOffset(bottom, "margin");
    spec.marginLeft = toOffset(left, "margin");
    this.node.chained |= SET_MARGIN;
    return this;
  }

  /** Space between its children. A grid may have one gap between rows and another between columns. */
  gap(rows: number, columns = rows): this {
    const spec = this.node.ownSpec();
    spec.rowGap = toCells(rows, "gap");
    spec.columnGap = toCells(columns, "gap");
    this.node.chained |= SET_GAP;
    return this;
  }

  /** Where its children sit across its direction. On text, where the lines sit. */
  align(where: Align): this {
    this.node.ownSpec().align = toChoice(where, ALIGNS, "align");
    return this;
  }

  /** Where its children sit along its direction. */
  justify(where: Justify): this {
    this.node.ownSpec().justify = toChoice(where, JUSTIFIES, "justify");
    return this;
  }

  /** Draws a line around it. */
  border(kind: BorderKind = "single"): this {
    const glyphs = BORDERS[toChoice(kind, BORDER_KINDS, "border")];
    this.node.ownDetails().glyphs = glyphs;
    this.node.ownSpec().border = glyphs ? 1 : 0;
    this.node.chained |= SET_BORDER;
    return this;
  }

  /** The colour of its border alone. */
  borderColor(color: Color): this {
    this.node.ownDetails().borderColor = packColor(color);
    this.node.chained |= SET_BORDER_COLOR;
    return this;
  }

  /** A title in its border, which it gets if none was chosen. It is also the box's name in the tree. */
  title(text: string): this {
    const { node } = this;
    const { chained } = node;
    node.ownDetails().title = String(text);
    if (!node.spec.border && !(chained & SET_BORDER)) this.border().node.chained = chained;
    return this;
  }

  /** Lets what overflows be scrolled to, by wheel, keys and scrollbar. */
  scroll(options: ScrollOptions = {}): this {
    const { node } = this;
    const details = node.ownDetails();
    if (!details.scroll) this.builder.pass.scrollingBoxes.push(node);
    details.scroll = options;
    scrollerOf(node)?.configure(options);
    return this;
  }

  /**
   * Marks the matches of a text in all that is drawn inside it, and scrolls to number `current`, counted from 0, whenever
   * either changes. Letter case counts only if the query has a capital.
   */
  find(query: string, current = 0): this {
    const search = { node: this.node, query: String(query ?? ""), current: toOffset(current, "find") };
    this.builder.pass.searches.push(search);
    return this;
  }

  /** How many matches {@link find} has. If the number proves wrong, the view runs again. */
  get matches(): number {
    return this.builder.matchesIn(this.node);
  }

  /** Lifts it out of the layout and over everything else: beside an anchor, or on the screen. */
  float(options: FloatOptions = {}): this {
    const { anchor, side, align } = options;
    if (side) toChoice(side, SIDES, "float");
    if (align) toChoice(align, ALIGNS, "float");
    this.node.ownDetails().float = { ...options, anchor: anchor instanceof Element ? anchor.node : anchor };
    this.node.bits |= FLOATING;
    return this;
  }

  /** Takes it off the screen and out of reach, but keeps the state and tasks within it. */
  hidden(on = true): this {
    this.node.bits = on ? this.node.bits | HIDDEN : this.node.bits & ~HIDDEN;
    return this;
  }

  /** Keeps text on one line, ending in an ellipsis if it does not fit. */
  truncate(on = true): this {
    this.node.bits = on ? this.node.bits | TRUNCATE : this.node.bits & ~TRUNCATE;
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
    node.ownDetails().id = String(name);
    this.builder.identify(node, "", String(name));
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
    if (facts) details.facts = facts;
    return this;
  }

  /** Lays out what the body draws from left to right. */
  row(body: Body): this {
    this.builder.fill(this.node, ROW, body);
    return this;
  }

  /** Lays out what the body draws from top to bottom. */
  col(body: Body): this {
    this.builder.fill(this.node, COLUMN, body);
    return this;
  }

  /** Lays out what the body draws in a number of equal columns, or in those listed, a row at a time. */
  grid(columns: number | readonly GridColumn[], body: Body): this {
    this.node.ownSpec().tracks = toTracks(columns);
    this.builder.fill(this.node, GRID, body);
    return this;
  }

  /** Paints it cell by cell, once its size is known. With no size of its own it grows. */
  draw(paint: (canvas: Canvas) => void): this {
    this.node.ownDetails().draw = paint;
    this.node.ownSpec().fills = true;
    this.node.bits |= HAS_BODY;
    return this;
  }

  /** Shows the real cursor at a cell of its content, while the widget that it is, or is in, has the focus. */
  caret(x: number, y: number): this {
    const caret = { node: this.node, x: toOffset(x, "caret"), y: toOffset(y, "caret") };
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
    return this.slot("rect").rect;
  }

  /** {@link rect}, for a view that draws by it: if this pass's layout gives another size, the view runs again. */
  measure(): Rect {
    const slot = this.slot("measure()");
    this.builder.pass.measured.push(slot);
    return slot.rect;
  }

  /** The position and size of what shows, after {@link scroll}. If they prove wrong, the view runs again. */
  get viewport(): Viewport {
    return this.builder.scrollerFor(this.node);
  }

  private flag(flag: number, on: boolean): this {
    this.node.flags = changeFlag(this.node.flags, flag, on);
    this.node.chained |= flag;
    return this;
  }

  private slot(member: string): Slot {
    const slot = this.node.details?.slot;
    if (slot) return slot;
    throw new Error(`${member} needs an element that can be found again. Write ui.box().id("name").${member}.`);
  }
}
