/** The agent's screen, and the order of its turns. */
import { type Body, type Context, symbols } from "cellwire";
import { approval } from "./approval.ts";
import { Conversation } from "./conversation.ts";
import { drawEntry } from "./entries.ts";
import type { Machine } from "./machine.ts";
import { respond } from "./model.ts";
import { createProject } from "./project.ts";
import { Prompt, type Submission } from "./prompt.ts";
import type { Settings } from "./settings.ts";
import { Tools, type Workspace } from "./tools.ts";
import { transcript } from "./transcript.ts";

const COMMANDS = [
  { label: "/help", hint: "List the keys" },
  { label: "/transcript", hint: "Read and search" },
  { label: "/vim", hint: "Vim keys on or off" },
  { label: "/ask", hint: "Approvals on or off" },
  { label: "/clear", hint: "Start afresh" },
  { label: "/quit", hint: "Leave" },
  // With no space after it, a command that is typed in full closes the popup, and one Enter runs it.
].map((command) => ({ ...command, insert: command.label }));

/** The view of an inline app. `unsaved` settings are saved at its start. */
export function createAgent(machine: Machine, settings: Settings, { unsaved = false } = {}): Body {
  let agent: Agent | undefined;
  return (ui) => {
    agent ??= new Agent(ui, machine, settings, unsaved);
    agent.draw();
  };
}

class Agent implements Workspace {
  readonly machine: Machine;
  readonly settings: Settings;
  readonly conversation: Conversation;
  project = createProject();
  private readonly ui: Context;
  private readonly prompt = new Prompt(COMMANDS);
  /** The message that is being answered, and those that were sent meanwhile. */
  private turn: Submission | undefined = undefined;
  private readonly queue: Submission[] = [];
  /** What went wrong outside a turn. It shows until the next message. */
  private problem = "";
  private editing = false;
  /** The last write of the settings, which the next one waits for. */
  private saving: Promise<unknown> = Promise.resolve();

  constructor(ui: Context, machine: Machine, settings: Settings, unsaved: boolean) {
    this.ui = ui;
    this.machine = machine;
    this.settings = settings;
    this.conversation = new Conversation(ui.app);
    this.conversation.add({ kind: "welcome", name: settings.name });
    if (unsaved) this.change({});
  }

  draw(): void {
    const { ui } = this;
    const files = ui.task("files", () => this.machine.listFiles());
    if (files.settled) this.prompt.offer([...this.project.keys(), ...(files.value ?? [])]);
    this.work();
    // The last frame stays on the screen, where a prompt would be of no use.
    if (ui.final) return;

    const reading = ui.app.mode === "fullscreen";
    // Hidden, the prompt keeps its caret and what it can undo.
    const chat = ui.box().id("chat").hidden(reading).shrink();
    chat.col(() => this.drawChat(reading));
    if (!reading) return;
    transcript(ui, this.conversation, this.status);
    if (ui.key("escape", "ctrl+o", "ctrl+c")) ui.app.setMode("inline");
  }

  private get status(): string {
    const { live } = this.conversation;
    if (!this.turn) return "";
    if (live?.kind === "card") return live.decide ? "Waiting for you" : "Running";
    return live ? "Writing" : "Thinking";
  }

  /** Runs one turn at a time. A task that is no longer drawn is aborted, which is all that an interruption needs. */
  private work(): void {
    const { ui, conversation } = this;
    while (!this.turn && this.queue.length > 0) this.begin(this.queue.shift() as Submission);
    const { turn } = this;
    if (!turn) return;
    const answer = (signal: AbortSignal): Promise<unknown> => {
      const tools = new Tools(ui, this, signal);
      // Only a "!" that the user can see runs a command, and never one at the start of a folded paste.
      return turn.written.startsWith("!") ? tools.shell(turn.text.slice(1).trim()) : respond(turn, tools);
    };
    const task = ui.task("turn", answer, { deps: [turn] });
    if (!task.settled) return;
    if (task.error) conversation.add({ kind: "note", text: task.error.message, failed: true });
    this.turn = undefined;
  }

  private begin(message: Submission): void {
    const { conversation, settings } = this;
    const { written } = message;
    const note = (text: string, failed = false): void => conversation.add({ kind: "note", text, failed });
    conversation.add({ kind: "message", text: written });
    if (written === "/help") conversation.add({ kind: "help" });
    else if (written === "/vim") note(`Vim keys are ${this.change({ vim: !settings.vim }).vim ? "on" : "off"}.`);
    else if (written === "/ask")
      note(`Approvals are ${this.change({ askFirst: !settings.askFirst }).askFirst ? "on" : "off"}.`);
    else if (written === "/clear") {
      conversation.clear();
      this.project = createProject();
    } else if (/^\/\w*$/.test(written)) note(`There is no command ${written}. Type / to see them all.`, true);
    else if (written === "!") note("Write a command after the !, as in !ls.", true);
    else this.turn = message;
  }

