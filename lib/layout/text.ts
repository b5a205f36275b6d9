import { hasRightToLeft } from "../text/bidi.ts";
import { isPlainAscii, plainWidth } from "../text/graphemes.ts";
import { SafePieces, safeText, widestLine } from "../text/safe.ts";
import { symbols } from "../text/symbols.ts";
import { type Cut, cutPoints, type LineRange, wrapRanges } from "../text/wrap.ts";
import { type Box, KIND, OUT_OF_FLOW, RIGHT_TO_LEFT, TEXT, TRUNCATE } from "./box.ts";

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

/**
 * Measures and wraps the texts of a tree. A view mostly draws the same strings in the same order as last time, so each
 * is first compared with the one in its place; wrapped text that only moved is found in a small table.
 */
export class TextFitter {
  private readonly sources: string[] = [];
  /** Twice each source's width, and one more if it has right-to-left text. */
  private readonly measures: number[] = [];
  /** The safe form of each source that is not one plain line. */
  private readonly cleaned: (string | undefined)[] = [];
  private readonly blocks: TextBlock[] = [];
  private measured = 0;
  private fitted = 0;
  private readonly byText = new Map<string, TextBlock>();
  private units = 0;

  /** Starts a new tree, letting go of what the last one did not use. */
  begin(): void {
    if (this.measured < this.sources.length)
      this.sources.length = this.measures.length = this.cleaned.length = this.measured;
    if (this.fitted < this.blocks.length) this.blocks.length = this.fitted;
    this.measured = this.fitted = 0;
  }

  /** Makes a box's text safe and sets `textWidth`: negative, as `~width`, until {@link fit} if it has several lines. */
  measure(box: Box): number {
    const index = this.measured++;
    const { text } = box;
    if (index === this.sources.length || this.sources[index] !== text) {
      const isAscii = isPlainAscii(text);
      let width = isAscii ? text.length : plainWidth(text);
      const safe = width < 0 ? safeText(text) : undefined;
      if (safe !== undefined) width = ~widestLine(safe);
      this.sources[index] = text;
      this.measures[index] = (width << 1) | Number(!isAscii && hasRightToLeft(text));
      this.cleaned[index] = safe;
    }
    const measure = this.measures[index];
    if (measure & 1) box.bits |= RIGHT_TO_LEFT;
    const width = measure >> 1;
    box.textWidth = width;
    if (width >= 0) return width;
    box.text = this.cleaned[index] as string;
    if (!(box.bits & TRUNCATE)) return ~width;
    box.text = box.text.replaceAll("\n", " ");
    box.textWidth = plainWidth(box.text);
    return box.textWidth;
  }

  /** Wraps or truncates a measured box's text to `width`, and returns its height. */
  fit(box: Box, width: number): number {
    const { text, textWidth } = box;
    // With no room nothing shows, and a line for every character would only make its neighbours tall.
    if ((textWidth >= 0 && textWidth <= width) || width === 0) {
      box.block = undefined;
      return 1;
    }
    const cut = box.bits & TRUNCATE ? box.spec.extras.cut : undefined;
    const index = this.fitted++;
    let block = index < this.blocks.length ? this.blocks[index] : undefined;
    if (block?.fittedTo !== width || block.cut !== cut || block.text !== text) {
      block = cut ? truncate(text, width, cut) : this.wrap(text, width);
      this.blocks[index] = block;
    }
    box.block = block;
    return block.lines.length;
  }

  private wrap(text: string, width: number): TextBlock {
    const known = this.byText.get(text);
    if (known?.fittedTo === width) return known;
    const ranges = wrapRanges(text, width);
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

/** Turns the tabs of a text or paragraph into spaces, if it has a tab size of its own. */
export function expandTabs(box: Box): void {
  const { tabSize } = box.spec.extras;
  if (tabSize === 0) return;
  if ((box.bits & KIND) !== TEXT) joinTexts(box, new SafePieces(tabSize));
  else if (box.text.includes("\t")) box.text = safeText(box.text, 0, tabSize);
}

/** The texts inside a paragraph, each made safe in its place, joined. */
export function joinTexts(box: Box, pieces = new SafePieces()): string {
  let joined = "";
  for (let child = box.first; child; child = child.next) {
    if (child.bits & OUT_OF_FLOW) continue;
    const isText = (child.bits & KIND) === TEXT;
    if (isText) child.text = pieces.next(child.text);
    joined += isText ? child.text : joinTexts(child, pieces);
  }
  return joined;
}
