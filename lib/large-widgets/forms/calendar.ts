/** The month that a date picker opens. */
import { type Context, type Element, highlight, line, panel, part, symbols, type Widget } from "cellwire/kit";
import { dayFormat, SUNDAY } from "./date-words.ts";
import { addDays, addMonths, daysIn, timeOf } from "./days.ts";
import { perLocale } from "./typed-text.ts";

/** What a calendar shows. All but the locale are days. */
export interface CalendarOptions {
  locale: string | undefined;
  value: string | undefined;
  today: string;
  min: string;
  max: string;
}

/** Intl's facts about a locale's week, which are a property in Node 20 and a method later. */
type WeekInfo = { firstDay: number };
type WithWeekInfo = { weekInfo?: WeekInfo; getWeekInfo?(): WeekInfo };

const CELL_WIDTH = 4;
const MONDAY = 1;

const weekOf = perLocale((tag) => {
  const locale = new Intl.Locale(tag ?? "en-GB") as WithWeekInfo;
  const firstDay = ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY) % 7;
  const namesOf = (weekday: "short" | "narrow"): string[] => {
    const format = dayFormat(tag, { weekday });
    return Array.from({ length: 7 }, (_, at) => format.format(timeOf(addDays(SUNDAY, firstDay + at))));
  };
  const short = namesOf("short").map((name) => name.replace(/\.$/, ""));
  const fits = short.every((name) => name.length < CELL_WIDTH);
  return {
    firstDay,
    names: fits ? short : namesOf("narrow"),
    title: dayFormat(tag, { month: "long", year: "numeric" }),
  };
});

const DAYS = { left: -1, right: 1, up: -7, down: 7 };
const MONTHS = {
  pageup: -1,
  pagedown: 1,
  "shift+pageup": -12,
  "shift+pagedown": 12,
  "shift+up": -12,
  "shift+down": 12,
};
const WHEEL: Record<string, number | undefined> = { scroll_up: -1, scroll_down: 1 };

/** A month of days that floats beside an element and holds the focus. `picked` is set in the pass in which a day is. */
export function calendar(
  ui: Context,
  anchor: Element,
  options: CalendarOptions,
): { body: Widget; picked: string | undefined; dismissed: boolean } {
  const { value, today, min, max } = options;
  const { firstDay, names, title } = weekOf(options.locale);
  const body = ui.widget("grid", "Calendar", { modal: true, pointer: true, wheel: true });
  const allowed = (day: string): string => (day < min ? min : day > max ? max : day);
  const cursor = body.state("cursor", value ?? today);
  const start = allowed(cursor.value);
  const [year, month] = start.split("-").map(Number);
  const dayAt = (date: number): string => start.slice(0, 8) + String(date).padStart(2, "0");
  const { pointer } = body;

  let months = body.binding(MONTHS) ?? (pointer ? (WHEEL[pointer.action] ?? 0) * pointer.count : 0);
  let next = addDays(start, body.binding(DAYS) ?? 0);
  if (body.key("home")) next = dayAt(1);
  if (body.key("end")) next = dayAt(daysIn(year, month));
  if (body.key("t")) next = today;
  let picked = body.key("enter", "space") ? start : undefined;

  const arrow = (name: string, glyph: string, step: number): void => {
    const button = part(ui, "button", name).shrink(0);
    button.row(() => line(ui, ` ${glyph}`, "mark", button.hovered ? "primary" : "muted"));
    if (button.clicked) months = step;
  };
  const cell = (date: number): void => {
    const day = dayAt(date);
    const widget = part(ui, "cell", day, { disabled: day !== allowed(day) });
    const digits = String(date).padStart(2);
    if (widget.clicked) picked = day;
    if (day === value || day === today || widget.hovered) widget.fg("primary").bold();
    highlight(widget.role("cell", day, { selected: day === start }), day === start).row(() => {
      ui.text(day === value ? "[" : " ");
      ui.text(digits)
        .underline(day === today)
        .strikethrough(widget.disabled);
      ui.text(day === value ? "]" : " ");
    });
  };
  panel(body).float({ anchor }).pad(0, 0, 0, 1);
  body.col(() => {
    ui.row(() => {
      arrow("Previous year", symbols("«"), -12);
      arrow("Previous month", symbols("‹"), -1);
      line(ui, title.format(timeOf(start)), "title")
        .bold()
        .grow()
        .align("center")
        .role("heading")
        .defaults();
      arrow("Next month", symbols("›"), 1);
      arrow("Next year", symbols("»"), 12);
    }).pad(0, 1, 0, 0);
    // Always six weeks, so that the arrows stay under the mouse from month to month.
    const weeks = ui.box().h(7);
    weeks.grid(new Array(7).fill(CELL_WIDTH), () => {
      for (const name of names) line(ui, name, "weekday", "muted").align("end").pad(0, 1, 0, 0);
      for (let blank = (timeOf(dayAt(1)).getUTCDay() - firstDay + 7) % 7; blank > 0; blank--) ui.box();
      for (let date = 1; date <= daysIn(year, month); date++) cell(date);
    });
  });
  cursor.value = allowed(addMonths(next, months));
  body.respond(cursor.value, { changed: cursor.value !== start, submitted: picked !== undefined });
  return { body, picked, dismissed: body.key("escape", "tab", "shift+tab") || body.pressedOutside };
}
