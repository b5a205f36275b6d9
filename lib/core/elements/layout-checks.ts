/** What is checked once a pass has been laid out. */
import { isPlaced } from "../../layout/box.ts";
import { scrollerOf } from "./node.ts";
import { type Pass, requestPass } from "./pass.ts";

/** Whether the view read a size or a viewport that the layout has since changed. */
export function drewByWrongSize({ measured, scrollingBoxes }: Pass): boolean {
  for (const { node, width, height } of measured) {
    if (node && (node.width !== width || node.height !== height) && isPlaced(node)) return true;
  }
  for (const node of scrollingBoxes) if (scrollerOf(node)?.stale && isPlaced(node)) return true;
  return false;
}

/** Counts the matches of each `find`, and scrolls to the current ones. Returns whether layout must run again. */
export function runSearches(pass: Pass): boolean {
  let moved = false;
  for (const { node, search } of pass.searches) {
    if (search?.update(node)) requestPass(pass, "matches");
    if (search?.reveal()) moved = true;
  }
  return moved;
}

/** Throws if a scrolling box that is being printed whole has been cut at the limit of `most` rows. */
export function checkUnrolled({ scrollingBoxes }: Pass, most: number): void {
  for (const node of scrollingBoxes) {
    const { scroll } = node;
    if (!(scroll && scroll.viewHeight >= most && scroll.contentHeight > most && isPlaced(node))) continue;
    const [rows, limit] = [scroll.contentHeight, most].map((count) => count.toLocaleString("en"));
    throw new RangeError(`${rows} rows are past the limit of ${limit} for one printed box. Print them in parts.`);
  }
}
