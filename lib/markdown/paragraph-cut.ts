/** Finds where a growing paragraph can be cut, so that the text before the cut need never be parsed again. */
import { LOOKAHEAD } from "./checkpoint.ts";
import { canBeHeader, LONGEST_HEADING } from "./long-lines.ts";
import { BARE_LINK_SIGN, firstOpenMark } from "./parser.ts";

/** A cut leaves at least this many characters before it, as each costs a parse. */
const SHORTEST_CHUNK = 120;
/** How often a cut is moved back, to before a mark that is open there. */
const MOST_TRIES = 4;
/** The start of a word, or of a clause in a script without spaces. */
const WORD_START = /(?<=[ \n，。、！？；])[\p{L}\d]/uy;
/** How far back a word is searched for the signs of a URL or an address. */
const LONGEST_URL = 2048;

/** The paragraph that a document ends with. */
export interface OpenParagraph {
  /** Its source, without the indents and marks of its containers. */
  readonly text: string;
  /** How much of the text has been cut off before, and is filler. */
  readonly start: number;
  /** How many line ends have arrived after its last line. */
  readonly lineEnds: number;
  /** Whether HTML tags bear on the text after them. */
  readonly hideHtml: boolean;
}

/** The last offset in the text such that what is before it looks the same whatever comes after, if there is one. */
export function findCut({ text, start, lineEnds, hideHtml }: OpenParagraph): number | undefined {
  // A label and a colon may yet become a link's definition.
  if (/^\[(?:[^\]\\]|\\.)*\]:/s.test(text)) return undefined;
  const least = Math.max(start + SHORTEST_CHUNK, LONGEST_HEADING + 1);
  let limit = sureLength(text, lineEnds) - 1;
  const tag = text.search(hideHtml ? /<\/?[a-z]/i : /<\/?a[\s>]/i);
  if (tag >= 0) limit = Math.min(limit, tag);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let cut = limit;
    while (cut >= least && !startsWord(text, cut)) cut--;
    if (cut < least) break;
    limit = start + firstOpenMark(`${text.slice(start, cut)}x`);
    if (limit >= cut) return cut;
  }
  return undefined;
}

/** The length of the text without its last lines, if those could yet become a table's header. */
function sureLength(text: string, lineEnds: number): number {
  let end = text.length;
  for (let below = lineEnds; below < LOOKAHEAD && end > 0; below++) {
    const start = text.lastIndexOf("\n", end - 1) + 1;
    const line = text.slice(start, end).trimStart();
    if (line[0] !== "|" && !canBeHeader(line)) break;
    end = start - 1;
  }
  return end;
}

function startsWord(text: string, at: number): boolean {
  WORD_START.lastIndex = at;
  if (WORD_START.exec(text)?.index !== at) return false;
  if (/\s/.test(text[at - 1])) return true;
  const word = text
    .slice(Math.max(0, at - LONGEST_URL), at)
    .split(/\s/)
    .at(-1) as string;
  return !BARE_LINK_SIGN.test(word);
}
