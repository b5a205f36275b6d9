/** Where a file picker's entries come from. */
import { builtin } from "../../node/builtins.ts";

/** A file or a folder. */
export interface FileEntry {
  name: string;
  /** Whether it is a folder, or a link to one. */
  folder?: boolean;
  /** Whether it is a link. */
  link?: boolean;
  /** Why it cannot be chosen, in a few words. */
  problem?: string;
}

/** A tree of files. Its paths are absolute, with `/` between names; on Windows they start with a drive or `//`. */
export interface FileSource {
  /** The folder that relative paths start from. */
  cwd: string;
  /** The folder that `~` stands for. */
  home?: string;
  /** A folder's entries, in any order. It throws or rejects if the folder cannot be read. */
  list(folder: string, signal: AbortSignal): readonly FileEntry[] | Promise<readonly FileEntry[]>;
}

const CAUSES = new Map([
  ["ENOENT", "no such folder"],
  ["ENOTDIR", "not a folder"],
  ["EACCES", "permission denied"],
  ["EPERM", "permission denied"],
  ["ELOOP", "link loop"],
  ["ENAMETOOLONG", "name too long"],
  ["ERR_INVALID_ARG_VALUE", "not a valid path"],
]);

/** Why a folder or a link could not be read, in a few words. */
export function causeOf(error: Error & { code?: string }): string {
  return CAUSES.get(error.code ?? "") ?? error.message;
}

/** How many links are followed at once. */
const BATCH = 256;

async function listDisk(folder: string, signal: AbortSignal): Promise<FileEntry[]> {
  const { readdir, stat } = builtin("node:fs").promises;
  const entries = (await readdir(folder, { withFileTypes: true })).map(
    (entry): FileEntry => ({ name: entry.name, folder: entry.isDirectory(), link: entry.isSymbolicLink() }),
  );
  const follow = async (entry: FileEntry): Promise<void> => {
    try {
      entry.folder = (await stat(`${folder}/${entry.name}`)).isDirectory();
    } catch (error) {
      const missing = (error as { code?: string }).code === "ENOENT";
      entry.problem = !missing ? causeOf(error as Error) : entry.link ? "broken link" : "name is not UTF-8";
    }
  };
  // Node gives U+FFFD for the bytes of a name that are not UTF-8, and then cannot open the file by that name.
  const unsure = entries.filter(({ name, link }) => link || name.includes("\ufffd"));
  for (let at = 0; at < unsure.length && !signal.aborted; at += BATCH) {
    await Promise.all(unsure.slice(at, at + BATCH).map(follow));
  }
  return entries;
}

/** This machine's files. */
export function diskSource(): FileSource {
  if (typeof process === "undefined") {
    throw new Error("A file picker has no disk to read here. Write { source: { cwd, list } }.");
  }
  return { cwd: builtin("node:fs").realpathSync("."), home: builtin("node:os").homedir(), list: listDisk };
}
