import type { Context } from "cellwire";
import { diff } from "cellwire/markdown";

const ANSWERS = ["Apply", "Always", "Reject"] as const;

/**
 * Asks whether a patch may be applied. The dialog is a modal, so keys go on into the prompt until the typing pauses. Even
 * then no text can answer it: the focus starts on the patch, and only an arrow, Tab or a click reaches a button.
 */
export function approval(ui: Context, path: string, patch: string): (typeof ANSWERS)[number] | "Interrupt" | undefined {
  let answer: (typeof ANSWERS)[number] | undefined;
  const dialog = ui.widget("dialog", `Edit ${path}?`, { modal: true });
  dialog.border("rounded").borderColor("warning").title(`Edit ${path}?`).pad(0, 1).margin(1, 0, 0).shrink();
  dialog.col(() => {
    const changes = ui.widget("group", "Changes", { pointer: false });
    changes.scroll().col(() => diff(ui, patch, { sideBySide: ui.width >= 120 }));
    const buttons = ui.box().gap(0, 1).flexWrap().margin(1, 0, 0).shrink(0);
    buttons.row(() => {
      for (const label of ANSWERS) if (ui.button(label).clicked) answer = label;
    });
    const at = (ANSWERS as readonly unknown[]).indexOf(ui.focusedId);
    if (ui.key("right")) ui.focus(ANSWERS[(at + 1) % ANSWERS.length]);
    if (ui.key("left")) ui.focus(ANSWERS.at(Math.max(at, 0) - 1) as string);
  });
  return dialog.key("escape", "ctrl+c") ? "Interrupt" : answer;
}
