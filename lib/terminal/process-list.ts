/** The system's processes, on any system but Windows. */
import { builtin } from "../node/builtins.ts";

/** One process. */
export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  readonly session: number;
  /** With the pid, this tells a process from a later one that gets its number. */
  readonly started: string;
}

/** Every living process. Those that have ended and only wait for their parent to notice are left out. */
export function listProcesses(): ProcessEntry[] {
  return process.platform === "linux" ? listFromProc() : listFromPs();
}

function listFromProc(): ProcessEntry[] {
  const { readdirSync, readFileSync } = builtin("node:fs");
  return readdirSync("/proc").flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, "latin1");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      const [state, parent, , session] = fields;
      const entry = { pid: Number(name), parent: Number(parent), session: Number(session), started: fields[19] };
      return state === "Z" ? [] : [entry];
    } catch {
      // It has ended since the folder was read.
      return [];
    }
  });
}

/** macOS does not show sessions, so the process group stands in. */
function listFromPs(): ProcessEntry[] {
  const columns = ["pid", "ppid", "pgid", "stat", "lstart"].flatMap((name) => ["-o", `${name}=`]);
  const { stdout } = builtin("node:child_process").spawnSync("/bin/ps", ["-A", ...columns], { encoding: "utf8" });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.*)$/gm)].map(
    ([, pid, parent, group, started]) => ({
      pid: Number(pid),
      parent: Number(parent),
      session: Number(group),
      started,
    }),
  );
}
