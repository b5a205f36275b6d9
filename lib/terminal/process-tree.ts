/**
 * A program and all that it has started. A pty's program leads a session of the system's, which its jobs stay in even
 * when their parent has gone. A process that leaves the session is found through its parent.
 */
import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { builtin, sleepSync } from "../node/builtins.ts";
import { realTimer } from "../node/real-timer.ts";
import { listProcesses, type ProcessEntry } from "./process-list.ts";

/** How long processes have after SIGHUP to save their work, before SIGKILL. */
const GRACE_MS = 300;
/** How long the wait lasts at most, as a process of another user cannot be killed. */
const PATIENCE_MS = 2000;
const POLL_MS = 10;

/**
 * No code of ours runs after SIGKILL or an abort. So a shell waits on a pipe from this process, and when the pipe closes
 * it kills session `$1` and its descendants. In /proc/PID/stat, the parent and the session are fields 2 and 4 after the
 * name. Without /proc, only the leader's process group is killed.
 */
const WATCHDOG = `read -r line; leader=$1; found=" "; before=
while [ "$found" != "$before" ]; do
  before=$found
  for file in /proc/[0-9]*/stat; do
    read -r line < "$file" || continue
    pid=\${line%% *}; set -- \${line##*) }
    case $found in
      *" $pid "*) ;;
      *" $2 "*) found="$found$pid " ;;
      *) [ "$4" = "$leader" ] && found="$found$pid " ;;
    esac
  done
done
kill -s KILL -- $found "-$leader"`;

/** The processes of one program, on any system but Windows. */
export class ProcessTree {
  private readonly leader: number;
  private readonly watchdog: ChildProcess;
  /** The start times of the members that were last found, by pid. They stay members when their parents go. */
  private known = new Map<number, string>();
  /** When SIGHUP was sent. */
  private hungUpAt: number | undefined = undefined;

  constructor(leader: number) {
    this.leader = leader;
    this.watchdog = builtin("node:child_process").spawn("/bin/sh", ["-c", WATCHDOG, "cellwire-watchdog", `${leader}`], {
      cwd: "/",
      env: {},
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    // Where there is no shell, every other way of ending still works.
    this.watchdog.on("error", () => {}).unref();
    (this.watchdog.stdin as Socket | undefined)?.unref();
  }

  /** Ends them all, and resolves once they are gone. */
  async end(): Promise<void> {
    while (this.signalMembers()) await new Promise<void>((resolve) => realTimer(resolve, POLL_MS));
    this.watchdog.kill("SIGKILL");
  }

  /** Ends several trees together, for a process that is exiting and so cannot return to the event loop. */
  static endNow(trees: ProcessTree[]): void {
    for (let left = trees; left.length > 0; ) {
      left = left.filter((tree) => tree.signalMembers());
      if (left.length > 0) sleepSync(POLL_MS);
    }
    for (const tree of trees) tree.watchdog.kill("SIGKILL");
  }

  /** Sends SIGHUP at the first call, and SIGKILL once the grace period is over. Returns whether to go on waiting. */
  private signalMembers(): boolean {
    const members = this.members();
    // A test's fake timers leave this clock alone.
    const now = process.uptime() * 1000;
    const waited = now - (this.hungUpAt ?? now);
    // A stopped job acts on SIGHUP only once it is continued.
    const signals = this.hungUpAt === undefined ? ["SIGHUP", "SIGCONT"] : waited >= GRACE_MS ? ["SIGKILL"] : [];
    this.hungUpAt ??= now;
    for (const pid of members) for (const signal of signals) sendSignal(pid, signal);
    return members.length > 0 && waited < PATIENCE_MS;
  }

  private members(): number[] {
    const all = listProcesses();
    // A leader that has only just been forked is not in its session yet.
    const isRoot = ({ pid, parent, session, started }: ProcessEntry): boolean =>
      session === this.leader || (pid === this.leader && parent === process.pid) || this.known.get(pid) === started;
    const found = new Set(all.filter(isRoot));
    for (const { pid } of found) for (const entry of all) if (entry.parent === pid) found.add(entry);
    this.known = new Map([...found].map(({ pid, started }) => [pid, started]));
    return [...this.known.keys()];
  }
}

/** Signals a process, unless it has just ended or is another user's. */
function sendSignal(pid: number, signal: string): void {
  try {
    process.kill(pid, signal);
  } catch {
    // Neither case leaves anything to do.
  }
}
