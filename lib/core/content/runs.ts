/** Styled text as data: for content that is too long, or too costly, to make elements of in every pass. */

import type { Style } from "../../style/style.ts";
import { hasRightToLeft } from "../../text/bidi.ts";
import { SafePieces } from "../../text/safe.ts";
import { type LineRange, wrapRanges } from "../../text/wrap.ts";
import { type BidiMode, type BidiPlace, placeAfter, placesOf } from "./run-order.ts";

/** A piece of text in one style. */
export interface Run extends Style {
  text: string;
  /** A URL that it links to. */
  link?: string;
  /** Marks it as no part of the text, as a line number or padding is. A copy and `find` pass over it. */
  decoration?: boolean;
  /**
   * On a row's first run of text, if the row continues the one above: what the wrap dropped between the two, such as a
   * space, or `""`. A copy and `find` then take the rows as one line.
   */
  continues?: string;
  /** With {@link continues}: the line is code, so when it is printed the terminal wraps it, and it copies whole. */
  code?: boolean;
  /** How it takes part in right-to-left ordering. `wrapRuns` puts the run's place in its paragraph here. */
  bidi?: BidiMode | BidiPlace;
}

/** The content of `ui.lines`. Only the lines in view are asked for, so there may be millions. */
export interface LineSource {
  /** The width that it would like. */
  readonly width: number;
  /** Set this if a line and its runs are never changed once returned. A line of the same run objects is then not painted again. */
  readonly immutable?: boolean;
  /** How many lines it has at this width. Called in every layout, so keep the answer. */
  height(width: number): number;
  /** One line, at the width last given to {@link height}. What does not fit is clipped. */
  line(index: number, width: number): readonly Run[];
  /**
   * Its text in parts, from the top, at the width last given to {@link height}. With this, `find` counts its matches
   * without asking for every line.
   */
  sections?(width: number): readonly TextSection[];
}

/** Some rows of a {@link LineSource}, from row `top` to the next section. */
export interface TextSection {
  readonly top: number;
  /** What those rows say: unwrapped, and without decoration. If it is left out, the rows are read. */
  readonly text?: string;
}

/** The same runs with their text made safe as if they were one string, so tab stops carry across them. */
function safeRuns(runs: readonly Run[], tabSize?: number): Run[] {
  const pieces = new SafePieces(tabSize);
  return runs.map((run) => {
    const text = pieces.next(run.text);
    return text === run.text ? run : { ...run, text };
  });
}

/** Breaks runs into rows of at most `width` cells, as a paragraph would, and marks each row that `continues` a line. */
export function wrapRuns(runs: readonly Run[], width: number, tabSize?: number): Run[][] {
  const safe = safeRuns(runs, tabSize);
  let index = 0;
  let offset = 0;
  const whole = safe.map(({ text }) => text).join("");
  const ranges = wrapRanges(whole, width);
  const places = hasRightToLeft(whole) ? placesOf(safe) : undefined;
  return ranges.map(({ start, end }, row) => {
    const line: Run[] = [];
    for (; index < safe.length && offset < end; index++) {
      const run = safe[index];
      const skipped = Math.max(0, start - offset);
      const text = run.text.slice(skipped, end - offset);
      const place = places?.[index];
      if (text && place) line.push({ ...run, text, bidi: placeAfter(place, skipped) });
      else if (text) line.push(text.length === run.text.length ? run : { ...run, text });
      if (offset + run.text.length > end) break;
      offset += run.text.length;
    }
    const continues = droppedBefore(whole, ranges, row);
    if (continues !== undefined && line.length > 0) line[0] = { ...line[0], continues };
    return line;
  });
}

/** What a wrap dropped before a row of some text; `undefined` if the row begins a line. */
export function droppedBefore(text: string, ranges: readonly LineRange[], row: number): string | undefined {
  const dropped = row > 0 ? text.slice(ranges[row - 1].end, ranges[row].start) : "\n";
  return dropped.includes("\n") ? undefined : dropped;
}
