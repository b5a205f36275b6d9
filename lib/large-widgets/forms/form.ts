import { type Context, given, passive, type Response, textOf, textWidth, type WidgetOptions } from "cellwire/kit";
import { type FormField, withWidget } from "./form-fields.ts";
import { drawField, errorLine, Progress } from "./form-row.ts";
import { type Validator, validated } from "./validation.ts";

/** A message for each field that has something wrong. */
export type FormErrors<Values> = { readonly [Key in keyof Values]?: string | false };

/** Options of `form`. */
export interface FormOptions<Values, Output = Values> extends Pick<WidgetOptions, "id" | "disabled" | "keymap"> {
  /** The fields in their order, by the names of their values. One that is `false` is left out. */
  fields: NoInfer<{ readonly [Key in keyof Values]?: FormField<Values[Key]> | false }>;
  /** Checks the values together: a function that gives messages by field, or one for the whole form; or a Standard Schema. */
  validate?: Validator<NoInfer<Values>, FormErrors<NoInfer<Values>> | string, Output>;
  /** Messages from elsewhere, such as a server. They show at once, and do not stop a submit. */
  errors?: FormErrors<NoInfer<Values>>;
  /** The label of the button that submits; `"Submit"` if left out. With `false` there is none. */
  submit?: string | false;
  /** The label of a button that sets `cancelled`. If left out, there is none. */
  cancel?: string;
}

/** What a form returns. `value` has the values as they stand, valid or not. */
export type FormResponse<Values, Output = Values> = Response<Values> & {
  /** True in the one pass in which the cancel button was pressed. */
  readonly cancelled: boolean;
  /** Submits the form, as its button does. */
  submit(): void;
} & (
    | {
        readonly submitted: true;
        /** The valid values, as a schema gives them back. */
        readonly data: Output;
      }
    | { readonly submitted: false; readonly data: undefined }
  );

/**
 * Lined-up fields for the values of an object, and a button. `submitted` is true, with `data`, only once all is valid;
 * until then a submit shows the errors, and goes to the first.
 */
export function form<Values extends object, Output = Values>(
  ui: Context,
  label: string,
  values: Values,
  options: FormOptions<Values, Output>,
): FormResponse<Values, Output> {
  options = given(options);
  if (!values || typeof options.fields !== "object") {
    throw new TypeError(
      'form() takes values and their fields. Write form(ui, "User", user, { fields: { name: "Name" } }).',
    );
  }
  const { id, disabled, keymap, submit: submitLabel = "Submit", cancel } = options;
  const widget = passive(ui, "form", label, { id, disabled, keymap, scope: true });
  const progress = widget.state("progress", () => new Progress()).value;
  const fields = Object.entries(options.fields).flatMap(([key, field]) =>
    field || field === "" ? { key, field: withWidget(key, field as string) } : [],
  );
  const valueAt = (key: string): unknown => values[key as keyof Values];
  // A checkbox has its label after it, and so needs none of the column.
  const widths = fields.map(({ key, field }) =>
    typeof valueAt(key) === "boolean" ? 0 : textWidth(textOf(field.label)) + 1,
  );
  const labelWidth = Math.min(Math.max(0, ...widths), Math.floor(ui.width * 0.4));
  const indent = labelWidth && labelWidth + 1;
  const submit = (): void => {
    progress.attempts++;
    progress.submitting = true;
    widget.rerun();
  };
  let next = values;
  let accepted: { data: unknown } | undefined;
  let cancelled = false;

  widget.col(() => {
    const { submitting, attempts } = progress;
    const whole = validated(ui, "form", options.validate, values, [attempts, ...Object.entries(values).flat()]);
    const drawn = fields.map(({ key, field }) => {
      const found = whole.problems.find((problem) => problem.key === key)?.message;
      const outside = textOf(options.errors?.[key as keyof Values] || "") || undefined;
      const one = drawField(ui, key, field, valueAt(key), { progress, labelWidth, indent, found, outside });
      if (one.response.changed) next = { ...next, [key]: one.response.value };
      return one;
    });
    const general = whole.problems.filter(({ key }) => !fields.some((field) => field.key === key));
    for (const { key, message } of progress.refused ? general : []) {
      errorLine(ui, key === undefined ? message : `${key}: ${message}`, indent);
    }

    const pending = whole.pending || drawn.some((one) => one.pending);
    let pressed = drawn.some((one) => one.entered);
    if (submitLabel !== false || cancel) {
      const buttons = ui.box().gap(1).margin(1, 0, 0, indent).shrink(0).class("buttons").defaults();
      buttons.row(() => {
        if (submitLabel !== false && ui.button(submitLabel, { primary: true }).clicked) pressed = true;
        cancelled = Boolean(cancel && ui.button(cancel).clicked);
        if (submitting && pending) ui.spinner("Checking");
      });
    }

    // An edit calls off a submit that is waiting: what was checked is no longer what is shown.
    if (cancelled || drawn.some((one) => one.edited)) progress.submitting = false;
    if (pressed) submit();
    else if (progress.submitting && !pending && next === values) {
      const first = drawn.find((one) => one.invalid);
      progress.submitting = false;
      progress.refused = first !== undefined || whole.problems.length > 0;
      first?.row.focus();
      widget.rerun();
      if (progress.refused) for (const { key } of fields) progress.told.add(key);
      else {
        accepted = { data: whole.output };
        progress.edited.clear();
        progress.told.clear();
      }
    }
  });
  // The values stay out of the tree, as one of them may be a password.
  const outcome = { value: undefined, changed: next !== values, submitted: accepted !== undefined };
  return widget.respond(next, outcome, { data: accepted?.data, cancelled, submit }) as FormResponse<Values, Output>;
}
