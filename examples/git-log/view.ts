/** The browser's screen: a filter, the log, and the selected commit. */
import { basename, resolve } from "node:path";
import { type AppOptions, type Body, type Context, keymaps } from "cellwire";
import { columnsFor, short } from "./columns.ts";
import { type Commit, readHistory } from "./history.ts";
import { commitPane } from "./pane.ts";
import { Search } from "./search.ts";

/** The options to run it with: h, j, k, l, g g and G work wherever the arrows, Home and End do. */
export const OPTIONS: AppOptions = { keymap: keymaps.vim };

const count = (value: number): string => value.toLocaleString("en");

/** A browser of the repository that `path` is in, with its own state. */
export function createGitLog(path: string): Body {
  const folder = resolve(path);
  let search = new Search();
  let selected = 0;
  let share = 0.5;
  let toasts: string[] = [];
  let choosing = false;

  async function load(ui: Context, signal: AbortSignal): Promise<void> {
    // The first reading shows as it comes. A later one takes over when it is whole, so that the selection can follow.
    const fresh = search.total === 0 ? search : new Search();
    for await (const commits of readHistory(folder, signal)) {
      fresh.add(commits);
      ui.requestFrame();
    }
    fresh.query = search.query;
    search = fresh;
  }

  function header(ui: Context, loading: boolean): void {
    ui.badge(basename(folder) || folder).fg("primary");
    const filter = ui.textInput("Filter", search.query, { placeholder: "subject, author, ref or hash" }).grow();
    search.query = filter.value;
    if (filter.changed) selected = 0;
    if (ui.command("Filter", "/")) ui.focus("Filter");
    if (filter.submitted || (filter.focused && ui.key("down"))) ui.focus("Commits");
    const total = `${count(search.total)} ${search.total === 1 ? "commit" : "commits"}`;
    const tally = search.query ? `${count(search.matches.length)} of ${total}` : total;
    if (loading) ui.spinner(tally).fg("muted");
    else ui.text(tally).fg("muted").truncate();
  }

  function log(ui: Context, loading: boolean): void {
    const box = ui.box().id("log").grow();
    box.col(() => {
      const table = ui.table("Commits", search.matches, columnsFor(box.measure().width), selected, {
        autoFocus: true,
        rowKey: ({ hash }) => hash,
        placeholder: loading ? "Reading…" : search.total ? "No commit matches" : "No commits yet",
      });
      selected = table.grow().value;
      if (table.submitted) ui.focus("commit");
    });
  }

  function details(ui: Context): void {
    const commit: Commit | undefined = search.matches[selected];
    const box = ui
      .box()
      .id("details")
      .grow()
      .col(() => commit && commitPane(ui, folder, commit));
    if (box.key("escape")) ui.focus("Commits");
    if (commit && ui.command("Copy hash", "y")) {
      ui.app.copy(commit.hash);
      toasts.push(`Copied ${short(commit.hash)}`);
    }
  }

  return (ui) => {
    const history = ui.task("history", (signal) => load(ui, signal));
    if (ui.command("Quit", "q")) ui.quit();
    if (ui.command("Commands", ":", "ctrl+p")) choosing = true;
    if (choosing) {
      const palette = ui.commandPalette("Commands");
      choosing = !palette.submitted && !palette.dismissed;
    }
    if (ui.command("Reload", "r") && !history.pending) history.restart();
    if (history.error && search.total === 0) return failure(ui, folder, history.error);
    if (ui.key("escape") || ui.command("Clear filter")) {
      search.query = "";
      ui.focus("Commits");
    }
    ui.box()
      .gap(2)
      .pad(0, 1)
      .row(() => header(ui, history.pending));
    const stacked = ui.width < 140;
    const panes = ui.split("Panes", share, () => log(ui, history.pending), details, { stacked, tabStop: false });
    share = panes.border("rounded").value;
    if (history.error) ui.text(`The log may be incomplete: ${history.error.message}`).fg("error").pad(0, 1).maxH(3);
    ui.keyHelp().pad(0, 1);
    toasts = ui.toasts(toasts).value;
  };
}

function failure(ui: Context, folder: string, error: Error): void {
  ui.box()
    .grow()
    .pad(0, 2)
    .gap(1)
    .align("center")
    .justify("center")
    .col(() => {
      ui.text(`Cannot read the history of ${folder}`).fg("error").bold();
      ui.text(error.message);
      ui.keyHelp();
    });
}
