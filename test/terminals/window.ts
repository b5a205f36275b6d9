/**
 * A real terminal in a window, used as a person would: by the X server's own keyboard, mouse and selection.
 *
 *     const window = await openWindow(vte, "echo hello");
 *     await window.waitFor(/hello/);
 *     window.screenshot("hello.png");
 *     await window.close();
 */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import * as assert from "uvu/assert";
import { type Display, openDisplay } from "./display.ts";
import type { TerminalKind } from "./kinds.ts";

export type TerminalWindow = Awaited<ReturnType<typeof attach>>;

/** Runs shell commands in a new window, on a display of its own. A prompt follows them, and echoes what is typed. */
export async function openWindow(kind: TerminalKind, commands: string, columns = 60, rows = 20) {
  const display = await openDisplay();
  const close = () => Promise.resolve(kind.close?.(display)).finally(display.close);
  try {
    const script = join(display.folder, "script");
    // A window may change its size as it opens, so the commands wait for a line.
    writeFileSync(script, `trap : INT; printf wait; read line; clear\n${commands}\nprintf '$ '; exec cat\n`);
    await kind.open(display, script, columns, rows);
    return await attach(kind, display, columns, rows, close);
  } catch (error) {
    await close();
    throw error;
  }
}

async function attach(
  kind: TerminalKind,
  display: Display,
  columns: number,
  rows: number,
  close: () => Promise<unknown>,
) {
  const { until, run, folder } = display;
  const xdotool = (...args) => run("xdotool", ...args);
  const id = (await until(() => xdotool("search", "--onlyvisible", "--name", "^terminal$"))).trim();
  await xdotool("windowmove", id, 0, 0, "windowfocus", "--sync", id, "mousemove", 1023, 639);
  const [, width, height] = /Geometry: (\d+)x(\d+)/.exec(await xdotool("getwindowgeometry", id)).map(Number);
  const cell = { width: Math.floor(width / columns), height: Math.floor(height / rows) };
  let size = { width, height };

  /** The visible rows, right-trimmed, without the blank ones at the end. */
  const text = async () => (await kind.read(display)).replace(/ +$/gm, "").trimEnd();

  async function waitFor(pattern: RegExp): Promise<void> {
    await until(async () => {
      const shown = await text();
      assert.ok(pattern.test(shown), `Waited in vain for ${pattern}. ${kind.name} shows:\n${shown}`);
    });
  }

  /** Presses keys by their names in X, such as `Return` and `ctrl+Left`. */
  const press = (...keys: string[]) => xdotool("key", ...keys);

  await waitFor(/wait$/);
  await press("Return");
  return {
    folder,
    until,
    text,
    waitFor,
    press,
    close,
    type: (typed: string) => xdotool("type", "--", typed),
    click: (x: number, y: number) =>
      xdotool("mousemove", Math.floor((x + 0.5) * cell.width), Math.floor((y + 0.5) * cell.height), "click", 1),

    async paste(pasted: string): Promise<void> {
      display.start(["xclip", "-quiet"]).stdin.end(pasted);
      await until(async () => assert.is(await run("xclip", "-out"), pasted));
      await press("shift+Insert");
    },

    async resize(toColumns: number, toRows: number): Promise<void> {
      size = { width: width + (toColumns - columns) * cell.width, height: height + (toRows - rows) * cell.height };
      await xdotool("windowsize", id, size.width, size.height);
    },

    /** For each cell, the colour that most of its pixels have now, as `#rrggbb`. */
    colors(): (x: number, y: number) => string {
      const pixel = display.pixels();
      return (x, y) => {
        const counts = new Map<number, number>();
        for (let at = 0; at < cell.width * cell.height; at++) {
          const color = pixel(x * cell.width + (at % cell.width), y * cell.height + Math.floor(at / cell.width));
          counts.set(color, (counts.get(color) ?? 0) + 1);
        }
        const [commonest] = [...counts].reduce((a, b) => (b[1] > a[1] ? b : a));
        return `#${commonest.toString(16).padStart(6, "0")}`;
      };
    },

    /** Saves a PNG of the window. */
    screenshot(path: string): void {
      const pixel = display.pixels();
      const picture = new PNG(size);
      for (let at = 0; at < size.width * size.height; at++)
        picture.data.writeUInt32BE(pixel(at % size.width, Math.floor(at / size.width)) * 256 + 255, 4 * at);
      writeFileSync(path, PNG.sync.write(picture));
    },
  };
}
