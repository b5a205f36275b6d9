/** The message of a failed assertion on bytes: what was expected, then the frame escaped, in hex, and explained. */

import chalk from "chalk";
import { assertionError } from "./assertion-error.ts";
import { type Explanation, escapeBytes, explanations } from "./explain.ts";
import type { PtyFrame } from "./pty-frame.ts";

/** Of a larger frame, only this much around the place of interest is shown. */
const BYTES_SHOWN = 480;
const BYTES_BEFORE = 160;
const LINES_SHOWN = 60;
const BYTES_A_LINE = 16;

/** Bytes as pairs of hex digits. */
export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(" ");
}

/** The error for a frame that is not as expected. `at` is the byte of most interest. */
export function frameError(expectation: string, frame: PtyFrame, at: number): Error {
  const { raw } = frame;
  if (raw.length === 0)
    return assertionError(`${chalk.red(expectation)}\n\nThe frame is empty: nothing on the screen changed.`);
  const from = raw.length <= BYTES_SHOWN ? 0 : Math.max(0, at - BYTES_BEFORE);
  const pieces: Explanation[] = [];
  let start = 0;
  let end = 0;
  // Whole sequences only, so that the excerpt neither starts nor ends inside one unless that one is itself too long.
  for (const piece of explanations(raw)) {
    end += Buffer.byteLength(piece.raw);
    if (end <= from) start = end;
    else pieces.push(piece);
    if (end > at && raw.length > BYTES_SHOWN && (end >= from + BYTES_SHOWN || pieces.length >= LINES_SHOWN)) break;
  }
  start = Math.max(start, from - BYTES_BEFORE);
  const excerpt = raw.subarray(start, Math.min(end, from + BYTES_SHOWN + BYTES_BEFORE));
  const whole = excerpt.length === raw.length;
  const dump: string[] = [];
  for (let offset = 0; offset < excerpt.length; offset += BYTES_A_LINE) {
    dump.push(
      `${chalk.dim((start + offset).toString(16).padStart(6, "0"))}  ${hex(excerpt.subarray(offset, offset + BYTES_A_LINE))}`,
    );
  }
  const section = (title: string, lines: string[]): string =>
    [chalk.bold(title), ...lines.map((line) => `  ${line}`)].join("\n");
  const extent = whole
    ? `${raw.length} bytes`
    : `bytes ${start} to ${start + excerpt.length} of ${raw.length}; explain() gives all`;
  return assertionError(
    [
      chalk.red(expectation),
      section(`Frame (${extent})`, [`"${escapeBytes(new TextDecoder().decode(excerpt))}"`]),
      section("Hex", dump),
      section(
        "Explained",
        pieces.map(({ shown, meaning }) => `${shown}  ${meaning}`),
      ),
    ].join("\n\n"),
  );
}
