import type { Context } from "cellwire";
import { card, cards, type Notify, type Page } from "./page.ts";

const KINDS = ["info", "success", "warning", "error"] as const;
const TOKENS = ["primary", "secondary", ...KINDS];
const EXPORTS = [
  { label: "Spreadsheet", hint: ".csv" },
  { label: "Data", hint: ".json" },
  { label: "Document", hint: ".pdf", disabled: true },
];

/** Progress, badges, dialogs, menus, tooltips, toasts and the error boundary. */
export function feedbackPage(notify: Notify): Page {
  let uploaded = 0.62;
  let title = "Spring sale";
  let editing = false;
  let deleting = false;
  const aligned = { labelWidth: 9 };

  const status = (ui: Context): void => {
    ui.col(() => {
      ui.progressBar("Build", 1, aligned);
      ui.progressBar("Upload", ui.animate("upload", uploaded, { duration: 400 }), aligned);
      ui.progressBar("Migrate", undefined, aligned);
    });
    ui.spinner("Waiting for the health check");
    if (ui.button("Upload more").clicked) uploaded = uploaded < 1 ? Math.min(1, uploaded + 0.19) : 0;
    ui.divider("Badges");
    ui.box()
      .gap(1)
      .align("start")
      .grid(["auto", "auto", "auto"], () => {
        for (const token of TOKENS) ui.badge(token).fg(token);
      });
  };
  const overlays = (ui: Context): void => {
    ui.box()
      .gap(1)
      .row(() => {
        const edit = ui.button("Edit…");
        ui.tooltip(edit, "Opens a dialog, and another on top");
        editing ||= edit.clicked;
        const menu = ui.menu("Export", EXPORTS);
        if (menu.submitted) notify(`Exported as ${EXPORTS[menu.value].hint}`);
      });
    ui.divider("Toasts");
    ui.box()
      .gap(0, 1)
      .grid(["auto", "auto"], () => {
        for (const kind of KINDS)
          if (ui.button(kind).clicked) notify({ kind, message: `A toast of the kind “${kind}”` });
      });
    ui.divider("Error boundary");
    ui.boundary(() => {
      if (ui.button("Throw an error").clicked) throw new Error("Only this part failed.");
    });
  };
  const editor = (ui: Context): void => {
    title = ui.textInput("Title", title).value;
    ui.box()
      .gap(1)
      .margin(1, 0, 0)
      .justify("end")
      .row(() => {
        if (ui.button("Delete…", { danger: true }).clicked) deleting = true;
        if (ui.button("Done", { primary: true }).clicked) editing = false;
      });
  };
  return {
    title: "Feedback",
    keys: { tab: "next", enter: "press" },
    draw(ui) {
      cards(ui, () => {
        card(ui, "Status").gap(1).grow().col(status);
        card(ui, "Overlays").gap(1).grow().col(overlays);
      });
      if (editing && ui.modal("Edit campaign", editor).w(52).dismissed) editing = false;
      if (!deleting) return;
      const options = { danger: true, confirmLabel: "Delete" };
      const answer = ui.confirm("Delete campaign", `“${title}” will be gone for good.`, options);
      deleting = answer.value === undefined;
      if (answer.value) {
        editing = false;
        notify({ kind: "warning", message: `Deleted “${title}”` });
      }
    },
  };
}
