/** How commits are written in the table. */
import type { Column } from "cellwire";
import type { Commit } from "./history.ts";

/** The start of a hash, as people quote it. */
export const short = (hash: string): string => hash.slice(0, 7);

/** A local time as `2024-03-09 14:05`. Git accepts dates that `Date` does not, and those are `?`. */
export function timestamp(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, -8).replace("T", " ") ?? "?";
}

const HASH: Column<Commit> = {
  title: "Commit",
  w: 7,
  cell: ({ hash }) => ({ text: short(hash), fg: "warning" }),
  sortBy: false,
};
const SUBJECT: Column<Commit> = {
  title: "Subject",
  cell: ({ refs, subject, parents }) => [
    { text: refs && `(${refs}) `, fg: "success", bold: true },
    { text: subject || "(no message)", fg: parents.length > 1 || !subject ? "muted" : undefined },
  ],
  sortBy: ({ subject }) => subject,
};
const AUTHOR: Column<Commit> = { title: "Author", w: 14, cell: ({ author }) => ({ text: author, fg: "secondary" }) };
const DATE: Column<Commit> = {
  title: "Date",
  w: 10,
  cell: ({ time }) => ({ text: timestamp(time).split(" ")[0], fg: "muted" }),
  sortBy: ({ time }) => time,
};

/** The columns that leave the subject room in a table of this width. */
export function columnsFor(width: number): Column<Commit>[] {
  return [HASH, SUBJECT, AUTHOR, DATE].slice(0, width < 64 ? 2 : width < 90 ? 3 : 4);
}
