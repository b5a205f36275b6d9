/** How a locale writes dates, as Intl has it. */
import { foldText } from "cellwire/kit";
import { dayOf, timeOf } from "./days.ts";
import { perLocale, plainText } from "./typed-text.ts";

/** What reading a date needs to know of a locale. Names are folded, and several words have a space between them. */
export interface DateWords {
  /** Each name of a month, with its number from 1. */
  months: Map<string, number>;
  /** Each name of a day of the week, with its number from 0 for Sunday. */
  weekdays: Map<string, number>;
  /** "today" and its kin, with the days from today. */
  nearDays: Map<string, number>;
  /** Words that say nothing, as "de" and "年". */
  fillers: Set<string>;
  /** Whether the day or the month comes first, if the year comes last. */
  first: "day" | "month" | undefined;
}

/** Formats days for a locale, or in English for none, whatever the machine's time zone and the locale's calendar. */
export function dayFormat(tag: string | undefined, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(tag ?? "en-GB", { ...options, timeZone: "UTC", calendar: "gregory" });
}

/** The words of a text, folded, without its digits and punctuation. */
export function wordsOf(text: string): string[] {
  return foldText(plainText(text)).match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** A Sunday, from which the days of the week are named. */
export const SUNDAY = "2023-01-01";
const ENGLISH_FILLERS = ["st", "nd", "rd", "th", "of", "the", "er"];

/** The words of a locale's dates. */
export const dateWordsOf: (locale: string | undefined) => DateWords = perLocale((tag) => {
  const months = new Map<string, number>();
  const weekdays = new Map<string, number>();
  const nearDays = new Map<string, number>();
  const fillers = new Set(ENGLISH_FILLERS);
  const learn = (names: Map<string, number>, text: string, number: number): void => {
    const name = wordsOf(text).join(" ");
    if (name) names.set(name, number);
  };
  // English is always understood. The locale's own words come last, and win.
  for (const language of new Set(["en", tag ?? "en"])) {
    for (const length of ["long", "short"] as const) {
      const alone = dayFormat(language, { month: length });
      const whole = dayFormat(language, { day: "numeric", month: length, year: "numeric" });
      for (let month = 1; month <= 12; month++) {
        const time = timeOf(dayOf(2023, month, 1));
        for (const { type, value } of [...alone.formatToParts(time), ...whole.formatToParts(time)]) {
          if (type === "month" && !/\p{Nd}/u.test(value)) learn(months, value, month);
          else for (const word of wordsOf(value)) fillers.add(word);
        }
        // Some languages join a word to the month's name.
        if (!/\p{Nd}/u.test(alone.format(time))) learn(months, whole.format(time), month);
      }
      const weekday = dayFormat(language, { weekday: length });
      for (let day = 0; day < 7; day++) learn(weekdays, weekday.format(timeOf(dayOf(2023, 1, 1 + day))), day);
    }
    const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
    for (const days of [-1, 0, 1]) {
      const text = relative.format(days, "day");
      const name = wordsOf(text).join(" ");
      // Hindi has one word for yesterday and tomorrow.
      if (days === 1 && nearDays.get(name) === -1) nearDays.delete(name);
      else if (!/\p{Nd}/u.test(text)) learn(nearDays, text, days);
    }
  }
  const parts = dayFormat(tag, {}).formatToParts(0);
  for (const { value } of parts) for (const word of wordsOf(value)) fillers.add(word);
  const first = parts.find(({ type }) => type !== "literal")?.type;
  return {
    months,
    weekdays,
    nearDays,
    fillers,
    first: tag && (first === "day" || first === "month") ? first : undefined,
  };
});
