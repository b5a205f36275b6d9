import { agreedWidth, nextCluster, WIDTH } from "./graphemes.ts";

/** What xterm.js takes as a version of Unicode. */
interface Widths {
  readonly version: string;
  wcwidth(code: number): 1 | 2;
  charProperties(code: number, preceding: number): number;
}

/** Makes xterm.js join and measure graphemes just as layout does, so each is painted whole in its own cells. */
export function createWidths(): Widths {
  /** What the last cell holds: the code of a character that stands alone, or else a cluster. */
  let alone = 0;
  let cluster = "";
  return {
    version: "cellwire",
    wcwidth: (code) => (nextCluster(String.fromCodePoint(code), 0) & WIDTH) as 1 | 2,
    // The answer is the width so far times two, plus one if the code point joins the cell before.
    charProperties(code, preceding) {
      // This runs for every character that is printed, and most need no string.
      const width = agreedWidth(code);
      if (width > 0 && (alone > 0 || preceding === 0)) {
        alone = code;
        return width << 1;
      }
      const character = String.fromCodePoint(code);
      const joined = (alone > 0 ? String.fromCodePoint(alone) : cluster) + character;
      const joins = preceding !== 0 && nextCluster(joined, 0) >>> 2 === joined.length;
      cluster = joins ? joined : character;
      alone = joins || width === 0 ? 0 : code;
      return ((nextCluster(cluster, 0) & WIDTH) << 1) | Number(joins);
    },
  };
}
