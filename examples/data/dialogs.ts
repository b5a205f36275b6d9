/** The browser's dialogs. Each is a function that draws it, and returns whether it stays open. */
import type { Body, Context } from "cellwire";
import { filePicker, form } from "cellwire/widgets";
import type { Row, Sheet } from "./sheet.ts";
import { reason } from "./words.ts";

export type Dialog = (ui: Context) => boolean;

const EXTENSIONS = [".csv", ".tsv", ".tab", ".txt"];

/** A modal that Ctrl+C dismisses as Escape does, where it would otherwise end the app. Returns whether it was dismissed. */
function modal(ui: Context, title: string, body: Body): boolean {
  let interrupted = false;
  const dialog = ui.modal(title, () => {
    interrupted = ui.key("ctrl+c");
    body(ui);
  });
  return dialog.w(Math.min(64, ui.width)).dismissed || interrupted;
}

/** Asks for a file that exists, or with `allowNew` for any name. */
export function pickFile(title: string, cwd: string, allowNew: boolean, picked: (path: string) => void): Dialog {
  let path: string | undefined;
  return (ui) => {
    let submitted = false;
    const dismissed = modal(ui, title, () => {
      const options = { inline: true, kind: "file", cwd, allowNew, extensions: EXTENSIONS } as const;
      ({ value: path, submitted } = filePicker(ui, "File", path, options));
    });
    const chosen = submitted ? path : undefined;
    if (chosen) picked(chosen);
    return !dismissed && !chosen;
  };
}

/** A form with each cell of a row. */
export function editRow(sheet: Sheet, row: Row): Dialog {
  const fields = Object.fromEntries(sheet.columns.map(({ title }, column) => [column, title]));
  const original = Object.fromEntries(sheet.columns.map((_, column) => [column, sheet.text(row, column)]));
  let values = original;
  let error: string | undefined;
  let asking = false;
  return (ui) => {
    let open = true;
    const dismissed = modal(ui, `Row ${row.number + 1}`, () => {
      const result = form(ui, "Row", values, { fields, errors: { 0: error }, submit: "Apply", cancel: "Cancel" });
      values = result.value;
      if (result.changed) error = undefined;
      try {
        if (result.submitted) sheet.edit(row, result.data);
        open = !result.submitted && !result.cancelled;
      } catch (refusal) {
        error = reason(refusal);
      }
    });
    if (dismissed && Object.keys(values).every((column) => values[column] === original[column])) return false;
    asking ||= dismissed;
    if (!asking) return open;
    const answer = ui.confirm("Discard changes", "This row has changes.", { danger: true, confirmLabel: "Discard" });
    asking = answer.value === undefined;
    return !answer.value;
  };
}

/** Asks before something that cannot be undone. */
export function confirmDialog(title: string, message: string, confirmLabel: string, agreed: () => void): Dialog {
  return (ui) => {
    const { value } = ui.confirm(title, message, { danger: true, confirmLabel });
    if (value) agreed();
    return value === undefined;
  };
}

/** A failure, which stays until it has been read. */
export function errorDialog(title: string, message: string): Dialog {
  return (ui) => {
    let closed = false;
    const dismissed = modal(ui, title, () => {
      ui.text(message).role("alert", message);
      closed = ui.button("OK", { primary: true }).alignSelf("end").margin(1, 0, 0).clicked;
    });
    return !dismissed && !closed;
  };
}

/** Keeps all input from the app while work goes on. */
export function busyDialog(ui: Context, label: string): void {
  modal(ui, "", () => ui.spinner(label));
}
