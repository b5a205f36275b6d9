import { rowText } from "./cells.ts";
import type { Printed } from "./printed.ts";
import { Screen } from "./screen.ts";

/** For a pipe or a file: printed lines as they come, then the last frame as text. No escape is written. */
export class PlainScreen extends Screen {
  constructor(printed: Printed) {
    super("plain", printed);
  }

  override invalidate(): void {}

  override leave(_modes: string, last: boolean): Uint8Array {
    const { out } = this.encoder;
    this.printed.writeTo(out);
    const text = last ? this.shown.map(rowText).join("\n").trimEnd() : "";
    if (text) out.text(`${text}\n`);
    return out.take();
  }

  protected override encodeFrame(): Uint8Array {
    const { rows, depth } = this.surface;
    for (const row of rows) row.rasterize(depth);
    // The surface makes new rows in place of these, which keeps the two frames apart at any size.
    this.shown.length = 0;
    for (const row of rows.splice(0)) this.shown.push(row);
    this.printed.writeTo(this.encoder.out);
    return this.encoder.out.take();
  }
}
