import { type Context, clamp, given, symbols } from "cellwire/kit";
import { formatNumber, type ReadNumberOptions, readNumber, stepped } from "./read-number.ts";
import { TypedField, type TypedFieldOptions, type TypedResponse } from "./typed-field.ts";

/** Options of `numberInput`. */
export interface NumberInputOptions extends TypedFieldOptions, ReadNumberOptions {
  /** What ↑ adds and ↓ takes away; 1 if left out. Page Up and Page Down take ten steps. */
  step?: number;
  /** The fewest decimals that are shown, as 2 for money. A value is never rounded. */
  decimals?: number;
}

const STEPS = { up: 1, down: -1, pageup: 10, pagedown: -10 };

/** A field for a number, which the arrows step. `value` is `undefined` while the text is empty or is no number. */
export function numberInput(
  ui: Context,
  label: string,
  value: number | undefined,
  options: NumberInputOptions = {},
): TypedResponse<number> {
  options = given(options);
  const { min = -Infinity, max = Infinity, step = 1 } = options;
  if (!(step > 0 && step < Infinity && min <= max)) {
    throw new RangeError("A number input needs min ≤ max and step > 0. Write { min: 0, max: 100, step: 1 }.");
  }
  if (typeof (value ?? 0) !== "number") {
    throw new TypeError(`numberInput() got ${typeof value} for a value. Write a number, or undefined for none.`);
  }
  const format = (number: number): string => formatNumber(number, options);
  const start = Number.isFinite(value) ? value : undefined;
  const field = new TypedField(ui, label, start, options, { role: "spinbutton", format });
  const { widget, draft } = field;
  return field.draw({
    parts() {
      let steps = widget.binding(STEPS) ?? 0;
      if (field.button("Decrease", symbols("−"))) steps = -1;
      if (field.button("Increase", "+")) steps = 1;
      if (steps === 0) return;
      // A number past a limit steps back within it, but text that is no number is left for the typist to correct.
      const from = draft.text.trim() ? readNumber(draft.text, { locale: options.locale }).value : 0;
      if (from === undefined) return;
      field.write(format(clamp(stepped(from, step, steps, options.integer), min, max)));
    },
    read: (text) => readNumber(text, options),
  });
}
