import type { DriverHost } from "../../lib/app/driver.ts";
import { DEFAULT_CAPABILITIES } from "../../lib/screen/capabilities.ts";
import type { Resizable } from "../actions.ts";
import type { Scrollback } from "../scrollback.ts";

/** A terminal that nobody looks at, on the real clock. */
export class HeadlessDriver implements Resizable {
  width: number;
  height: number;
  readonly capabilities = DEFAULT_CAPABILITIES;
  readonly backedUp = false;
  readonly interactive = false;
  readonly observer: Scrollback;
  private host: DriverHost | undefined;

  constructor(width: number, height: number, printed: Scrollback) {
    this.observer = printed;
    this.width = width;
    this.height = height;
  }

  simulateResize(width: number, height: number): void {
    Object.assign(this, { width, height });
    this.host?.resized();
  }

  scrollback(): string {
    return this.observer.text;
  }

  now(): number {
    return performance.now();
  }

  setTimer(callback: () => void, ms: number): () => void {
    const timer = setTimeout(callback, Math.min(Math.ceil(ms), 2 ** 31 - 1));
    return () => clearTimeout(timer);
  }

  start(host: DriverHost): void {
    this.host = host;
  }

  write(): void {}

  stop(): void {}
}
