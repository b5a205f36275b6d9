/** Matching a few typed letters to labels: ranking the labels, and marking the letters in one. */
import { type Context, graphemes } from "../core/index.ts";
import { foldText } from "./values.ts";

/** How well a label matches, and where: offsets into its folded form. */
export interface Match {
  score: number;
  offsets: number[];
}

/** What each thing adds to a score. Whole numbers, so that labels can be grouped by score in place of being sorted. */
const POINTS = { firstStartsWord: 1600, follows: 1200, startsWord: 1000, apart: -200, skipped: -10, length: -1 };
const NO_MATCH = -Infinity;

/** The letters to look for in what someone has typed: without case, accents or spaces. */
export function queryOf(typed: string): string {
  return foldText(typed).replaceAll(" ", "");
}

/** Finds the letters of `query`, which is folded, in order in `label`. Runs of them and starts of words score best. */
export function fuzzy(query: string, label: string): Match | undefined {
  const offsets: number[] = [];
  const score = bestScore(query, label, offsets);
  return score === NO_MATCH ? undefined : { score, offsets };
}

/**
 * The indices of those of `count` labels that match, the best first and equals in their order. An empty query matches all.
 * A label that is `undefined` is left out.
 */
export function rankMatches(query: string, count: number, labelAt: (index: number) => string | undefined): number[] {
  const byScore = new Map<number, number[]>();
  for (let index = 0; index < count; index++) {
    const label = labelAt(index);
    const score = label === undefined ? NO_MATCH : query ? bestScore(query, label) : 0;
    if (score === NO_MATCH) continue;
    const equals = byScore.get(score);
    if (equals) equals.push(index);
    else byScore.set(score, [index]);
  }
  const ranked: number[] = [];
  // `flatMap` takes several times as long.
  for (const [, equals] of [...byScore].sort(([a], [b]) => b - a)) for (const index of equals) ranked.push(index);
  return ranked;
}

/** For `choiceRow`: draws `prefix`, and `label` with its matched letters marked. It is `undefined` if there are none. */
export function markMatch(ui: Context, prefix: string, label: string, query: string): (() => void) | undefined {
  const offsets = query ? fuzzy(query, label)?.offsets : undefined;
  if (!offsets) return undefined;
  return () => {
    ui.text(prefix).bidi("apart");
    let offset = 0;
    for (const letter of graphemes(label)) {
      const text = ui.text(letter);
      if (offsets.includes(offset)) text.fg("primary").bold().underline().class("match").defaults();
      offset += foldText(letter).length;
    }
  };
}

/** The score of the best way to match. It allocates only the folded label, unless it is given `offsets` to fill. */
function bestScore(query: string, label: string, offsets?: number[]): number {
  const text = foldText(label);
  const perfect = POINTS.firstStartsWord + (query.length - 1) * POINTS.follows + text.length * POINTS.length;
  let best = NO_MATCH;
  let bestStart = 0;
  let byInitials = false;
  for (let start = text.indexOf(query[0]); start >= 0; start = text.indexOf(query[0], start + 1)) {
    const most = perfect + start * POINTS.skipped;
    if (best >= most) break;
    const nearest = scoreFrom(query, label, text, start, false);
    if (nearest === NO_MATCH) break;
    const score = nearest === most ? nearest : Math.max(nearest, scoreFrom(query, label, text, start, true));
    if (score <= best) continue;
    best = score;
    bestStart = start;
    byInitials = score > nearest;
  }
  if (offsets && best !== NO_MATCH) scoreFrom(query, label, text, bestStart, byInitials, offsets);
  return best;
}

/** One way to match, from `start`: each letter where it next comes, or with `initials` where it next starts a word. */
function scoreFrom(
  query: string,
  label: string,
  text: string,
  start: number,
  initials: boolean,
  offsets?: number[],
): number {
  let score = start * POINTS.skipped + text.length * POINTS.length;
  if (startsWord(label, text, start)) score += POINTS.firstStartsWord;
  offsets?.push(start);
  for (let index = 1, previous = start; index < query.length; index++) {
    let at = previous + 1;
    if (text.charCodeAt(at) === query.charCodeAt(index)) score += POINTS.follows;
    else {
      const nearest = text.indexOf(query[index], at);
      if (nearest < 0) return NO_MATCH;
      at = nearest;
      while (initials && at >= 0 && !startsWord(label, text, at)) at = text.indexOf(query[index], at + 1);
      if (at < 0) at = nearest;
      score += startsWord(label, text, at) ? POINTS.startsWord : POINTS.apart;
    }
    offsets?.push(at);
    previous = at;
  }
  return score;
}

/** Whether a letter comes first, follows a separator, or is a capital after a small letter. `text` is the folded label. */
function startsWord(label: string, text: string, at: number): boolean {
  if (at === 0) return true;
  const before = text[at - 1];
  if (before === " " || before === "-" || before === "_" || before === "/" || before === "." || before === ":")
    return true;
  return label[at] !== text[at] && label[at - 1] === before;
}
