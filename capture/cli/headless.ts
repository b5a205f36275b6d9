/** Runs a program with no terminal and on the real clock, for `serve` and `mcp`. */

import type { DriverHost } from "../../lib/app/driver.ts";
import type { App } from "../../lib/core/index.ts";
import { DEFAULT_CAPABILITIES } from "../../lib/screen/capabilities.ts";
import type { Resizable } from "../actions.ts";
import type { Scrollback } from "../scrollback.ts";
import type { Launch } from "./arguments.ts";
import { launch } from "./launch.ts";

/** Runs a program until it has nothing left to do, and resolves to its status. `started` is called for each of its apps. */
export function runHeadless(setup: Launch, printed: Scrollback, started: (app: App) => void): Promise<number> {
  return new Promise((resolve, failed) => {
    launch(setup, { driver: () => new HeadlessDriver(setup.width, setup.height, printed), started, failed });
    process.once("beforeExit", () => resolve(Number(process.exitCode ?? 0)));
  });
}

/** A driver that discards its output. */
class HeadlessDriver implements Resizable {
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
