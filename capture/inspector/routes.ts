import { createHash } from "node:crypto";
import { hasStopped, internalsOf } from "../../lib/app/internals.ts";
import type { TreeNode } from "../../lib/core/index.ts";
import { renderBufferToHTML } from "../../lib/screen/serialize/html.ts";
import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { outlineOf } from "../../lib/screen/serialize/tree.ts";
import { parseActions } from "../actions.ts";
import { explain } from "../explain.ts";
import { type FORMATS, formatNamed, groundNamed, readable } from "../formats.ts";
import { flatten, QUERY_FIELDS } from "../query.ts";
import { conditionOf, DEFAULT_TIMEOUT_MS, failedWaitMessage } from "../waiting.ts";
import { type Answer, HttpError, orBadRequest, type RequestStream, readBody } from "./http.ts";
import { livePage } from "./page.ts";
import { takePageInput } from "./page-input.ts";
import type { Remote } from "./remote.ts";

const LONGEST_WAIT_MS = 600_000;
/** The live page's request for a frame is answered after this long anyway, before any proxy gives up on it. */
const POLL_MS = 25_000;
/** A line of the log causes no frame, so a waiting page looks for one this often. */
const LOG_CHECK_MS = 250;
/** The live page explains only the start of a larger frame. */
const BYTES_ON_PAGE = 8192;

/** What a route is given. `signal` aborts when the client goes. */
interface Call {
  remote: Remote;
  query: URLSearchParams;
  request: RequestStream;
  signal: AbortSignal;
}

const ROUTES = new Map<string, (call: Call) => Answer | Promise<Answer>>([
  ["GET /", livePage],
  ["GET /screenshot", (call) => screen(call, "text")()],
  ["GET /render", (call) => screen(call, "html")()],
  ["GET /dom", (call) => screen(call, "dom")()],
  ["GET /tree", (call) => screen(call, "tree")()],
  ["GET /scrollback", (call) => screen(call, "scrollback")()],
  ["GET /state", ({ remote }) => json(stateOf(remote, remote.app.tree()))],
  ["GET /log", log],
  ["GET /bytes", ({ remote }) => ({ body: explain(remote.bytes) })],
  ["GET /wait", wait],
  ["GET /watch", watch],
  ["POST /input", input],
  ["POST /page", async ({ remote, request }) => json(await takePageInput(remote, await readBody(request)))],
]);

/** The answer to a request that has been admitted. */
export function route(path: string, call: Call): Answer | Promise<Answer> {
  const { method } = call.request;
  const handler = ROUTES.get(`${method === "HEAD" ? "GET" : method} ${path}`);
  if (handler) return handler(call);
  const allowed = ["GET", "POST"].find((other) => ROUTES.has(`${other} ${path}`));
  if (allowed) throw new HttpError(405, `${path} takes ${allowed}, not ${method}.`, { Allow: allowed });
  throw new HttpError(404, `There is nothing at ${path}. There is: ${[...ROUTES.keys()].join(", ")}.`);
}

/** Checks the form that was asked for, and returns a function that answers with the screen in it. */
function screen({ remote, query }: Call, usual: keyof typeof FORMATS): () => Answer {
  const { type, render } = orBadRequest(() => formatNamed(query.get("format") ?? usual));
  const options = orBadRequest(() => groundNamed(query.get("ground") ?? remote.app.capabilities.background ?? "dark"));
  return () => ({ type, body: render(remote.app, options, remote.scrollback) });
}

function json(value: unknown): Answer {
  return { type: "application/json", body: inertJSON(value) };
}

function wholeNumber(query: URLSearchParams, name: string, usual: number, most = Number.MAX_SAFE_INTEGER): number {
  const text = query.get(name);
  if (text === null) return usual;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  const limit = most < Number.MAX_SAFE_INTEGER ? ` up to ${most}` : "";
  throw new HttpError(400, `${name} is ${inertJSON(text)}. Write a whole number${limit}, as in ${name}=${usual}.`);
}

function stateOf({ app }: Remote, tree: TreeNode): object {
  const focused = flatten(tree).findLast((node) => node.focused);
  const { width, height } = internalsOf(app).driver;
  const { bytes, ...frame } = app.lastFrame;
  return {
    focus: focused ? { ...focused, children: undefined } : null,
    size: { width, height },
    cursor: app.buffer.cursor ?? null,
    capabilities: app.capabilities,
    frame: { ...frame, bytes: bytes.length },
  };
}

function log({ remote, query }: Call): Answer {
  const { logs } = remote.app;
  return { body: logs.slice(Math.max(0, logs.length - wholeNumber(query, "lines", 100))).join("\n") };
}

async function wait(call: Call): Promise<Answer> {
  const { remote, query, signal } = call;
  const fields = Object.fromEntries([...query].filter(([name]) => QUERY_FIELDS.includes(name)));
  if (!Object.values(fields).some(Boolean)) {
    throw new HttpError(400, "There is no text to wait for. Write /wait?text=Saved, or /wait?role=button&name=Save.");
  }
  const gone = query.has("gone") && !["0", "false"].includes(query.get("gone") as string);
  const condition = conditionOf(Object.keys(fields).join() === "text" ? fields.text : fields, gone);
  const timeout = wholeNumber(query, "timeout", DEFAULT_TIMEOUT_MS, LONGEST_WAIT_MS);
  const answer = screen(call, "text");
  const shown = readable(
    () => remote.app,
    () => remote.scrollback,
  );
  const found = await remote.until(() => (condition.holds(shown) ? answer() : undefined), timeout, signal);
  if (found) return found;
  const ended = hasStopped(remote.app);
  throw new HttpError(ended ? 410 : 408, failedWaitMessage(condition, shown, ended ? undefined : timeout));
}

/** All that the live page shows, once there is a frame later than `after`, or the log is not the one of `logHash`. */
async function watch({ remote, query, signal }: Call): Promise<Answer> {
  const after = wholeNumber(query, "after", 0);
  const { app } = remote;
  const log = (): string => app.logs.slice(-100).join("\n");
  const logHash = (): string => createHash("sha256").update(log()).digest("hex");
  const known = query.get("logHash") ?? logHash();
  const ticker = setInterval(() => remote.recheck(), LOG_CHECK_MS);
  await remote.until(() => remote.frame !== after || logHash() !== known || undefined, POLL_MS, signal);
  clearInterval(ticker);
  const { bytes } = remote;
  const tree = app.tree();
  return json({
    state: stateOf(remote, tree),
    size: { width: app.buffer.width, height: app.buffer.height },
    html: renderBufferToHTML(app.buffer, { ground: app.capabilities.background }),
    outline: outlineOf(tree),
    bytes: explain(bytes.subarray(0, BYTES_ON_PAGE)) + (bytes.length > BYTES_ON_PAGE ? "\n… /bytes has the rest" : ""),
    log: log(),
    logHash: logHash(),
  });
}

async function input(call: Call): Promise<Answer> {
  const body = await readBody(call.request);
  const answer = screen(call, "text");
  await call.remote.input(orBadRequest(() => parseActions(body)));
  return answer();
}
