import { TRUNCATE } from "../../layout/box.ts";
import type { Align, Justify } from "../../layout/spec.ts";
import { checkTabSize } from "../../text/safe.ts";
import type { Cut } from "../../text/wrap.ts";
import { SET_GAP, SET_H, SET_MARGIN, SET_PAD, SET_W } from "../elements/node.ts";
import { type Size, toAmount, toCells, toChoice, toLength, toOffset } from "../values.ts";
import { StyleChain } from "./style-chain.ts";

export const ALIGNS: Align[] = ["stretch", "start", "center", "end"];
const JUSTIFIES: Justify[] = ["start", "center", "end", "space-between", "space-around", "space-evenly"];
const CUTS: Cut[] = ["start", "middle", "end"];

/** The methods of an element that set its size, and how its children or its text are laid out. */
export abstract class LayoutChain extends StyleChain {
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
    this.node.set("minW", toLength(size, "minW"));
    return this;
  }

  /** Its greatest width. */
  maxW(size: Size): this {
    this.node.set("maxW", toLength(size, "maxW"));
    return this;
  }

  /** Its least height. */
  minH(size: Size): this {
    this.node.set("minH", toLength(size, "minH"));
    return this;
  }

  /** Its greatest height. */
  maxH(size: Size): this {
    this.node.set("maxH", toLength(size, "maxH"));
    return this;
  }

  /** Takes a share of the space that its siblings leave, whatever its content's size; or with `"content"`, on top of that. */
  grow(share = 1, from?: "content"): this {
    this.node.set("grow", toAmount(share, "grow"));
    if (from) this.node.set("growsFromContent", toChoice(from, ["content"], "grow") === "content");
    return this;
  }

  /** Gives way first when space is short, even if it has a size. With 0 it never does. */
  shrink(share = 1): this {
    this.node.set("shrink", toAmount(share, "shrink"));
    return this;
  }

  /** With `false` it keeps its own size across a parent that stretches its children, as a button does. */
  stretch(on = true): this {
    this.node.set("hugs", !on);
    return this;
  }

  /** Space inside its border: one, two or four values, as in CSS. */
  pad(top: number, right = top, bottom = top, left = right): this {
    this.node.set("padTop", toCells(top, "pad"));
    this.node.set("padRight", toCells(right, "pad"));
    this.node.set("padBottom", toCells(bottom, "pad"));
    this.node.set("padLeft", toCells(left, "pad"));
    this.node.chained |= SET_PAD;
    return this;
  }

  /** Space around it: one, two or four values, as in CSS. They may be negative. */
  margin(top: number, right = top, bottom = top, left = right): this {
    this.node.set("marginTop", toOffset(top, "margin"));
    this.node.set("marginRight", toOffset(right, "margin"));
    this.node.set("marginBottom", toOffset(bottom, "margin"));
    this.node.set("marginLeft", toOffset(left, "margin"));
    this.node.chained |= SET_MARGIN;
    return this;
  }

  /** Space between its children. A grid, or a box that wraps, may have one gap between rows and another between columns. */
  gap(rows: number, columns = rows): this {
    this.node.set("rowGap", toCells(rows, "gap"));
    this.node.set("columnGap", toCells(columns, "gap"));
    this.node.chained |= SET_GAP;
    return this;
  }

  /** Where its children sit across its direction. On text, where the lines sit. */
  align(where: Align): this {
    this.node.set("align", toChoice(where, ALIGNS, "align"));
    return this;
  }

  /** Where its children sit along its direction. */
  justify(where: Justify): this {
    this.node.set("justify", toChoice(where, JUSTIFIES, "justify"));
    return this;
  }

  /** Where it sits across its parent's direction, whatever the parent's `align`. */
  alignSelf(where: Align): this {
    this.node.set("alignSelf", toChoice(where, ALIGNS, "alignSelf"));
    return this;
  }

  /** Lays out a row from the right, or a column from the bottom. Tab and the tree keep the order of the calls. */
  reverse(on = true): this {
    this.node.set("reverse", on);
    return this;
  }

  /** Lets the children of a row or column go on to another line. With `"reverse"` the first line is the last. */
  flexWrap(on: boolean | "reverse" = true): this {
    this.node.set("wrap", typeof on === "string" ? toChoice(on, ["reverse"], "flexWrap") : Boolean(on));
    return this;
  }

  /** With {@link flexWrap}: where the lines sit in a box that is larger than they are. */
  alignContent(where: Justify | "stretch"): this {
    this.node.set("alignContent", toChoice(where, [...JUSTIFIES, "stretch"], "alignContent"));
    return this;
  }

  /**
   * Makes borders that touch one line, with junctions: its own, its children's, and those inside children that have no
   * border. With `false`, on a box inside, that box's children stay apart from each other.
   */
  joinBorders(on = true): this {
    this.node.set("join", Boolean(on));
    return this;
  }

  /** Keeps text on one line. If it does not fit, an ellipsis stands for its end, or its `"start"` or `"middle"`. */
  truncate(cut: boolean | Cut = true): this {
    const { node } = this;
    node.bits = cut ? node.bits | TRUNCATE : node.bits & ~TRUNCATE;
    if (typeof cut === "string" && cut) node.set("cut", toChoice(cut, CUTS, "truncate"));
    return this;
  }

  /** The columns between the tab stops of a text or paragraph; 8 if it is not called. */
  tabSize(columns: number): this {
    this.node.set("tabSize", checkTabSize(columns));
    return this;
  }
}
