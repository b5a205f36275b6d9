/** markdown-it, set up to parse blocks and their text apart. */
import markdownIt, { type MarkdownIt, type StateBlock, type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { footnotes } from "./footnotes.ts";
import { demoteLongHeadings } from "./long-lines.ts";
import { Draft, openMarks } from "./open-marks.ts";
import { wholeTableRows } from "./table-cells.ts";

export type { Token };

/** Where a link reference definition points. */
export interface Definition {
  href: string;
  title: string;
}

/** Quotes and lists deeper than this show their marks as text. A list counts twice: itself, and its item. */
const DEEPEST = 64;

/** Every bare link and address has one of these. */
export const BARE_LINK_SIGN = /:\/\/|www\.|@/i;

/** It holds nothing of any document, so all apps share it. */
let shared: MarkdownIt | undefined;

function parser(): MarkdownIt {
  if (shared) return shared;
  shared = markdownIt({ html: true, linkify: true }).use(wholeTableRows).use(footnotes).use(cjkFriendly).use(openMarks);
  // A link to anywhere shows its label. Whether it can be opened is decided when it is drawn.
  shared.validateLink = () => true;
  shared.block.ruler.before("footnote", "too_deep", tooDeep);
  shared.block.ruler.before("too_deep", "item_indent", noteItemIndent);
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

/** Gives a list item's token the column of its content, as `meta.indent`. It reads nothing. */
function noteItemIndent({ tokens, blkIndent }: StateBlock): boolean {
  const last = tokens.at(-1);
  if (last?.type === "list_item_open") last.meta = { indent: blkIndent };
  return false;
}

/** The block tokens of some lines, and the first definition of each label among them. */
export function parseBlocks(lines: readonly string[]): { tokens: Token[]; definitions: Record<string, Definition> } {
  const tokens: Token[] = [];
  const references: Record<string, Definition> = Object.create(null);
  parser().block.parse(lines.join("\n"), parser(), { references }, tokens);
  demoteLongHeadings(tokens);
  return { tokens, definitions: references };
}

/** HTML text with its entities replaced by what they stand for. */
export function decodeEntities(text: string): string {
  return text.replace(/&#?\w+;/g, (entity) => parser().utils.unescapeAll(entity));
}

/** Markdown that shows `text` as it is. */
export function escapeMarks(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

/** A link's target with spaces and controls percent-encoded, as those of Markdown links are. */
export function encodeLink(target: string): string {
  return parser().normalizeLink(target);
}

/**
 * The tokens of a block's text. `lookUp` is asked for each label that might be a reference. Text that is `unfinished`
 * is read as if its open marks were closed.
 */
export function parseInline(
  source: string,
  lookUp: (label: string) => Definition | undefined,
  unfinished: boolean,
): Token[] {
  const references = new Proxy({}, { get: (_, label) => lookUp(String(label)) });
  // The search for bare links is costly to run, and more so to compile.
  parser().options.linkify = BARE_LINK_SIGN.test(source);
  return (
    parser().parseInline(source, { references, draft: unfinished ? new Draft(source) : undefined })[0].children ?? []
  );
}

/** Where the first mark is that more text could close; `Infinity` if there is none. */
export function firstOpenMark(source: string): number {
  const draft = new Draft(source);
  parser().options.linkify = BARE_LINK_SIGN.test(source);
  parser().inline.parse(source, parser(), { references: Object.create(null), draft }, []);
  return draft.firstOpen;
}
