/** Dividing whole cells, so that the shares always add up. */
import { bisect } from "../text/bisect.ts";

/** Something that can be made larger or smaller. */
export interface Share {
  size: number;
  min: number;
  max: number;
  weight: number;
}

/**
 * Adds `amount`, which may be negative, to the sizes by weight. Those that would pass a limit stop there, and the
 * others share again. Returns what could not be placed.
 */
export function shareByWeight(shares: Share[], amount: number): number {
  let open = shares;
  let left = amount;
  while (open.length > 0) {
    let weights = 0;
    for (const share of open) weights += share.weight;
    const unit = left / weights;
    const excess = (share: Share): number => {
      const wanted = share.size + unit * share.weight;
      return wanted - Math.max(share.min, Math.min(share.max, wanted));
    };
    let balance = 0;
    let limited = false;
    for (const share of open) {
      const over = excess(share);
      balance += over;
      limited ||= over !== 0;
    }
    if (!limited) {
      // Rounding the running total, rather than each share, is what makes them add up.
      let total = 0;
      for (const share of open) {
        const before = Math.round(total);
        total += unit * share.weight;
        share.size += Math.round(total) - before;
      }
      return 0;
    }
    open = open.filter((share) => {
      const over = excess(share);
      if (over === 0 || over * balance < 0) return true;
      const size = over > 0 ? Math.max(share.max, share.min) : share.min;
      left -= size - share.size;
      share.size = size;
      return false;
    });
  }
  return left;
}

/** Takes `amount` from the largest sizes, levelling them down. Returns what could not be taken. */
export function takeFromLargest(shares: Share[], amount: number): number {
  const saved = (level: number): number => {
    let sum = 0;
    for (const { size, min } of shares) sum += Math.max(0, size - Math.max(level, min));
    return sum;
  };
  // The lowest level that takes no more than is asked for.
  const largest = shares.reduce((most, { size }) => Math.max(most, size), 0);
  const low = bisect(0, largest, (level) => saved(level) <= amount);
  let left = amount - saved(low);
  for (let index = shares.length - 1; index >= 0; index--) {
    const share = shares[index];
    share.size = Math.min(share.size, Math.max(low, share.min));
    if (left > 0 && share.size === low && low > share.min) {
      share.size--;
      left--;
    }
  }
  return left;
}
