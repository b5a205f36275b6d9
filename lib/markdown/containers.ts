/** Quotes, lists, list items and footnotes: what holds blocks, and the marks that each puts in their margin. */
import { type Color, type Run, symbols } from "../api.ts";
import type { Token } from "./parser.ts";
import { spaces } from "./rows.ts";

/** A container that is open. */
export interface Container {
  kind: "quote" | "list" | "item" | "footnote";
  /** Its mark on its first row and on the others. A list has none. */
  marks?: [first: Run, rest: Run];
  /** Whether it has no block yet. */
  empty: boolean;
  /** The number of an ordered list's next item. */
  number?: number;
  /** The bullet of a list or an item in the source, or the sign after its number. */
  markup?: string;
  /** The column of an item's content, counted from the quote around it or else from the line's start. */
  indent?: number;
}

const BULLETS = "•◦▪";
const TASK = /^\[([ x])\]\s+/i;
const ALERT = /^\[!(note|tip|important|warning|caution)\][ \t]*(?:\n|$)/i;
const ALERT_COLORS: Record<string, Color> = {
  note: "info",
  tip: "success",
  important: "secondary",
  warning: "warning",
  caution: "error",
};

/** Takes `pattern` off the start of the paragraph that the container at `index` begins with. */
function takePrefix(tokens: readonly Token[], index: number, pattern: RegExp): string | undefined {
  if (tokens[index + 1].type !== "paragraph_open") return undefined;
  const inline = tokens[index + 2];
  const match = pattern.exec(inline.content);
  if (match) inline.content = inline.content.slice(match[0].length);
  return match?.[1].toLowerCase();
}

/** The quote that opens at `index`, its colour, and its title if it is an alert. */
export function quoteAt(tokens: readonly Token[], index: number): { quote: Container; fg: Color; title?: string } {
  const alert = takePrefix(tokens, index, ALERT);
  const fg = alert ? ALERT_COLORS[alert] : "muted";
  const bar: Run = { text: symbols("│ "), fg, decoration: true };
  const title = alert && alert[0].toUpperCase() + alert.slice(1);
  return { quote: { kind: "quote", marks: [bar, bar], empty: true }, fg, title };
}

export function listOf(token: Token): Container {
  const number = token.type === "ordered_list_open" ? Number(token.attrGet("start") ?? 1) : undefined;
  return { kind: "list", empty: true, markup: token.markup, number };
}

/** The item that opens at `index`, in the list that is the last of `open`. It takes that list's next number. */
export function itemAt(tokens: readonly Token[], index: number, open: readonly Container[]): Container {
  const list = open[open.length - 1];
  const task = takePrefix(tokens, index, TASK);
  const depth = open.filter(({ kind }) => kind === "item").length;
  let text = task ? `[${task}] ` : "";
  if (list.number !== undefined) text = `${list.number++}. ${text}`;
  text ||= `${symbols(BULLETS[depth % BULLETS.length])} `;
  const mark: Run = { text, fg: task === "x" ? "success" : task ? "muted" : "primary" };
  const { markup, meta } = tokens[index];
  return { kind: "item", marks: [mark, spaces(text.length)], empty: true, markup, indent: Number(meta?.indent) };
}

/** A footnote, and its label if that needs a row of its own. */
export function footnoteOf(token: Token): { footnote: Container; title?: string } {
  const label = `[${token.info}]`;
  // Marks in the margin are one cell to a character, and give way in a narrow box.
  const fits = /^[!-~]{1,6}$/.test(label);
  const first: Run = fits ? { text: `${label} `, fg: "primary" } : spaces(2);
  const footnote: Container = { kind: "footnote", marks: [first, spaces(first.text.length)], empty: true };
  return { footnote, title: fits ? undefined : label };
}

/** The marks of the open containers, from the outside: for a block's first row, or for any other. */
export function marksOf(open: readonly Container[], first: boolean): Run[] {
  const runs: Run[] = [];
  for (const { marks, empty } of open) if (marks) runs.push(marks[first && empty ? 0 : 1]);
  return runs;
}
