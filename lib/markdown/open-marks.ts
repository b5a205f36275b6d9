/**
 * Rules for markdown-it that find the marks which later text could still close, and read them as if it had:
 *
 *     Some **bold te          →  Some bold te     (in bold)
 *     See [the docs](https:/  →  See the docs
 */
import type { Delimiter, MarkdownIt, StateInline } from "markdown-it";

/** Text that may go on. The rules act only if the parser's `env.draft` is one of these. */
export class Draft {
  readonly source: string;
  /** Where the first mark is that has not been closed. */
  firstOpen = Infinity;
  /** Where the label of a half-written link ends, and what is drawn in place of the rest. */
  hiddenFrom = Infinity;
  ending = "";
  /** Where each run of `*`, `_` or `~` begins, by the index of its first delimiter. */
  readonly runStarts = new Map<number, number>();

  constructor(source: string) {
    this.source = source;
  }

  opensAt(position: number): void {
    this.firstOpen = Math.min(this.firstOpen, position);
  }
}

/** The start of a mark, an escape or an entity, at the very end. */
const HALF_MARK = /(?:[*_~]+|(?<=\s)!|\\|&#?[a-z\d]{0,8})$/y;
const BACKTICKS = /`+/g;
/** A label with no end, or with a target that has none. It may hold one level of brackets, as around an image. */
const HALF_LINK =
  /(!?)\[((?:[^[\]]|\[[^[\]]*\]){0,300})(?:\](?:\((?:[^\s()]|\([^\s()]*\)?)*(?:\s+(?:["'].*)?)?|\[[^\]]*)?)?$/y;
/** What follows a label whose target may yet be completed. */
const OPEN_TARGET = /\((?:[^)]*$|[^)]*["'(<\\])|\[[^\]]*$/y;
const HALF_TAG = /<(?:\/?[a-z][^\s<>]*(?:\s+[\w-]+=(?:"[^"]*"?|'[^']*'?|[^\s"'<>]*))*\s*[\w/-]*|[/!]?|!--?)$/iy;
/** More than {@link HALF_TAG}: all that could become a tag, a comment or a link in angle brackets. */
const OPEN_TAG = /<(?:[!?]|[^\s<>]*$|\/?[a-z][\w\s:./-]*(?:=|$))/iy;

/** Adds the rules to a parser. */
export function openMarks(parser: MarkdownIt): void {
  parser.inline.ruler.before("escape", "open_mark", beforeMarks);
  parser.inline.ruler.push("open_bracket", afterMarks);
  parser.inline.ruler2.after("balance_pairs", "open_emphasis", openEmphasis);
}

/** The draft, unless the parser is inside a link or an image, which is complete. */
function draftOf({ env, src, level }: StateInline): Draft | undefined {
  const draft = env.draft as Draft | undefined;
  return level === 0 && draft?.source.length === src.length ? draft : undefined;
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function skipRest(state: StateInline): true {
  state.pos = state.posMax;
  return true;
}

function beforeMarks(state: StateInline, silent: boolean): boolean {
  const draft = draftOf(state);
  if (!draft || silent) return false;
  const { src, pos } = state;
  if (pos >= draft.hiddenFrom) state.pending += draft.ending;
  if (pos >= draft.hiddenFrom || matchAt(HALF_MARK, src, pos)) return skipRest(state);
  if ("*_~".includes(src[pos])) draft.runStarts.set(state.delimiters.length, pos);
  if (src[pos] !== "`") return false;
  const [opening] = matchAt(BACKTICKS, src, pos) as RegExpExecArray;
  for (let run = BACKTICKS.exec(src); run; run = BACKTICKS.exec(src)) if (run[0] === opening) return false;
  draft.opensAt(pos);
  const code = src.slice(pos + opening.length).replace(/^ |(?<!`)`+$/g, "");
  if (code) state.push("code_inline", "code", 0).content = code.replaceAll("\n", " ");
  return skipRest(state);
}

/** Reached only by characters that began nothing. */
function afterMarks(state: StateInline, silent: boolean): boolean {
  const draft = draftOf(state);
  if (!draft || silent) return false;
  const { src, pos } = state;
  if (src[pos] === "<") {
    if (matchAt(OPEN_TAG, src, pos)) draft.opensAt(pos);
    return matchAt(HALF_TAG, src, pos) !== null && skipRest(state);
  }
  if (src[pos] === "[" && pos < draft.firstOpen) {
    const end = state.md.helpers.parseLinkLabel(state, pos, false);
    if (end < 0 || matchAt(OPEN_TARGET, src, end + 1)) draft.opensAt(pos);
  }
  const link = matchAt(HALF_LINK, src, pos);
  if (!link) return false;
  const [whole, image, label] = link;
  // After a word, as in `items[0]`, a bracket is most likely text.
  if (/\w/.test(src[pos - 1] ?? "") && !image && !whole.includes("](")) return false;
  draft.hiddenFrom = pos + image.length + 1 + label.length;
  draft.opensAt(pos);
  // An image keeps its brackets.
  draft.ending = image ? "]" : "";
  if (image) state.pending += "[";
  state.pos += image ? 2 : 1;
  return true;
}

/** Makes each delimiter that nothing closes open a style that lasts to the end. */
function openEmphasis(state: StateInline): void {
  const draft = draftOf(state);
  if (!draft) return;
  const { delimiters, tokens } = state;
  const isOpen = (delimiter?: Delimiter): boolean => delimiter?.open === true && delimiter.end < 0;
  let start = 0;
  for (let index = 0; index < delimiters.length; index++) {
    start = draft.runStarts.get(index) ?? start;
    const delimiter = delimiters[index];
    if (!isOpen(delimiter)) continue;
    draft.opensAt(start);
    // A lone star inside a word, as in `2*3`, is most likely text.
    if (delimiter.close && delimiter.length === 1) continue;
    const token = tokens[delimiter.token];
    const struck = token.content === "~~";
    const doubled = !struck && isOpen(delimiters[index + 1]) && !draft.runStarts.has(index + 1);
    if (doubled) tokens[delimiters[++index].token].content = "";
    const tag = struck ? "s" : doubled ? "strong" : "em";
    Object.assign(token, { type: `${tag}_open`, tag, nesting: 1, content: "" });
  }
}
