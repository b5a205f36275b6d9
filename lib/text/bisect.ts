/**
 * The first whole number from `from` up to `to` that passes a test, or `to` if none does. All that follow the first must
 * pass too. With the rows at which some blocks end, `bisect(0, ends.length, (at) => ends[at] > row)` is a row's block.
 */
export function bisect(from: number, to: number, passes: (at: number) => boolean): number {
  let low = from;
  for (let high = to; low < high; ) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
