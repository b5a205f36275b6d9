/** Assertions on the bytes of a frame. */
import { colorName, packColor, TOKEN } from "../lib/style/color.ts";
import { type ColorDepth, reduceColor } from "../lib/style/depth.ts";
import { applySgr } from "../lib/style/sgr.ts";
import { FLAG_NAMES, type Style } from "../lib/style/style.ts";
import { packTheme, themes } from "../lib/style/theme.ts";
import { tokenize } from "../lib/text/escapes.ts";
import { escapeBytes } from "./explain.ts";
import { frameError, hex } from "./frame-error.ts";
import type { PtyFrame } from "./pty-frame.ts";

/** Something to look for in a frame. A RegExp is matched against the frame as a string. */
export type Needle = string | Uint8Array | readonly number[] | RegExp;

/** Throws unless the frame holds the needle. */
export function assertEmits(frame: PtyFrame, needle: Needle): void {
  if (find(frame, needle) < 0)
    throw frameError(`Expected the frame to emit ${show(needle)}`, frame, nearest(frame, needle));
}

/** Throws if the frame holds the needle. */
export function assertNotEmits(frame: PtyFrame, needle: Needle): void {
  const at = find(frame, needle);
  if (at >= 0) throw frameError(`Expected the frame not to emit ${show(needle)}, but it does at byte ${at}`, frame, at);
}

/** The byte at which the needle starts, or -1. */
function find(frame: PtyFrame, needle: Needle): number {
  if (!(needle instanceof RegExp)) return Buffer.from(frame.raw).indexOf(bytesOf(needle));
  const text = frame.toString();
  const index = text.search(needle);
  return index < 0 ? -1 : Buffer.byteLength(text.slice(0, index));
}

function bytesOf(needle: Exclude<Needle, RegExp>): Uint8Array {
  if (!needle?.length) throw new TypeError("A needle must be a RegExp, or a string or bytes that are not empty.");
  return typeof needle === "string" ? Buffer.from(needle) : Uint8Array.from(needle);
}

/** Where the needle's longest prefix is in the frame, which is most often where the frame went wrong. */
function nearest(frame: PtyFrame, needle: Needle): number {
  if (needle instanceof RegExp) return 0;
  const haystack = Buffer.from(frame.raw);
  const bytes = bytesOf(needle);
  let at = 0;
  for (let length = 1; length < Math.min(bytes.length, 256); length++) {
    const found = haystack.indexOf(bytes.subarray(0, length), at);
    if (found < 0) break;
    at = found;
  }
  return at;
}

function show(needle: Needle): string {
  if (needle instanceof RegExp) return String(needle).replace(/\p{Cc}/gu, escapeBytes);
  const bytes = bytesOf(needle);
  const start = bytes.subarray(0, 120);
  const more = bytes.length > start.length ? "…" : "";
  return `"${escapeBytes(Buffer.from(start).toString())}${more}" (${hex(start)}${more})`;
}

/** Throws unless the frame writes `text` with every property of `style`. Colours are compared as `depth` shows them. */
export function assertStyled(frame: PtyFrame, text: string, style: Style, depth: ColorDepth): void {
  const names = Object.keys(style) as (keyof Style)[];
  const unknown = names.find((name) => name !== "fg" && name !== "bg" && !FLAG_NAMES.includes(name));
  if (unknown || !text)
    throw new TypeError(`assertStyled() needs some text, and a style of fg, bg, ${FLAG_NAMES.join(", ")}.`);
  const wanted = (name: keyof Style): unknown => {
    if (name !== "fg" && name !== "bg") return style[name];
    const packed = packColor(style[name] ?? "default");
    return colorName(reduceColor(packed >= TOKEN ? packTheme(themes.terminal)[packed - TOKEN] : packed, depth));
  };
  const checks = names.filter((name) => style[name] !== undefined).map((name) => [name, wanted(name)] as const);
  const fits = (found: Style): boolean =>
    checks.every(([name, value]) => (found[name] ?? (name === "fg" || name === "bg" ? "default" : false)) === value);

  const { written, styles } = styledText(frame);
  const seen = new Set<string>();
  for (let at = written.indexOf(text); at >= 0; at = written.indexOf(text, at + 1)) {
    const wrong = styles.slice(at, at + text.length).find((found) => !fits(found));
    if (!wrong) return;
    seen.add(JSON.stringify(wrong));
  }
  const outcome = seen.size > 0 ? `it is ${[...seen].slice(0, 4).join(", or ")}` : "the frame does not write it";
  throw frameError(
    `Expected "${escapeBytes(text)}" to be ${JSON.stringify(style)}, but ${outcome}`,
    frame,
    nearest(frame, text),
  );
}

/** The text that a frame writes, with a line end wherever the cursor jumps, and the style of each UTF-16 unit. */
function styledText(frame: PtyFrame): { written: string; styles: Style[] } {
  let written = "";
  let style: Style = {};
  const styles: Style[] = [];
  // For a cluster whose width terminals disagree on, the encoder writes blanks, moves back, writes the cluster and
  // moves past it. Those moves are not jumps, so only the cluster is kept.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the encoder's own sequences
  const source = frame.toString().replace(/ {1,2}(?:\x08{1,2}|\r|\x1b\[\d+G)([^\x00-\x1f]+)((?:\x1b\[\d+G)?)/g, "$1");
  for (const token of tokenize(source)) {
    const inPlace = token.type === "osc" || (token.type === "csi" && (token.prefix !== "" || token.final === "m"));
    if (token.type === "csi" && token.final === "m") style = applySgr(style, token.parameters);
    if (inPlace) continue;
    written += token.type === "text" ? token.raw : "\n";
    while (styles.length < written.length) styles.push(style);
  }
  return { written, styles };
}
