// The half of the race that runs inside the pty. An adapter builds its screen, then calls `drive`.
import { writeFileSync, writeSync } from "node:fs";
import { workloads } from "./built/workloads.mjs";

export { C } from "./built/workloads.mjs";

export const name = process.env.RACE_WORKLOAD;
export const workload = workloads[name];
const mode = process.env.RACE_MODE;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function mark(text, settle) {
  await pause(settle);
  for (;;) {
    try {
      return writeSync(1, `\x1b]7777;${text}\x07`);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      await pause(1);
    }
  }
}

/** Hands the library a key as Node does when it has read one from the terminal. */
export function type(key) {
  process.stdin.emit("data", process.stdin.readableEncoding ? key : Buffer.from(key));
}

/**
 * `draw(state, key)` shows one frame and returns (or resolves) once its bytes are on their way to the terminal. A frame
 * with a `key` is made by typing that key.
 */
export async function drive(draw) {
  const keyOf = (n) => (n > 0 ? workload.key?.(n) : undefined);
  if (mode === "startup") {
    await draw(workload.state(0));
    await pause(5000);
  } else if (mode === "verify") {
    for (let n = 0; n < 200; n++) {
      const checked = n < 4 || n % 31 === 0;
      if (checked || workload.key) await draw(workload.state(n), keyOf(n));
      if (checked) await mark(`frame ${n}`, 60);
    }
  } else {
    // "time" warms up, then draws flat out. "cold" counts a new process's first frames, paced as an animation, JIT included.
    const cold = mode === "cold";
    const frames = cold ? Math.min(workload.frames, 200) : workload.frames;
    const warmUp = cold ? 1 : frames;
    const states = Array.from({ length: warmUp + frames }, (_, n) => workload.state(n));
    const keys = states.map((_, n) => keyOf(n));
    for (let n = 0; n < warmUp; n++) {
      await draw(states[n], keys[n]);
      // The terminal's answers are read only in a pause, and decide which code the warm-up runs.
      if (n === 0) await pause(100);
    }
    await mark("start", 300);
    const cpu = process.cpuUsage();
    for (let n = warmUp; n < states.length; n++) {
      await draw(states[n], keys[n]);
      if (cold) await pause(16);
    }
    await mark(`frame ${states.length - 1}`, 60);
    const { user, system } = process.cpuUsage(cpu);
    writeFileSync(
      process.env.RACE_RESULT,
      JSON.stringify({ frames, cpu: (user + system) / frames, rss: process.memoryUsage().rss }),
    );
  }
  await mark("done", 0);
  await pause(5000);
  process.exit(0);
}
