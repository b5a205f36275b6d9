import { readFileSync } from "node:fs";
import { TestBackend } from "cellwire/capture";
import { TerminalSession, terminal } from "cellwire/terminal";

/** Only a failing test waits this long. */
const PATIENCE_MS = 20_000;

/** A session that runs a script in Node. */
export const node = (script, options = {}) =>
  new TerminalSession({ command: process.execPath, args: ["-e", script], ...options });

/** Resolves with the match once a session's output has a pattern. */
export function shows(session, pattern) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`Waited in vain for ${pattern}:\n${session.text()}`));
      session.close();
    }, PATIENCE_MS);
    const stop = session.on("change", check);
    function check() {
      const match = pattern.exec(session.transcript());
      if (!match) return;
      clearTimeout(timer);
      stop();
      resolve(match);
    }
    check();
  });
}

/** A pane that fills a screen, on a session with no command. `sent()` takes the input that a program would have read. */
export function pane(width, height, options = {}, sessionOptions = {}) {
  const session = new TerminalSession(sessionOptions);
  const sent = listen(session);
  const screen = new TestBackend(width, height).render((ui) => terminal(ui, "Shell", session, options));
  return { session, screen, sent };
}

/** Returns a function that takes a session's input so far, a character a byte. */
export function listen(session) {
  const chunks = [];
  session.on("input", (bytes) => chunks.push(bytes));
  return () => Buffer.concat(chunks.splice(0)).toString("latin1");
}

/** Whether a process is running. One that only waits for its parent to notice its end is not. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}

/** A program that ignores SIGHUP, with a child that does too and one in a session of its own. It prints their pids. */
export const STUBBORN = `
  const stay = 'process.on("SIGHUP", () => {}); setTimeout(() => {}, 60000); process.send?.(0)';
  eval(stay);
  const children = [false, true].map((detached) =>
    child_process.spawn(process.execPath, ["-e", stay], { detached, stdio: ["ignore", "ignore", "ignore", "ipc"] }));
  Promise.all(children.map((child) => events.once(child, "message"))).then(() =>
    console.log("pids", process.pid, ...children.map(({ pid }) => pid), "."));`;

export const numbered = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => `line ${from + at}`).join("\n");
