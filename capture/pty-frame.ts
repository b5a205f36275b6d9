import { explain } from "./explain.ts";

/** The bytes of one frame. */
export class PtyFrame extends Uint8Array {
  /** The same bytes, as a plain `Uint8Array`. */
  declare readonly raw: Uint8Array;

  constructor(bytes: Uint8Array) {
    super(bytes);
    // Not enumerable, so that comparing a frame compares its bytes alone.
    Object.defineProperty(this, "raw", { value: new Uint8Array(this.buffer) });
  }

  /** `slice`, `subarray` and their like give plain bytes. */
  static get [Symbol.species](): Uint8ArrayConstructor {
    return Uint8Array;
  }

  /** The bytes as a string. */
  override toString(): string {
    return new TextDecoder().decode(this.raw);
  }

  /** What each sequence does, one a line. */
  explain(): string {
    return explain(this.raw);
  }
}
