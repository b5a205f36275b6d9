/** Reads unified diffs, as git and diff print them. Nothing is refused: what is not part of a diff is kept as text. */
import { safeLine, symbols } from "../../api.ts";
import { withoutControls } from "../rows.ts";
import { baseName, splitNames, unquote, withoutPrefixes } from "./file-names.ts";
import { appearance, reveal } from "./invisible.ts";
import { withoutPatchColors } from "./patch-colors.ts";

/** The heading of one file's changes. */
export interface FileEntry {
  kind: "file";
  from: string;
  to: string;
  /** What happened besides changes to lines: `"new file"`, `"binary"`, a change of mode. */
  notes: string[];
  additions: number;
  deletions: number;
}

/** A line of a hunk. */
export interface LineEntry {
  kind: "added" | "removed" | "context";
  /** One character for each parent: more than one only in the diff of a merge. */
  signs: string;
  /** The line as it is in the file, and as it is shown. */
  source: string;
  text: string;
  /** Whether `text` spells out characters that could not be seen. */
  revealed: boolean;
  /** Its numbers in the old and the new file, where it is in them and the hunk says. */
  before?: number;
  after?: number;
}

/** A hunk's heading, git's remark on a missing line end, or anything outside the files, such as a commit's header. */
export interface TextEntry {
  kind: "hunk" | "remark" | "text";
  text: string;
}

/** One item of a patch, in the order that they are drawn. */
export type Entry = FileEntry | LineEntry | TextEntry;

const HUNK = /^(@@+) -(\d+)(?:,(\d+))? (?:-\S+ )*\+(\d+)(?:,(\d+))? @@/;

/** The entries of a patch. */
export function parsePatch(patch: string, tabSize?: number): Entry[] {
  const raw = withoutPatchColors(patch.replace(/^\ufeff/, "").split(patch.includes("\n") ? "\n" : "\r"));
  if (raw.at(-1) === "") raw.pop();
  const lines = raw.map((line) => withoutControls(line.replaceAll("\r", "")));
  const entries: Entry[] = [];
  let file: FileEntry | undefined;
  let inHeader = false;
  const begin = (from: string, to: string): FileEntry => {
    const entry: FileEntry = { kind: "file", from, to, notes: [], additions: 0, deletions: 0 };
    entries.push(entry);
    return entry;
  };
  // Changed lines with no heading at all, as people write them by hand, are one hunk.
  const bare = lines.every((line) => /^(?:[-+ \\]|$)/.test(line));
  for (let index = bare ? readHunk(lines, raw, -1, entries, tabSize) + 1 : 0; index < lines.length; index++) {
    const line = lines[index];
    const git = /^diff --(git|cc|combined) (.+)/.exec(line.trimEnd());
    if (git) {
      const [from, to] = git[1] === "git" ? splitNames(git[2]) : [unquote(git[2]), unquote(git[2])];
      file = begin(from, to);
      inHeader = true;
    } else if (startsFile(lines, index)) {
      const [from, to] = [line, lines[++index]].map((name) => unquote(name.slice(4).split("\t")[0].trimEnd()));
      if (!inHeader || !(to === "/dev/null" || baseName(to) === baseName(file?.to ?? ""))) {
        file = begin(...withoutPrefixes(from === "/dev/null" ? to : from, to === "/dev/null" ? from : to));
        if (from === "/dev/null" || to === "/dev/null") file.notes.push(to === "/dev/null" ? "deleted" : "new file");
      }
      inHeader = false;
    } else if (file && inHeader && line === "GIT binary patch") {
      file.notes.push("binary");
      while (/^(?:(?:literal|delta) \d+|[A-Za-z]\S{5,}|)$/.test(lines[index + 1] ?? " ")) index++;
    } else if (!(file && inHeader && readHeader(file, line.trimEnd()))) {
      const hunk = line.startsWith("@@");
      // A line that is not known, such as a conflict's notice, does not end a header.
      if (hunk || line === "") inHeader = false;
      entries.push({ kind: hunk ? "hunk" : "text", text: safeLine(line) });
      if (hunk) index = readHunk(lines, raw, index, entries, tabSize, file);
    }
  }
  revealTwins(entries, tabSize);
  return entries;
}

