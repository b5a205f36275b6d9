/** Keeps the text of a table row that has more cells than the header, which GitHub's rules drop. */
import type { MarkdownIt, StateBlock } from "markdown-it";
import { canBeHeader } from "./long-lines.ts";

const PIPE = /(?<!\\)\|/;
const CODE_SPAN = /(?<!`)(`+)(?!`).{1,1000}?(?<!`)\1(?!`)/g;
/** Stands for a pipe that divides nothing. The source has no controls left. */
const MASK = "\x01";

/** Wraps a parser's rule for tables, which must still be its first. */
export function wholeTableRows(parser: MarkdownIt): void {
  const [table] = parser.block.ruler.getRules("");
  const rule = (state: StateBlock, line: number, endLine: number, silent: boolean): boolean => {
    if (!canBeHeader(lineOf(state, line))) return false;
    const first = state.tokens.length;
    const read = (): boolean => table(state, line, endLine, silent);
    if (!read() && !withHeaderMasked(state, line, read)) return false;
    const rows = state.tokens.slice(first).filter(({ type }) => type === "tr_open").length;
    const cells = state.tokens.slice(first).filter(({ type }) => type === "inline");
    const columns = cells.length / rows;
    for (let row = 0; row < rows; row++) {
      const text = lineOf(state, row === 0 ? line : line + row + 1);
      if (split(text).length <= columns) continue;
      const texts = split(masked(text));
      texts.push(texts.splice(columns - 1).join("|"));
      for (let column = 0; column < columns; column++)
        cells[row * columns + column].content = (texts[column] ?? "")
          .replaceAll("\\|", "|")
          .replaceAll(MASK, "|")
          .trim();
    }
    return true;
  };
  parser.block.ruler.at("table", rule, { alt: ["paragraph", "reference"] });
}

/** Tries again, with the pipes in the header's code spans hidden. */
function withHeaderMasked(state: StateBlock, line: number, read: () => boolean): boolean {
  if (!/^[|:-][ \t|:-]+$/.test(lineOf(state, line + 1))) return false;
  const { src } = state;
  const header = masked(lineOf(state, line));
  if (!header.includes(MASK)) return false;
  state.src = src.slice(0, state.eMarks[line] - header.length) + header + src.slice(state.eMarks[line]);
  const found = read();
  state.src = src;
  return found;
}

function lineOf({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  return src.slice(bMarks[line] + tShift[line], eMarks[line]);
}

function masked(row: string): string {
  return row.replace(CODE_SPAN, (span) => span.split(PIPE).join(MASK));
}

function split(row: string): string[] {
  const cells = row.trim().split(PIPE);
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}
