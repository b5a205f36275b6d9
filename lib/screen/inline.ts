import { eraseDown } from "ansi-escapes";
import { UNKNOWN } from "./cursor.ts";
import { Screen } from "./screen.ts";

/** A live area below the shell's history, as tall as its content. The cursor's row is counted from its top. */
export class InlineScreen extends Screen {
  /** How many rows of the terminal are ours, from the top of the live area. The cursor's own row always is. */
  private claimed = 1;
  private stale = false;

  constructor() {
    super("inline");
    this.encoder.cursor.y = 0;
  }

  override invalidate(): void {
    this.stale = true;
  }

  override leave(modes: string, last: boolean): Uint8Array {
    const { out, cursor } = this.encoder;
    if (last && this.shown.length > 0) {
      cursor.moveTo(0, this.shown.length - 1);
      out.ascii("\r\n");
    } else this.eraseLiveArea();
    this.printed.writeTo(out);
    out.text(modes);
    cursor.x = UNKNOWN;
    cursor.y = 0;
    cursor.shown = false;
    this.claimed = 1;
    return out.take();
  }

  protected override encodeFrame(): Uint8Array {
    const { out, pen, cursor } = this.encoder;
    const height = this.surface.rows.length;
    if (this.stale || !this.printed.empty) {
      this.eraseLiveArea();
      this.printed.writeTo(out);
    } else if (height < this.shown.length) {
      cursor.moveTo(0, height);
      out.ascii(eraseDown);
      out.synchronize = true;
    }
    if (height > this.claimed) {
      cursor.moveTo(0, this.claimed - 1);
      out.ascii("\r\n".repeat(height - this.claimed));
      out.synchronize = true;
      cursor.y = height - 1;
      this.claimed = height;
    }
    this.encodeChanges(this.findChanges());
    pen.reset();
    this.placeCaret();
    return out.takeFrame();
  }

  private eraseLiveArea(): void {
    const { out, cursor } = this.encoder;
    cursor.moveTo(0, 0);
    out.ascii(eraseDown);
    out.synchronize = true;
    this.forget();
    this.claimed = 1;
    this.stale = false;
  }
}
