import { type Context, given, itemsOf, symbols, type Task, textOf } from "cellwire/kit";
import { causeOf, diskSource, type FileEntry, type FileSource } from "./file-source.ts";
import { choiceOf, type EntryRules, HERE, inOrder, readEntry, rowsOf } from "./folder-entries.ts";
import { formatNumber } from "./read-number.ts";
import { formatPath, fromHome, type Places, readPath, resolvePath, splitPath, type TypedPath } from "./read-path.ts";
import { openOnDemand, suggestions } from "./suggestions.ts";
import { TypedField, type TypedFieldOptions, type TypedResponse } from "./typed-field.ts";

/** Options of `filePicker`. */
export interface FilePickerOptions extends TypedFieldOptions, EntryRules {
  /** The folder that relative paths start from, and that an empty field lists. If left out, the source's. */
  cwd?: string;
  /** Keeps the entries under the field, in the layout, in place of a popup: for a dialog. */
  inline?: boolean;
  /** Where the entries come from. If left out, this machine's disk. */
  source?: FileSource;
}

/** A field for a path, which lists the folder as you type. `value` is an absolute path, or `undefined`. */
export function filePicker(
  ui: Context,
  label: string,
  path: string | undefined,
  options: FilePickerOptions = {},
): TypedResponse<string> {
  options = given(options);
  const { inline, kind = "file" } = options;
  const source = options.source ?? ui.memo("disk", [], diskSource);
  const cwd = resolvePath(source.cwd, textOf(options.cwd));
  const places: Places = { cwd, home: source.home && resolvePath(cwd, source.home) };
  const format = (one: string): string => {
    const whole = resolvePath(cwd, one);
    return formatPath(kind === "folder" ? { folder: whole, name: "" } : splitPath(whole), places) || "./";
  };
  const field = new TypedField(ui, label, textOf(path) || undefined, options, { role: "combobox", format });
  const { widget, draft } = field;
  let showsRows = false;
  /** The folder that the text named before any row that is chosen in this pass changed it. */
  let seen: { folder: string; listing: Task<FileEntry[]> };
  return field.draw({
    parts() {
      showsRows = inline || openOnDemand(field, "Browse");
    },
    below() {
      const { text } = draft;
      const typed = readPath(text, places);
      const { folder } = typed;
      const shown = inline || draft.open;
      const wanted = shown || text !== "";
      // A folder is read anew each time that the focus comes to the field.
      const visits = widget.state("visits", () => ({ count: 0, focused: widget.focusWithin })).value;
      if (widget.focusWithin && !visits.focused) visits.count++;
      visits.focused = widget.focusWithin;
      const list = async (signal: AbortSignal): Promise<FileEntry[]> =>
        wanted ? inOrder(itemsOf(await source.list(folder, signal), "list")) : [];
      const listing = ui.task("folder", list, { deps: [folder, wanted, inline || visits.count] });
      seen = { folder, listing };
      if (showsRows) browse(ui, field, typed, listing, places, options);
    },
    read(text) {
      const typed = readPath(text, places);
      const { folder, listing } = seen;
      if (typed.folder !== folder || listing.pending) return undefined;
      if (listing.error) return { error: `${fromHome(typed.folder, places)}: ${causeOf(listing.error)}` };
      const deps = [listing.value, typed.name, kind, options.allowNew, String(options.extensions)];
      return ui.memo("reading", deps, () => readEntry(typed, listing.value ?? [], options));
    },
  });
}

/** Draws a folder's rows. Enter or a click goes into a folder or picks a file, and Tab completes a name. */
function browse(
  ui: Context,
  field: TypedField<string>,
  typed: TypedPath,
  listing: Task<FileEntry[]>,
  places: Places,
  options: FilePickerOptions,
): void {
  const { widget, draft } = field;
  const { folder } = typed;
  const { kind, inline } = options;
  const { pending, error, value: entries } = listing;
  // Opened on a value, the rows are the whole folder; once the text is edited, those that match it.
  const name = draft.editing || field.edited ? typed.name : "";
  const deps = [entries, pending, folder, name, kind, options.showHidden, String(options.extensions)];
  const { rows, first, total } = ui.memo("rows", deps, () => {
    const made = rowsOf(entries ?? [], { folder, name }, options);
    const current = name ? -1 : made.rows.findIndex((row) => row.name === typed.name);
    return pending ? { rows: [], first: 0, total: 0 } : { ...made, first: current < 0 ? made.first : current };
  });
  const count = `${formatNumber(total, { locale: "en" })} ${total === 1 ? "entry" : "entries"}`;
  const status = pending ? "" : `${error ? `${symbols("✗")} ${causeOf(error)}` : count} ${symbols("·")} `;
  const { at, moved, clicked } = suggestions(ui, field, {
    count: rows.length,
    choiceAt: (position) => choiceOf(rows[position]),
    query: name,
    first,
    deps: [rows],
    placeholder: pending ? symbols("Reading…") : "No matches",
    note: status + fromHome(folder, places),
    inline,
  });
  const row = rows[at];
  const textFor = (to: string): string => formatPath({ folder: to, name: "" }, places);
  if (widget.key("alt+up")) field.write(textFor(resolvePath(folder, "..")));
  if (!row || row.problem) {
    if (row ? moved : draft.text === "") draft.entered = false;
    return;
  }
  const target = resolvePath(folder, `./${row.name}`);
  const goesIn = row.folder && row !== HERE;
  const completed = goesIn ? textFor(target) : formatPath(splitPath(target), places);
  // Tab is taken only while it has something to add, so that it still leaves the field.
  if ((name || moved) && completed !== draft.text && widget.key("tab")) field.write(completed);
  // An Enter that came before the rows did is for the text as it stands, and not for a row that no one had seen.
  if (!clicked && !field.input.submitted) return;
  const byText = !clicked && !moved && name !== "";
  // Text that names an entry which is not listed gets its error, and not a listed entry that is only like it.
  if (byText && row.name !== name && entries?.some((entry) => entry.name === name)) return;
  if (!goesIn || (byText && kind === "folder" && row.name === name)) field.pick(target);
  else {
    draft.entered = false;
    field.write(completed);
  }
}
