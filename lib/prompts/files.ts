/** What a typed path means on the disk. */
import { basename, resolve, sep } from "node:path";
import { foldText, graphemes } from "../kit/index.ts";
import { builtin } from "../node/builtins.ts";

const SEPARATOR = sep === "/" ? "/" : "[\\\\/]";
const HOME = new RegExp(`^~(?=${SEPARATOR}|$)`);
const UP_TO_LAST_SEPARATOR = new RegExp(`^.*${SEPARATOR}`, "s");

/** What is at a path. `undefined` is nothing. */
export type Found = "file" | "folder" | undefined;

/** The absolute form of a typed path, in which `~` is the home folder. */
export function absolute(typed: string, cwd: string): string {
  const expanded = typed.replace(HOME, () => builtin("node:os").homedir());
  return resolve(cwd, expanded);
}

/** Looks at a path, through any links. It throws if it may not look, or if a file stands where a folder must. */
export function lookAt(path: string): Found {
  const stats = builtin("node:fs").statSync(path, { throwIfNoEntry: false });
  return stats && (stats.isDirectory() ? "folder" : "file");
}

function tryLookAt(path: string): Found {
  try {
    return lookAt(path);
  } catch {
    return undefined;
  }
}

/**
 * The path that a finished entry means. A file that is dropped on a terminal comes quoted or with backslashes, and with
 * a space after it. Those go, unless something has that very name.
 */
export function pathMeant(typed: string, cwd: string): string {
  const literal = absolute(typed, cwd);
  if (tryLookAt(literal)) return literal;
  const trimmed = typed.trim();
  const unquoted = /^(["'])(.*)\1$/.exec(trimmed)?.[2];
  return absolute(unquoted ?? (sep === "/" ? trimmed.replace(/\\(.)/g, "$1") : trimmed), cwd);
}

/** A typed path as its folder, with the last separator, and the start of a name. */
export function splitPath(typed: string): [folder: string, start: string] {
  if (typed === "~" || basename(typed) === "..") return [typed.replace(/(?<![\\/])$/, sep), ""];
  const folder = UP_TO_LAST_SEPARATOR.exec(typed)?.[0] ?? "";
  return [folder, typed.slice(folder.length)];
}

/** A name in a folder. That of a folder ends in the separator. */
export interface Entry {
  name: string;
  folded: string;
  isFolder: boolean;
}

/** What a folder holds, folders first; nothing if it cannot be read. It blocks, so that keys typed after a Tab follow it. */
export function readFolder(path: string): Entry[] {
  try {
    const entries = builtin("node:fs")
      .readdirSync(path, { withFileTypes: true })
      .map((entry) => {
        const isFolder = entry.isSymbolicLink()
          ? tryLookAt(resolve(path, entry.name)) === "folder"
          : entry.isDirectory();
        return { name: entry.name + (isFolder ? sep : ""), folded: foldText(entry.name), isFolder };
      });
    return entries.sort((a, b) => +b.isFolder - +a.isFolder || +(a.folded > b.folded) - +(a.folded < b.folded));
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
  for (const letter of graphemes(entries[0].name)) {
    const longer = common + letter;
    if (!entries.every(({ name }) => name.startsWith(longer))) break;
    common = longer;
  }
  return common;
}
