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
import { mergeUnderlines, packUnderline, type UnderlineShape } from "../../style/underline.ts";
import { type Node, SET_BG, SET_FG, SET_UNDERLINE_COLOR } from "../elements/node.ts";
import type { Builder } from "./builder.ts";

/** The methods of an element that set how its text looks. */
export abstract class StyleChain {
  /** @internal */
  readonly node: Node;
  /** @internal */
  protected readonly builder: Builder;

  /** @internal Only this class of the chain has fields, so the engine can skip the others' constructors. */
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

  /** Underlined text. A shape, such as `"curly"`, is a plain underline where the terminal is not known to have it. */
  underline(on: boolean | UnderlineShape = true, color?: Color): this {
    this.underlineLook(on, color);
    return this.flag(UNDERLINE, Boolean(on));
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
    this.underlineLook(style.underline, style.underlineColor);
    if (style.fg !== undefined) this.fg(style.fg);
    return style.bg === undefined ? this : this.bg(style.bg);
  }

  /** Makes what has been chained so far a default, which a stylesheet overrides. For widgets. */
  defaults(): this {
    this.node.chained = 0;
    return this;
  }

  private flag(flag: number, on: boolean): this {
    this.node.flags = changeFlag(this.node.flags, flag, on);
    this.node.chained |= flag;
    return this;
  }

  private underlineLook(shape: Style["underline"], color: Color | undefined): void {
    if (typeof shape !== "string" && color === undefined) return;
    const appearance = this.node.ownAppearance();
    appearance.underline = mergeUnderlines(appearance.underline, packUnderline(shape, color));
    if (color !== undefined) this.node.chained |= SET_UNDERLINE_COLOR;
  }
}
