/** The pane that shows the selected commit. */
import type { Context } from "cellwire";
import { diff } from "cellwire/markdown";
import { short, timestamp } from "./columns.ts";
import { type Details, readDetails } from "./details.ts";
import type { Commit } from "./history.ts";

/** For this long the last commit stays up while the next is read, so that moving down the log does not flicker. */
const PATIENCE_MS = 150;

/** Reads and draws a commit. Shift+J and Shift+K scroll it from wherever the focus is. */
export function commitPane(ui: Context, folder: string, commit: Commit): void {
  const task = ui.task("details", (signal) => readDetails(folder, commit, signal), { deps: [commit.hash] });
  const due = ui.memo("due", [commit.hash], () => ui.now + PATIENCE_MS);
  const shown = ui.state<Details | undefined>("shown", undefined);
  if (task.pending && ui.now < due) ui.requestFrame(due - ui.now);
  else shown.value = task.value;

  const pane = ui.box().id("commit").grow().pad(0, 1).gap(1).scroll();
  const { viewport } = pane;
  if (task.settled) viewport.scrollTo(0);
  const step = Number(ui.command("Scroll down", "J")) - Number(ui.command("Scroll up", "K"));
  if (step) viewport.scrollTo(Math.max(0, viewport.top + step * Math.ceil(viewport.height / 2)));
  pane.col(() => {
    heading(ui, shown.value?.commit ?? commit, pane.focusWithin);
    if (shown.value) contents(ui, shown.value);
    else if (task.error) ui.text(task.error.message).fg("error");
    else ui.spinner("Reading the changes");
  });
}

function heading(ui: Context, { hash, subject, author, time, parents }: Commit, focused: boolean): void {
  ui.col(() => {
    ui.text(subject || "(no message)")
      .bold()
      .style(focused ? { fg: "primary", inverse: true } : {});
    ui.paragraph(() => {
      ui.text(short(hash)).fg("warning");
      ui.text(`  ${author}`).fg("secondary");
      ui.text(`  ${timestamp(time)}`).fg("muted");
    });
    if (parents.length > 1) ui.text(`Merge of ${parents.map(short).join(", ")}; changes since the first`).fg("muted");
  });
}

function contents(ui: Context, { commit, body, patch }: Details): void {
  if (body.text.trim()) ui.text(body.text.trimEnd());
  if (body.cut || patch.cut) {
    ui.text(`Only the start is shown. For all of it: git show ${short(commit.hash)}`).fg("warning");
  }
  if (patch.text) diff(ui, patch.text, { label: "Changes" });
  else ui.text("No changes").fg("muted");
}
