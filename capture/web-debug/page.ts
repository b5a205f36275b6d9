/** What is asked of the page. Each function given to `evaluate` is sent as text, so it stands alone. */
import type { Terminal } from "@xterm/xterm";
import type { Page } from "playwright-core";
import type { Cell } from "../../lib/screen/buffer.ts";

/** The terminal as the page has laid it out, in CSS pixels. */
export interface Layout {
  columns: number;
  rows: number;
  left: number;
  top: number;
  cellWidth: number;
  cellHeight: number;
  /** Whether the terminal leaves its element, or the page needs to scroll. */
  overflow: boolean;
  renderer: "canvas" | "dom";
  cells: Cell[][];
}

/** Waits until the app has fitted its element and is painted. Gives nothing if there is no app, or it has ended. */
export function readLayout(page: Page): Promise<Layout | undefined> {
  return page.evaluate(async () => {
    const app = globalThis.cellwireApp;
    const terminal = (await app?.ready) as Terminal | undefined;
    if (!app || !terminal) return undefined;
    // A resize is seen in one frame, and fitted in the next.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    app.renderNow();
    if (!terminal.element?.isConnected) return undefined;
    await new Promise<void>((resolve) => terminal.write("", resolve));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("#app canvas");
    const screen = (canvas ?? document.querySelector("#app .xterm-screen"))?.getBoundingClientRect();
    if (!screen) return undefined;
    const element = (document.getElementById("app") as Element).getBoundingClientRect();
    const { scrollWidth, scrollHeight } = document.documentElement;
    const { buffer } = app;
    return {
      columns: terminal.cols,
      rows: terminal.rows,
      left: screen.left,
      top: screen.top,
      cellWidth: screen.width / terminal.cols,
      cellHeight: screen.height / terminal.rows,
      overflow:
        scrollWidth > innerWidth ||
        scrollHeight > innerHeight ||
        Math.max(
          element.left - screen.left,
          element.top - screen.top,
          screen.right - element.right,
          screen.bottom - element.bottom,
        ) > 0.5,
      renderer: canvas ? ("canvas" as const) : ("dom" as const),
      cells: Array.from({ length: buffer.height }, (_, y) =>
        Array.from({ length: buffer.width }, (_, x) => buffer.cell(x, y)),
      ),
    };
  });
}

/** Whether text is set in this family: if it is not, its width depends on the font that is listed after it. */
export function hasFont(page: Page, family: string): Promise<boolean> {
  return page.evaluate((name) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
    const widths = ["serif", "monospace"].map((fallback) => {
      context.font = `100px ${name}, ${fallback}`;
      return context.measureText("Will mill 10").width;
    });
    return context.font.startsWith("100px") && widths[0] === widths[1];
  }, family);
}

/** The pixels of a PNG, decoded by the browser. */
export async function decode(page: Page, png: Buffer): Promise<{ pixels: Uint8Array; width: number }> {
  const { width, url } = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext(
      "2d",
    ) as OffscreenCanvasRenderingContext2D;
    context.drawImage(bitmap, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([context.getImageData(0, 0, bitmap.width, bitmap.height).data]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return { width: bitmap.width, url: reader.result as string };
  }, png.toString("base64"));
  return { width, pixels: Buffer.from(url.slice(url.indexOf(",") + 1), "base64") };
}
