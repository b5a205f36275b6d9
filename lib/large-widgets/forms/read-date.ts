/** Dates as people type them, and as a locale writes them. */
import { type DateWords, dateWordsOf, dayFormat, wordsOf } from "./date-words.ts";
import { addDays, dayOf, daysIn, isDay, localToday, timeOf } from "./days.ts";
import { perLocale, plainText, type Reading } from "./typed-text.ts";

/** Options of `readDate`. Days are ISO text, as `"2027-01-02"`. */
export interface ReadDateOptions {
  /** Whose order and month names to expect, as `"en-GB"`. If left out, `01/02/2027` is an error. */
  locale?: string;
  /** The earliest day that is allowed. */
  min?: string;
  /** The latest day that is allowed. */
  max?: string;
  /** The day that "today" means. If left out, the day on the user's clock. */
  today?: string;
}

/** Throws unless each of these values is a day or is left out. */
export function checkDays(days: Record<string, unknown>): void {
  for (const [name, day] of Object.entries(days)) {
    if (day === undefined || isDay(day)) continue;
    const what = day instanceof Date ? "a Date, whose day depends on the time zone" : `"${day}"`;
    throw new TypeError(`A date's ${name} is ${what}. Write ISO text, as "2027-01-02".`);
  }
}

const formatOf = perLocale((tag) => tag && dayFormat(tag, { day: "numeric", month: "short", year: "numeric" }));

/** A day as a locale writes it. It stays ISO text with no locale, or where the locale's form would not read back. */
export function formatDate(day: string, { locale }: { locale?: string } = {}): string {
  checkDays({ value: day });
  const format = formatOf(locale);
  const text = format ? format.format(timeOf(day)).replace(/\p{Cf}/gu, "") : day;
  return text === day || readDate(text, { locale }).value === day ? text : day;
}

/**
 * Reads a date as people type it: `2027-1-2`, `2 jan 2027`, `January 2nd, 2027`, `2.1.2027` or `today`. Gives `{ value }`
 * with its ISO text, or `{ error }` with a sentence for the typist.
 */
export function readDate(text: string, options: ReadDateOptions = {}): Reading<string> {
  const { locale, min, max, today } = options;
  checkDays({ min, max, today });
  const reading = readDay(plainText(text), dateWordsOf(locale), today);
  const { value } = reading;
  if (value && min && value < min) return { error: `Must be ${formatDate(min, options)} or later` };
  if (value && max && value > max) return { error: `Must be ${formatDate(max, options)} or earlier` };
  return reading;
}

const MONTHS = "January February March April May June July August September October November December".split(" ");
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

function readDay(text: string, known: DateWords, today: string | undefined): Reading<string> {
  const words = wordsOf(text);
  const numbers: string[] = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const near = numbers.length === 0 ? known.nearDays.get(words.join(" ")) : undefined;
  if (near !== undefined) return { value: addDays(today ?? localToday(), near) };
  if (/\d:\d/.test(text)) return { error: "Leave out the time" };

  const { month, weekday, unknown } = readWords(words, known, numbers.length < 3);
  if (unknown) return { error: `"${unknown}" is not ${month ? "part of a date" : "the name of a month"}` };
  const needed = month ? 2 : 3;
  const yearAt = numbers.findIndex((digits) => digits.length === 4);
  if (yearAt < 0 && numbers.length === needed - 1) return { error: "Add the year" };
  if (numbers.length !== needed) return { error: "Enter a day, a month and a year" };
  if (yearAt < 0) return { error: "Write the year with four digits" };
  const year = Number(numbers[yearAt]);
  const [one, other] = numbers.toSpliced(yearAt, 1).map(Number);
  if (month) return checked(year, month, one, weekday);
  if (yearAt === 0) return checked(year, one, other, weekday);
  if (yearAt === 1) return { error: "Write the year first or last" };

  const [dayFirst, monthFirst] = [checked(year, other, one, weekday), checked(year, one, other, weekday)];
  if (one > 12 !== other > 12) return one > 12 ? dayFirst : monthFirst;
  if (known.first) return known.first === "day" ? dayFirst : monthFirst;
  if (!dayFirst.value || !monthFirst.value || one === other) return monthFirst.value ? monthFirst : dayFirst;
  const either = `${one} ${MONTHS[other - 1].slice(0, 3)} or ${other} ${MONTHS[one - 1].slice(0, 3)}`;
  return { error: `Could be ${either}: write the month's name` };
}

/** The month and the day of the week that some words name, and the first word that means nothing. */
function readWords(
  words: string[],
  { months, weekdays, fillers }: DateWords,
  lacksMonth: boolean,
): { month?: number; weekday?: number; unknown?: string } {
  let rest = ` ${words.join(" ")} `;
  const take = (names: Map<string, number>): number | undefined => {
    const found = [...names.keys()].filter((name) => rest.includes(` ${name} `));
    // The name that ends last, and then the longest: Spanish "mar" is Tuesday before a month, and March by itself.
    const end = (name: string): number => rest.lastIndexOf(` ${name} `) + name.length;
    const [name] = found.sort((a, b) => end(b) - end(a) || b.length - a.length);
    if (name) rest = rest.replace(` ${name} `, " ");
    return names.get(name);
  };
  const takeShortened = (names: Map<string, number>): number | undefined => {
    for (const word of rest.split(" ").filter((one) => one.length >= 3 && !fillers.has(one))) {
      const meanings = new Set([...names].filter(([name]) => name.startsWith(word)).map(([, number]) => number));
      if (meanings.size !== 1) continue;
      rest = rest.replace(` ${word} `, " ");
      return [...meanings][0];
    }
    return undefined;
  };
  const month = lacksMonth ? (take(months) ?? takeShortened(months)) : undefined;
  // Japanese writes "Monday" and "month" with one character.
  for (const filler of fillers) rest = rest.replaceAll(` ${filler} `, " ");
  const weekday = take(weekdays) ?? takeShortened(weekdays);
  return { month, weekday, unknown: rest.split(" ").find((word) => word && !fillers.has(word)) };
}

function checked(year: number, month: number, date: number, weekday: number | undefined): Reading<string> {
  if (year < 1) return { error: "There is no year 0" };
  if (month < 1 || month > 12) return { error: `There is no month ${month}` };
  if (date < 1) return { error: "There is no day 0" };
  if (date > daysIn(year, month)) return { error: `${MONTHS[month - 1]} ${year} has ${daysIn(year, month)} days` };
  const value = dayOf(year, month, date);
  const actual = timeOf(value).getUTCDay();
  if (actual === (weekday ?? actual)) return { value };
  return { error: `${date} ${MONTHS[month - 1]} ${year} is a ${WEEKDAYS[actual]}` };
}
