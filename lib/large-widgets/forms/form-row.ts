/** One field of a form: its widget, its own rules, and when its error shows. */
import { type Context, line, passive, type Response, sideBySide, symbols, textOf, type Widget } from "cellwire/kit";
import type { WidgetField } from "./form-fields.ts";
import type { TextState } from "./typed-field.ts";
import { validated } from "./validation.ts";

/** What a form remembers between passes. */
export class Progress {
  /** Counts the submits, as each validates afresh. */
  attempts = 0;
  /** Whether a submit waits for its verdict, and whether the last one was refused. */
  submitting = false;
  refused = false;
  /** The fields that the user has changed, and of those the ones whose errors are shown. */
  edited = new Set<string>();
  told = new Set<string>();
  /** For each field whose text could not be read in the last pass, the reason. */
  unreadable = new Map<string, string>();
}

/** How a field stands after it is drawn. */
interface Drawn {
  row: Widget;
  response: Response<unknown>;
  invalid: boolean;
  pending: boolean;
  edited: boolean;
  /** Whether Enter was pressed in its text. */
  entered: boolean;
}

/** What a field needs of its form. `found` is the form's own validator's message for it, and `outside` the app's. */
interface Setting {
  progress: Progress;
  labelWidth: number;
  indent: number;
  found: string | undefined;
  outside: string | undefined;
}

export function drawField(
  ui: Context,
  key: string,
  field: WidgetField<unknown>,
  value: unknown,
  setting: Setting,
): Drawn {
  const { progress, labelWidth, indent } = setting;
  const { required, disabled, hint } = field;
  const row = passive(ui, "", `field ${key}`, { scope: true }).shrink(0);
  let drawn!: Drawn;
  row.col(() => {
    const empty = value === undefined || value === null || (typeof value === "string" && !value.trim());
    const lacking = empty || value === false || (Array.isArray(value) && value.length === 0);
    const missing = required && lacking && !disabled ? (required === true ? "Required" : required) : undefined;
    const own = validated(ui, "field", empty || disabled ? undefined : field.validate, value as string, [
      progress.attempts,
      value,
    ]);
    const unreadable = progress.unreadable.get(key);
    const problem = unreadable ?? missing ?? own.problems[0]?.message ?? setting.found;
    const error = (progress.told.has(key) ? problem : undefined) ?? setting.outside;

    const response = field.widget(ui, textOf(field.label), value, { labelWidth, disabled, error });
    const typed: { value: unknown } & Partial<TextState> = response;
    const isText = "caretIndex" in response || "text" in response;
    if (typeof value === "boolean") response.margin(0, 0, 0, indent);
    if (error && !isText) errorLine(ui, error, indent);
    if (hint && !error) line(ui, hint, "hint", "muted").truncate(false).margin(0, 0, 0, indent).defaults();

    if (typed.error && !disabled) progress.unreadable.set(key, typed.error);
    else progress.unreadable.delete(key);
    const pending = own.pending || typed.pending === true;
    const wasTold = progress.told.has(key);
    const edited = typed.edited ?? response.changed;
    if (edited) progress.edited.add(key);
    // An error first shows when its field is left, and then stays until it is put right.
    if (!row.focusWithin && progress.edited.has(key)) progress.told.add(key);
    else if (row.focusWithin && !problem && !pending) progress.told.delete(key);
    if (progress.unreadable.get(key) !== unreadable || (problem && !wasTold && progress.told.has(key))) row.rerun();
    const invalid = (progress.unreadable.get(key) ?? problem) !== undefined;
    drawn = { row, response, invalid, pending, edited, entered: isText && response.submitted && !typed.picked };
  });
  return drawn;
}

export function errorLine(ui: Context, message: string, indent: number): void {
  sideBySide(ui, symbols("✗ "), message)
    .fg("error")
    .margin(0, 0, 0, indent)
    .role("alert", message)
    .class("error")
    .defaults();
}
