import { ERASE_SCREEN } from "../text/sequences.ts";
import { UNKNOWN } from "./cursor.ts";
import type { Printed } from "./printed.ts";
import { Screen } from "./screen.ts";
import { findScroll, type Scroll } from "./scroll.ts";

/** A frame that fills the alternate screen. The pen and cursor carry over between frames, which saves their bytes. */
export class FullScreen extends Screen {
  private stale = false;

  constructor(printed: Printed) {
    super("fullscreen", printed);
  }

  override invalidate(): void {
    this.stale = !this.encoder.firstPaint;
  }

  override leave(modes: string, last: boolean): Uint8Array {
    const { out, pen, cursor } = this.encoder;
    pen.reset();
    this.graphics.clear(true);
    out.text(modes);
    if (last) this.printed.writeTo(out);
    cursor.shown = false;
    // The alternate screen is blank when it is entered again.
    this.stale = false;
    this.encoder.firstPaint = true;
    return out.take();
  }

  protected override encodeFrame(): Uint8Array {
    const { out, pen, cursor, firstPaint } = this.encoder;
    if (this.stale) {
      pen.reset();
      out.ascii(ERASE_SCREEN);
      out.synchronize = true;
    }
    if (this.stale || firstPaint) {
      this.forget();
      cursor.x = cursor.y = UNKNOWN;
      this.stale = false;
    }
    let count = this.findChanges();
    const scroll = !this.graphics.active && findScroll(this.surface.rows, this.shown, this.changed, count);
    if (scroll) {
      this.encoder.scroll(scroll.top, scroll.bottom, scroll.distance, this.shown.length);
      this.scrollShown(scroll);
      count = this.findChanges();
    }
    this.encodeChanges(count);
    this.placeCaret();
    return out.takeFrame();
  }

  /** Does to the shown rows what the terminal does to its own. */
  private scrollShown({ top, bottom, distance }: Scroll): void {
    const { shown } = this;
    const gone = distance > 0 ? shown.splice(top, distance) : shown.splice(bottom + 1 + distance, -distance);
    for (const row of gone) {
      row.reset();
      row.rasterize(this.surface.depth);
    }
    shown.splice(distance > 0 ? bottom + 1 - distance : top, 0, ...gone);
  }
}
