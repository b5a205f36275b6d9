/** Which part of a line changed, given the line that it replaces or that replaces it. */
import type { Entry, LineEntry } from "./patch.ts";

const WORDS = /[\p{L}\p{N}\p{M}_]+|\s+|[ -~]|[^\p{L}\p{N}\s -~]+/gu;

/** Pairs the lines of each run of removals with those of the run of additions after it, when they are as many. */
export function pairLines(entries: readonly Entry[]): Map<LineEntry, LineEntry> {
  const partners = new Map<LineEntry, LineEntry>();
  let removed: LineEntry[] = [];
  let added: LineEntry[] = [];
  const close = (): void => {
    if (removed.length === added.length)
      for (const [index, line] of removed.entries()) partners.set(line, added[index]).set(added[index], line);
    removed = [];
    added = [];
  };
  for (const entry of entries) {
    if (entry.kind === "added") added.push(entry);
    else if (entry.kind !== "remark") {
      if (entry.kind !== "removed" || added.length > 0) close();
      if (entry.kind === "removed") removed.push(entry);
    }
  }
  close();
  return partners;
}

/** How many items two lists share at their start, and how many more at their end. */
export function sharedEnds(ours: readonly string[], theirs: readonly string[]): [head: number, tail: number] {
  const most = Math.min(ours.length, theirs.length);
  let head = 0;
  while (head < most && ours[head] === theirs[head]) head++;
  let tail = 0;
  while (head + tail < most && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return [head, tail];
}

/** `text` as the words before the change, the change, and the words after; nothing if the lines have little in common. */
export function splitChange(text: string, other: string): [string, string, string] | undefined {
  const [ours, theirs] = [text.match(WORDS) ?? [], other.match(WORDS) ?? []];
  const [head, tail] = sharedEnds(ours, theirs);
  const [before, after] = [ours.slice(0, head).join(""), ours.slice(ours.length - tail).join("")];
  if ((before.trim().length + after.length) * 4 < Math.max(text.trim().length, other.trim().length)) return undefined;
  return [before, text.slice(before.length, text.length - after.length), after];
}
