/** The app's process under `cellwire mcp`: it runs the program, and answers the server with the inspector's routes. */
import { Readable } from "node:stream";
import { hasStopped } from "../../lib/app/internals.ts";
import type { App } from "../../lib/core/index.ts";
import type { Launch } from "../cli/arguments.ts";
import { runHeadless } from "../cli/headless.ts";
import { readable } from "../formats.ts";
import { Remote } from "../inspector/remote.ts";
import { route } from "../inspector/routes.ts";
import { showScreen } from "../screen-messages.ts";
import { SCROLLBACK_KEPT, Scrollback } from "../scrollback.ts";
import { DEFAULT_TIMEOUT_MS } from "../waiting.ts";
import type { Question, Reply, Report } from "./messages.ts";

/** How long an answer waits for a program whose app has ended to start its next. */
const NEXT_APP_MS = 1000;
const STILL_RUNNING = "The app has ended, and its program is still running. Call start to run it again.\n";

/** Runs the program until it ends, and resolves to its status. */
export function host(setup: Launch): Promise<number> {
  const report: (message: Report) => void = (process.send as NonNullable<typeof process.send>).bind(process);
  // A program that finds `process.send` takes itself for a worker, and may send messages of its own.
  process.send = undefined;
  const printed = new Scrollback(SCROLLBACK_KEPT);
  const waiting = new Set<() => void>();
  let remote: Remote | undefined;

  /** Resolves when the next app starts, or after `ms`. It does not keep the process alive. */
  function nextApp(ms: number | undefined): Promise<void> {
    return new Promise((resolve) => {
      waiting.add(resolve);
      if (ms !== undefined) setTimeout(resolve, ms).unref();
    });
  }

  async function answer({ path, query, body }: Question): Promise<Reply> {
    if (!remote) await nextApp(undefined);
    const asked = remote as Remote;
    const start = performance.now();
    const request = Object.assign(Readable.from([Buffer.from(body ?? "")]), { method: body ? "POST" : "GET" });
    const { signal } = new AbortController();
    const call = { remote: asked, query: new URLSearchParams(query), request, signal };
    let reply: Reply;
    try {
      reply = { ok: true, body: (await route(path, call)).body };
    } catch (error) {
      reply = { ok: false, body: (error as Error).message };
    }
    if (!hasStopped(asked.app)) return reply;

    // A program may run several apps in turn, as a series of questions does.
    const stillWaits = path === "/wait" && !reply.ok;
    const timeout = Math.max(0, Math.round(Number(query.timeout ?? DEFAULT_TIMEOUT_MS) - (performance.now() - start)));
    if (remote === asked) await nextApp(stillWaits ? timeout : NEXT_APP_MS);
    if (remote === asked)
      return typeof reply.body === "string" ? { ...reply, body: STILL_RUNNING + reply.body } : reply;
    if (stillWaits) return answer({ path, query: { ...query, timeout: String(timeout) } });
    if (!reply.ok) return answer({ path, query, body });
    return answer({ path: path === "/input" || path === "/wait" ? "/screenshot" : path, query });
  }

  function started(app: App): void {
    const own = new Remote(app);
    remote = own;
    // Only a running app keeps the process alive, so a program that has finished exits as it would in a terminal.
    process.channel?.ref();
    const stop = (): void => {
      own.close();
      const screen = readable(
        () => app,
        () => printed.text,
      );
      report({ lastScreen: showScreen(screen) });
      if (remote === own) process.channel?.unref();
    };
    app.observe({ stop });
    for (const wake of waiting) wake();
    waiting.clear();
  }

  process.on("message", async ({ id, question }: { id: number; question: Question }) => {
    report({ id, reply: await answer(question) });
  });
  process.on("disconnect", () => process.exit(1));
  process.channel?.unref();
  return runHeadless(setup, printed, started);
}
