import type { Context } from "../core/index.ts";
import type { Dismissible, ModalOptions } from "./modal.ts";

/** Options of `confirm`. */
export interface ConfirmOptions extends ModalOptions {
  /** The label of the button that agrees; `"OK"` if left out. */
  confirmLabel?: string;
  /** The label of the one that does not; `"Cancel"` if left out. */
  cancelLabel?: string;
  /** For what cannot be undone: the dialog is in the error colour, and the focus starts on Cancel. */
  danger?: boolean;
}

/** A modal question. `value` is `undefined` until it is answered; then true and `submitted`, or false and `dismissed`. */
export function confirm(
  this: Context,
  title: string,
  message: string,
  options: ConfirmOptions = {},
): Dismissible<boolean | undefined> {
  const { confirmLabel = "OK", cancelLabel = "Cancel", danger = false } = options;
  let value: boolean | undefined;
  const body = (): void => {
    this.box()
      .scroll()
      .col(() => this.text(message));
    this.box()
      .gap(1)
      .margin(1, 0, 0)
      .justify("end")
      .row(() => {
        const cancel = this.button(cancelLabel);
        const agree = this.button(confirmLabel, { autoFocus: !danger });
        if (danger) agree.fg("error").defaults();
        if (this.key("left", "right")) this.focus(cancel.focused ? confirmLabel : cancelLabel);
        if (this.key("y") || agree.clicked) value = true;
        if (this.key("n") || cancel.clicked) value = false;
      });
  };
  const dialog = this.modal(title, body, options).role("alertdialog").maxW(64);
  if (danger) dialog.borderColor("error").defaults();
  if (dialog.dismissed) value = false;
  return Object.assign(dialog, { value, changed: value !== undefined, submitted: !!value, dismissed: value === false });
}
