/** Matching a few typed letters to a label. */
import { foldText } from "./values.ts";

/** How well a label matches, and where: offsets into its folded form. */
export interface Match {
  score: number;
  offsets: number[];
}

/** Finds the letters of `query`, which is folded, in order in `label`. Runs of them and starts of words score best. */
export function fuzzy(query: string, label: string): Match | undefined {
  const text = foldText(label);
  const startsWord = (at: number): boolean =>
    at === 0 || " -_/.:".includes(text[at - 1]) || (label[at] !== text[at] && label[at - 1] === text[at - 1]);
  let best: Match | undefined;
  for (let start = text.indexOf(query[0]); start >= 0; start = text.indexOf(query[0], start + 1)) {
    // Once taking each letter where it next comes, and once where it next starts a word.
    for (const initials of [false, true]) {
      const offsets = [start];
      let score = (startsWord(start) ? 8 : 0) - start / 20 - text.length / 200;
      for (let previous = start; offsets.length < query.length; ) {
        const letter = query[offsets.length];
        const nearest = text.indexOf(letter, previous + 1);
        let at = nearest;
        while (initials && at > previous + 1 && !startsWord(at)) at = text.indexOf(letter, at + 1);
        if (at < 0) at = nearest;
        if (at < 0) break;
        score += at === previous + 1 ? 6 : startsWord(at) ? 5 : -1;
        offsets.push(at);
        previous = at;
      }
      if (offsets.length === query.length) best = best && best.score >= score ? best : { score, offsets };
      else if (!initials) return best;
    }
  }
  return best;
}