  private send(message: Submission): void {
    this.problem = "";
    if (message.written === "/quit") this.quit();
    else if (message.written === "/transcript") this.ui.app.setMode("fullscreen");
    else this.queue.push(message);
  }

  private interrupt(): void {
    if (!this.turn) return;
    this.turn = undefined;
    this.conversation.add({ kind: "note", text: "Interrupted." });
  }

  private quit(): void {
    this.queue.length = 0;
    this.interrupt();
    this.ui.quit();
  }

  private drawChat(hidden: boolean): void {
    const { ui, prompt } = this;
    if (!hidden) this.drawLive();
    const progress = ui.box().margin(1, 0, 0).shrink(0);
    progress.col(() => {
      // A screen reader would say each change of the label, in the middle of the answer.
      const label = ui.app.accessible ? "Working" : symbols(`${this.status}…`);
      if (this.turn && !hidden && this.status !== "Waiting for you") ui.spinner(label).fg("muted");
      for (const { written } of this.queue.slice(0, 3))
        ui.text(`Next: ${written.split("\n")[0]}`)
          .fg("muted")
          .truncate();
      if (this.queue.length > 3) ui.text(`and ${this.queue.length - 3} more`).fg("muted");
      if (this.problem) ui.text(this.problem).fg("error").role("alert");
    });
    const message = prompt.draw(ui, this.settings.vim);
    if (message) this.send(message);
    ui.keyHelp(this.keys).pad(0, 2).shrink(0);

    if (ui.command("Interrupt", "escape")) this.interrupt();
    if (ui.command("Transcript", "ctrl+o")) ui.app.setMode("fullscreen");
    if (ui.command("Editor", "ctrl+g") && !this.editing) ui.spawn(() => this.openEditor());
    if (ui.command("Redraw", "ctrl+l")) ui.app.repaint();
    if (ui.command("Quit", "ctrl+d")) this.quit();
    // With nothing to stop or to clear, Ctrl+C ends the program as usual.
    if ((this.turn || prompt.text) && ui.key("ctrl+c")) {
      if (this.turn) this.interrupt();
      else prompt.text = "";
    }
  }

  private drawLive(): void {
    const { ui } = this;
    const { live } = this.conversation;
    if (live?.kind === "card" && live.decide && live.patch) {
      const answer = approval(ui, live.subject, live.patch);
      if (answer === "Always") this.change({ askFirst: false });
      if (answer === "Interrupt") this.interrupt();
      else if (answer) live.decide(answer !== "Reject");
    } else if (live) {
      // What is too tall, such as a table that is still growing, shows its end and leaves the prompt in view.
      const area = ui.box().id(this.conversation.finished.length).scroll({ follow: true, scrollbar: false });
      area.col(() => drawEntry(ui, live, "live"));
    }
  }

  /** The keys that matter now. */
  private get keys(): Record<string, string> {
    const { live } = this.conversation;
    if (live?.kind === "card" && live.decide) return { "←→": "choose", enter: "answer", esc: "stop" };
    if (live?.kind === "card" && live.interactive)
      return this.ui.focusedId === "prompt"
        ? { tab: "enter the pane", esc: "stop it" }
        : { "ctrl+]": "leave the pane" };
    const stop = this.settings.vim && !this.prompt.normal ? "esc esc" : "esc";
    if (this.turn) return { [stop]: "interrupt", "ctrl+o": "transcript" };
    return { "/": "commands", "@": "files", "!": "shell", "ctrl+o": "transcript", "ctrl+g": "editor" };
  }

  private async openEditor(): Promise<void> {
    const { ui, prompt, machine } = this;
    this.editing = true;
    try {
      const text = await ui.app.suspend(() => machine.edit(prompt.expanded));
      prompt.text = text.trimEnd();
    } catch (error) {
      this.problem = `The message is unchanged: ${(error as Error).message}`;
    }
    this.editing = false;
  }

  /** Changes some settings, and saves them all. */
  private change(changes: Partial<Settings>): Settings {
    const json = JSON.stringify(Object.assign(this.settings, changes));
    this.saving = this.saving
      .then(() => this.machine.saveSettings(json))
      .catch((error) => {
        this.problem = `The settings were not saved: ${error.message}`;
      });
    this.ui.spawn(() => this.saving);
    return this.settings;
  }
}
