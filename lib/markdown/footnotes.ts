/**
 * GitHub's footnotes, as rules for markdown-it. A note stays where it is written and keeps its label, so that no block
 * depends on the text below it. Notes share the table of link definitions, under labels that begin with `^`.
 */
import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";

const LABEL = /\[\^([^\s[\]]{1,200})\]/y;
/** How far a note's later paragraphs are indented. */
const INDENT = 4;

/** Adds the rules to a parser. */
export function footnotes(parser: MarkdownIt): void {
  parser.block.ruler.before("table", "footnote", note, { alt: ["paragraph", "reference"] });
  parser.inline.ruler.before("link", "footnote_mark", mark);
}

function labelAt(source: string, at: number): string | undefined {
  LABEL.lastIndex = at;
  return LABEL.exec(source)?.[1];
}

/** `[^label]: text`, which holds blocks as a list item does. */
function note(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const { src, bMarks, tShift, sCount, blkIndent } = state;
  const name = sCount[line] - blkIndent < INDENT && labelAt(src, bMarks[line] + tShift[line]);
  if (!name) return false;
  const colon = bMarks[line] + tShift[line] + name.length + 3;
  if (src[colon] !== ":") return false;
  if (silent) return true;
  const label = state.md.utils.normalizeReference(`^${name}`);
  (state.env.references as Record<string, unknown>)[label] ??= { href: "#", title: "" };
  const open = state.push("footnote_open", "", 1);
  open.info = name;
  open.meta = { label };
  const saved = [bMarks[line], tShift[line], sCount[line]];
  bMarks[line] = state.skipSpaces(colon + 1);
  tShift[line] = 0;
  sCount[line] = state.blkIndent = blkIndent + INDENT;
  state.md.block.tokenize(state, line, endLine);
  [bMarks[line], tShift[line], sCount[line]] = saved;
  state.blkIndent = blkIndent;
  open.map = [line, state.line];
  state.push("footnote_close", "", -1);
  return true;
}

/** `[^label]`, if there is such a note. Otherwise it may well be a regular expression. */
function mark(state: StateInline, silent: boolean): boolean {
  const name = labelAt(state.src, state.pos);
  if (!name) return false;
  const end = state.pos + name.length + 3;
  const references = state.env.references as Record<string, unknown>;
  if (end > state.posMax || !references[state.md.utils.normalizeReference(`^${name}`)]) return false;
  if (!silent) state.push("footnote_mark", "", 0).content = `[${name}]`;
  state.pos = end;
  return true;
}
