import { type Context, given, symbols } from "cellwire/kit";
import { calendar } from "./calendar.ts";
import { FIRST_DAY, LAST_DAY, localToday } from "./days.ts";
import { checkDays, formatDate, type ReadDateOptions, readDate } from "./read-date.ts";
import { TypedField, type TypedFieldOptions, type TypedResponse } from "./typed-field.ts";

/** Options of `datePicker`. */
export interface DatePickerOptions extends TypedFieldOptions, ReadDateOptions {}

/** A field for a day, with a calendar that ↓ or a click opens. `value` is ISO text, as `"2027-01-02"`, or `undefined`. */
export function datePicker(
  ui: Context,
  label: string,
  day: string | undefined,
  options: DatePickerOptions = {},
): TypedResponse<string> {
  options = given(options);
  const value = day || undefined;
  const { locale, today = localToday(), min = FIRST_DAY, max = LAST_DAY, placeholder = "YYYY-MM-DD" } = options;
  checkDays({ value, today, min, max });
  const text = ui.memo(`datePicker ${label}`, [value, locale], () => value && formatDate(value, options));
  const format = (one: string): string => (one === value && text) || formatDate(one, options);
  const field = new TypedField(ui, label, value, { ...options, placeholder }, { role: "combobox", format });
  const { widget, draft } = field;
  return field.draw({
    parts() {
      const clicked = field.button("Open calendar", symbols("▾"));
      if (widget.key("down", "alt+down") || clicked) draft.open = true;
      if (!draft.open) return;
      const month = calendar(ui, field.input, { locale, value, min, max, today });
      month.body.margin(0, 0, 0, field.indent);
      if (month.picked) field.pick(month.picked);
      if (month.dismissed) draft.open = false;
    },
    read: (typed) => ui.memo("reading", [typed, locale, min, max, today], () => readDate(typed, options)),
  });
}
