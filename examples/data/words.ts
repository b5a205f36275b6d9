/** Wording that the browser's parts share. */
import { getSystemErrorMap } from "node:util";

/** As in "1 row" and "2,000 rows". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Why something failed, without a system error's code and path. */
export function reason(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  const words = getSystemErrorMap().get(errno ?? 0)?.[1];
  return words ? `${words[0].toUpperCase()}${words.slice(1)}.` : message;
}
