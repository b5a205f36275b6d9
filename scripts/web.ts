/** `npm run web [-- MODULE] [--port 8080]`: serves the gallery, or another view, on loopback. A reload builds it anew. */
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import { context } from "esbuild";
import { PAGE, pageBuild } from "../capture/web-debug/bundle.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string", default: process.env.PORT ?? "8080" } },
});
const builder = await context({ ...(await pageBuild(positionals[0], {})), write: false, logLevel: "error" });

const server = createServer(async ({ url = "", headers }, response) => {
  const send = (status: number, type: string, body: string): void => {
    response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" }).end(body);
  };
  const path = url.split("?")[0];
  // Another site could otherwise read the source, by pointing a name of its own at this address.
  if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/.test(headers.host ?? "")) send(403, "text/plain", "Open this as localhost.");
  else if (path === "/") send(200, "text/html", `${PAGE}<script type="module" src="/app.js"></script>`);
  else if (path !== "/app.js") send(404, "text/plain", "Not found.");
  else {
    await builder.rebuild().then(
      ({ outputFiles }) => send(200, "text/javascript", outputFiles[0].text),
      (error) => send(500, "text/plain", error.message),
    );
  }
});
server.on("error", ({ message }) => {
  console.error(`${message}. Choose another port: npm run web -- --port 0`);
  process.exit(1);
});
server.listen(Number(values.port), "127.0.0.1", () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);
