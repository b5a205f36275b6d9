/** What apps cost while nothing happens or their terminal stalls, what each of many costs, and the speed of the input parser. */
import { createHook } from "node:async_hooks";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type App, run } from "cellwire";
import { InputParser } from "../lib/input/parser.ts";
import { measure } from "./measure.ts";

const APPS = 200;
const IDLE_MS = 1000;
const STALL_MS = 5000;
/** The variable that makes this process the app of {@link memoryWhileStalled}. */
const FLOOD = "CELLWIRE_BENCH_FLOOD";

interface Session {
  app: App;
  client: Socket;
  received: number;
}

async function openSession(server: Server): Promise<Session> {
  const client = connect((server.address() as AddressInfo).port, "127.0.0.1");
  const [socket] = await once(server, "connection");
  let answer = "";
  const app = run(
    (ui) => {
      if (ui.key("k")) answer = "answered";
      ui.box()
        .border("rounded")
        .grow()
        .col(() => {
          ui.text(answer);
          for (let row = 0; row < 20; row++) ui.text(`Row ${row} of a full screen`).fg("green");
        });
    },
    { input: socket, output: socket, env: { TERM: "xterm-256color" } },
  );
  const session = { app, client, received: 0 };
  client.on("data", (data) => {
    session.received += data.length;
    if (data.includes("\x1b[c")) client.write("\x1b[?62c");
  });
  return session;
}

async function pressKey({ client }: Session): Promise<void> {
  client.write("k");
  for (let seen = ""; !seen.includes("answered"); ) seen += await once(client, "data");
}

/** The JavaScript heap and the typed arrays, where cells live. */
function memory(): number {
  if (!globalThis.gc) throw new Error("Run this with npm run bench, which exposes the garbage collector.");
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Counts every callback that the event loop runs in that time, apart from the timer that ends it. */
async function wakeUpsWithin(ms: number): Promise<number> {
  const promises = new Set<number>();
  let callbacks = 0;
  const hook = createHook({
    init: (id, type) => void (type === "PROMISE" && promises.add(id)),
    before: (id) => void (promises.has(id) || callbacks++),
  }).enable();
  await sleep(ms);
  hook.disable();
  return callbacks - 1;
}

function report(name: string, value: number, unit = ""): void {
  console.log(`${name.padEnd(60)} ${String(Math.round(value)).padStart(12)} ${unit}`);
}

/** Pipes an endless child to standard output under an inline app, and reports its peak memory in a file. */
function floodTerminal(file: string): void {
  run((ui) => ui.spinner("Working"), { mode: "inline" });
  const child = spawn("yes", ["A line of a build's log, which is about as long as such lines are"]);
  child.stdout.pipe(process.stdout);
  setTimeout(() => {
    writeFileSync(file, String(process.resourceUsage().maxRSS * 1024));
    child.kill();
    process.kill(process.pid, "SIGTERM");
  }, STALL_MS);
}

/** Runs this benchmark again, as {@link floodTerminal}, in a pty that nobody reads. Returns its memory in bytes. */
async function memoryWhileStalled(): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  const file = join(folder, "memory");
  // A native addon cannot be bundled.
  const pty: typeof import("@lydell/node-pty") = createRequire(import.meta.url)("@lydell/node-pty");
  const child = pty.spawn(process.execPath, [process.argv[1], "terminal"], { env: { ...process.env, [FLOOD]: file } });
  child.onData((data) => data.includes("Working") && child.pause());
  await new Promise((resolve) => child.onExit(resolve));
  const bytes = Number(readFileSync(file, "utf8"));
  rmSync(folder, { recursive: true });
  return bytes;
}

export async function terminal(): Promise<void> {
  const floodReport = process.env[FLOOD];
  if (floodReport) return floodTerminal(floodReport);
  report(
    `peak memory in ${STALL_MS} ms of a flood into a stalled terminal`,
    (await memoryWhileStalled()) / 1e6,
    "MB (goal: under 120)",
  );

  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const before = memory();
  const sessions: Session[] = [];
  while (sessions.length < APPS) sessions.push(await openSession(server));
  const start = performance.now();
  await Promise.all(sessions.map(pressKey));
  report(`${APPS} apps on sockets each answer a key`, performance.now() - start, "ms");
  report("memory for each 80 × 24 app, with both its sockets", (memory() - before) / APPS / 1024, "KiB");

  await sleep(100);
  const received = (): number => sessions.reduce((sum, session) => sum + session.received, 0);
  const earlier = received();
  report(`wake-ups of ${APPS} idle apps in ${IDLE_MS} ms`, await wakeUpsWithin(IDLE_MS));
  report("bytes that they wrote", received() - earlier);
  for (const { client } of sessions) client.end();
  await Promise.all(sessions.map(({ app }) => app.done));
  server.close();

  const parser = new InputParser({ event() {}, reply() {}, refused() {} });
  const typing = Buffer.from("The quick brown fox ".repeat(50));
  const motion = Buffer.from("\x1b[<35;40;12M".repeat(1000));
  const paste = Buffer.from(`\x1b[200~${"a line of text\r\n".repeat(65_536)}\x1b[201~`);
  await measure({
    "parse 1,000 typed keys": () => parser.feed(typing),
    "parse 1,000 mouse reports": () => parser.feed(motion),
    "parse a paste of 1 MiB": () => parser.feed(paste),
  });
}
