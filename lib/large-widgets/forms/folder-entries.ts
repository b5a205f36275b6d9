/** Which of a folder's entries a file picker lists, and which it lets be picked. */
import { type Choice, itemsOf, sortRows } from "cellwire/kit";
import type { FileEntry } from "./file-source.ts";
import { joinPath, resolvePath, type TypedPath } from "./read-path.ts";
import { ambiguous, bestMatches, named } from "./suggestions.ts";
import type { Reading } from "./typed-text.ts";

/** The options of `filePicker` that say what can be picked. */
export interface EntryRules {
  /** What is picked; `"file"` if left out. */
  kind?: "file" | "folder";
  /** The endings of the files that can be picked, as `[".csv", ".tsv"]`, in any letter case. */
  extensions?: readonly string[];
  /** Allows a name that is not there yet, in a folder that is: for "Save as". */
  allowNew?: boolean;
  /** Lists names that start with a dot, which otherwise show once a dot is typed. */
  showHidden?: boolean;
}

/** A row of the list: an entry, or one of the picker's own. */
export interface Row extends FileEntry {
  /** Set on a name that is not there yet. */
  isNew?: boolean;
}

/** The row that picks the folder itself. */
export const HERE: Row = { name: ".", folder: true };
const UP: Row = { name: "..", folder: true };
const nameOf = ({ name }: FileEntry): string => name;

/** Folders first, and names as a table sorts them. */
export function inOrder(entries: readonly FileEntry[]): FileEntry[] {
  const sorted = sortRows(entries.length, (at) => entries[at].name, 1).rows.map((at) => entries[at]);
  return [...sorted.filter(({ folder }) => folder), ...sorted.filter(({ folder }) => !folder)];
}

/** The endings that are asked for, each with its dot. `"csv"` and `"*.csv"` will do for `".csv"`. */
function endingsOf({ extensions }: EntryRules): string[] {
  return itemsOf(extensions, "extensions").map((ending) => ending.toLowerCase().replace(/^\*?\.?/, "."));
}

function hasEnding(name: string, endings: string[]): boolean {
  return endings.length === 0 || endings.some((ending) => name.toLowerCase().endsWith(ending));
}

/** The path that typed text names, given its folder's entries. */
export function readEntry({ folder, name }: TypedPath, entries: FileEntry[], options: EntryRules): Reading<string> {
  const { kind = "file", allowNew } = options;
  if (name === "" || name === ".")
    return kind === "folder" ? { value: folder } : { error: "Choose a file in the folder" };
  // A new name must not be taken for an old one that is only like it.
  const found = named(entries, name, nameOf).filter((entry) => !allowNew || entry.name === name);
  if (found.length > 1) return ambiguous(found[0].name, found[1].name);
  const [entry = allowNew ? { name, folder: kind === "folder" } : undefined] = found;
  const endings = endingsOf(options);
  if (!entry) return { error: `There is no ${kind} "${name}"` };
  if (entry.problem) return { error: `${entry.name}: ${entry.problem}` };
  if (Boolean(entry.folder) !== (kind === "folder")) return { error: `"${entry.name}" is not a ${kind}` };
  if (kind === "file" && !hasEnding(entry.name, endings))
    return { error: `The name must end in ${endings.join(" or ")}` };
  return { value: joinPath(folder, entry.name) };
}

/** The rows for a folder's entries and the name that has been typed, and the one that the cursor starts on. */
export function rowsOf(
  entries: FileEntry[],
  { folder, name }: TypedPath,
  options: EntryRules,
): { rows: Row[]; first: number; total: number } {
  const { kind, allowNew, showHidden = name.startsWith(".") } = options;
  const endings = endingsOf(options);
  const listed = entries.filter(
    (entry) =>
      (showHidden || !entry.name.startsWith(".")) &&
      (entry.folder || (kind !== "folder" && hasEnding(entry.name, endings))),
  );
  const total = listed.length;
  if (name) {
    const isNew = allowNew && name !== "." && !entries.some((entry) => entry.name === name);
    return { rows: [...(isNew ? [{ name, isNew }] : []), ...bestMatches(listed, name, nameOf)], first: 0, total };
  }
  const own = [...(kind === "folder" ? [HERE] : []), ...(resolvePath(folder, "..") === folder ? [] : [UP])];
  return { rows: [...own, ...listed], first: kind === "folder" || total === 0 ? 0 : own.length, total };
}

/** A row as it is drawn. */
export function choiceOf(row: Row): Choice {
  // A control character in a name would be dropped, and two names could then look alike.
  const name = row.name.replace(/\p{Cc}/gu, (control) =>
    control < " " ? String.fromCharCode(0x2400 + control.charCodeAt(0)) : "\ufffd",
  );
  const hint = row.problem ?? (row === HERE ? "this folder" : row.isNew ? "new" : row.link ? "link" : undefined);
  return { label: row.folder ? `${name}/` : name, hint, disabled: row.problem !== undefined };
}
