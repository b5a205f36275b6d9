/** A screen as plain cells, so that screens from a buffer, an emulator and a snapshot file can be compared. */
import type { ScreenBuffer } from "../lib/core/index.ts";
import { inertJSON, spanData } from "../lib/screen/serialize/json.ts";
import { spansOf } from "../lib/screen/serialize/spans.ts";

/** One row, with an item for each column. */
export interface GridRow {
  /** `" "` if blank, and `""` in the second half of a wide cluster. */
  texts: string[];
  /** As {@link styleWords} spells them. */
  styles: string[];
}

export type Grid = GridRow[];

const STRETCHES_SHOWN = 12;

/** A row with nothing in it. */
export function blankRow(width: number): GridRow {
  return { texts: new Array(width).fill(" "), styles: new Array(width).fill("") };
}

/** A style in one spelling, such as `bold fg=cyan`. No style is `""`. */
export function styleWords(style: object): string {
  return Object.entries(style)
    .filter(([, value]) => value && value !== "default")
    .map(([name, value]) => (value === true ? name : `${name}=${name === "link" ? inertJSON(value) : value}`))
    .sort()
    .join(" ");
}

/** The cells of a buffer. `pick` chooses what counts of a style. */
export function gridOf(buffer: ScreenBuffer, pick = (style: object): object => style): Grid {
  return buffer.rows.map((_, y) => {
    const row: GridRow = { texts: [], styles: [] };
    for (const span of spansOf(buffer, y)) {
      const { x, width, text, ...style } = spanData(span);
      const words = styleWords(pick(style));
      row.texts.push(...span.cells);
      row.styles.push(...span.cells.map(() => words));
    }
    return row;
  });
}

/** The text of a row, right-trimmed. */
export function textOfRow({ texts }: GridRow): string {
  return texts.join("").replace(/ +$/, "");
}

function isSame({ texts, styles }: GridRow, other: GridRow): boolean {
  return texts.every((text, x) => text === other.texts[x] && styles[x] === other.styles[x]);
}

/** The parts of a style that show on a blank cell. */
function onBlank(style: string): string {
  return /inverse|underline|strikethrough/.test(style) ? style : (/bg=\S+/.exec(style)?.[0] ?? "");
}

/**
 * The cells that differ, a stretch of a row to each line; `undefined` if none does. `names` are the words for the two
 * grids. A cell that only one grid has is blank in the other, and the colour of a blank's text does not count.
 */
export function differences(one: Grid, other: Grid, names: [string, string]): string | undefined {
  const lines: string[] = [];
  const none = blankRow(0);
  for (let y = 0; y < Math.max(one.length, other.length); y++) {
    const [a = none, b = none] = [one[y], other[y]];
    if (a.texts.length === b.texts.length && isSame(a, b)) continue;
    const differs = (x: number): boolean => {
      const text = a.texts[x] ?? " ";
      if (text !== (b.texts[x] ?? " ")) return true;
      if (a.styles[x] === b.styles[x]) return false;
      return text !== " " || onBlank(a.styles[x] ?? "") !== onBlank(b.styles[x] ?? "");
    };
    const width = Math.max(a.texts.length, b.texts.length);
    for (let x = 0; x < width; x++) {
      if (!differs(x)) continue;
      const from = x;
      const sameStyles = (at: number): boolean => a.styles[at] === a.styles[from] && b.styles[at] === b.styles[from];
      while (x + 1 < width && sameStyles(x + 1) && (differs(x + 1) || differs(x + 2))) x++;
      const show = ({ texts, styles }: GridRow): string =>
        `${inertJSON(texts.slice(from, x + 1).join(""))} ${styles[from] ?? ""}`.trimEnd();
      const columns = x > from ? `columns ${from}-${x}` : `column ${x}`;
      lines.push(`  row ${y}, ${columns}: ${names[0]} ${show(a)}, ${names[1]} ${show(b)}`);
    }
  }
  if (lines.length === 0) return undefined;
  const more = lines.length > STRETCHES_SHOWN ? [`  and ${lines.length - STRETCHES_SHOWN} more`] : [];
  return [...lines.slice(0, STRETCHES_SHOWN), ...more].join("\n");
}
