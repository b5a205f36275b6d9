/** What the readers of numbers, dates and paths share. */

/** What typed text means, or a sentence for the typist that says what is wrong with it. */
export type Reading<Value> = { value: Value; error?: undefined } | { value?: undefined; error: string };

/** Text without the spaces and the quotes around it that come with a paste. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  return /^["'`‘‚“„«»‹›「].*["'`‘’“”«»‹›」]$/s.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
}

const DIGIT = /\p{Nd}/u;
const HAN_DIGITS = "〇一二三四五六七八九";
const FULL_WIDTH_OFFSET = 0xfee0;

/** Typed text with ASCII digits, dashes and single spaces, and without quotes around it or invisible marks. */
export function plainText(text: string): string {
  return unquote(text.replace(/\p{Cf}/gu, ""))
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/[‐-―−﹣]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Text in which Chinese numerals stand digit for digit. Unicode does not class them as digits. */
export function withoutHanDigits(text: string): string {
  return text.replace(/[〇一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)));
}

/** Unicode keeps the digits of each script in a run from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/**
 * Keeps what `make` works out for each locale, as Intl's objects are slow to make. `make` gets a tag that Intl knows, or
 * `undefined` for no locale. The spelling of `LANG`, as in `de_DE.UTF-8`, will do.
 */
export function perLocale<Value>(make: (tag: string | undefined) => Value): (locale: string | undefined) => Value {
  const kept = new Map<string | undefined, Value>();
  return (locale) => {
    if (!kept.has(locale)) kept.set(locale, make(localeTag(locale)));
    return kept.get(locale) as Value;
  };
}

function localeTag(locale: string | undefined): string | undefined {
  const tag = String(locale ?? "")
    .replace(/[.@].*/, "")
    .replaceAll("_", "-");
  if (["", "C", "POSIX"].includes(tag)) return undefined;
  // For a locale that it lacks, Intl would silently use the machine's.
  if (/^[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(tag) && Intl.NumberFormat.supportedLocalesOf(tag).length > 0) return tag;
  throw new RangeError(`The locale "${locale}" is not known. Write a tag such as "en-GB" or "de".`);
}
