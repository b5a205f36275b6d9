/** Numbers as people type them, and as a locale writes them. */
import { perLocale, plainText, type Reading, withoutHanDigits } from "./typed-text.ts";

/** Options of `readNumber`. */
export interface ReadNumberOptions {
  /** Whose separators to expect, as `"de"` or `"en-IN"`. If left out, a point is the decimal mark, and `1,234` is an error. */
  locale?: string;
  /** The least that is allowed. */
  min?: number;
  /** The most that is allowed. */
  max?: number;
  /** Allows only whole numbers. */
  integer?: boolean;
}

/** How a locale writes numbers. */
interface Notation {
  decimal: string;
  group?: string;
  /** Writes a number with this many decimals, if there is a locale. */
  format?(value: number, decimals: number): string;
}

/** The most decimals that Intl writes in Node 20. */
const MOST_DECIMALS = 20;

const notationOf = perLocale((tag): Notation => {
  if (!tag) return { decimal: "." };
  const parts = new Intl.NumberFormat(tag).formatToParts(1234567.5);
  const mark = (name: string): string | undefined => parts.find(({ type }) => type === name)?.value;
  const formats: Intl.NumberFormat[] = [];
  return {
    decimal: mark("decimal") ?? ".",
    group: mark("group"),
    format(value, decimals) {
      formats[decimals] ??= new Intl.NumberFormat(tag, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals,
      });
      return formats[decimals].format(value).replace(/\p{Cf}/gu, "");
    },
  };
});

/** The number of digits after the decimal mark that a number needs. */
function decimalsOf(value: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent));
}

/** A number as a locale writes it, padded to `decimals` but never rounded, so that `readNumber` gives it back. */
export function formatNumber(value: number, options: { locale?: string; decimals?: number } = {}): string {
  const { decimal, format } = notationOf(options.locale);
  const needed = decimalsOf(value);
  if (needed > MOST_DECIMALS || !(Math.abs(value) < 1e21)) return String(value).replace(".", decimal);
  const decimals = Math.min(MOST_DECIMALS, Math.max(needed, Math.trunc(options.decimals ?? 0)));
  if (format) return format(value || 0, decimals);
  const plain = String(value);
  if (plain.includes("e") || decimals === needed) return plain;
  return `${plain}${needed ? "" : "."}${"0".repeat(decimals - needed)}`;
}

/** Thousands, or lakhs and crores, with a space for each separator. */
const GROUPED = /^[1-9]\d{0,2}(?: \d{3})+$|^[1-9]\d?(?: \d\d)+ \d{3}$/;
/** Marks that only ever group digits. */
const GROUP_MARKS = /['’ʼ_٬،⹁]/g;
const ARABIC_DECIMAL = "٫";

/**
 * Reads a number as people type it: `1,200.5`, `1.200,5`, `1 200`, `−5`, `١٢` or `2e3`. The locale decides only what the
 * text leaves open. Gives `{ value }`, or `{ error }` with a sentence for the typist.
 */
export function readNumber(text: string, options: ReadNumberOptions = {}): Reading<number> {
  const { locale, min, max, integer } = options;
  const reading = readDigits(withoutHanDigits(plainText(text)), notationOf(locale));
  const { value } = reading;
  if (value === undefined) return reading;
  if (integer && !Number.isInteger(value)) return { error: "Must be a whole number" };
  if (value < (min ?? value)) return { error: `Must be at least ${formatNumber(min as number, { locale })}` };
  if (value > (max ?? value)) return { error: `Must be at most ${formatNumber(max as number, { locale })}` };
  return reading;
}

function readDigits(text: string, notation: Notation): Reading<number> {
  const [, sign, body, exponent = ""] = /^([-+]?) ?(.*?)(e[-+]?\d+)?$/i.exec(text) as RegExpExecArray;
  const spaced = body.replace(GROUP_MARKS, " ");
  const stray = /[^\d., ٫]+/u.exec(spaced)?.[0];
  if (!/\d/.test(spaced)) return { error: "Enter a number" };
  if (stray === "-" || stray === "+") return { error: "A sign goes once, before the number" };
  if (stray) return { error: `"${stray}" is not part of a number` };

  const readings = [".", ",", ARABIC_DECIMAL].map((mark) => withDecimalMark(spaced, mark));
  const possible = [...new Set(readings.filter((digits) => digits !== undefined))];
  if (possible.length === 0) return { error: "The separators are out of place: digits go in groups of three" };
  if (possible.length === 1) return toNumber(sign + possible[0], exponent);

  // What is left is one point or comma before three digits.
  const mark = spaced.includes(".") ? "." : ",";
  const [whole, fraction] = spaced.split(mark);
  if (mark === notation.decimal) return toNumber(`${sign}${whole}.${fraction}`, exponent);
  if (mark === notation.group) return toNumber(sign + whole + fraction, exponent);
  const either = `${whole}${fraction} or ${whole}${notation.decimal}${fraction}`;
  return { error: `"${mark}" could mark thousands or decimals: write ${either}` };
}

/** The digits in JavaScript's notation if `mark` is the decimal mark, or `undefined` if it cannot be. */
function withDecimalMark(text: string, mark: string): string | undefined {
  const [whole, fraction = "", ...more] = text.split(mark);
  if (more.length > 0 || !/^(?:\d{3} )*\d*$/.test(fraction)) return undefined;
  const separators = new Set(whole.match(/\D/g));
  if (separators.size > 1 || separators.has(ARABIC_DECIMAL)) return undefined;
  if (separators.size === 1 && !GROUPED.test(whole.replace(/\D/g, " "))) return undefined;
  return `${whole.replace(/\D/g, "")}.${fraction.replaceAll(" ", "")}`;
}

function toNumber(digits: string, exponent: string): Reading<number> {
  const value = Number(digits + exponent);
  const significant = (text: string): string => /[1-9](?:\d*[1-9])?/.exec(text.replace(/\D/g, ""))?.[0] ?? "";
  if (!Number.isFinite(value)) return { error: "The number is too large" };
  if (value === 0 && significant(digits)) return { error: "The number is too close to zero" };
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER && significant(digits) !== significant(String(value).split("e")[0])) {
    return { error: "The number has too many digits to be kept exactly" };
  }
  return { value: value || 0 };
}

/** A number after some steps. The sum is rounded to the decimals of the two, as 0.1 + 0.2 is not exactly 0.3. */
export function stepped(from: number, step: number, steps: number, integer = false): number {
  const decimals = integer ? 0 : Math.min(100, Math.max(decimalsOf(from), decimalsOf(step)));
  return Number((from + steps * step).toFixed(decimals));
}
