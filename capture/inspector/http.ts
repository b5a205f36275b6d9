import type { ServerResponse } from "node:http";
import type { Readable } from "node:stream";
import { safeText } from "../../lib/text/safe.ts";

const BODY_LIMIT = 2 ** 20;

/** What the routes read of a request, which need not have come over HTTP: its method and its body. */
export type RequestStream = Readable & { method?: string };

/** An answer to a request. */
export interface Answer {
  body: string | Uint8Array;
  /** 200 if left out. */
  status?: number;
  /** Its media type; plain text if left out. */
  type?: string;
  /** What a page may do besides styling itself, as Content-Security-Policy directives. */
  allow?: string;
  headers?: Record<string, string>;
}

/** Thrown to answer with a status other than 200. */
export class HttpError extends Error implements Answer {
  readonly status: number;
  readonly body: string;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    // The message may quote the request, and may be printed in a terminal.
    this.body = safeText(message);
    this.headers = headers;
  }
}

/** Runs a check of the request, and turns any error into a 400. */
export function orBadRequest<Value>(check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new HttpError(400, (error as Error).message);
  }
}

/** A request's body as text, whatever its content type says. */
export function readBody(request: RequestStream): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // The excess is read and dropped: closing on a client that is still sending would lose it the answer.
    request.on("data", (chunk: Buffer) => {
      if (size > BODY_LIMIT) return;
      size += chunk.length;
      if (size <= BODY_LIMIT) chunks.push(chunk);
      else reject(new HttpError(413, "The body is past the limit of 1 MiB. Send it in several requests."));
    });
    request.on("end", () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on("error", reject);
  });
}

/** Sends an answer, with the headers that keep other sites from framing, embedding or caching it. */
export function send(response: ServerResponse, answer: Answer): void {
  const { body, status = 200, type = "text/plain", allow = "", headers } = answer;
  const isText = typeof body === "string";
  const bytes = isText ? Buffer.from(body && `${body}\n`) : body;
  response.writeHead(status, {
    "Content-Type": isText ? `${type}; charset=utf-8` : type,
    "Content-Length": bytes.length,
    "Content-Security-Policy": `default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; ${allow}`,
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    ...headers,
  });
  response.end(bytes);
}
