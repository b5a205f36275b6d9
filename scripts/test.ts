/**
 * Runs uvu test files on every core: `node --import tsx scripts/test.ts [--without-pty] PATH...`.
 * uvu by itself exits 0 on several kinds of failure, so a file passes here only when its worker says that it did.
 */
import { type ChildProcess, fork } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

/** What a worker says about one file. */
export interface Result {
  passed: number;
  failed: number;
  problems: string[];
}

/** A file that finishes no test for this long has hung. */
const HANG_MS = Number(process.env.TEST_HANG_MS ?? 120_000);
/** A file that takes this long has its time reported. */
const SLOW_MS = 2000;
const RESULT = /\0result (.*)\n/;
const WORKER = fileURLToPath(new URL("test-worker.ts", import.meta.url));
/** No test runs long enough to repay inlining, which takes a sixth of their time. The warning is of `module.register`. */
const WORKER_FLAGS = ["--no-turbo-inlining", "--disable-warning=DEP0205"];
/** These take long or need more than Node, and run only when they are named. */
const SET_APART = ["test/slow", "test/system", "test/terminals", "test/wine"].map((folder) => resolve(folder));
/** These start programs in a pty through a Unix shell. `--without-pty` leaves them out, for Windows. */
const NEED_A_PTY = [
  /^test\/node\/(?!streams)/,
  /^test\/terminal\/(pane|process|session)\./,
  /^test\/(capture\/(pty-backend|cli\/(doctor|exec)|spawn)|examples\/(data-rescue|tour)|(accessible|prompts)\/process)\./,
];

const total = { passed: 0, failed: 0 };

function testFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return path.endsWith(".test.ts") ? [path] : [];
  const entries = readdirSync(path).map((name) => join(path, name));
  return entries.filter((entry) => !SET_APART.includes(entry)).flatMap(testFiles);
}

function report(path: string, output: string, { passed, failed, problems }: Result, ms = 0): void {
  total.passed += passed;
  total.failed += failed;
  console.log(
    `${failed ? "FAIL" : "ok  "} ${relative(".", path)} (${passed})${ms < SLOW_MS ? "" : `, ${Math.round(ms / 1000)} s`}`,
  );
  // uvu's own progress marks say nothing that the line above does not.
  const printed = output.replace(/[•✘] | +\(\d+ \/ \d+\)\n/g, "").trim();
  for (const text of [printed, ...problems]) if (text) console.log(text);
}

/** Runs files from the queue in one process, which saves loading the library for each, until that process ends. */
function work(queue: string[]): Promise<void> {
  const worker: ChildProcess = fork(WORKER, { silent: true, execArgv: [...process.execArgv, ...WORKER_FLAGS] });
  let file: string | undefined;
  let output = "";
  let hung = false;
  let began = 0;
  const watchdog = setTimeout(() => {
    hung = true;
    worker.kill("SIGKILL");
  }, HANG_MS);

  function next(): void {
    file = queue.shift();
    output = "";
    began = performance.now();
    worker.send(file ?? "", () => {});
  }

  worker.stderr?.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });
  worker.stdout?.setEncoding("utf8").on("data", (text: string) => {
    if (/[•✘\0]/.test(text)) watchdog.refresh();
    output += text;
    const result = RESULT.exec(output);
    if (!result || !file) return;
    report(file, output.replace(RESULT, ""), JSON.parse(result[1]), performance.now() - began);
    next();
  });
  next();

  return new Promise((done) => {
    // A child that a test left behind can hold the pipes open after the worker has gone.
    worker.on("exit", () =>
      setTimeout(() => [worker.stdout, worker.stderr].map((pipe) => pipe?.destroy()), 500).unref(),
    );
    worker.on("close", (code, signal) => {
      clearTimeout(watchdog);
      const problem = hung
        ? `It hung: no test finished in ${HANG_MS} ms.`
        : `It ended early (${signal ?? `status ${code}`}): a crash, process.exit, or a promise that never settles.`;
      if (file || code !== 0) report(file ?? WORKER, output, { passed: 0, failed: 1, problems: [problem] });
      done();
    });
  });
}

const files = new Set<string>();
const { values, positionals } = parseArgs({ options: { "without-pty": { type: "boolean" } }, allowPositionals: true });
for (const path of positionals.length > 0 ? positionals : ["test"]) {
  const found = existsSync(path) ? testFiles(resolve(path)) : [];
  if (found.length === 0) report(path, "", { passed: 0, failed: 1, problems: ["No *.test.ts file is there."] });
  for (const file of found) {
    const name = relative(".", file).replaceAll("\\", "/");
    if (values["without-pty"] && NEED_A_PTY.some((pattern) => pattern.test(name))) console.log(`left out ${name}`);
    else files.add(file);
  }
}

const queue = [...files];
// Many tests wait for a program or a timer, so there is one more worker than there are cores.
await Promise.all(
  Array.from({ length: Math.min(availableParallelism() + 1, 8) }, async () => {
    while (queue.length > 0) await work(queue);
  }),
);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
