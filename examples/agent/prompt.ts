/** The field that the user writes in: its history, completions, mentions, pastes and vim mode. */
import { type Context, type FieldResponse, type FieldSpan, symbols } from "cellwire";
import { type Completion, completions } from "cellwire/widgets";
import type { Message } from "./model.ts";
import { normalMode } from "./vim.ts";

/** A path with a space in it is written in quotes. Punctuation after a path is no part of it. */
const MENTION = /(?<![^\s([])@(?:"([^"\n]+)"|(\S*[^\s.,;:!?)\]]))/g;
const PLACEHOLDER = /\[Pasted #\d+, \d+ \w+\]/g;
/** A paste with more than this is shown as a placeholder. */
const MOST_PASTED = { lines: 3, characters: 400 };

/** A message as it was written, and as the model gets it. */
export interface Submission extends Message {
  written: string;
}

export class Prompt {
  text = "";
  /** Whether vim's normal mode is on. */
  normal = false;
  private readonly commands: readonly Completion[];
  private files: Completion[] | undefined = undefined;
  private paths = new Set<string>();
  /** What each placeholder stands for. */
  private readonly pastes = new Map<string, string>();
  private readonly history: string[] = [];
  /** The place in the history that shows, and the draft that waits at its end. */
  private recalled = 0;
  private draft = "";

  constructor(commands: readonly Completion[]) {
    this.commands = commands;
  }

  /** Sets the files that can be mentioned. */
  offer(paths: string[]): void {
    this.paths = new Set(paths);
    this.files = paths.map((path) => (path.includes(" ") ? { label: path, insert: `@"${path}" ` } : path));
  }

  /** The text, with each paste in place of its placeholder. */
  get expanded(): string {
    return this.text.replace(PLACEHOLDER, (shown) => this.pastes.get(shown) ?? shown);
  }

  /** Draws it. Returns a message in the pass in which one is sent. */
  draw(ui: Context, vim: boolean): Submission | undefined {
    this.normal &&= vim;
    const shell = this.text.trimStart().startsWith("!");
    const box = ui.box().border("rounded").pad(0, 1).shrink(0);
    if (shell) box.borderColor("warning").title("shell");
    if (vim) box.footer(this.normal ? "NORMAL" : "INSERT", { align: "end" });
    let sent: Submission | undefined;
    box.row(() => {
      ui.text(symbols("❯"))
        .w(2)
        .shrink(0)
        .fg(shell ? "warning" : "primary");
      const field = this.field(ui, vim);
      if (field.submitted && field.value.trim()) sent = this.submit();
    });
    return sent;
  }

  private field(ui: Context, vim: boolean): FieldResponse {
    const { text, normal } = this;
    const earlier = text && !normal ? this.history.findLast((old) => old.startsWith(text)) : undefined;
    const field = ui.textArea("", text, {
      id: "prompt",
      placeholder: "Ask anything",
      submitOn: "enter",
      readOnly: normal,
      cursor: vim ? (normal ? "block" : "bar") : undefined,
      ghost: earlier?.slice(text.length).split("\n")[0],
      spans: (value) => this.spans(value),
      onPaste: (pasted) => this.placeholderFor(pasted),
    });
    field
      .role("textbox", "Message")
      .grow()
      .maxH(Math.max(1, Math.min(8, ui.height >> 2)));
    completions(ui, field, this.commands, { atStart: true, label: "Commands" });
    completions(ui, field, this.files, { trigger: "@", label: "Files" });
    if (field.focused) {
      if (ui.key("up") || (normal && ui.key("k") && !field.run("up"))) this.recall(field, -1);
      if (ui.key("down") || (normal && ui.key("j") && !field.run("down"))) this.recall(field, 1);
      if (vim) this.normal = normal ? normalMode(ui, field) : ui.key("escape");
    }
    this.text = field.value;
    return field;
  }

  private recall(field: FieldResponse, step: number): void {
    const { history, recalled } = this;
    if (recalled + step < 0 || recalled + step > history.length) return;
    if (recalled === history.length) this.draft = field.value;
    this.recalled += step;
    field.replace(0, Infinity, history[this.recalled] ?? this.draft);
  }

  private submit(): Submission {
    const written = this.text.trim();
    const mentions = [...new Set(this.mentions(written).map(({ path }) => path))];
    const submission = { written, text: this.expanded.trim(), mentions };
    if (written !== this.history.at(-1)) this.history.push(written);
    this.recalled = this.history.length;
    this.text = "";
    this.normal = false;
    return submission;
  }

  private placeholderFor(pasted: string): string {
    const lines = pasted.trimEnd().split("\n").length;
    if (lines <= MOST_PASTED.lines && pasted.length <= MOST_PASTED.characters) return pasted;
    const shown = `[Pasted #${this.pastes.size + 1}, ${lines > 1 ? `${lines} lines` : `${pasted.length} characters`}]`;
    this.pastes.set(shown, pasted);
    return shown;
  }

  /** The mentions of files that exist. */
  private mentions(text: string): { path: string; start: number; end: number }[] {
    return [...text.matchAll(MENTION)]
      .map((match) => ({ path: match[1] ?? match[2], ...rangeOf(match) }))
      .filter(({ path }) => this.paths.has(path));
  }

  private spans(text: string): FieldSpan[] {
    const placeholders = [...text.matchAll(PLACEHOLDER)].filter(([shown]) => this.pastes.has(shown));
    return [
      ...this.mentions(text).map(({ start, end }): FieldSpan => ({ start, end, fg: "primary", bold: true })),
      ...placeholders.map((match): FieldSpan => ({ ...rangeOf(match), atomic: true, fg: "secondary" })),
    ];
  }
}

function rangeOf({ 0: found, index }: RegExpExecArray): { start: number; end: number } {
  return { start: index, end: index + found.length };
}
