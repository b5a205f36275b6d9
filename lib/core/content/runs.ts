/** Styled text as data: for content that is too long, or too costly, to make elements of in every pass. */
import type { Style } from "../../style/style.ts";
import { SafePieces } from "../../text/safe.ts";
import { wrapRanges } from "../../text/wrap.ts";

/** A piece of text in one style. */
export interface Run extends Style {
  text: string;
  /** A URL that it links to. */
  link?: string;
}

/** The content of `ui.lines`. Only the lines in view are asked for, so there may be millions. */
export interface LineSource {
  /** The width that it would like. */
  readonly width: number;
  /** How many lines it has at this width. Called in every layout, so keep the answer. */
  height(width: number): number;
  /** One line, at the width last given to {@link height}. What does not fit is clipped. */
  line(index: number, width: number): readonly Run[];
}

/** The same runs with their text made safe as if they were one string, so tab stops carry across them. */
export function safeRuns(runs: readonly Run[]): Run[] {
  const pieces = new SafePieces();
  return runs.map((run) => {
    const text = pieces.next(run.text);
    return text === run.text ? run : { ...run, text };
  });
}

/** Breaks runs into lines of at most `width` cells, as a paragraph would. */
export function wrapRuns(runs: readonly Run[], width: number): Run[][] {
  const safe = safeRuns(runs);
  let index = 0;
  let offset = 0;
  return wrapRanges(safe.map(({ text }) => text).join(""), width).map(({ start, end }) => {
    const line: Run[] = [];
    for (; index < safe.length && offset < end; index++) {
      const run = safe[index];
      const text = run.text.slice(Math.max(0, start - offset), end - offset);
      if (text) line.push(text.length === run.text.length ? run : { ...run, text });
      if (offset + run.text.length > end) break;
      offset += run.text.length;
    }
    return line;
  });
}
