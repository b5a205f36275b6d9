import type { Scene } from "../core/scene.ts";
import type { Body } from "../core/ui/primitives.ts";
import type { AccessibleOutput } from "./accessible.ts";
import type { Driver } from "./driver.ts";
import type { FrameLoop } from "./frame-loop.ts";
import type { Journal } from "./journal.ts";
import type { Terminal } from "./terminal.ts";

/** With more printed bytes than this waiting for an inline frame, writers to standard output are asked to wait. */
const MUCH_PRINTED = 256 * 2 ** 10;
/** With more than this, the lines are written without a frame, and a program that has not waited is made to. */
const MOST_PRINTED = 4 * 2 ** 20;

interface Parts {
  driver: Driver;
  scene: Scene;
  terminal: Terminal;
  frames: FrameLoop;
  journal: Journal;
  speech: AccessibleOutput | undefined;
}

/** Takes what an app prints, and decides when it reaches the terminal: now, with the next frame, or at the end. */
export class Printer {
  private readonly parts: Parts;
  private readonly appIsOver: () => boolean;

  constructor(parts: Parts, appIsOver: () => boolean) {
    this.parts = parts;
    this.appIsOver = appIsOver;
  }

  text(text: string): void {
    this.parts.journal.printText(text);
    this.deliver();
  }

  body(body: Body): void {
    const { scene, journal, speech } = this.parts;
    if (speech) speech.print(body);
    else journal.printRows(scene.apart(body, (apart) => apart.paintForPrint()));
    this.deliver();
  }

  /** Adds a line to accessible output. */
  say(line: string): void {
    this.parts.journal.say([line]);
    this.deliver();
  }

  /** Takes what the program wrote to standard output. Returns false if it should wait before writing more. */
  stray(text: string): boolean {
    const { driver, terminal, journal } = this.parts;
    journal.stray(text);
    this.deliver();
    return terminal.onAlternateScreen || !(driver.backedUp || terminal.printed.size > MUCH_PRINTED);
  }

  /** Writes the lines that wait, or sees that they will be written. */
  deliver(): void {
    const { driver, terminal, frames } = this.parts;
    // Work often outlives its app. And on a pipe, lines must keep their place among the program's own.
    if (this.appIsOver() || !terminal.capabilities.terminal) terminal.writePrinted();
    else if (terminal.onAlternateScreen) terminal.printed.trim();
    else {
      if (terminal.printed.size > MOST_PRINTED && terminal.active && !frames.busy) {
        driver.waitForOutput?.();
        if (!driver.backedUp) terminal.writePrinted();
      }
      frames.requestPaint();
    }
  }
}
