/**
 * Where right-to-left text goes in a row of runs. A row may hold several texts, such as a marker and the cells of a
 * table. Each is reordered within its own columns, so nothing else in the row moves.
 */
import { type BidiText, hasRightToLeft, orderRow } from "../../text/bidi.ts";
import { nextCluster, WIDTH } from "../../text/graphemes.ts";
import { safeLine } from "../../text/safe.ts";

/**
 * How some text takes part in right-to-left ordering. `"apart"` is ordered by itself and stays in its place, as a marker
 * or a cell does. `"code"` runs left to right, with only its right-to-left phrases turned. `"off"` is left as it is.
 */
export type BidiMode = "apart" | "code" | "off";
export const BIDI_MODES: BidiMode[] = ["apart", "code", "off"];

/** Where a run starts in a longer text. `wrapRuns` notes this, so that a row is ordered as a part of its paragraph. */
export interface BidiPlace {
  readonly whole: BidiText;
  readonly start: number;
}

/** What ordering reads of a run. */
export interface BidiRun {
  readonly text: string;
  readonly bidi?: BidiMode | BidiPlace;
  readonly decoration?: boolean;
}

/** A grapheme in its place. Columns count from the start of the row. */
export interface PlacedGrapheme {
  /** The index of its run. */
  readonly run: number;
  readonly source: string;
  readonly sourceX: number;
  readonly width: number;
  text: string;
  x: number;
}

/** One text of a row, from left to right. */
export interface OrderedText {
  readonly graphemes: PlacedGrapheme[];
  readonly rightToLeft: boolean;
}

/** Padding, and the lines, shapes and ticks that widgets put beside a text. At the ends of a row they stay put. */
const FURNITURE = /^[ \u2500-\u25ff✓✗]$/;
/** A text that is longer than this in one row is ordered in stretches, so that a frame costs only what is near the view. */
const LONGEST_ROW = 4096;

/** Whether a row may have anything to reorder. */
export function mayReorder(runs: readonly BidiRun[]): boolean {
  for (const { text, bidi } of runs) if (typeof bidi === "object" || hasRightToLeft(text)) return true;
  return false;
}

/** The place of each safe run in the text that it forms with its neighbours; `undefined` where ordering is off. */
export function placesOf(runs: readonly BidiRun[]): (BidiPlace | undefined)[] {
  let open: { text: string; code: [number, number][] } | undefined;
  return runs.map(({ text, bidi, decoration }) => {
    const isSettled = bidi === "off" || typeof bidi === "object";
    const isApart = isSettled || bidi === "apart" || decoration;
    const whole = (isApart ? undefined : open) ?? { text: "", code: [] };
    open = isApart ? undefined : whole;
    if (isSettled) return bidi === "off" ? undefined : bidi;
    const start = whole.text.length;
    whole.text += text;
    // The tokens of one line of code are one stretch.
    if (bidi === "code")
      whole.code.push([
        whole.code.at(-1)?.[1] === start ? (whole.code.pop() as number[])[0] : start,
        whole.text.length,
      ]);
    return { whole, start };
  });
}

/** The place that lies `offset` units further on. */
export function placeAfter({ whole, start }: BidiPlace, offset: number): BidiPlace {
  return { whole, start: start + offset };
}

/** The texts of a row that have something to reorder. Those outside the columns from `left` to `right` may be left out. */
export function orderRuns(runs: readonly BidiRun[], left = 0, right = Infinity): OrderedText[] {
  const safe = runs.map(({ text, bidi, decoration }) => ({ text: safeLine(text), bidi, decoration }));
  const places = placesOf(safe);
  const texts: OrderedText[] = [];
  let row: PlacedGrapheme[] = [];
  let place = places[0];
  let x = 0;
  const close = (next: BidiPlace | undefined): void => {
    const ordered = place && x > left && orderText(row, place);
    if (ordered) texts.push(ordered);
    row = [];
    place = next;
  };
  for (const [run, { text }] of safe.entries()) {
    if (places[run]?.whole !== place?.whole) close(places[run]);
    for (let at = 0; at < text.length; ) {
      if (row.length === LONGEST_ROW) close(places[run] && placeAfter(places[run], at));
      if (row.length === 0 && x >= right) return texts;
      const step = nextCluster(text, at);
      const source = text.slice(at, step >>> 2);
      row.push({ run, source, sourceX: x, width: step & WIDTH, text: source, x });
      x += step & WIDTH;
      at = step >>> 2;
    }
  }
  close(undefined);
  return texts;
}

function orderText(row: PlacedGrapheme[], { whole, start }: BidiPlace): OrderedText | undefined {
  const moves = ({ source }: PlacedGrapheme): boolean => Boolean(whole.editable) || !FURNITURE.test(source);
  const moving = row.slice(row.findIndex(moves), row.findLastIndex(moves) + 1);
  const order =
    moving.length > 0 &&
    orderRow(
      moving.map(({ source }) => source),
      whole,
      start,
    );
  if (!order) return undefined;
  let { x } = moving[0];
  const placed = order.shown.map(({ index, text }) => {
    const grapheme = Object.assign(moving[index], { text, x });
    x += grapheme.width;
    return grapheme;
  });
  return { graphemes: placed, rightToLeft: order.rightToLeft };
}

/** For a row of runs: the column in which each column of its source is shown. One that is left out does not move. */
export function shownColumns(runs: readonly BidiRun[]): (number | undefined)[] {
  const columns: number[] = [];
  for (const text of mayReorder(runs) ? orderRuns(runs) : [])
    for (const { sourceX, x, width } of text.graphemes)
      for (let cell = 0; cell < width; cell++) columns[sourceX + cell] = x + cell;
  return columns;
}
