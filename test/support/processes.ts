import { setTimeout as sleep } from "node:timers/promises";
import { listProcesses } from "../../lib/terminal/process-list.ts";

/** Kills a terminal's program and its jobs, and resolves once they are gone and so can write no more files. */
export async function killSession(leader: number): Promise<void> {
  for (;;) {
    const members = listProcesses().filter(({ pid, session }) => pid === leader || session === leader);
    if (members.length === 0) return;
    for (const { pid } of members) {
      try {
        process.kill(pid, "SIGKILL");
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
    await sleep(2);
  }
}
