import { hasRightToLeft } from "../text/bidi.ts";
import { isPlainAscii, plainWidth } from "../text/graphemes.ts";
import { SafePieces, safeText, widestLine } from "../text/safe.ts";
import { symbols } from "../text/symbols.ts";
import { type Cut, cutPoints, type LineRange, rewrapRanges, wrapRanges } from "../text/wrap.ts";
import {
  type Box,
  insetX,
  KIND,
  NEEDS_FIT,
  NEEDS_MEASURE,
  OUT_OF_FLOW,
  PLACED,
  RIGHT_TO_LEFT,
  TEXT,
  TRUNCATE,
} from "./box.ts";

/** Safe text fitted to one width. */
export interface TextBlock {
  readonly text: string;
  readonly fittedTo: number;
  readonly truncated: boolean;
  readonly ranges: readonly LineRange[];
  /**
   * The text of each range. A truncated line goes on with an ellipsis and the text from {@link tail}, which its range
   * leaves out but its width counts.
   */
  readonly lines: readonly string[];
  readonly cut: Cut | undefined;
  /** Where the text after an ellipsis starts: at the text's end, unless its start or middle was cut. */
  readonly tail: number;
}

const BLOCKS_KEPT = 1024;
const UNITS_KEPT = 1 << 20;

/** Sets a box's `text` to the safe form of `text`, and its `textWidth`: as `~width` if it has several lines. */
export function measureText(box: Box, text: string): number {
  const isAscii = isPlainAscii(text);
  let width = isAscii ? text.length : plainWidth(text);
  box.bits = !isAscii && hasRightToLeft(text) ? box.bits | RIGHT_TO_LEFT : box.bits & ~RIGHT_TO_LEFT;
  if (width >= 0) box.text = text;
  else if (box.bits & TRUNCATE) {
    box.text = safeText(text).replaceAll("\n", " ");
    width = plainWidth(box.text);
  } else {
    box.text = safeText(text);
    width = ~widestLine(box.text);
  }
  box.textWidth = width;
  return width < 0 ? ~width : width;
}

/**
 * Takes in a box's new text without a layout, if it is one line that fits in the old one's place and asks for no other
 * width: a number that ticks, or a cell of a table. Returns false if the box must be laid out.
 */
export function replaceInPlace(box: Box): boolean {
  const { bits, textWidth } = box;
  if ((bits & (KIND | NEEDS_MEASURE | NEEDS_FIT)) !== TEXT || box.block !== undefined || box.spec.scrolls) return false;
  const followsText = box.w < 0;
  // Texts of different lengths seldom have one width, and layout would measure this one again.
  if (followsText && box.given.length !== box.text.length) return false;
  measureText(box, wholeText(box));
  const fits = box.textWidth >= 0 && box.textWidth <= box.fittedWidth - insetX(box);
  return fits && (!followsText || box.textWidth === textWidth);
}

/** Wraps and truncates texts. A box keeps its own lines; those of a text that has moved to another box are in a table. */
export class TextFitter {
  private readonly byText = new Map<string, TextBlock>();
  private units = 0;

  /** Wraps or truncates a measured box's text to `width`, and returns its height. */
  fit(box: Box, width: number): number {
    const { text, textWidth } = box;
    // With no room nothing shows, and a line for every character would only make its neighbours tall.
    if ((textWidth >= 0 && textWidth <= width) || width === 0) {
      box.block = undefined;
      return 1;
    }
    const cut = box.bits & TRUNCATE ? box.spec.cut : undefined;
    let { block } = box;
    if (block?.fittedTo !== width || block.cut !== cut || block.text !== text) {
      block = box.block = cut ? truncate(text, width, cut) : this.wrap(text, width, block);
    }
    return block.lines.length;
  }

  private wrap(text: string, width: number, earlier: TextBlock | undefined): TextBlock {
    const known = this.byText.get(text);
    if (known?.fittedTo === width) return known;
    const comparable = earlier?.fittedTo === width && !earlier.truncated;
    const ranges = comparable ? rewrapRanges(text, width, earlier.text, earlier.ranges) : wrapRanges(text, width);
    const lines: string[] = [];
    for (const { start, end } of ranges) lines.push(text.slice(start, end));
    const block = { text, fittedTo: width, truncated: false, ranges, lines, cut: undefined, tail: text.length };
    if (this.byText.size === BLOCKS_KEPT || this.units > UNITS_KEPT) {
      this.byText.clear();
      this.units = 0;
    }
    this.byText.set(text, block);
    this.units += text.length;
    return block;
  }
}

function truncate(text: string, width: number, cut: Cut): TextBlock {
  const { head, tail } = cutPoints(text, width, cut);
  const line = `${text.slice(0, head)}${symbols("…")}${text.slice(tail)}`;
  const ranges = [{ start: 0, end: head, width: plainWidth(line) }];
  return { text, fittedTo: width, truncated: true, ranges, lines: [line], cut, tail };
}

/** The text of a text or paragraph, with its tabs turned into spaces if it has a tab size of its own. */
export function wholeText(box: Box): string {
  const { tabSize } = box.spec;
  if ((box.bits & KIND) !== TEXT) return joinTexts(box, new SafePieces(tabSize || undefined));
  return tabSize !== 0 && box.given.includes("\t") ? safeText(box.given, 0, tabSize) : box.given;
}

/** The texts inside a paragraph, each made safe in its place, joined. */
function joinTexts(box: Box, pieces: SafePieces): string {
  let joined = "";
  for (let child = box.first; child; child = child.next) {
    // A part has no layout of its own, and needs one should it ever stand alone.
    child.bits = (child.bits & ~PLACED) | NEEDS_MEASURE;
    child.left = child.top = child.width = child.height = 0;
    if (child.bits & OUT_OF_FLOW) continue;
    const isText = (child.bits & KIND) === TEXT;
    child.text = isText ? pieces.next(child.given) : "";
    joined += isText ? child.text : joinTexts(child, pieces);
  }
  return joined;
}
