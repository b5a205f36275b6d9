/** Tables that fit the width: cells wrap, and when even that is not enough each row becomes a list of its cells. */
import { type Run, symbols, type TextSection, textWidth, truncateText, wrapRuns } from "../api.ts";
import type { Content } from "./blocks.ts";
import type { Inline } from "./inline.ts";
import { rule, spaces, textOf } from "./rows.ts";
import { Stack } from "./stack.ts";

/** A column is not squeezed below this, unless its cells are narrower. */
const NARROWEST = 4;
const LONGEST_LABEL = 120;
/** The bars between cells are text, with the spaces beside them, so that cells stay apart and in line in a copy. */
const bar = (): Run => ({ text: symbols("│"), fg: "border" });
const edge = (): Run => ({ ...bar(), decoration: true });

/** For each column, its widest cell and its longest word. */
interface Needs {
  cells: number[];
  words: number[];
}

/** The columns at one width. With no `columns` the rows are listed. */
interface Plan {
  width: number;
  key: string;
  columns: number[] | undefined;
  /** Whether cells wrap, so that rows need lines between them. */
  ruled: boolean;
}

/** A table that can be cut short and added to. Rows are laid out again only when a column's width changes. */
export class Table implements Content {
  /** The header comes first. */
  private readonly rows: Inline[][] = [];
  /** What the rows up to each need. */
  private readonly needs: Needs[] = [];
  private readonly stack = new Stack();
  /** For each column, the share of its spare cells that go left of the text. */
  private readonly alignments: number[];
  private plan: Plan | undefined;

  constructor(alignments: number[]) {
    this.alignments = alignments;
  }

  /** How many rows it has, the header included. */
  get length(): number {
    return this.rows.length;
  }

  get width(): number {
    return sum(this.allNeeds().cells) + this.alignments.length * 3 + 1;
  }

  /** Replaces the rows from `index` on. */
  replace(index: number, rows: readonly Inline[][]): void {
    this.rows.length = index;
    for (const row of rows) this.rows.push(row);
    this.forget(index);
  }

  relink(changed: ReadonlySet<string>): boolean {
    const stale = this.rows.map((row) => row.filter((cell) => cell.relink(changed)).length > 0).indexOf(true);
    if (stale >= 0) this.forget(stale);
    return stale >= 0;
  }

  labels(): string[] {
    return this.rows.flat().flatMap((cell) => cell.labels);
  }

  height(width: number): number {
    const plan = this.planFor(width);
    const { columns } = plan;
    const rows = this.stack.measure(plan.key, this.length, (index) => {
      if (!columns) return this.listed(index, width).length;
      const tallest = this.rows[index].reduce((most, cell, column) => Math.max(most, cell.height(columns[column])), 1);
      return tallest + (index < 2 || plan.ruled ? 1 : 0);
    });
    return columns ? rows + 1 : rows;
  }

  line(row: number, width: number): readonly Run[] {
    const last = this.height(width) - 1;
    const { columns, ruled } = this.planFor(width);
    if (!columns) return this.stack.row(row, (index) => this.listed(index, width));
    return row === last ? border(columns, "╰┴╯") : this.stack.row(row, (index) => this.boxed(index, columns, ruled));
  }

  sections(width: number): readonly TextSection[] {
    this.height(width);
    const { columns } = this.planFor(width);
    return this.stack.sections((index) => [{ top: 0, text: columns && this.boxedText(index, columns) }]);
  }

  private forget(index: number): void {
    this.needs.length = Math.min(this.needs.length, index);
    this.stack.forget(index);
    this.plan = undefined;
  }

  private allNeeds(): Needs {
    const { needs, rows } = this;
    while (needs.length < rows.length) {
      const above = needs.at(-1);
      const row = rows[needs.length];
      needs.push({
        cells: row.map((cell, column) => Math.max(above?.cells[column] ?? 1, cell.width)),
        words: row.map((cell, column) => {
          const longest = above?.words[column] ?? 1;
          return cell.width > longest ? Math.max(longest, textWidth(cell.text.replaceAll(" ", "\n"))) : longest;
        }),
      });
    }
    return needs[needs.length - 1];
  }

