/** 50 MB of output: through a pty into a pane, then straight into the bare emulator and into a pane that draws frames. */
import { createRequire } from "node:module";
import { setImmediate as nextTurn } from "node:timers/promises";
import { TestBackend } from "cellwire/capture";
import { TerminalSession, terminal } from "cellwire/terminal";

const [WIDTH, HEIGHT, SCROLLBACK] = [120, 40, 5000];
const TOTAL = 50e6;
const CHUNK = 64 * 1024;
const FRAME_MS = 1000 / 60;

const LINES: Record<string, (index: number) => string> = {
  plain: (index) => `${index} compiled src/module-${index % 97}/index.ts in ${index % 13} ms, with no warnings\r\n`,
  coloured: (index) =>
    `\x1b[32m✓\x1b[m \x1b[38;5;${index % 256}mcase ${index}\x1b[m \x1b[1mpasses\x1b[2m (3 ms)\x1b[m\r\n`,
  "CJK and emoji": (index) => `${index} 端末の出力を表示します 👍 привет café 한국어 🚀\r\n`,
};

/** About `CHUNK` bytes of whole lines. */
function chunkOf(line: (index: number) => string): Buffer {
  const count = Math.floor(CHUNK / Buffer.byteLength(line(100)));
  return Buffer.from(Array.from({ length: count }, (_, index) => line(index)).join(""));
}

/** Megabytes for each second of CPU time. */
async function speedOf(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return TOTAL / (user + system);
}

/** The megabytes that are in use after a collection. */
function retained(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function bare(chunk: Buffer): Promise<void> {
  const { Terminal }: typeof import("@xterm/headless") = createRequire(import.meta.url)("@xterm/headless");
  const emulator = new Terminal({ cols: WIDTH, rows: HEIGHT, scrollback: SCROLLBACK });
  // Its queue refuses more than 50 MB, so it is given a few at a time.
  for (let sent = 0, count = 1; sent < TOTAL; sent += chunk.length, count++) {
    emulator.write(chunk);
    if (count % 64 === 0) await new Promise<void>((parsed) => emulator.write("", parsed));
  }
  await new Promise<void>((parsed) => emulator.write("", parsed));
}

/** Shows a session, and draws 60 frames a second of real time while its output comes. */
function show(session: TerminalSession): void {
  const screen = new TestBackend(WIDTH + 2, HEIGHT + 2).render((ui) => terminal(ui, "Output", session).border());
  let drawnAt = 0;
  session.on("change", () => {
    if (performance.now() - drawnAt < FRAME_MS) return;
    drawnAt = performance.now();
    screen.driver.flush();
    screen.driver.clearWrittenData();
  });
}

async function fed(chunk: Buffer): Promise<void> {
  const session = new TerminalSession({ scrollback: SCROLLBACK });
  show(session);
  for (let sent = 0; sent < TOTAL; sent += chunk.length) {
    session.write(chunk);
    await nextTurn();
  }
}

async function flood(): Promise<void> {
  const script = `const chunk = ${JSON.stringify(LINES.plain(1).replace("\r", ""))}.repeat(1000); for (;;) fs.writeSync(1, chunk)`;
  const before = retained();
  const session = new TerminalSession({ command: process.execPath, args: ["-e", script], scrollback: SCROLLBACK });
  show(session);
  let received = 0;
  const until = (bytes: number): Promise<void> =>
    new Promise((resolve) => session.on("change", () => received >= bytes && resolve()));
  session.on("output", ({ length }) => {
    received += length;
  });
  await until(TOTAL / 10);
  const early = retained() - before;
  const waits: number[] = [];
  let tickedAt = performance.now();
  const ticker = setInterval(() => {
    waits.push(performance.now() - tickedAt);
    tickedAt = performance.now();
  }, 1);
  const speed = await speedOf(() => until(TOTAL * 1.1));
  clearInterval(ticker);
  const late = retained() - before;
  await session.close();
  const wait = waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.99)];
  console.log(
    `a flood through a pty: ${speed.toFixed(1)} MB/s; 99% of turns of the event loop take under ${wait.toFixed(1)} ms`,
  );
  console.log(`memory held: ${early.toFixed(1)} MB after 5 MB of it, ${late.toFixed(1)} MB after 55 MB`);
}

export async function pane(): Promise<void> {
  // First, so that its memory is measured on a heap that no other session has used.
  await flood();
  for (const [name, line] of Object.entries(LINES)) {
    const chunk = chunkOf(line);
    const alone = await speedOf(() => bare(chunk));
    const shown = await speedOf(() => fed(chunk));
    console.log(
      `${name}: bare ${alone.toFixed(1)} MB/s, pane ${shown.toFixed(1)} MB/s, ratio ${(shown / alone).toFixed(2)}`,
    );
  }
}
