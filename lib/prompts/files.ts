/** What the disk holds for a typed path. Every read blocks, so that keys typed after a Tab follow its completion. */
import { foldText, graphemes } from "../kit/index.ts";
import { inOrder } from "../large-widgets/forms/folder-entries.ts";
import { joinPath } from "../large-widgets/forms/read-path.ts";
import { builtin } from "../node/builtins.ts";

/** What is at a path, through any links. It throws if the path cannot be followed. */
export function kindAt(path: string): "file" | "folder" | undefined {
  try {
    return builtin("node:fs").statSync(path).isDirectory() ? "folder" : "file";
  } catch (error) {
    // From Node 22 on, `throwIfNoEntry: false` would also pass over a path that leads through a file.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

function leadsToFolder(link: string): boolean {
  try {
    return kindAt(link) === "folder";
  } catch {
    return false;
  }
}

/** A name in a folder. That of a folder ends in a slash. */
export interface Entry {
  name: string;
  folded: string;
  folder?: boolean;
}

/** What a folder holds, in the order of a file picker; nothing if it cannot be read. */
export function readFolder(path: string): Entry[] {
  try {
    const entries = builtin("node:fs")
      .readdirSync(path, { withFileTypes: true })
      .map((entry) => ({
        name: entry.name,
        folder: entry.isSymbolicLink() ? leadsToFolder(joinPath(path, entry.name)) : entry.isDirectory(),
      }));
    return inOrder(entries).map(({ name, folder }) => ({
      name: folder ? `${name}/` : name,
      folded: foldText(name),
      folder,
    }));
  } catch {
    return [];
  }
}

/** The entries that begin with `start`: as typed if any do, or else in any case. Hidden ones need their dot. */
export function completionsOf(start: string, entries: Entry[]): Entry[] {
  const folded = foldText(start);
  const loose = entries.filter((entry) => entry.folded.startsWith(folded) && (start || entry.name[0] !== "."));
  const exact = loose.filter(({ name }) => name.startsWith(start));
  return exact.length > 0 ? exact : loose;
}

/** The start that all the names share. */
export function commonStart(entries: Entry[]): string {
  let common = "";
  for (const letter of graphemes(entries[0]?.name ?? "")) {
    const longer = common + letter;
    if (!entries.every(({ name }) => name.startsWith(longer))) break;
    common = longer;
  }
  return common;
}
