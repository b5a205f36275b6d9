import { type Canvas, ColorDepth, type Context, colorChannels, type Element, type ImageProtocol } from "../api.ts";
import { Bitmap, type Delivery, type Pane, type Size } from "./bitmap.ts";
import { CellLayer, KittyLayer } from "./layers.ts";
import { checkPixels, fingerprint, flatten, type Pixels, resample } from "./pixels.ts";
import { brailleLines, mixBasicColors, paintHalfBlocks } from "./text.ts";

/** Options of {@link image}. */
export interface ImageOptions {
  /** What it shows, in words: its name in the tree. */
  label?: string;
  /** Where it sits in a box of another shape: at the top left, in the middle (the default) or at the bottom right. */
  align?: "start" | "center" | "end";
  /** Sends this protocol, or with `"none"` only text, whatever the terminal is thought to have. */
  protocol?: ImageProtocol | "none";
  /** Sends `protocol` through tmux's passthrough, for a fullscreen app. In a split window, say where its pane starts. */
  tmux?: boolean | Pane;
  /** Any value that you change whenever you change the pixels. While it stays the same, they are not read at all. */
  version?: unknown;
}

/** A cell's size where the terminal has not told it, which is that of a VT340. */
const USUAL_CELL = { width: 10, height: 20 };
/** No image is shown larger than this many pixels on a side. */
const LARGEST = 4096;
const TMUX_SETTLES_MS = 300;
const PROTOCOLS = ["kitty", "iterm2", "sixel", "none"];
const ALIGNS = ["start", "center", "end"];

/** What one image keeps between frames: what its pixels were, and what was made of them. */
class Kept {
  private data: unknown;
  private version: unknown;
  private hash = 0;
  private key = "";
  private made: unknown;

  /** What `make` returns, made again only if the pixels or the `settings` have changed. */
  get<Value>(pixels: Pixels, version: unknown, settings: unknown, make: () => Value): Value {
    const promised = version !== undefined && Object.is(version, this.version) && pixels.data === this.data;
    if (!promised) this.hash = fingerprint(pixels);
    this.data = pixels.data;
    this.version = version;
    const key = JSON.stringify([this.hash, pixels.width, settings]);
    if (key !== this.key) this.made = make();
    this.key = key;
    return this.made as Value;
  }
}

/**
 * A picture, as large as fits its box without changing shape. Where the box takes its height from its content, the
 * picture asks for that which suits its width, up to the screen's.
 */
export function image(ui: Context, pixels: Pixels, options: ImageOptions = {}): Element {
  checkPixels(pixels);
  const { width, height } = pixels;
  const { tmux, version } = options ?? {};
  const label = String(options?.label ?? "Image");
  const align = options?.align ?? "center";
  const { terminal, images, cellSize: cell = USUAL_CELL, background } = ui.app.capabilities;
  const plain = ui.colorDepth === ColorDepth.None;
  const protocol = options?.protocol ?? (plain ? "none" : images);
  checkChoice("protocol", protocol, PROTOCOLS);
  checkChoice("align", align, ALIGNS);
  const backdrop = colorChannels(ui.theme.background) ?? (background === "light" ? [255, 255, 255] : [0, 0, 0]);
  const pane = tmux ? paneOf(tmux) : undefined;
  const again = pane !== undefined && hasSettled(ui);
  const kept = ui.memo(`image ${label}`, [], () => new Kept());
  const rowsAt = (columns: number): number =>
    width * height && Math.min(ui.height, Math.ceil((columns * cell.width * height) / (width * cell.height) - 1e-9));
  const offset = (spare: number): number => Math.floor((spare * ALIGNS.indexOf(align)) / 2);

  function paintPixels(canvas: Canvas, delivery: Delivery): boolean {
    let size = fitted(pixels, canvas.width, canvas.height, cell);
    let rows = canvas.height;
    const used = Math.ceil(size.height / cell.height);
    // An image that is part of its cells cannot go on the last row, so it is made to end above.
    if (protocol !== "kitty" && canvas.rowsBelow + rows - offset(rows - used) - used === 0) {
      rows = Math.min(rows, rows + canvas.rowsBelow) - 1;
      if (rows < 1) return false;
      size = fitted(pixels, canvas.width, rows, cell);
    }
    const bitmap = kept.get(pixels, version, [size, delivery], () => new Bitmap(pixels, size, delivery));
    const [x, y] = [offset(canvas.width - bitmap.columns), offset(rows - bitmap.rows)];
    const area = { x, y, width: bitmap.columns, height: bitmap.rows };
    return canvas.reserve(area, protocol === "kitty" ? KittyLayer : CellLayer, bitmap);
  }

  function paintText(canvas: Canvas): void {
    const [across, down] = plain ? [2, 4] : [1, 2];
    const size = fitted(pixels, canvas.width, canvas.height, cell, Infinity);
    const columns = Math.max(1, Math.round((size.width * across) / cell.width));
    const rows = Math.max(1, Math.round((size.height * down) / cell.height));
    const x = offset(canvas.width - Math.ceil(columns / across));
    const y = offset(canvas.height - Math.ceil(rows / down));
    const scaled = (): Pixels => flatten(resample(pixels, columns, rows), backdrop);
    const settings = [ui.colorDepth, columns, rows, backdrop];
    if (plain) {
      const lines = kept.get(pixels, version, settings, () => brailleLines(scaled(), background === "light"));
      for (const [row, line] of lines.entries()) canvas.text(x, y + row, line);
    } else {
      const make = ui.colorDepth === ColorDepth.Basic ? () => mixBasicColors(scaled()) : scaled;
      paintHalfBlocks(canvas, x, y, kept.get(pixels, version, settings, make));
    }
  }

  return ui
    .col(() => ui.lines({ width: Math.min(width, 40), height: rowsAt, line: () => [] }))
    .role("img", label, { value: { width, height } })
    .class("image")
    .style({ bold: false, italic: false, underline: false, strikethrough: false, inverse: false })
    .defaults()
    .draw((canvas) => {
      if (width * height === 0) return;
      if (protocol === "none" || !terminal || !paintPixels(canvas, { protocol, pane, again, cell, backdrop }))
        paintText(canvas);
    });
}

function paneOf(tmux: true | Pane): Pane {
  const [left, top] = tmux === true ? [0, 0] : [tmux.left ?? 0, tmux.top ?? 0];
  if ([left, top].every((place) => Number.isInteger(place) && place >= 0)) return { left, top };
  throw new RangeError(
    `A tmux pane cannot start at ${left}, ${top}. Write two whole numbers, as in { left: 81, top: 0 }.`,
  );
}

/** tmux redraws its window a moment after an app starts or is resized, which wipes what was passed through. */
function hasSettled(ui: Context): boolean {
  const wait = ui.memo("image since", [ui.width, ui.height], () => ui.now) + TMUX_SETTLES_MS - ui.now;
  if (wait > 0) ui.requestFrame(wait);
  return wait <= 0;
}

/** The size in pixels at which an image just fits some cells. */
function fitted({ width, height }: Size, columns: number, rows: number, cell: Size, largest = LARGEST): Size {
  const scale = Math.min(
    Math.min(largest, columns * cell.width) / width,
    Math.min(largest, rows * cell.height) / height,
  );
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function checkChoice(option: string, value: string, choices: string[]): void {
  if (choices.includes(value)) return;
  throw new TypeError(`An image's ${option} cannot be "${value}". Write one of ${choices.join(", ")}.`);
}
