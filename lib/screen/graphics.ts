/**
 * Cells kept free for pixels. To the diff they are spaces of a kind of their own, so it never erases across them, and
 * writes over them when they are given up. How pixels get there is the business of a layer, which plugs in.
 */
import { RESTORE_CURSOR, SAVE_CURSOR } from "../text/sequences.ts";
import { ATTRIBUTES, CELL, DISPUTED_GLYPH, RESERVED } from "./cells.ts";
import { UNKNOWN } from "./cursor.ts";
import type { Encoder } from "./encoder.ts";
import type { Row } from "./row.ts";
import type { Surface } from "./surface.ts";

type Area = Readonly<Record<"x" | "y" | "width" | "height", number>>;

/** Cells that `canvas.reserve` kept in one frame. `x` and `y` are where it starts in the frame, clipped or not. */
export interface Reservation<Content = unknown> {
  readonly x: number;
  readonly y: number;
  readonly content: Content;
  /** The part of it inside its clip. */
  readonly region: Area;
  /** For each cell of `region`, by rows: 0 if something covers it, 1 if it is as the last frame left it, 2 if blanked. */
  readonly cells: Uint8Array;
}

/** Shows pixels in reserved cells. An app makes one of each class, when it is first needed. */
export interface GraphicsLayer<Content = unknown> {
  /** Called after the text of each frame, which has `rows` rows. `write` sends a sequence, from a cell if given one. */
  present(
    reservations: readonly Reservation<Content>[],
    write: (sequence: string, x?: number, y?: number) => void,
    rows: number,
  ): void;
  /** The sequence that takes its pixels off the screen. With `forget`, what the terminal has stored goes too. */
  clear(forget: boolean): string;
}

/** The class of a {@link GraphicsLayer}. */
export type GraphicsLayerClass<Content = unknown> = new () => GraphicsLayer<Content>;

/** A cell's reservation is numbered in the bits above its attributes, which the diff does not look at. */
const NUMBER_SHIFT = 8;

/** The reservations of the frame being painted and of the one shown. */
export class Graphics {
  private next: (Reservation & { layer: GraphicsLayerClass })[] = [];
  private last: Reservation[] = [];
  private readonly layers = new Map<GraphicsLayerClass, GraphicsLayer>();
  private readonly encoder: Encoder;
  private readonly relative: boolean;

  constructor(encoder: Encoder, relative: boolean) {
    this.encoder = encoder;
    this.relative = relative;
  }

  /** Whether there are any. Terminals disagree on what scrolling does to pixels, so rows are then repainted instead. */
  get active(): boolean {
    return this.next.length + this.last.length > 0;
  }

  /** Keeps the cells of `area` that are inside the surface's clip. */
  reserve(surface: Surface, area: Area, bg: number, layer: GraphicsLayerClass, content: unknown): void {
    const x = Math.max(area.x, surface.left);
    const y = Math.max(area.y, surface.top);
    const width = Math.min(area.x + area.width, surface.right) - x;
    const height = Math.min(area.y + area.height, surface.bottom) - y;
    if (!(width > 0 && height > 0)) return;
    const cells = new Uint8Array(width * height);
    const number = this.next.push({ x: area.x, y: area.y, content, region: { x, y, width, height }, cells, layer });
    for (let row = y; row < y + height; row++) {
      for (let at = x; at < x + width; at++) surface.cell(at, row, RESERVED, 0, bg, number << NUMBER_SHIFT);
    }
    if (!this.layers.has(layer)) this.layers.set(layer, new layer());
  }

  /** Before the text is encoded: notes what it will do to each reserved cell, and has it blank those with old pixels. */
  compare(rows: Row[], shown: Row[], surface: Surface): void {
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y];
      if (!row.direct) continue;
      row.rasterize(surface.depth);
      shown[y].rasterize(surface.depth);
      const old = shown[y].cells;
      for (let x = 0, damaged = 0; x < surface.width; x++) {
        const at = x * CELL;
        const now = this.next[(row.cells[at + ATTRIBUTES] >> NUMBER_SHIFT) - 1];
        if (!now && !(row.cells[at] & DISPUTED_GLYPH)) continue;
        const before = this.last[(old[at + ATTRIBUTES] >> NUMBER_SHIFT) - 1];
        if (now && before && (now.content !== before.content || now.x !== before.x || now.y !== before.y)) old[at] = 0;
        const written = x < damaged || !this.encoder.same(row, shown[y], x);
        // As the encoder repaints what a disputed cluster could have covered.
        if (!now) damaged = Math.max(damaged, written ? x + 2 * row.clusters[x].length : 0);
        else now.cells[(y - now.region.y) * now.region.width + x - now.region.x] = written ? 2 : 1;
      }
    }
  }

  /** After the text is encoded: lets the layers add their pixels. */
  present(rows: number): void {
    const { out, cursor } = this.encoder;
    const write = (sequence: string, x?: number, y = 0): void => {
      if (x !== undefined) cursor.moveTo(x, y);
      // Terminals leave the cursor in different places, and inline there is no absolute move to find it again with.
      out.text(x !== undefined && this.relative ? SAVE_CURSOR + sequence + RESTORE_CURSOR : sequence);
      if (!this.relative) cursor.x = cursor.y = UNKNOWN;
    };
    for (const [kind, layer] of this.layers) {
      layer.present(
        this.next.filter((reservation) => reservation.layer === kind),
        write,
        rows,
      );
    }
    this.last = this.next;
    this.next = [];
  }

  /** Takes all pixels off the screen. */
  clear(forget: boolean): void {
    for (const layer of this.layers.values()) this.encoder.out.text(layer.clear(forget));
  }
}
