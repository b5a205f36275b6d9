/** What each protocol has to send to bring the terminal's pixels up to date with a frame. */
import type { GraphicsLayer, Rect, Reservation } from "../api.ts";
import type { Bitmap, Pane } from "./bitmap.ts";
import { piecesOf, tilesOf } from "./pieces.ts";
import { crop } from "./pixels.ts";
import { fromCell, iterm2Image, kittyDelete, kittyHide, kittyPlace, kittyTransmit, throughTmux } from "./sequences.ts";
import { BAND, encodeSixel } from "./sixel.ts";

type Write = Parameters<GraphicsLayer["present"]>[1];

const [SHOWING, BLANKED] = [1, 2];
/** xterm cuts a sixel image off at this width and height. */
const SIXEL_SIDE = 1000;
/** However badly so many pixels compress, they fit the 1 MiB that iTerm2 and tmux allow one sequence. */
const TILE_PIXELS = 180_000;

const routed = (sequence: string, pane: Pane | undefined): string => (pane ? throughTmux(sequence) : sequence);

/** tmux does not keep the real cursor where ours is, so what goes through it has to move that itself. */
function writeAt(write: Write, sequence: string, { x, y }: Rect, pane: Pane | undefined): void {
  if (pane) write(throughTmux(fromCell(pane.left + x, pane.top + y, sequence)));
  else write(sequence, x, y);
}

/** An image that the terminal holds, and a description of each of its placements. */
interface Stored {
  pane: Pane | undefined;
  placed: string[];
}

/** kitty stores an image, and shows parts of it over the text. Moving or covering it sends no pixels. */
export class KittyLayer implements GraphicsLayer<Bitmap> {
  private stored = new Map<number, Stored>();

  present(reservations: readonly Reservation<Bitmap>[], write: Write): void {
    const wanted = new Map<number, Stored>();
    for (const reservation of reservations) {
      const { content: bitmap } = reservation;
      const { id, delivery } = bitmap;
      const { pane } = delivery;
      const old = this.stored.get(id);
      if (!old && !wanted.has(id)) for (const chunk of kittyTransmit(id, bitmap.pixels)) write(routed(chunk, pane));
      const now = wanted.get(id) ?? { pane, placed: [] };
      wanted.set(id, now);
      for (const piece of piecesOf(reservation, SHOWING)) {
        const index = now.placed.length;
        const sequence = kittyPlace(id, index + 1, bitmap.behind(piece, reservation), piece);
        now.placed.push(`${piece.x} ${piece.y} ${sequence}`);
        if (now.placed[index] !== old?.placed[index]) writeAt(write, sequence, piece, pane);
      }
    }
    // What is no longer wanted goes last, so that an animation does not flicker.
    for (const [id, old] of this.stored) {
      const removal = this.remove(id, old, wanted.get(id)?.placed.length);
      if (removal) write(removal);
    }
    this.stored = wanted;
  }

  clear(forget: boolean): string {
    const removals = Array.from(this.stored, ([id, old]) => this.remove(id, old, forget ? undefined : 0));
    if (forget) this.stored.clear();
    return removals.join("");
  }

  /** Removes the placements after the first `kept`, or with none given the image itself. */
  private remove(id: number, { pane, placed }: Stored, kept: number | undefined): string {
    if (kept === undefined) return routed(kittyDelete(id), pane);
    return placed
      .splice(kept)
      .map((_, index) => routed(kittyHide(id, kept + index + 1), pane))
      .join("");
  }
}

/** Sixel and iTerm2 images become part of their cells, so text removes them, and only blanked cells are sent. */
export class CellLayer implements GraphicsLayer<Bitmap> {
  present(reservations: readonly Reservation<Bitmap>[], write: Write, rows: number): void {
    for (const reservation of reservations) {
      const { content: bitmap } = reservation;
      const { protocol, pane, cell } = bitmap.delivery;
      // The cursor may end up below the image, which from the last row would scroll the screen.
      for (const piece of piecesOf(reservation, BLANKED, rows - 1)) {
        const { width, height } = bitmap.pixels;
        const sixel = protocol === "sixel";
        const columns = Math.min(piece.width, sixel ? Math.floor(SIXEL_SIDE / cell.width) : Infinity);
        const inRow = (columns * width * height) / (bitmap.columns * bitmap.rows);
        const tall =
          sixel && !pane ? SIXEL_SIDE / cell.height : Math.min(TILE_PIXELS / inRow, SIXEL_SIDE / cell.height);
        for (const tile of tilesOf(piece, columns, Math.max(1, Math.floor(tall)))) {
          const part = bitmap.behind(tile, reservation);
          // Some terminals count a band that is begun as a whole one, which could reach the last row.
          const over = tile.y + tile.height === rows - 1 ? part.height % BAND : 0;
          const sequence = sixel
            ? encodeSixel(bitmap.indexed, { ...part, height: part.height - over })
            : iterm2Image(crop(bitmap.pixels, part), tile);
          writeAt(write, sequence, tile, pane);
        }
      }
    }
  }

  clear(): string {
    return "";
  }
}
