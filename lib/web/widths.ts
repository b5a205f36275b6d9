import type { IUnicodeVersionProvider } from "@xterm/xterm";
import { nextCluster, WIDTH } from "../app/driver-kit.ts";

/** Makes xterm.js join and measure graphemes just as layout did, so each is painted whole in its own cells. */
export function createWidths(): IUnicodeVersionProvider {
  let cluster = "";
  return {
    version: "cellwire",
    wcwidth: (code) => (nextCluster(String.fromCodePoint(code), 0) & WIDTH) as 1 | 2,
    // The answer is the width so far times two, plus one if the code point joins the cell before.
    charProperties(code, preceding) {
      const character = String.fromCodePoint(code);
      const joined = cluster + character;
      const joins = preceding !== 0 && nextCluster(joined, 0) >>> 2 === joined.length;
      cluster = joins ? joined : character;
      return ((nextCluster(cluster, 0) & WIDTH) << 1) | Number(joins);
    },
  };
}
