/** Writes figures for people. */

/** A share as `"42%"`, or a dash if there is none. */
export function percent(share: number | undefined): string {
  return share === undefined || Number.isNaN(share) ? "–" : `${Math.round(share * 100)}%`;
}

/** Bytes as `"512 MiB"` or `"7.8 GiB"`. */
export function size(bytes: number): string {
  return bytes < 2 ** 30 ? `${Math.round(bytes / 2 ** 20)} MiB` : `${(bytes / 2 ** 30).toFixed(1)} GiB`;
}

/** Seconds in their two largest units, as `"3d 4h"` or `"1m 30s"`. */
export function duration(seconds: number): string {
  const amounts = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const first = amounts.findIndex((amount) => amount > 0);
  const parts = amounts.map((amount, unit) => (amount > 0 && unit <= first + 1 ? `${amount}${"dhms"[unit]}` : ""));
  return parts.filter(Boolean).join(" ") || "0s";
}
