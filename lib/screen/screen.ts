import { ScreenBuffer } from "./buffer.ts";
import { writeInOrder } from "./cell-order.ts";
import { Encoder } from "./encoder.ts";
import { Graphics } from "./graphics.ts";
import type { Printed } from "./printed.ts";
import type { Row } from "./row.ts";
import { fitRows, Surface } from "./surface.ts";

/** Two frames, the one being painted and the one that the terminal shows, and the bytes between them. */
export abstract class Screen {
  /** Paint here, then call {@link present}. */
  readonly surface = new Surface();
  /** Lines for the terminal's history. */
  readonly printed: Printed;
  /** Whether left and right margins may be used. */
  margins = false;
  protected readonly encoder: Encoder;
  protected readonly graphics: Graphics;
  /** The rows that the terminal shows. One that was scrolled into place has no cells until it is rasterized. */
  protected readonly shown: Row[] = [];
  /** The rows that differ from those shown, in order: as many as {@link findChanges} returns. */
  protected readonly changed: number[] = [];
  private readonly inline: boolean;
  private snapshot: ScreenBuffer | undefined;
  /** The last frame's bytes. They lie in the encoder's memory until {@link keepPresented}, so frames copy nothing. */
  presented: Uint8Array = new Uint8Array(0);

  constructor(kind: "fullscreen" | "inline" | "plain", printed: Printed) {
    this.inline = kind === "inline";
    this.encoder = new Encoder(this.inline);
    this.graphics = new Graphics(this.encoder, this.inline);
    if (kind !== "plain") this.surface.graphics = this.graphics;
    this.printed = printed;
  }

  /** The last frame presented. */
  get buffer(): ScreenBuffer {
    return this.keepBuffer();
  }

  /** The bytes that show what was painted. They are valid until the next call. */
  present(): Uint8Array {
    this.snapshot = undefined;
    this.presented = this.encodeFrame();
    return this.presented;
  }

  /** Saves {@link presented} from being overwritten. Call it before writing anything that is not a frame. */
  keepPresented(): void {
    if (this.presented.buffer === this.encoder.out.bytes.buffer) this.presented = this.presented.slice();
  }

  /** The next frame is the last. An inline one stays in the history, so it is painted in text alone. */
  ending(): void {
    if (this.inline) this.surface.graphics = undefined;
  }

  /** Adds a sequence that draws nothing to the next write. */
  send(sequence: string): void {
    this.keepPresented();
    this.encoder.out.text(sequence);
  }

  /** The bytes that write the printed lines without a frame. They are valid until the next call. */
  presentPrinted(): Uint8Array {
    this.keepPresented();
    this.printed.writeTo(this.encoder.out);
    return this.encoder.out.take();
  }

  /** The terminal was resized, or its colours changed: what it shows is no longer known, and is erased next frame. */
  abstract invalidate(): void;

  /**
   * The bytes that hand the terminal over, with the sequences that undo its `modes` at their right place among them.
   * A frame after this starts afresh. `last` is false when the app means to come back.
   */
  abstract leave(modes: string, last: boolean): Uint8Array;

  protected abstract encodeFrame(): Uint8Array;

  /** Copies the last frame, if that has not been done, so that {@link buffer} outlasts a change to the shown rows. */
  protected keepBuffer(): ScreenBuffer {
    if (this.snapshot) return this.snapshot;
    const { width, depth, caretX: x, caretY: y } = this.surface;
    for (const row of this.shown) row.rasterize(depth);
    this.snapshot = new ScreenBuffer(width, this.shown, x < 0 ? undefined : { x, y });
    return this.snapshot;
  }

  /** Takes the terminal to be blank, so that the next frame is a first paint. */
  protected forget(): void {
    // Erasing the whole screen makes some terminals drop the images that they have stored.
    this.graphics.clear(!this.inline);
    this.shown.length = 0;
    this.encoder.firstPaint = true;
  }

  /** Fills {@link changed}, and returns its length. */
  protected findChanges(): number {
    const { rows, width } = this.surface;
    const { shown, changed } = this;
    if (shown.length !== rows.length) fitRows(shown, width, rows.length);
    let count = 0;
    for (let y = 0; y < rows.length; y++) if (!rows[y].equals(shown[y])) changed[count++] = y;
    return count;
  }

  /** Encodes the changed rows, which then become those shown. */
  protected encodeChanges(count: number): void {
    const { rows, depth } = this.surface;
    const { shown, changed, encoder, graphics } = this;
    const { reordering } = this.printed;
    if (graphics.active) graphics.compare(rows, shown, this.surface);
    for (let index = 0; index < count; index++) {
      const y = changed[index];
      const row = rows[y];
      row.rasterize(depth);
      shown[y].rasterize(depth);
      if (reordering && this.surface.moved.has(y)) writeInOrder(encoder, y, row, reordering);
      else encoder.row(y, row, shown[y]);
      rows[y] = shown[y];
      shown[y] = row;
    }
    encoder.cursor.wrap(true);
    if (encoder.firstPaint) encoder.pen.reset();
    else encoder.pen.link("");
    encoder.firstPaint = false;
    if (graphics.active) graphics.present(rows.length);
  }

  /** Puts the real cursor at the caret, where an input method opens, or hides it. */
  protected placeCaret(): void {
    const { caretX, caretY, caretShape } = this.surface;
    if (caretX >= 0) this.encoder.cursor.moveTo(caretX, caretY);
    this.encoder.cursor.show(caretX >= 0, caretShape);
  }
}
