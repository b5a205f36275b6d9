/** Reads the list of commits. */
import { setImmediate } from "node:timers/promises";
import { git } from "./git.ts";

/** A row of the log. */
export interface Commit {
  hash: string;
  parents: string[];
  author: string;
  /** When it was written, in milliseconds since 1970. */
  time: number;
  /** The branches and tags that point at it, or `""`. */
  refs: string;
  subject: string;
}

/** Options that undo whatever in the user's config would change the form of `git log`. */
export const PLAIN = ["--no-color", "--no-show-signature", "--encoding=UTF-8"];

/** Yields the commits of HEAD in batches, newest first. A branch with no commits yet yields none. */
export async function* readHistory(folder: string, signal: AbortSignal): AsyncGenerator<Commit[]> {
  // None of these fields can hold a line feed or a NUL, though they can hold any other character.
  const format = "--format=%H%n%P%n%aN%n%at%n%D%n%s";
  const args = ["log", ...PLAIN, "-z", "--decorate=short", format, "--ignore-missing", "HEAD", "--"];
  let rest = "";
  for await (const text of git(folder, args, signal)) {
    const records = text.split("\0");
    records[0] = rest + records[0];
    rest = records.pop() ?? "";
    yield records.map(parseCommit);
    // Node reads a busy pipe many times in a row, which would keep keys waiting.
    await setImmediate();
  }
}

function parseCommit(record: string): Commit {
  const [hash, parents, author, seconds, refs, subject] = record.split("\n");
  return { hash, parents: parents ? parents.split(" ") : [], author, time: Number(seconds) * 1000, refs, subject };
}