  private planFor(width: number): Plan {
    if (this.plan?.width === width) return this.plan;
    const needs = this.allNeeds();
    const columns = fitColumns(needs, width - needs.cells.length * 3 - 1);
    const ruled = this.width > width;
    this.plan = { width, columns, ruled, key: columns ? `${columns} ${ruled}` : `${width} ${this.length > 1}` };
    return this.plan;
  }

  /** A row between bars, with the line above it. */
  private boxed(index: number, columns: number[], ruled: boolean): Run[][] {
    const cells = this.rows[index].map((cell, column) => cell.rows(columns[column]));
    const lines = index < 2 || ruled ? [border(columns, index === 0 ? "╭┬╮" : "├┼┤")] : [];
    for (let row = 0; cells.some((cell) => row < cell.length); row++) {
      const line = cells.flatMap((cell, column) => {
        const runs = (cell[row] ?? []).map(({ continues: _, ...run }) => run);
        const spare = columns[column] - textWidth(textOf(runs));
        const left = Math.floor(spare * this.alignments[column]);
        const before =
          column === 0 ? [edge(), spaces(1), { text: " ".repeat(left) }] : [bar(), { text: " ".repeat(left + 1) }];
        return [...before, ...runs, { ...spaces(spare - left + 1), decoration: column === cells.length - 1 }];
      });
      lines.push([...line, edge()]);
    }
    return lines;
  }

  /** What the lines of {@link boxed} say, for much less work. */
  private boxedText(index: number, columns: number[]): string {
    const lines: string[] = [];
    const cells = this.rows[index].map((cell, column) => ({ text: cell.text, ranges: cell.ranges(columns[column]) }));
    for (let row = 0; cells.some(({ ranges }) => row < ranges.length); row++) {
      const texts = cells.map(({ text, ranges }, column) => {
        const { start = 0, end = 0, width = 0 } = ranges[row] ?? {};
        const spare = Math.max(0, columns[column] - width);
        const left = Math.floor(spare * this.alignments[column]);
        return " ".repeat(left) + text.slice(start, end) + " ".repeat(column < cells.length - 1 ? spare - left : 0);
      });
      lines.push(texts.join(` ${bar().text} `));
    }
    return lines.join("\n");
  }

  /** A row as `header: cell` lines. The header itself shows only while it is alone. */
  private listed(index: number, width: number): Run[][] {
    const [header] = this.rows;
    if (index === 0) return this.length > 1 ? [] : header.flatMap((cell) => cell.rows(width));
    const lines = this.rows[index].flatMap((cell, column) => {
      const { text } = header[column];
      // It is repeated for every row, so a very long one is cut after the first.
      const label =
        index > 1 && text.length > LONGEST_LABEL ? truncateText(text.slice(0, LONGEST_LABEL * 2), LONGEST_LABEL) : text;
      return wrapRuns(label ? [{ text: `${label}: `, bold: true }, ...cell.runs] : cell.runs, width);
    });
    return index > 1 ? [[rule(width)], ...lines] : lines;
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function border(columns: readonly number[], [left, middle, right]: string): Run[] {
  return [
    {
      text: symbols(left + columns.map((width) => "─".repeat(width + 2)).join(middle) + right),
      fg: "border",
      decoration: true,
    },
  ];
}

/** Widths that add up to at most `room`. Words are kept whole where they can be, and the widest column gives way first. */
function fitColumns({ cells, words }: Needs, room: number): number[] | undefined {
  if (sum(cells) <= room) return cells;
  const least = cells.map((width) => Math.min(width, NARROWEST));
  if (sum(least) > room) return undefined;
  const whole = words.map((width, column) => Math.max(width, least[column]));
  const [widths, goals] = sum(whole) <= room ? [whole, cells] : [least, whole];
  for (let spare = room - sum(widths), level = 1; spare > 0; level++) {
    for (let column = 0; column < widths.length && spare > 0; column++) {
      if (widths[column] >= Math.min(level, goals[column])) continue;
      widths[column]++;
      spare--;
    }
  }
  return widths;
}
