/** Reads one commit's message and changes. */
import { setImmediate } from "node:timers/promises";
import { git } from "./git.ts";
import { type Commit, PLAIN } from "./history.ts";

/** How many characters of a patch, and of a message, are read. */
const LIMITS = { patch: 1_000_000, message: 50_000 };

/** Text from git, and whether there was more. */
export interface Excerpt {
  text: string;
  cut: boolean;
}

/** What the pane shows of a commit. */
export interface Details {
  commit: Commit;
  /** The message, less its subject. */
  body: Excerpt;
  /** The changes since its first parent: for a merge, what the merge brought in. */
  patch: Excerpt;
}

/** Reads the details of a commit. */
export async function readDetails(folder: string, commit: Commit, signal: AbortSignal): Promise<Details> {
  // In a burst of keys, all but the last commit are given up here, before git is started for them.
  await setImmediate(undefined, { signal });
  const { hash, parents } = commit;
  const message = ["log", ...PLAIN, "-1", "--format=%b", hash, "--"];
  // Unlike `git show`, this ignores the config's colours, prefixes, external diffs and text converters.
  const changes = ["diff-tree", "--patch", "--find-renames", "--root", "--no-commit-id", ...parents.slice(0, 1), hash];
  const [body, patch] = await Promise.all([
    excerpt(git(folder, message, signal), LIMITS.message),
    excerpt(git(folder, [...changes, "--"], signal), LIMITS.patch),
  ]);
  return { commit, body, patch };
}

async function excerpt(output: AsyncIterable<string>, limit: number): Promise<Excerpt> {
  let text = "";
  for await (const piece of output) {
    text += piece;
    if (text.length > limit) return { text: text.slice(0, text.lastIndexOf("\n", limit) + 1 || limit), cut: true };
  }
  return { text, cut: false };
}
