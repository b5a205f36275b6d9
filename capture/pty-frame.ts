import { explain } from "./explain.ts";

/** The bytes of one frame. */
export class PtyFrame {
  readonly raw: Uint8Array;

  constructor(raw: Uint8Array) {
    this.raw = raw;
  }

  /** The bytes as a string. */
  toString(): string {
    return new TextDecoder().decode(this.raw);
  }

  /** What each sequence does, one a line. */
  explain(): string {
    return explain(this.raw);
  }
}
