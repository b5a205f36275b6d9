/** What a model can do during one turn. Each call shows in the conversation, and rejects once the turn is interrupted. */
import type { Context } from "cellwire";
import { MarkdownStream } from "cellwire/markdown";
import type { TerminalSession } from "cellwire/terminal";
import type { Card, Conversation } from "./conversation.ts";
import type { Machine } from "./machine.ts";
import type { Settings } from "./settings.ts";

/** What lasts from turn to turn. */
export interface Workspace {
  readonly machine: Machine;
  readonly settings: Settings;
  readonly conversation: Conversation;
  /** The only files that a model can change. */
  readonly project: Map<string, string>;
}

const THINKING_MS = 600;
const WORD_MS = 30;

export class Tools {
  private readonly ui: Context;
  private readonly workspace: Workspace;
  private readonly signal: AbortSignal;

  constructor(ui: Context, workspace: Workspace, signal: AbortSignal) {
    this.ui = ui;
    this.workspace = workspace;
    this.signal = signal;
  }

  think(): Promise<void> {
    return this.ui.sleep(THINKING_MS, this.signal);
  }

  /** Streams Markdown a word at a time, as a model's tokens would come. */
  async say(text: string): Promise<void> {
    const { conversation } = this.workspace;
    const { stream } = conversation.begin({ kind: "answer", stream: new MarkdownStream() });
    for (const word of text.split(/(?<=\S)(?=\s)/)) {
      stream.append(word);
      await this.wait(this.ui.sleep(WORD_MS, this.signal));
    }
    conversation.finish();
  }

  async read(path: string): Promise<void> {
    const { project, machine } = this.workspace;
    const card = this.open("Read", path);
    try {
      const text = project.get(path) ?? (await this.wait(machine.readFile(path)));
      const lines = text ? text.replace(/\n$/, "").split("\n").length : 0;
      this.close(card, true, lines === 1 ? "1 line" : `${lines} lines`);
    } catch (error) {
      this.signal.throwIfAborted();
      this.close(card, false, (error as Error).message);
    }
  }

  /** Gives a file of the project new text, if the user approves of the patch. */
  async edit(path: string, patch: string, text: string): Promise<boolean> {
    const { project, settings } = this.workspace;
    const card = this.open("Edit", path, { patch });
    const ask = (): Promise<boolean> =>
      new Promise((resolve) => {
        card.decide = resolve;
        this.ui.app.notify(`Approve the edit to ${path}?`);
      });
    const approved = !settings.askFirst || (await this.wait(ask()));
    if (approved) project.set(path, text);
    return this.close(card, approved, approved ? "Applied" : "Rejected");
  }

  /** Runs files of the project as one program. Resolves to whether it succeeded. */
  test(source: string, test: string): Promise<boolean> {
    const { project, machine } = this.workspace;
    return this.watch("Test", test, { session: machine.node(`${project.get(source)}${project.get(test)}`) });
  }

  /** Runs the user's own command, and gives it the keyboard. */
  shell(line: string): Promise<boolean> {
    return this.watch("Shell", line, { session: this.workspace.machine.shell(line), interactive: true });
  }

  private async watch(
    tool: string,
    subject: string,
    parts: Partial<Card> & { session: TerminalSession },
  ): Promise<boolean> {
    const card = this.open(tool, subject, parts);
    const { code, signal } = await this.wait(parts.session.closeWith(this.ui.app).exited);
    return this.close(card, code === 0, code === 0 ? "Done" : `Ended with ${signal ?? `status ${code}`}`);
  }

  private open(tool: string, subject: string, parts: Partial<Card> = {}): Card {
    return this.workspace.conversation.begin<Card>({ kind: "card", tool, subject, ...parts });
  }

  private close(card: Card, ok: boolean, text: string): boolean {
    card.result = { ok, text };
    this.workspace.conversation.finish();
    return ok;
  }

  /** Waits for `work`, and goes on only if the turn has not been interrupted meanwhile. */
  private async wait<Value>(work: Promise<Value>): Promise<Value> {
    const value = await work;
    this.signal.throwIfAborted();
    return value;
  }
}
