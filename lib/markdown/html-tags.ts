/** What HTML tags mean for the text around them, when the tags themselves are hidden. */
import type { Style } from "../api.ts";
import { decodeEntities } from "./parser.ts";

/** An opening or closing tag. */
export interface Tag {
  /** In lower case. */
  name: string;
  closes: boolean;
}

const BOLD: Style = { bold: true };
const ITALIC: Style = { italic: true };
const STRUCK: Style = { strikethrough: true };
const CODE: Style = { fg: "warning" };

/** The styles of the elements that have one. */
export const TAG_STYLES = new Map<string, Style>(
  Object.entries({
    ...{ b: BOLD, strong: BOLD, summary: BOLD, th: BOLD, dt: BOLD, i: ITALIC, em: ITALIC, cite: ITALIC },
    ...{ s: STRUCK, del: STRUCK, strike: STRUCK, code: CODE, kbd: CODE, samp: CODE, tt: CODE },
    ...{ u: { underline: true }, ins: { underline: true } },
  }),
);
/** Elements that begin and end a line. */
export const BLOCK_TAG =
  /^(?:address|article|aside|blockquote|caption|center|d[dlt]|details|div|fig(?:ure|caption)|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|option|p|pre|section|summary|table|t(?:body|foot|head|r))$/;
/** Elements whose content is not for reading. */
export const UNSEEN_TAG = /^(?:script|style|template)$/;
const OTHER_TAG =
  /^(?:a|abbr|big|body|br|col|colgroup|font|head|html|img|mark|picture|q|small|span|su[bp]|svg|td|wbr)$/;

/** The tag that `html` is. A comment or a declaration is none. */
export function readTag(html: string): Tag | undefined {
  const match = /^<(\/?)([\w-]+)/.exec(html);
  return match ? { name: match[2].toLowerCase(), closes: match[1] !== "" } : undefined;
}

/** Whether what looks like an opening tag is more likely a word, as in `Vec<String>` or `<your name>`. */
export function isWordInBrackets(html: string, name: string): boolean {
  if (/[=/]/.test(html)) return false;
  return /^<[A-Z]>$/.test(html) || !(TAG_STYLES.has(name) || BLOCK_TAG.test(name) || OTHER_TAG.test(name));
}

/** The value of one of a tag's attributes. */
export function attribute(html: string, wanted: string): string | undefined {
  for (const [, name, value] of html.matchAll(/\s([^\s=]+)\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)/g))
    if (name.toLowerCase() === wanted)
      return decodeEntities(value.replace(/^(["'])(.*)\1$/s, "$2")).replaceAll("\n", " ");
  return undefined;
}
