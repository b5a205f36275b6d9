import { ERASE_SCREEN } from "../text/sequences.ts";
import { UNKNOWN } from "./cursor.ts";
import type { Printed } from "./printed.ts";
import { Screen } from "./screen.ts";
import { applyScroll, avoidWideGlyphs } from "./scroll/apply.ts";
import { findScrolls } from "./scroll/find.ts";

/** With fewer changed rows than this, nothing that moved is looked for. */
const FEWEST_SCROLLED = 3;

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
    if (count >= FEWEST_SCROLLED && !firstPaint && !this.graphics.active && this.scroll(count))
      count = this.findChanges();
    this.encodeChanges(count);
    this.placeCaret();
    return out.takeFrame();
  }

  /** Scrolls whatever has moved among the changed rows. Returns whether anything had. */
  private scroll(count: number): boolean {
    const { surface, shown } = this;
    const scrolls = findScrolls(surface.rows, shown, this.changed, count, this.margins);
    for (const scroll of scrolls) {
      avoidWideGlyphs(scroll, shown, surface);
      this.encoder.scroll(scroll, surface.width, shown.length);
      applyScroll(scroll, shown, surface);
    }
    return scrolls.length > 0;
  }
}
