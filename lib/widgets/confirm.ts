import { type Context, type Dismissible, dialog, given, type ModalOptions } from "cellwire/kit";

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
  ui: Context,
  title: string,
  message: string,
  options: ConfirmOptions = {},
): Dismissible<boolean | undefined> {
  options = given(options);
  const { confirmLabel = "OK", cancelLabel = "Cancel", danger = false } = options;
  let value: boolean | undefined;
  const body = (): void => {
    ui.box()
      .scroll()
      .col(() => ui.text(message));
    ui.box()
      .gap(1)
      .margin(1, 0, 0)
      .justify("end")
      .row(() => {
        const cancel = ui.button(cancelLabel);
        const agree = ui.button(confirmLabel, { autoFocus: !danger, primary: true, danger });
        if (ui.key("left", "right")) ui.focus(cancel.focused ? confirmLabel : cancelLabel);
        if (ui.key("y") || agree.clicked) value = true;
        if (ui.key("n") || cancel.clicked) value = false;
      });
  };
  const { widget, dismissed } = dialog(ui, title, body, options);
  widget.role("alertdialog").maxW(64);
  if (danger) widget.borderColor("error");
  if (dismissed) value = false;
  const outcome = { changed: value !== undefined, submitted: !!value, value: undefined };
  return widget.respond(value, outcome, { dismissed: value === false });
}
