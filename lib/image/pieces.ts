import type { Rect, Reservation } from "../api.ts";

/** Rectangles of the frame that together are the reserved cells in a state of at least `least`, above row `bottom`. */
export function piecesOf({ region, cells }: Reservation, least: number, bottom = Infinity): Rect[] {
  const pieces: { x: number; y: number; width: number; height: number }[] = [];
  const open = new Map<number, (typeof pieces)[number]>();
  for (let row = 0; row < Math.min(region.height, bottom - region.y); row++) {
    const y = region.y + row;
    for (let column = 0; column < region.width; column++) {
      const start = column;
      while (column < region.width && cells[row * region.width + column] >= least) column++;
      if (column === start) continue;
      const above = open.get(start);
      if (above?.width === column - start && above.y + above.height === y) above.height++;
      else {
        const piece = { x: region.x + start, y, width: column - start, height: 1 };
        open.set(start, piece);
        pieces.push(piece);
      }
    }
  }
  return pieces;
}

/** A piece cut into tiles of at most `columns` by `rows`. */
export function tilesOf({ x, y, width, height }: Rect, columns: number, rows: number): Rect[] {
  const tiles: Rect[] = [];
  for (let down = 0; down < height; down += rows) {
    for (let right = 0; right < width; right += columns) {
      tiles.push({
        x: x + right,
        y: y + down,
        width: Math.min(columns, width - right),
        height: Math.min(rows, height - down),
      });
    }
  }
  return tiles;
}
