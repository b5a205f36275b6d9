/** Reads the quantities that tools print, such as `1.5 GiB`, `2h 30m`, `−$1,200.50` or `40 req/s`, for sorting. */

/**
 * Clues that a value gives about the rest of its column. `1.10` is a decimal, but not beside `1.10.2`; `5m` is minutes,
 * but not beside `900k`.
 */
const VERSION = 1;
const NUMBERED_NAME = 2;
const SURE_QUANTITY = 4;
const SMALL_MULTIPLE = 8;
const CAPITAL_KB = 16;
const EXACT_SIZE = 32;
/** Among a value's clues: its amount depends on how the column is read. */
export const DEPENDS = 64;

/** What a value is as a quantity. */
export interface Quantity {
  /** In bytes, seconds or the like; NaN if the value is no quantity. */
  amount: number;
  /** Whether words that are no unit follow it, as in `3 apples`. */
  worded: boolean;
  clues: number;
}

/** How a column is read where its values could mean two things. */
export interface Reading {
  /** `1.10` and `2` are version numbers. */
  versions: boolean;
  /** `10 tips` is a name, as `2-intro` is. */
  names: boolean;
  /** `m` is a million. */
  millions: boolean;
  /** `MB` is 1,024 `KB`, as it is for tools that print `1010 KB`. */
  binary: boolean;
}

/** How to read a column whose values give these clues between them. */
export function readingOf(clues: number): Reading {
  return {
    versions: (clues & (VERSION | SURE_QUANTITY)) === VERSION,
    names: (clues & (NUMBERED_NAME | SURE_QUANTITY)) === NUMBERED_NAME,
    millions: (clues & SMALL_MULTIPLE) !== 0,
    binary: (clues & (CAPITAL_KB | EXACT_SIZE)) === CAPITAL_KB,
  };
}

/** What a value that is a number already says about its column. */
export const NUMBER_CLUES = SURE_QUANTITY;

const CURRENCY = "(?:(?:[A-Z]{1,2}\\$|[$¢-¥฿\u20a0-\u20c0]|USD|EUR|GBP|JPY|CHF|CNY|CAD|AUD|INR)\\s?)";
const SIGN = "[-+\u2212\u2013]";
/** In turn: 1,200.5 and 1 200,5; 1.200,5; and 1200.5, 1,5 and 1e-3. */
const GROUPED =
  "[1-9]\\d{0,2}(?:(?:,\\d\\d)*(?:,\\d{3})+(?:\\.\\d+)?|(?:[\\s'’_]\\d{3})+(?:[.,]\\d+)?|(?:\\.\\d{3})+,\\d+)";
const UNGROUPED = "(?:\\d+(?:[.,]\\d+)?|\\.\\d+)(?:[eE][-+]?\\d{1,3})?";
const NUMBER = new RegExp(
  `^([~≈<>≤≥]\\s?)?(\\((?=.*\\)$))?(${SIGN})?(${CURRENCY})?(${SIGN})?(?:(${GROUPED})|(${UNGROUPED}))(?!\\d)`,
);
/** A version number or an IP address, and not `1.200.000,50`. */
const THREE_PARTS = /^\d+\.\d+\.\d+(?![\d.]*,\d)/;
const ADDRESS = /^\d+\.\d+\.\d+\.\d/;
/** A unit, what it is per, and any words after it. */
const UNIT = /^\s?([^\s\d/.,:()-]*)(?:\/([A-Za-z]+))?(\s.*)?$/;
const DURATION_PART = /(\d+(?:\.\d+)?)\s?([a-zµμ]+),?\s?/y;
/** `1:02:03.5`, or with days as `ps` prints them, `2-01:02:03`. */
const CLOCK = /(?:(\d+)-(?=\d+:\d+:))?(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)$/y;

const DAY = 86_400;
const DURATIONS: [names: string, seconds: number][] = [
  ["ps", 1e-12],
  ["ns nsec nanosecond", 1e-9],
  ["us µs μs usec microsecond", 1e-6],
  ["ms msec millisecond", 1e-3],
  ["s sec second", 1],
  ["m min minute", 60],
  ["h hr hour", 3600],
  ["d day", DAY],
  ["w wk week", 7 * DAY],
  ["mo month", 30.44 * DAY],
  ["y yr year", 365.25 * DAY],
];
const MONEY_MULTIPLES = new Map(Object.entries({ K: 1e3, M: 1e6, MM: 1e6, B: 1e9, T: 1e12 }));
const PLAIN_UNITS = "% ‰ ° °C °F ℃ ℉ x × dB dBm px pt fps rpm rps qps B byte bytes";
const PREFIXES = { n: 1e-9, µ: 1e-6, μ: 1e-6, u: 1e-6, c: 0.01, m: 0.001, "": 1, k: 1e3, M: 1e6, G: 1e9, T: 1e12 };

interface Unit {
  scale: number;
  /** The scale where the reading is `binary`. */
  binary: number;
  clues: number;
}

let tables: { seconds: Map<string, number>; units: Map<string, Unit> } | undefined;

