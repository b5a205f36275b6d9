/** `cellwire/inspector`: read and drive a running app over HTTP. */
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { App } from "../../lib/core/index.ts";
import { Guard } from "./guard.ts";
import { type Answer, HttpError, orBadRequest, send } from "./http.ts";
import type { InspectorOptions } from "./options.ts";
import { Remote } from "./remote.ts";
import { route } from "./routes.ts";

export type { Action } from "../actions.ts";
export type { InspectorOptions } from "./options.ts";

/** After closing, how long the answers that are on their way may take. */
const CLOSING_MS = 200;

/** A running inspector. */
export interface Inspector {
  /** Resolves once it is listening. It rejects if it cannot, and the app runs on without it. */
  readonly ready: Promise<void>;
  /** Its address, such as `http://127.0.0.1:8000`. With port 0, read it after {@link ready}. */
  readonly url: string;
  /** Its port. With port 0, read it after {@link ready}. */
  readonly port: number;
  /** The bearer token that requests need, if they need one. */
  readonly token: string | undefined;
  /** Stops it, and resolves once the port is free. It closes by itself when the app ends. */
  close(): Promise<void>;
}

/** Serves an app's screen, tree, bytes and log, and takes input for it. Port 0 picks a free one. */
export function startInspector(
  app: App,
  port = 8000,
  hostname = "127.0.0.1",
  options: InspectorOptions = {},
): Inspector {
  if (typeof app?.observe !== "function" || typeof hostname !== "string" || (port & 0xffff) !== port) {
    throw new TypeError('Write startInspector(run(view), 8000, "127.0.0.1", options), with a port from 0 to 65535.');
  }
  const guard = new Guard(hostname, options);
  const remote = new Remote(app);
  let boundPort = port;
  let closed: Promise<void> | undefined;
  let detach = (): void => {};

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<Answer> {
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    const url = orBadRequest(() => new URL(`http://inspector${request.url}`));
    await guard.admit(request, url, boundPort);
    return route(url.pathname, { remote, query: url.searchParams, request, signal: gone.signal });
  }

  const server = createServer(async (request, response) => {
    const result = await answer(request, response).catch((error) =>
      error instanceof HttpError ? error : new HttpError(500, String(error)),
    );
    if (closed) response.setHeader("Connection", "close");
    send(response, result);
  });

  const ready = new Promise<void>((resolve, reject) => {
    server.on("error", (error) => reject(cannotListen(error, hostname, port)));
    server.listen(port, hostname, () => {
      boundPort = (server.address() as AddressInfo).port;
      resolve();
    });
  });

  function close(): Promise<void> {
    closed ??= new Promise((resolve) => {
      detach();
      remote.close();
      const shut = (): void => {
        server.close(() => resolve());
        setTimeout(() => server.closeAllConnections(), CLOSING_MS).unref();
      };
      ready.then(shut, () => resolve());
    });
    return closed;
  }

  // A program that never looks at `ready` is told of a failure to listen, and does not crash for it.
  ready.catch(({ message }: Error) => {
    close();
    app.log(message);
    app.print(message);
  });
  // `done` waits for the close, so a program that exits straight after it still answers the request that ended it.
  detach = app.observe({ stop: close });
  return {
    ready,
    token: guard.token,
    close,
    get port() {
      return boundPort;
    },
    get url() {
      return `http://${isIPv6(hostname) ? `[${hostname}]` : hostname || "localhost"}:${boundPort}`;
    },
  };
}

function cannotListen(cause: NodeJS.ErrnoException, hostname: string, port: number): Error {
  const why =
    cause.code === "EADDRINUSE"
      ? `port ${port} is already in use. Give another, or 0 for any free one.`
      : cause.message;
  return Object.assign(new Error(`The inspector cannot listen on ${hostname}: ${why}`, { cause }), {
    code: cause.code,
  });
}
