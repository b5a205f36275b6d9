/** What few elements have, and that changes how they are painted. */

import type { Canvas } from "../content/canvas.ts";
import type { LineSource, Run } from "../content/runs.ts";
import { type Border, sameBorder } from "./borders.ts";

/** Each pass makes a new one, so that it can be compared with the last. */
export class Appearance {
  border: Border | undefined = undefined;
  /** The shape and colour of its underline, packed; 0 where both are inherited. */
  underline = 0;
  link = "";
  bidi: Run["bidi"] = undefined;
  draw: ((canvas: Canvas) => void) | undefined = undefined;
  source: LineSource | undefined = undefined;
}

/** Whether two are known to paint alike. What a callback or a mutable source of lines will give is never known. */
export function sameAppearance(a: Appearance | undefined, b: Appearance | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.draw || b.draw) return false;
  if (a.source && !(a.source.immutable && b.source?.immutable)) return false;
  return a.underline === b.underline && a.link === b.link && a.bidi === b.bidi && sameBorder(a.border, b.border);
}
