/** markdown-it, set up to parse blocks and their text apart. */
import markdownIt, { type MarkdownIt, type StateBlock, type Token } from "markdown-it";

export type { Token };

/** Where a link reference definition points. */
export interface Definition {
  href: string;
  title: string;
}

/** Quotes and lists deeper than this show their marks as text. A list counts twice: itself, and its item. */
const DEEPEST = 64;

/** It holds nothing of any document, so all apps share it. */
let shared: MarkdownIt | undefined;

function parser(): MarkdownIt {
  if (shared) return shared;
  shared = markdownIt({ html: true, linkify: true });
  // A link to anywhere shows its label. Whether it can be opened is decided when it is drawn.
  shared.validateLink = () => true;
  shared.block.ruler.before("table", "too_deep", tooDeep);
  shared.linkify.add("//", null).add("www.", {
    validate: (text, at, linkify) =>
      Math.max(0, linkify.testSchemaAt(`//${text.slice(at, at + 2048)}`, "http:", 0) - 2),
    normalize(match) {
      match.url = `http://${match.url}`;
      match.schema = "";
    },
  });
  return shared;
}

/** Past its own limit markdown-it drops the text. This takes the line as it stands, before that. */
function tooDeep(state: StateBlock, line: number): boolean {
  if (state.level < DEEPEST) return false;
  state.push("paragraph_open", "p", 1).map = [line, line + 1];
  state.push("inline", "", 0).content = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  state.push("paragraph_close", "p", -1);
  state.line = line + 1;
  return true;
}

/** The block tokens of some lines, and the first definition of each label among them. */
export function parseBlocks(lines: readonly string[]): { tokens: Token[]; definitions: Record<string, Definition> } {
  const tokens: Token[] = [];
  const references: Record<string, Definition> = Object.create(null);
  parser().block.parse(lines.join("\n"), parser(), { references }, tokens);
  return { tokens, definitions: references };
}

/** The tokens of a block's text. `lookUp` is asked for each label that might be a reference. */
export function parseInline(source: string, lookUp: (label: string) => Definition | undefined): Token[] {
  const references = new Proxy({}, { get: (_, label) => lookUp(String(label)) });
  return parser().parseInline(source, { references })[0].children ?? [];
}
