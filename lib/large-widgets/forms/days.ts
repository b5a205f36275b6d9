/** Days of the Gregorian calendar. A day is its ISO text, as `"2027-01-02"`, so that no time zone can move it. */

export const FIRST_DAY = "0001-01-01";
export const LAST_DAY = "9999-12-31";

/** The day with these numbers, which are not checked. Months count from 1. */
export function dayOf(year: number, month: number, date: number): string {
  return `${String(year).padStart(4, "0")}-${String(month).padStart(2, "0")}-${String(date).padStart(2, "0")}`;
}

/** The start of a day in UTC. */
export function timeOf(day: string): Date {
  return new Date(`${day}T00:00:00Z`);
}

/** The number of days in a month, which counts from 1. */
export function daysIn(year: number, month: number): number {
  const time = new Date(0);
  time.setUTCFullYear(year, month, 0);
  return time.getUTCDate();
}

/** Whether a value is the ISO text of a day that exists. */
export function isDay(value: unknown): value is string {
  const [year, month, date] = /^\d{4}-\d\d-\d\d$/.test(String(value)) ? String(value).split("-").map(Number) : [0];
  return typeof value === "string" && year > 0 && month >= 1 && month <= 12 && date >= 1 && date <= daysIn(year, month);
}

function withinCalendar(year: number, month: number, date: number): string {
  return year < 1 ? FIRST_DAY : year > 9999 ? LAST_DAY : dayOf(year, month, date);
}

/** The day that is some days later. */
export function addDays(day: string, count: number): string {
  const time = timeOf(day);
  time.setUTCDate(time.getUTCDate() + count);
  return withinCalendar(time.getUTCFullYear(), time.getUTCMonth() + 1, time.getUTCDate());
}

/** The same date some months later, or the last of that month if it is shorter. */
export function addMonths(day: string, count: number): string {
  const [year, month, date] = day.split("-").map(Number);
  const months = year * 12 + month - 1 + count;
  const [newYear, newMonth] = [Math.floor(months / 12), (months % 12) + 1];
  return withinCalendar(newYear, newMonth, Math.min(date, daysIn(newYear, newMonth)));
}

/** The day on the user's own calendar. */
export function localToday(): string {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}
