/** What a form's fields can be. */
import { type Context, type LabelledOptions, type Response, textOf } from "cellwire/kit";
import type { Validator } from "./validation.ts";

/** What a form passes to the widget of each field. */
export interface FormWidgetOptions extends Pick<LabelledOptions, "labelWidth" | "disabled"> {
  /** The message to show under the field. The form shows it itself unless the response is a text field's. */
  error?: string;
}

/** A widget that can be a field. */
export type FormWidget<Value, Options = FormWidgetOptions> = (
  ui: Context,
  label: string,
  value: Value,
  options: Options,
) => Response<Value>;

/** What any field can have. */
export interface FieldRules<Value> {
  /** Makes an empty value, or a box that is not ticked, an error. Text is the message, in place of "Required". */
  required?: boolean | string;
  /** Checks a value that is not empty: a function that gives a message or nothing, or a Standard Schema. */
  validate?: Validator<NonNullable<Value>, string>;
  /** Faint text under the field, while it has no error. */
  hint?: string;
  /** Makes it faint and deaf, and leaves its own rules out. */
  disabled?: boolean;
}

/** A field that is drawn by a widget of your choice. */
export interface WidgetField<Value> extends FieldRules<Value> {
  label: string;
  widget: FormWidget<Value>;
}

/** A text input, or a checkbox for a boolean. */
export interface PlainField<Value> extends FieldRules<Value> {
  label: string;
  placeholder?: string;
  password?: boolean;
}

/** A select, whose value is the chosen text. */
export interface ChoiceField<Value> extends FieldRules<Value> {
  label: string;
  choices: readonly NonNullable<Value>[];
  placeholder?: string;
}

/** A field for a value of some type. Text and booleans need only a label. */
export type FormField<Value> =
  | WidgetField<Value>
  | ([Value] extends [string | undefined] ? ChoiceField<Value> : never)
  | (string extends Value
      ? string | PlainField<Value>
      : [Value] extends [boolean]
        ? string | PlainField<Value>
        : never);

/** A field that a widget draws with some options: `formField(numberInput, "Age", { min: 0, required: true })`. */
export function formField<Value, Options extends FormWidgetOptions>(
  widget: (ui: Context, label: string, value: Value, options?: Options) => Response<NoInfer<Value>>,
  label: string,
  options?: NoInfer<Options & FieldRules<Value>>,
): WidgetField<Value> {
  const { required, validate, hint, disabled, ...own } = options ?? {};
  return {
    label,
    required,
    validate,
    hint,
    disabled,
    widget: (ui, name, value, shared) => widget(ui, name, value, { ...own, ...shared } as Options),
  };
}

type AnyField = string | WidgetField<unknown> | PlainField<unknown> | ChoiceField<unknown>;

/** A field of any kind as one with a widget. `key` names it in an error. */
export function withWidget(key: string, given: AnyField): WidgetField<unknown> {
  const field = typeof given === "object" ? given : { label: given };
  if ("widget" in field) return field;
  const { placeholder } = field;
  const widget: FormWidget<unknown> = (ui, label, value, options) => {
    if ("choices" in field) {
      const index = field.choices.indexOf(value as string);
      const select = ui.select(label, field.choices.map(textOf), index, {
        ...options,
        placeholder: placeholder ?? "Choose",
      });
      return Object.assign(select, { value: field.choices[select.value] ?? value });
    }
    if (typeof value === "boolean") return ui.checkbox(label, value, options);
    if (typeof (value ?? "") === "string") {
      return ui.textInput(label, textOf(value), { ...options, placeholder, password: field.password });
    }
    throw new TypeError(
      `The field "${key}" holds a ${typeof value}. Write ${key}: formField(numberInput, "${label}").`,
    );
  };
  return { ...field, widget };
}
