/** A tmux server of the tests' own, with one pane. */
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import * as assert from "uvu/assert";
import { killSession } from "./processes.ts";

const PATIENCE_MS = 30_000;
let servers = 0;

/** The name of the server's socket. Each server has a new one, as the last may still be closing. */
export const socketName = () => `cellwire-${process.pid}-${servers}`;

export const tmux = (...args) =>
  execFileSync("tmux", ["-u", "-f", "/dev/null", "-L", socketName(), ...args], { encoding: "utf8" });

export const press = (...keys) => tmux("send-keys", ...keys);

/** Starts a server whose pane runs shell commands, and then stays. */
export function startTmux(commands, { height = 24, env = {}, cwd = process.cwd() } = {}) {
  servers++;
  const variables = Object.entries(env).flatMap(([name, value]) => ["-e", `${name}=${value}`]);
  const size = ["-x", "80", "-y", String(height)];
  tmux("new-session", "-d", ...size, "-c", cwd, ...variables, "sh", "-c", `${commands}; exec sleep 60`);
}

/** Polls until the text that `read` gives matches. tmux has no way to say when a pane changes. */
export async function waitForPane(read, pattern) {
  for (const deadline = Date.now() + PATIENCE_MS; !new RegExp(pattern).test(read()); await sleep(10)) {
    assert.ok(Date.now() < deadline, `Waited in vain for ${pattern}. The pane holds:\n${read()}`);
  }
}

/** Ends the server, and resolves once the pane's programs are gone too, which tmux does not wait for. */
export async function stopTmux() {
  const leader = Number(tmux("display", "-p", "#{pane_pid}"));
  tmux("kill-server");
  assert.ok(leader > 0);
  await killSession(leader);
}
