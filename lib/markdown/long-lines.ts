/**
 * In CommonMark the line below can turn any text into a heading or a table's header. Here only text of a plausible
 * length can be either, so the start of a long paragraph is known to be a paragraph before its end has arrived.
 */
import type { Token } from "markdown-it";

/** The most characters in an underlined heading, and before the first pipe of a table's header. */
export const LONGEST_HEADING = 400;
/** The most characters in a table's header that does not begin with a pipe. */
const LONGEST_HEADER = 4000;

/** Whether a line is a possible header of a table, or could grow into one. */
export function canBeHeader(line: string): boolean {
  const pipe = line.indexOf("|");
  return pipe === 0 || ((pipe < 0 ? line.length : pipe) <= LONGEST_HEADING && line.length <= LONGEST_HEADER);
}

/** Turns each underlined heading that is too long into a paragraph. Its `markup` still says that it was underlined. */
export function demoteLongHeadings(tokens: readonly Token[]): void {
  tokens.forEach((token, index) => {
    if (token.type !== "heading_open" || token.markup[0] === "#") return;
    if (tokens[index + 1].content.length > LONGEST_HEADING) token.type = "paragraph_open";
  });
}
