/** The text that laid-out elements show, row by row: what a selection, a search and printing read. */
import { alignOffset, contentRect, insetX, isPlaced, isText, KIND, LINES, PLACED } from "../../layout/box.ts";
import { safeLine, textWidth } from "../../text/safe.ts";
import { droppedBefore, type Run } from "../content/runs.ts";
import { contentOrigin, type Node } from "./node.ts";

/** One row of an element's text, without the decoration around it. */
export interface TextRow {
  readonly text: string;
  /** The column where the text starts, counted from the left of the element's content. */
  readonly x: number;
  /** What a wrap dropped between the row above and this one; `undefined` if this one begins a line. */
  readonly continues: string | undefined;
  readonly code?: boolean;
}

/** The elements at or within `node` that show text, in order. */
export function textsIn(node: Node): Node[] {
  return isPlaced(node) ? addTexts(node, []) : [];
}

function addTexts(node: Node, found: Node[]): Node[] {
  if (isText(node.bits & KIND)) found.push(node);
  else for (let child = node.first; child; child = child.next) if (child.bits & PLACED) addTexts(child, found);
  return found;
}

/** The columns that an element's text was fitted to. */
export function textRoom(node: Node): number {
  return node.scroll?.contentWidth ?? Math.max(0, node.width - insetX(node));
}

/** How many rows of text an element has. */
export function rowCount(node: Node): number {
  if ((node.bits & KIND) !== LINES) return node.block?.lines.length ?? 1;
  const room = textRoom(node);
  return room > 0 ? (node.source?.height(room) ?? 0) : 0;
}

/** Row `index` of an element's text. */
export function textRow(node: Node, index: number): TextRow {
  const { block, spec, source } = node;
  if (source) return fromRuns(source.line(index, textRoom(node)));
  const align = spec.align === "stretch" ? spec.justify : spec.align;
  return {
    text: block?.lines[index] ?? node.text,
    x: alignOffset(align, textRoom(node) - (block?.ranges[index].width ?? node.textWidth)),
    continues: block && droppedBefore(block.text, block.ranges, index),
  };
}

/** Calls `visit` for each row of an element's text that lies on the screen's rows from `top` up to `bottom`. */
export function eachRow(
  node: Node,
  top: number,
  bottom: number,
  visit: (row: TextRow, x: number, y: number) => void,
): void {
  if (node.y >= bottom || node.y + node.height <= top) return;
  const origin = contentOrigin(node);
  const area = contentRect(node);
  const end = Math.min(bottom, area.y + area.height, origin.y + rowCount(node));
  for (let y = Math.max(top, area.y, origin.y); y < end; y++) {
    const row = textRow(node, y - origin.y);
    visit(row, origin.x + row.x, y);
  }
}

function fromRuns(runs: readonly Run[]): TextRow {
  const last = runs.findLastIndex(({ decoration }) => !decoration);
  let first: Run | undefined;
  let text = "";
  let x = 0;
  for (const run of runs.slice(0, last + 1)) {
    const safe = safeLine(run.text);
    if (!run.decoration && (safe || run.continues !== undefined)) first ??= run;
    if (!first) x += textWidth(safe);
    else text += run.decoration ? " ".repeat(textWidth(safe)) : safe;
  }
  return { text, x, continues: first?.continues, code: first?.code };
}
