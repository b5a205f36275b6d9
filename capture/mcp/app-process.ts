import { type ChildProcess, fork } from "node:child_process";
import { ProcessTree } from "../../lib/terminal/process-tree.ts";
import { safeText } from "../../lib/text/safe.ts";
import { LEAST_START_MS } from "../cli/launch.ts";
import { quoted } from "../screen-messages.ts";
import { HOST_VARIABLE, type Question, type Reply, type Report } from "./messages.ts";

/** How many characters of the program's output are kept, to say why it ended. */
const OUTPUT_KEPT = 4000;

/**
 * One run of the program, in a process of its own. So each run loads the source afresh, and neither a crash nor output
 * reaches the server.
 */
export class AppProcess {
  private readonly child: ChildProcess;
  private readonly tree: ProcessTree | undefined;
  /** Resolves once the program and all that it started are gone, to the reply that says how it ended. */
  private readonly ended: Promise<Reply>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private over = false;
  private questions = 0;
  private output = "";
  private lastScreen = "";

  /** `args` are those of `cellwire mcp`. */
  constructor(args: string[]) {
    const ownSession = process.platform !== "win32";
    const child = fork(process.argv[1], ["mcp", ...args], {
      env: { ...process.env, [HOST_VARIABLE]: "1" },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
      detached: ownSession,
    });
    this.child = child;
    this.tree = ownSession && child.pid ? new ProcessTree(child.pid) : undefined;
    const keep = (text: string): void => {
      this.output = (this.output + text).slice(-OUTPUT_KEPT);
    };
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding("utf8").on("data", keep);
    child.on("error", ({ message }) => keep(message));
    child.on("message", (report: Report) => {
      if ("lastScreen" in report) this.lastScreen = report.lastScreen;
      else this.waiting.get(report.id)?.(report.reply);
    });
    // What the program started may hold its output open, so that is ended first.
    let gone: Promise<void> | undefined;
    child.on("exit", () => {
      gone = this.tree?.end();
    });
    this.ended = new Promise((resolve) => {
      child.on("close", async (code, signal) => {
        await gone;
        const reply = { ok: code === 0, body: this.describeEnd(signal ?? `status ${code}`) };
        this.over = true;
        for (const answer of this.waiting.values()) answer(reply);
        resolve(reply);
      });
    });
  }

  /** The answer of one of the inspector's routes. If the program ends or hangs instead, the reply says so. */
  async ask(question: Question): Promise<Reply> {
    if (this.over) return { ...(await this.ended), ok: false };
    const id = ++this.questions;
    const patience = LEAST_START_MS + Number(question.query.timeout ?? 0);
    return new Promise((resolve) => {
      const answer = (reply: Reply): void => {
        clearTimeout(timer);
        this.waiting.delete(id);
        resolve(reply);
      };
      const body = `The app gave no answer within ${patience} ms. It may hang, or never call run(). Call start to run it again.`;
      const timer = setTimeout(answer, patience, { ok: false, body });
      this.waiting.set(id, answer);
      // A channel that has closed is reported with the program's end.
      this.child.send({ id, question }, () => {});
    });
  }

  /** Ends the program and all that it started. */
  async stop(): Promise<void> {
    if (this.over) return;
    if (this.tree) await this.tree.end();
    else this.child.kill();
    // A daemon that has left the session may still hold these.
    for (const stream of [this.child.stdout, this.child.stderr]) stream?.destroy();
    await this.ended;
  }

  private describeEnd(how: string): string {
    const output = this.output.trim() && `Its output ends with:\n${quoted(safeText(this.output))}`;
    return [`The program has ended with ${how}. Call start to run it again.`, this.lastScreen, output]
      .filter(Boolean)
      .join("\n");
  }
}
