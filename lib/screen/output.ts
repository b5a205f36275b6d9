import { SYNCHRONIZED_OUTPUT } from "../text/sequences.ts";

/** Frames larger than this are wrapped in mode 2026, as a terminal may read them in pieces. */
const SYNCHRONIZE_OVER = 1024;
/** Room is left at the front, so that a frame can be wrapped without moving it. */
const START = SYNCHRONIZED_OUTPUT.on.length;
const NOTHING = new Uint8Array(0);
const utf8 = new TextEncoder();

/** The bytes of one write, gathered in memory that is reused. Single bytes need {@link reserve} first. */
export class Output {
  bytes = new Uint8Array(4096);
  view = new DataView(this.bytes.buffer);
  at = START;
  /** Set to have this write wrapped in mode 2026 whatever its size. */
  synchronize = false;

  /** How many bytes have been gathered. */
  get size(): number {
    return this.at - START;
  }

  /** Whether nothing has been gathered. */
  get empty(): boolean {
    return this.at === START;
  }

  /** Makes sure that `count` more bytes fit. */
  reserve(count: number): void {
    if (this.at + count <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(this.bytes.length * 2, this.at + count));
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  /** Adds a short ASCII string, such as an escape sequence. */
  ascii(text: string): void {
    this.reserve(text.length);
    for (let index = 0; index < text.length; index++) this.bytes[this.at++] = text.charCodeAt(index);
  }

  /** Adds any string, as UTF-8. */
  text(text: string): void {
    this.reserve(text.length * 3);
    this.at += utf8.encodeInto(text, this.bytes.subarray(this.at)).written;
  }

  /** Adds bytes. */
  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** Adds one UTF-16 unit that is not a surrogate. Inline, as a library call for each cell would cost ten times more. */
  unit(unit: number): void {
    const { bytes } = this;
    if (unit < 0x80) bytes[this.at++] = unit;
    else {
      if (unit < 0x800) bytes[this.at++] = 0xc0 | (unit >> 6);
      else {
        bytes[this.at++] = 0xe0 | (unit >> 12);
        bytes[this.at++] = 0x80 | ((unit >> 6) & 0x3f);
      }
      bytes[this.at++] = 0x80 | (unit & 0x3f);
    }
  }

  /** Adds `CSI first ; second final`, leaving out a parameter that is -1. */
  csi(first: number, second: number, final: string): void {
    this.reserve(16);
    const { bytes } = this;
    bytes[this.at++] = 0x1b;
    bytes[this.at++] = 0x5b;
    if (first >= 0) this.number(first);
    if (second >= 0) {
      bytes[this.at++] = 0x3b;
      this.number(second);
    }
    bytes[this.at++] = final.charCodeAt(0);
  }

  private number(value: number): void {
    if (value > 9) this.number((value / 10) | 0);
    this.bytes[this.at++] = 0x30 + (value % 10);
  }

  /** What was gathered, as it is. It is valid until something more is added. */
  take(): Uint8Array {
    const end = this.at;
    this.at = START;
    this.synchronize = false;
    return end === START ? NOTHING : this.bytes.subarray(START, end);
  }

  /** {@link take}, wrapped in mode 2026 if it is large or was marked. */
  takeFrame(): Uint8Array {
    if (this.at - START <= (this.synchronize ? 0 : SYNCHRONIZE_OVER)) return this.take();
    this.ascii(SYNCHRONIZED_OUTPUT.off);
    const end = this.at;
    this.at = 0;
    this.synchronize = false;
    this.ascii(SYNCHRONIZED_OUTPUT.on);
    return this.bytes.subarray(0, end);
  }
}
