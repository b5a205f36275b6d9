/** Parts stacked from top to bottom, each of some height that depends on the width. */
import { bisect, type Run, type TextSection } from "../api.ts";

/** What is known of the parts at one width. */
interface Fit {
  key: number | string;
  /** The row after each part's last. */
  ends: number[];
  /** The rows of the parts that have been in view. */
  drawn: (readonly Run[][] | undefined)[];
  /** The rows last asked of {@link Stack.recent}, from row `recentTop` on. */
  recent: (readonly Run[])[];
  recentTop: number;
  /** The sections of the parts that have been searched, and how many lie above each part's end. */
  sections: readonly TextSection[];
  sectionEnds: number[];
}

const RECENT_ROWS = 512;

function emptyFit(key: Fit["key"]): Fit {
  return { key, ends: [], drawn: [], recent: [], recentTop: 0, sections: [], sectionEnds: [] };
}

/** Running totals of heights, so that adding a part costs the same however many there are, as does finding a row. */
export class Stack {
  private fit = emptyFit(-1);
  /** A scrolling box tries its content both with and without a scrollbar. */
  private other = emptyFit(-1);

  /** Forgets the parts from `index` on. */
  forget(index: number): void {
    for (const { ends, drawn, recent, recentTop, sectionEnds } of [this.fit, this.other]) {
      if (ends.length > index) ends.length = index;
      recent.length = Math.max(0, Math.min(recent.length, (ends.at(-1) ?? 0) - recentTop));
      if (drawn.length > index) drawn.length = index;
      if (sectionEnds.length > index) sectionEnds.length = index;
    }
  }

  /** The total height of `count` parts. `key` stands for all that their heights depend on. */
  measure(key: number | string, count: number, heightOf: (index: number) => number): number {
    if (this.fit.key !== key) {
      const next = this.other.key === key ? this.other : emptyFit(key);
      this.other = this.fit;
      this.fit = next;
    }
    const { ends } = this.fit;
    let total = ends.length > 0 ? ends[ends.length - 1] : 0;
    while (ends.length < count) {
      total += heightOf(ends.length);
      ends.push(total);
    }
    return total;
  }

  /** The part that holds `row`, as last measured. */
  partAt(row: number): number {
    const { ends } = this.fit;
    return bisect(0, ends.length - 1, (at) => ends[at] > row);
  }

  /** The first row of a part. */
  top(index: number): number {
    return index > 0 ? this.fit.ends[index - 1] : 0;
  }

  /**
   * The text of the parts as last measured. `sectionsOf` counts rows from its part's top. The answer is the same array
   * until a part changes, and the sections above that part stay the same objects.
   */
  sections(sectionsOf: (index: number) => readonly TextSection[]): readonly TextSection[] {
    const { fit } = this;
    const { ends, sectionEnds } = fit;
    const kept = sectionEnds.at(-1) ?? 0;
    if (sectionEnds.length === ends.length && kept === fit.sections.length) return fit.sections;
    const sections = fit.sections.slice(0, kept);
    for (let index = sectionEnds.length; index < ends.length; index++) {
      const own = sectionsOf(index);
      const above = this.top(index);
      // By index, as a first search runs this for every line before the engine has optimised it.
      for (let at = 0; at < own.length; at++) sections.push({ top: above + own[at].top, text: own[at].text });
      sectionEnds.push(sections.length);
    }
    fit.sections = sections;
    return sections;
  }

  /** One row, for parts that are drawn a row at a time. Rows that are asked for in order are kept, as those in view are. */
  recent(row: number, draw: (index: number, row: number) => readonly Run[]): readonly Run[] {
    const { fit } = this;
    let at = row - fit.recentTop;
    if (at < 0 || at > fit.recent.length || at === RECENT_ROWS) [fit.recent, fit.recentTop, at] = [[], row, 0];
    if (at === fit.recent.length) {
      const index = this.partAt(row);
      fit.recent.push(draw(index, row - this.top(index)));
    }
    return fit.recent[at];
  }

  /** One row, for parts that are drawn whole and kept. */
  row(row: number, draw: (index: number) => readonly Run[][]): readonly Run[] {
    const index = this.partAt(row);
    const { drawn } = this.fit;
    // Filled in order, as an array with a large hole turns into a slow dictionary.
    while (drawn.length <= index) drawn.push(undefined);
    drawn[index] ??= draw(index);
    return drawn[index][row - this.top(index)];
  }
}
