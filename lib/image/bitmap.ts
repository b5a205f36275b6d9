import type { ImageProtocol, Rect } from "../api.ts";
import { type Indexed, quantize } from "./palette.ts";
import { blank, fingerprint, flatten, type Pixels, resample } from "./pixels.ts";

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a tmux pane starts in its window, in cells from 0. */
export interface Pane {
  readonly left: number;
  readonly top: number;
}

/** How an image is to be sent. */
export interface Delivery {
  readonly protocol: ImageProtocol;
  /** Set if it goes through tmux. */
  readonly pane: Pane | undefined;
  /** Whether this is the second sending, which an image through tmux needs. */
  readonly again: boolean;
  /** A cell's size in pixels. */
  readonly cell: Size;
  /** The colour that is taken to be behind it. */
  readonly backdrop: readonly number[];
}

/** How far out of shape an image may be pulled to fill whole cells. */
const TOLERANCE = 0.03;

/** An image made ready to cover a number of whole cells. */
export class Bitmap {
  readonly delivery: Delivery;
  readonly columns: number;
  readonly rows: number;
  /** What is sent. It has the shape of its cells, with a transparent margin if need be. */
  readonly pixels: Pixels;
  private madeIndexed: Indexed | undefined;
  private madeId: number | undefined;

  /** `size` is how large it is shown, in pixels. */
  constructor(source: Pixels, size: Size, delivery: Delivery) {
    const { cell, protocol } = delivery;
    const columns = Math.max(1, Math.round(size.width / cell.width));
    const rows = Math.max(1, Math.round(size.height / cell.height));
    const stretch = (columns * cell.width * source.height) / (rows * cell.height * source.width);
    // Where the terminal can enlarge it, there are fewer pixels to send.
    const asItIs = protocol !== "sixel" && source.width <= size.width && Math.abs(stretch - 1) <= TOLERANCE;
    this.delivery = delivery;
    this.columns = asItIs ? columns : Math.ceil(size.width / cell.width);
    this.rows = asItIs ? rows : Math.ceil(size.height / cell.height);
    this.pixels = asItIs
      ? { width: source.width, height: source.height, data: new Uint8Array(source.data) }
      : resample(source, size.width, size.height, blank(this.columns * cell.width, this.rows * cell.height));
  }

  /** The same in a palette. */
  get indexed(): Indexed {
    this.madeIndexed ??= quantize(flatten(this.pixels, this.delivery.backdrop));
    return this.madeIndexed;
  }

  /** A number made from the pixels, so that it is the same in every run and unlike those of other programs. */
  get id(): number {
    this.madeId ??= (fingerprint(this.pixels) % 0x7ffffffe) + (this.delivery.again ? 2 : 1);
    return this.madeId;
  }

  /** The pixels behind some cells of the frame, where the bitmap starts at `origin`. There is always at least one. */
  behind(cells: Rect, origin: { x: number; y: number }): Rect {
    const span = (start: number, length: number, count: number, pixels: number): number[] => {
      const from = Math.min(pixels - 1, Math.round((start * pixels) / count));
      return [from, Math.max(1, Math.round(((start + length) * pixels) / count) - from)];
    };
    const [x, width] = span(cells.x - origin.x, cells.width, this.columns, this.pixels.width);
    const [y, height] = span(cells.y - origin.y, cells.height, this.rows, this.pixels.height);
    return { x, y, width, height };
  }
}
