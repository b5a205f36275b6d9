/** The data browser: its menus and commands, and the opening and saving of files. */

import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { type Body, type Context, type ThemeName, type Toast, themes } from "cellwire";
import { type GridAction, type Menu, menuBar } from "cellwire/widgets";
import { CsvFile } from "./csv-file.ts";
import { busyDialog, confirmDialog, type Dialog, editRow, errorDialog, pickFile } from "./dialogs.ts";
import { findRescued } from "./rescue.ts";
import { writeSample } from "./sample.ts";
import { Sheet } from "./sheet.ts";
import { SheetView } from "./sheet-view.ts";
import { count, reason } from "./words.ts";

/** The items of the menus that the grid carries out, with the grid's keys for them. */
const GRID_ITEMS: Record<string, [action: GridAction, key: string]> = {
  "Edit cell": ["edit", "enter"],
  Copy: ["copy", "y"],
  "Copy with titles": ["copyWithHeaders", "Y"],
  "Sort by column": ["sort", "s"],
  "Fit column": ["fit", "="],
};

function menus(ui: Context, hasFile: boolean): Menu[] {
  const line = { separator: true };
  const commands = (...names: string[]) => names.map((command) => ({ command }));
  const grid = (...labels: string[]) =>
    labels.map((label) => ({ label, hint: GRID_ITEMS[label][1], disabled: !hasFile }));
  const theme = {
    label: "Theme",
    items: Object.keys(themes).map((label) => ({ label, checked: label === ui.theme.name })),
  };
  return [
    {
      label: "File",
      items: [...commands("Open", "Reload", "Save", "Save as", "Export edited rows"), line, ...commands("Quit")],
    },
    {
      label: "Edit",
      items: [...grid("Edit cell"), ...commands("Edit row", "Undo"), line, ...grid("Copy", "Copy with titles")],
    },
    {
      label: "View",
      items: [...commands("Filter", "Clear filter"), ...grid("Sort by column", "Fit column"), line, theme],
    },
  ];
}

