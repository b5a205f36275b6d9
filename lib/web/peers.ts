/** xterm.js and its canvas renderer. They are loaded on demand, so a page without them still bundles, and is told why it cannot run. */
export async function loadPeers() {
  try {
    // Awaited inside the `try`, which is how bundlers know that an import may fail.
    const { Terminal } = await import("@xterm/xterm");
    const { WebglAddon } = await import("@xterm/addon-webgl");
    if (Terminal && WebglAddon) return { Terminal, WebglAddon };
    throw new Error("The bundler left them empty.");
  } catch (cause) {
    throw new Error("cellwire/web could not load xterm.js. Run: npm install @xterm/xterm @xterm/addon-webgl", {
      cause,
    });
  }
}
