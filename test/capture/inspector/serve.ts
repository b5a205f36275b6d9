import { request } from "node:http";
import { TestBackend } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";
import { signUp } from "../form.ts";

/** One request to a port of this machine. Unlike `fetch`, it lets a test set any header. */
export function call(
  port,
  path,
  { body = undefined, method = body === undefined ? "GET" : "POST", headers = {} } = {},
) {
  return new Promise<{ status: number; text: string; bytes: Buffer; headers: object }>((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, method, headers, agent: false }, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, text: bytes.toString(), bytes, headers: response.headers });
    })
      .on("error", reject)
      .end(typeof body === "object" ? JSON.stringify(body) : body);
  });
}

/** A test that is given the sign-up form under an inspector on a free port. */
export function inspecting(body, options = {}) {
  return async () => {
    const { data, view } = signUp();
    const screen = new TestBackend(40, 6).render(view);
    const inspector = startInspector(screen.app, 0, "127.0.0.1", options);
    await inspector.ready;
    const get = (path, settings) => call(inspector.port, path, settings);
    const post = (input, settings) => get("/input", { body: input, ...settings });
    try {
      await body({ data, screen, inspector, get, post });
    } finally {
      await inspector.close();
    }
  };
}