/** Where a removed line and an added one beside it look the same, spells out how they differ. */
function revealTwins(entries: readonly Entry[], tabSize: number | undefined): void {
  const removed = new Map<string, LineEntry[]>();
  for (const entry of entries) {
    if (entry.kind === "removed") {
      const key = appearance(entry.source, tabSize);
      if (!removed.get(key)?.push(entry)) removed.set(key, [entry]);
    } else if (entry.kind === "added") {
      const twin = removed.size > 0 && removed.get(appearance(entry.source, tabSize))?.shift();
      if (!twin || twin.source === entry.source) continue;
      Object.assign(entry, reveal(entry.source, tabSize, twin.source));
      Object.assign(twin, reveal(twin.source, tabSize, entry.source));
    } else if (entry.kind !== "remark" && removed.size > 0) removed.clear();
  }
}

function startsFile(lines: readonly string[], index: number): boolean {
  return lines[index].startsWith("--- ") && lines[index + 1]?.startsWith("+++ ") === true;
}

/** Takes in a line of git's extended header, if it is one. */
function readHeader(file: FileEntry, line: string): boolean {
  // A merge may name the file of each parent.
  if (/^--- (?:"?a\/|\/dev\/null)/.test(line)) return true;
  const [, field, value] =
    /^(mode|old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index|Binary files) (.*)/.exec(
      line,
    ) ?? [];
  if (!field) return false;
  const { notes } = file;
  if (field.endsWith(" from")) file.from = unquote(value);
  else if (field.endsWith(" to")) {
    file.to = unquote(value);
    notes.push(field === "copy to" ? "copied" : "renamed");
  } else if (field === "mode") notes.push(`mode ${value.replace("..", symbols(" → "))}`);
  else if (field === "old mode") notes.push(`mode ${value}`);
  else if (field === "new mode") notes.push(`${notes.pop() ?? "mode"} ${symbols("→")} ${value}`);
  else if (field === "new file mode") notes.push(value === "100644" ? "new file" : `new file, mode ${value}`);
  else if (field === "deleted file mode") notes.push("deleted");
  else if (field === "Binary files") notes.push("binary");
  return true;
}

/** Adds the lines of the hunk whose heading is at `start`, and returns the index of its last. */
function readHunk(
  lines: string[],
  raw: string[],
  start: number,
  entries: Entry[],
  tabSize?: number,
  file?: FileEntry,
): number {
  const heading = HUNK.exec(lines[start] ?? "");
  const parents = heading ? heading[1].length - 1 : 1;
  let [before, after] = [Number(heading?.[2]), Number(heading?.[4])];
  const [beforeEnd, afterEnd] = [before + Number(heading?.[3] ?? 1), after + Number(heading?.[5] ?? 1)];
  let index = start + 1;
  for (; index < lines.length; index++) {
    const line = lines[index];
    if (line.startsWith("\\")) {
      entries.push({ kind: "remark", text: safeLine(line) });
      continue;
    }
    // Editors strip the space from an empty line of context.
    const signs = line.slice(0, parents).padEnd(parents);
    if (!/^[-+ ]+$/.test(signs)) break;
    // The counts settle what `--- x` is. Past them a hunk goes on while it looks like one, as typed ones miscount.
    const counted = before < beforeEnd || after < afterEnd;
    if (!counted && ((heading && line === "") || /^-- ?$/.test(line))) break;
    const overcounted = lines[index + 2]?.startsWith("@@") && (before + 1 !== beforeEnd || after + 1 !== afterEnd);
    if (startsFile(lines, index) && (!counted || overcounted)) break;
    const kind = signs.includes("-") ? "removed" : signs.includes("+") ? "added" : "context";
    // Editors strip the signs of a blank line, which may still end in CR.
    const source = raw[index].slice(/^[-+ ]*/.exec(raw[index].slice(0, parents))?.[0].length);
    const entry: LineEntry = { kind, signs, source, ...reveal(source, tabSize) };
    if (heading && signs[0] === (kind === "removed" ? "-" : " ")) entry.before = before++;
    if (heading && kind !== "removed") entry.after = after++;
    if (file && kind !== "context") file[kind === "added" ? "additions" : "deletions"]++;
    entries.push(entry);
  }
  return index - 1;
}
