/** Finds the tables, headings and preformatted text in a block of HTML whose tags are hidden. */
import { decodeEntities } from "./parser.ts";

/** A part of the block. Text and cells still have their tags. */
export type HtmlPart =
  | { kind: "text"; source: string; heading?: number }
  | { kind: "table"; rows: string[][] }
  | { kind: "code"; lines: string[] }
  | { kind: "rule" };

const OPENING = /<!--|<(script|style|template|table|pre|h[1-6r])(?:\s[^<>]*)?\/?>/gi;

/** The parts of `html`, less its comments, scripts and styles. An element that does not end in the block is left in the text. */
export function htmlParts(html: string): HtmlPart[] {
  const parts: HtmlPart[] = [];
  const unclosed = new Set<string>();
  let text = "";
  let at = 0;
  for (const match of html.matchAll(OPENING)) {
    const name = match[1]?.toLowerCase() ?? "";
    if (match.index < at || unclosed.has(name)) continue;
    const closing = new RegExp(name === "hr" ? "" : name ? `</${name}\\s*>` : "-->", "gi");
    const start = match.index + match[0].length;
    closing.lastIndex = start;
    const end = closing.exec(html)?.index;
    if (end === undefined) {
      unclosed.add(name);
      continue;
    }
    const part = partOf(name, html.slice(start, end));
    text += html.slice(at, match.index);
    at = closing.lastIndex;
    if (!part) continue;
    parts.push({ kind: "text", source: text.trim() }, part);
    text = "";
  }
  return [...parts, { kind: "text", source: (text + html.slice(at)).trim() }];
}

function partOf(name: string, inside: string): HtmlPart | undefined {
  if (name === "hr") return { kind: "rule" };
  if (name[0] === "h") return { kind: "text", source: inside.trim(), heading: Number(name[1]) };
  if (name === "table") return tableOf(inside) ?? { kind: "text", source: inside.trim() };
  if (name !== "pre") return undefined;
  const code = inside
    .replace(/<br\s*\/?>/gi, "\n")
    .replace(/<\/?(?:code|span|samp|kbd|a|b|i|em|strong)(?:\s[^<>]*)?>/gi, "");
  return { kind: "code", lines: decodeEntities(code).replace(/^\n/, "").trimEnd().split("\n") };
}

/** A plain grid. One with a caption, merged cells, comments or a table inside reads better as lines of text. */
function tableOf(inside: string): HtmlPart | undefined {
  if (/<table|<!--|\s(?:col|row)span\s*=/i.test(inside)) return undefined;
  const [above, ...lines] = inside
    .replace(/<\/t[dhr]\s*>|<\/?(?:t(?:head|body|foot)|col(?:group)?)\b[^<>]*>/gi, " ")
    .split(/<tr\b[^<>]*>/i);
  const rows = lines.map((line) => line.split(/<t[dh]\b[^<>]*>/i).map((cell) => cell.trim()));
  if (above.trim() || rows.some(([outside]) => outside)) return undefined;
  const columns = rows.reduce((most, row) => Math.max(most, row.length - 1), 0);
  // Padding very ragged rows would take memory out of all proportion.
  if (columns === 0 || columns * rows.length > inside.length) return undefined;
  return {
    kind: "table",
    rows: rows.map((row) => Array.from({ length: columns }, (_, column) => row[column + 1] ?? "")),
  };
}