/** A browser with its own state. `unsaved` gives the open sheet, if it has edits that are not saved. */
export function createDataBrowser(firstPath?: string): { view: Body; unsaved(): Sheet | undefined } {
  let shown: SheetView | undefined;
  let dialog: Dialog | undefined;
  /** What is being opened or saved. */
  let work: string | undefined;
  let toasts: Toast[] = [];
  let started = false;

  const folder = (): string => (shown ? dirname(shown.sheet.file.path) : process.cwd());

  const perform = (ui: Context, label: string, failure: string, job: () => Promise<void>, advice = ""): void => {
    work = label;
    ui.spawn(async () => {
      try {
        await job();
      } catch (error) {
        dialog = errorDialog(failure, reason(error) + advice);
      }
      work = undefined;
    });
  };
  const open = (ui: Context, path: string | Promise<string>): void =>
    perform(ui, "Opening", `Cannot open ${typeof path === "string" ? basename(path) : "the sample"}`, async () => {
      shown = new SheetView(new Sheet(await CsvFile.open(resolve(await path))));
      // A terminal that has closed could not show the message of the run that left these.
      const rescued = (await findRescued(shown.sheet.file.path)).join(", ");
      if (rescued) toasts.push({ kind: "warning", message: `Edits that were not saved are in ${rescued}` });
    });
  const write = (ui: Context, path: string, job: () => Promise<unknown>): void => {
    const saved = async (): Promise<void> => {
      await job();
      toasts.push({ kind: "success", message: `Saved ${basename(path)}` });
    };
    const advice = " Your edits are still here: File has Save as, and Export edited rows.";
    perform(ui, "Saving", `Cannot save ${basename(path)}`, saved, advice);
  };
  const writeAs = (ui: Context, title: string, job: (path: string) => Promise<unknown>): void => {
    dialog = pickFile(title, folder(), true, (path) => {
      const go = (): void => write(ui, path, () => job(path));
      if (existsSync(path)) dialog = confirmDialog("Replace file", `${basename(path)} exists already.`, "Replace", go);
      else go();
    });
  };
  /** Does something that drops the open file, after asking if edits would go with it. */
  const leave = (go: () => void): void => {
    const edited = shown?.sheet.edits.size ?? 0;
    const lost = edited > 0 ? `Edits to ${count(edited, "row")} are not saved.` : "A cell is being edited.";
    if (edited > 0 || shown?.grid?.editing) dialog = confirmDialog("Discard edits", lost, "Discard", go);
    else go();
  };
  const chooseFile = (ui: Context): void => {
    dialog = pickFile("Open", folder(), false, (path) => leave(() => open(ui, path)));
  };

  const sheetCommands = (ui: Context, view: SheetView): void => {
    const { sheet, row, grid } = view;
    const { path } = sheet.file;
    /** A command that must wait for the cell's editor, whose text the sheet does not have yet. */
    const command = (name: string, ...keys: string[]): boolean => {
      const asked = ui.command(name, ...keys);
      if (asked && grid?.editing) toasts.push({ kind: "warning", message: "Press Enter to finish the cell first" });
      return asked && !grid?.editing;
    };
    if (command("Filter", "/", "ctrl+f")) ui.focus("Filter");
    if (command("Clear filter")) view.clearFilter(ui);
    if ((command("Edit row", "e") || grid?.submitted) && row) dialog = editRow(sheet, row);
    if (command("Undo", "u")) {
      const number = sheet.undo();
      toasts.push(number === undefined ? "Nothing to undo" : `Undid an edit of row ${number + 1}`);
    }
    if (command("Save", "ctrl+s")) {
      if (sheet.edits.size > 0) write(ui, path, () => sheet.save(path));
      else toasts.push("Nothing to save");
    }
    if (command("Save as")) writeAs(ui, "Save as", (target) => sheet.save(target));
    if (command("Export edited rows")) {
      writeAs(ui, "Export edited rows", (target) => sheet.exportEdits(target));
    }
    if (ui.command("Reload", "ctrl+r")) leave(() => open(ui, path));
  };

  const welcome = (ui: Context): void => {
    ui.text("◆ Data browser").fg("primary").bold();
    ui.text("Filter, sort and edit CSV files of any size.").fg("muted").align("center");
    const buttons = ui.box().gap(1).margin(1, 0, 0);
    buttons.row(() => {
      if (ui.button("Open a file…", { primary: true }).clicked) chooseFile(ui);
      if (ui.button("Try a sample").clicked) open(ui, writeSample());
    });
  };

  const view: Body = (ui) => {
    if (!started && firstPath) open(ui, firstPath);
    started = true;
    const bar = menuBar(ui, "Menu", menus(ui, shown !== undefined));
    if (bar.submitted && bar.value) {
      if (Object.hasOwn(GRID_ITEMS, bar.value)) shown?.grid?.run(GRID_ITEMS[bar.value][0]);
      if (Object.hasOwn(themes, bar.value)) ui.app.setTheme(bar.value as ThemeName);
    }
    const current = shown;
    const page = ui.box().grow();
    if (current) page.id(`sheet ${current.id}`).col(() => current.draw(ui, work !== undefined));
    else page.align("center").justify("center").col(welcome);

    if (current) sheetCommands(ui, current);
    if (ui.command("Open", "ctrl+o")) chooseFile(ui);
    if (ui.command("Quit", "q", "ctrl+q", "ctrl+c")) {
      leave(() => {
        shown = undefined;
        ui.quit();
      });
    }
    const keys: Record<string, string> = current
      ? { "/": "filter", s: "sort", enter: "edit", e: "edit row", "ctrl+s": "save" }
      : { "ctrl+o": "open" };
    ui.keyHelp({ ...keys, f10: "menu", q: "quit" }).pad(0, 1);

    // A dialog may open the next one as it closes.
    const drawn = dialog;
    if (work) busyDialog(ui, work);
    else if (drawn && !drawn(ui) && dialog === drawn) dialog = undefined;
    toasts = ui.toasts(toasts).margin(2).value;
  };
  return { view, unsaved: () => (shown?.sheet.edits.size ? shown.sheet : undefined) };
}
