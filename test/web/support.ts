import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { PAGE } from "../../capture/web-debug/bundle.ts";
import { findBrowser } from "../../capture/web-debug/tools.ts";
import { bundling } from "../../scripts/bundling.ts";

export const PEERS = ["@xterm/xterm", "@xterm/addon-webgl"];

/** Runs Node, and resolves to its exit status and output. */
export function node(args, options = {}) {
  return new Promise((done) =>
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    ),
  );
}

/** Runs `web-debug` from the source. */
export function webDebug(args, options) {
  return node(["--import", "tsx", "capture/cli/main.ts", "web-debug", ...args], options);
}

export function launch(args = []) {
  return chromium.launch({ executablePath: findBrowser(), args });
}

/** Serves what `read` gives for each path, on loopback. */
export async function serve(read) {
  const server = createServer(async ({ url }, response) => {
    const type = url === "/" ? "text/html" : url.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    const body = await Promise.resolve(url)
      .then(read)
      .catch(() => undefined);
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Serves a page whose `#app` fills the window, with the global `mount` and this script, built from the source. */
export async function serveScript(script) {
  const contents = `import { mount } from "cellwire/web"; globalThis.mount = mount; ${script}`;
  const { outputFiles } = await build({
    ...bundling,
    stdin: { contents, resolveDir: "." },
    format: "iife",
    write: false,
  });
  return serve((url) => ({ "/": `${PAGE}<script src="app.js"></script>`, "/app.js": outputFiles[0].text })[url]);
}

/** The text that xterm.js holds for the page's `app`, once it has read all that the app has to write. */
export function shown(page) {
  return page.evaluate(async () => {
    const terminal = await app.ready;
    app.renderNow();
    await new Promise((read) => terminal.write("", read));
    const { active } = terminal.buffer;
    return Array.from({ length: terminal.rows }, (_, y) =>
      active
        .getLine(active.baseY + y)
        .translateToString()
        .trimEnd(),
    ).join("\n");
  });
}
