/** What the keys and the mouse ask of the grid. */
import type { Context, Widget } from "cellwire/kit";
import type { GridAction } from "./types.ts";
import type { GridView } from "./view.ts";

/** A cell as it is shown: `position` counts rows in sorted order. */
export interface Place {
  position: number;
  column: number;
}

/** A move of the cursor by keys. With `extend`, the range goes with it. */
interface Move {
  rows: number;
  columns: number;
  paged: boolean;
  extend: boolean;
}

const FAR = Infinity;
const STEPS: Record<string, [rows: number, columns: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  pageup: [-1, 0],
  pagedown: [1, 0],
  home: [0, -FAR],
  end: [0, FAR],
  "ctrl+up": [-FAR, 0],
  "ctrl+down": [FAR, 0],
  "ctrl+left": [0, -FAR],
  "ctrl+right": [0, FAR],
  "ctrl+home": [-FAR, -FAR],
  "ctrl+end": [FAR, FAR],
};

/** The keys that move the cursor. */
export const MOVES: Record<string, Move> = {};
for (const [key, [rows, columns]] of Object.entries(STEPS)) {
  const move = { rows, columns, paged: key.startsWith("page") };
  MOVES[key] = { ...move, extend: false };
  MOVES[`shift+${key}`] = { ...move, extend: true };
}

/** The keys of each action. */
export const ACTION_KEYS: Record<GridAction, string[]> = {
  copy: ["y", "meta+w", "ctrl+shift+c", "super+c", "ctrl+insert"],
  copyWithHeaders: ["Y"],
  edit: ["f2"],
  sort: ["s"],
  widen: [">"],
  narrow: ["<"],
  fit: ["="],
  selectRow: ["space"],
  selectAll: ["ctrl+a", "super+a"],
  clearSelection: ["escape"],
};

/** How often a drag that is held past an edge scrolls, in milliseconds. */
const DRAG_MS = 50;

/** A press on a cell, or on the gutter beside its row. */
export interface Press extends Place {
  inGutter: boolean;
}

/** What the mouse has done to the header. */
export type HeaderGesture =
  { kind: "sort" | "fit"; column: number } | { kind: "resize"; column: number; width: number };

/** The mouse over one grid. It goes by the view of the last pass, which is what the user saw. */
export class GridMouse {
  /** Where in the view a drag over the cells has got to. */
  dragging: { x: number; y: number } | undefined = undefined;
  /** The column whose edge is held, with its width and the mouse's place when it was pressed. */
  resizing: { column: number; width: number; x: number } | undefined = undefined;
  /** Whether the left button went down on a cell, so that a drag makes a range. */
  private held = false;

  /** The cell that was pressed in this pass. */
  press({ pointer }: Widget, view: GridView, gutter: number): Press | undefined {
    if (pointer?.action !== "press") return undefined;
    const x = pointer.x - view.columns.left;
    const [row, placed] = [view.nearest(pointer.y), view.columns.nearest(x)];
    const hit = row && placed && pointer.y < Math.min(view.height, view.lineOf(view.visible.end));
    this.held = Boolean(hit) && pointer.button === "left" && x >= gutter && !pointer.ctrl;
    return hit ? { position: row.position, column: placed.column, inGutter: x < gutter } : undefined;
  }

  /** Ends any drag over the cells. */
  release(): void {
    this.held = false;
    this.dragging = undefined;
  }

  /** The cell that a drag has reached in this pass. `beyond` is set if that is out of view, and must be scrolled to. */
  drag(ui: Context, { pointer }: Widget, view: GridView, gutter: number): (Place & { beyond: boolean }) | undefined {
    if (pointer?.action === "release" || pointer?.action === "move") this.release();
    const moved = this.held && pointer?.action === "drag";
    if (moved) this.dragging = { x: pointer.x - view.columns.left, y: pointer.y };
    if (!this.dragging) return undefined;
    const { x, y } = this.dragging;
    const [row, placed] = [view.nearest(y), view.columns.nearest(x)];
    const down = y < 0 ? -1 : Number(y >= view.height - 1);
    const right = x < gutter ? -1 : Number(x >= view.width - 1);
    // Scrolling goes by the clock, as the number of drag events depends on how they were read.
    const beyond = (down !== 0 || right !== 0) && ui.every(DRAG_MS);
    if (!row || !placed || !(moved || beyond)) return undefined;
    const firstScrolling = view.columns.placed[view.columns.frozen] ?? placed;
    const column = right < 0 && beyond && view.columns.left > 0 ? firstScrolling.column : placed.column;
    return { position: row.position + (beyond ? down : 0), column: column + (beyond ? right : 0), beyond };
  }

  header({ pointer, clicked }: Widget, view: GridView): HeaderGesture | undefined {
    if (!pointer) return undefined;
    const { x } = pointer;
    const { resizing } = this;
    if (pointer.action === "drag" && resizing)
      return { kind: "resize", column: resizing.column, width: resizing.width + x - resizing.x };
    const edge = clicked ? view.columns.edgeAt(x) : undefined;
    this.resizing = edge && { column: edge.column, width: edge.width, x };
    if (edge) return pointer.count === 2 ? { kind: "fit", column: edge.column } : undefined;
    const placed = view.columns.nearest(x);
    return clicked && placed && x >= placed.x && x < placed.x + placed.to
      ? { kind: "sort", column: placed.column }
      : undefined;
  }
}
