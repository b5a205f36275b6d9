/** An xterm.js terminal's canvas: made, kept sharp, and measured. */
import type { WebglAddon } from "@xterm/addon-webgl";
import type { Terminal } from "@xterm/xterm";

interface Size {
  width: number;
  height: number;
}

/** The exact size of a cell and of the canvas. xterm.js has no public form of it; its own fit addon reads this too. */
export function dimensionsOf(terminal: Terminal): { css: { cell: Size }; device: { canvas: Size } } {
  return Reflect.get(terminal, "_core")._renderService.dimensions;
}

/**
 * Paints with WebGL for as long as the browser allows it; xterm.js falls back to DOM rows. Returns a function that
 * frees the context, of which a page may have only a few.
 */
export function paintToCanvas(terminal: Terminal, Addon: typeof WebglAddon): () => void {
  try {
    const addon = new Addon();
    terminal.loadAddon(addon);
    addon.onContextLoss(() => addon.dispose());
  } catch (error) {
    console.warn("cellwire/web has no WebGL 2 to paint with, and uses DOM rows.", error);
    return () => {};
  }
  const canvas = terminal.element?.querySelector(".xterm-screen > canvas:last-of-type") as HTMLCanvasElement;
  // Where a pixel ratio is emulated, the addon is told the wrong number of pixels, and would paint a blurred part.
  const observer = new MutationObserver(() => {
    const { width, height } = dimensionsOf(terminal).device.canvas;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  });
  observer.observe(canvas, { attributeFilter: ["width", "height"] });
  return () => {
    observer.disconnect();
    canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  };
}