function makeTables(): NonNullable<typeof tables> {
  const seconds = new Map<string, number>();
  const units = new Map<string, Unit>();
  const add = (names: string, scale: number, clues = 0, binary = scale): void => {
    for (const name of names.split(" ")) units.set(name, { scale, binary, clues });
  };
  for (const [prefix, scale] of Object.entries(PREFIXES)) {
    for (const name of ["Hz", "W", "Wh", "V", "A", "Ah", "J", "Pa", "L"]) add(prefix + name, scale);
    // `m` is also a minute and `g` a gigabyte. With metres and grams scaled to match, both meanings sort rightly.
    add(`${prefix}m`, scale * 60);
    add(`${prefix}g`, scale * 1e9);
  }
  add(PLAIN_UNITS, 1);
  add("bit bits bps", 1 / 8);
  add("bn", 1e9);
  for (const [index, letter] of [..."KMGTPE"].entries()) {
    const small = letter.toLowerCase();
    const [decimal, binary] = [1000 ** (index + 1), 1024 ** (index + 1)];
    add(letter, binary);
    add(`${letter}i ${letter}iB`, binary, EXACT_SIZE);
    add(`${letter}B ${small}b`, decimal, letter === "K" ? CAPITAL_KB : 0, binary);
    add(`${letter}Bps ${letter}Bytes`, decimal);
    add(`${letter}b ${letter}bps ${letter}bit ${letter}bits`, decimal / 8);
    if ("kgt".includes(small)) add(small, decimal, SMALL_MULTIPLE);
  }
  add("kB", 1000, EXACT_SIZE);
  add("kbps kbit kbits", 1000 / 8);
  for (const [names, scale] of DURATIONS)
    for (const name of names.split(" "))
      for (const form of name.length > 1 && !name.endsWith("s") ? [name, `${name}s`] : [name]) seconds.set(form, scale);
  for (const [name, scale] of seconds) add(name, scale);
  return { seconds, units };
}

const TEXT: Quantity = { amount: Number.NaN, worded: false, clues: 0 };
const NAME: Quantity = { ...TEXT, clues: NUMBERED_NAME };
const VERSION_NUMBER: Quantity = { ...TEXT, clues: NUMBERED_NAME | VERSION };

/** What a trimmed line of text is as a quantity. Its clues are the same under any reading. */
export function readQuantity(text: string, reading: Reading): Quantity {
  // No quantity starts with a small letter, and most text does.
  if (text >= "a" && text < "{") return TEXT;
  if (THREE_PARTS.test(text)) return ADDRESS.test(text) ? NAME : VERSION_NUMBER;
  const match = NUMBER.exec(text);
  if (!match) return TEXT;
  const [head, about, bracket, sign, currency, laterSign, grouped, ungrouped] = match;
  const digits = grouped ?? ungrouped;
  const rest = text.slice(head.length, bracket ? -1 : undefined);
  const negative = bracket !== undefined || (sign ?? laterSign ?? "+") !== "+";
  const number = grouped ? ungroup(grouped) : Number(ungrouped.replace(",", "."));
  const isMarked = Boolean(about || bracket || sign || currency || grouped);
  const found =
    rest === ""
      ? undefined
      : (/\d/.test(rest) && readDuration(digits + rest)) || readUnit(number, rest, currency, reading);
  if (rest !== "" && !found) return isMarked ? TEXT : NAME;
  const { amount = number, worded = false, clues = 0 } = found ?? {};
  if (isMarked || (found && !worded))
    return { amount: negative ? -amount : amount, worded, clues: clues | SURE_QUANTITY };
  const isText = reading.versions || (reading.names && (worded || !ungrouped.includes(".")));
  return { amount: isText ? Number.NaN : amount, worded, clues: clues | DEPENDS };
}

function ungroup(digits: string): number {
  // A comma is the decimal mark where something else groups the thousands.
  const hasDecimalComma = /[^\d,].*,/.test(digits);
  return Number(hasDecimalComma ? digits.replace(/[^\d,]/g, "").replace(",", ".") : digits.replace(/[^\d.]/g, ""));
}

/** A clock, or a duration of several parts. */
function readDuration(text: string): Quantity | undefined {
  tables ??= makeTables();
  let amount = 0;
  let parts = 0;
  let at = 0;
  for (; ; parts++) {
    DURATION_PART.lastIndex = at;
    const part = DURATION_PART.exec(text);
    const seconds = part && tables.seconds.get(part[2]);
    if (!part || !seconds) break;
    amount += Number(part[1]) * seconds;
    at += part[0].length;
  }
  CLOCK.lastIndex = at;
  const clock = CLOCK.exec(text);
  if (!clock && (parts < 2 || (at < text.length && text[at - 1] !== " "))) return undefined;
  for (const [index, seconds] of [DAY, 3600, 60, 1].entries()) amount += Number(clock?.[index + 1] ?? 0) * seconds;
  return { amount, worded: !clock && at < text.length, clues: 0 };
}

function readUnit(number: number, rest: string, currency: string | undefined, reading: Reading): Quantity | undefined {
  tables ??= makeTables();
  const [, name, per, words] = UNIT.exec(rest) ?? [];
  const unit = tables.units.get(name);
  if (!unit && !(name === "" && per)) {
    const isMoney = /^\s?[$¢-¥฿\u20a0-\u20c0]$/.test(rest);
    // Words that are no unit must stand apart: `3 apples`, but not `3d-model`.
    if (!isMoney && !per && !/^\s/.test(rest)) return undefined;
    if (!per) return { amount: number, worded: !isMoney, clues: 0 };
  }
  let scale = (reading.binary ? unit?.binary : unit?.scale) ?? 1;
  if (currency) scale = MONEY_MULTIPLES.get(name.toUpperCase()) ?? scale;
  else if (name === "m" && reading.millions) scale = 1e6;
  // Nothing has a part of a byte, so this is billions.
  else if (rest === "B" && !Number.isInteger(number)) scale = 1e9;
  const period = tables.seconds.get(per);
  const worded = words !== undefined || (!unit && !period);
  return { amount: (number * scale) / (period ?? 1), worded, clues: (unit?.clues ?? 0) | DEPENDS };
}
