/** What has been said and done. An entry is live until it is finished, and then goes to the terminal's scrollback. */
import type { App, Run } from "cellwire";
import type { MarkdownStream } from "cellwire/markdown";
import type { TerminalSession } from "cellwire/terminal";
import { drawEntry } from "./entries.ts";

/** One use of a tool. */
export interface Card {
  kind: "card";
  tool: string;
  subject: string;
  /** How it went, once that is known. */
  result?: { ok: boolean; text: string };
  /** The program, while it runs. An `interactive` one gets the keys. */
  session?: TerminalSession;
  interactive?: boolean;
  /** What the program left on its screen. */
  output?: Run[][];
  patch?: string;
  /** Set while the patch waits for the user. */
  decide?(approved: boolean): void;
}

export type Entry =
  | { kind: "welcome"; name: string }
  | { kind: "message"; text: string }
  | { kind: "answer"; stream: MarkdownStream }
  | { kind: "note"; text: string; failed?: boolean }
  | { kind: "help" }
  | Card;

export class Conversation {
  readonly finished: Entry[] = [];
  live: Entry | undefined = undefined;
  private readonly app: App;

  constructor(app: App) {
    this.app = app;
  }

  /** Shows an entry above the prompt, until {@link finish}. */
  begin<Begun extends Entry>(entry: Begun): Begun {
    this.finish();
    this.live = entry;
    this.app.requestFrame();
    return entry;
  }

  /** Prints the live entry, if there is one. Of an answer, that is only what has not been committed yet. */
  finish(): void {
    const entry = this.live;
    if (!entry) return;
    this.live = undefined;
    if (entry.kind === "answer") entry.stream.end();
    if (entry.kind === "card") {
      entry.output = entry.session?.styledTranscript();
      entry.session?.close();
      entry.session = entry.decide = undefined;
      entry.result ??= { ok: false, text: "Stopped" };
    }
    this.finished.push(entry);
    this.app.print((ui) => drawEntry(ui, entry, "scrollback"));
  }

  /** Adds an entry that is whole already. */
  add(entry: Entry): void {
    this.begin(entry);
    this.finish();
  }

  clear(): void {
    this.finished.length = 0;
    this.app.clear();
  }
}
