/** How each entry of the conversation looks. */
import { type Color, type Context, type Run, symbols } from "cellwire";
import { diff, markdown } from "cellwire/markdown";
import { terminal } from "cellwire/terminal";
import type { Card, Entry } from "./conversation.ts";

/** Where an entry is drawn: above the prompt, in the terminal's scrollback, or in the fullscreen transcript. */
export type Place = "live" | "scrollback" | "transcript";

/** The lines of a tool's output that a card shows. The transcript has them all. */
const OUTPUT_LINES = 12;
/** The rows that a pane leaves for its card, its border and the prompt. */
const AROUND_PANE = 10;

const SUGGESTIONS = {
  "fix the test": "Tools and a diff",
  "explain backoff": "A long answer",
  "!top": "A program in a pane",
  "/help": "The keys",
};

const HELP = {
  enter: "Send, or queue a message",
  "ctrl+j": "Start a new line",
  up: "Recall a message",
  "/": "Run a command",
  "@": "Mention a file",
  "!": "Run a program, as in !vim",
  esc: "Interrupt",
  "ctrl+g": "Write in $EDITOR",
  "ctrl+o": "Search the transcript",
  "ctrl+d": "Quit",
};

export function drawEntry(ui: Context, entry: Entry, place: Place): void {
  switch (entry.kind) {
    case "welcome":
      welcome(ui, entry.name);
      break;
    case "message":
      marked(ui, "❯", "primary", () => ui.text(entry.text).bold());
      break;
    case "answer":
      markdown(ui, entry.stream, {
        commit: place !== "transcript",
        around: (text, first) => marked(ui, first ? "●" : "", "primary", text, first),
      });
      break;
    case "note":
      marked(ui, entry.failed ? "✗" : "○", entry.failed ? "error" : "muted", () => ui.text(entry.text).fg("muted"));
      break;
    case "help":
      marked(ui, "", "muted", () => ui.keyHelp(HELP, { vertical: true }));
      break;
    case "card":
      drawCard(ui, entry, place);
  }
}

/** A body with a mark in its margin, and a blank row above unless it continues another. */
function marked(ui: Context, mark: string, color: Color, body: () => void, first = true): void {
  ui.box()
    .margin(Number(first), 0, 0)
    .row(() => {
      ui.text(symbols(mark)).w(2).shrink(0).fg(color);
      ui.box().grow().col(body);
    });
}

function welcome(ui: Context, name: string): void {
  const box = ui.box().border("rounded").borderColor("primary").title("cellwire agent").pad(0, 1).maxW(72);
  box.margin(1, 0, 0).col(() => {
    ui.text(`Hello, ${name}.`).bold();
    ui.text("My model is a script, and it changes none of your files.").fg("muted").margin(0, 0, 1);
    ui.keyHelp(SUGGESTIONS, { vertical: true });
  });
}

function drawCard(ui: Context, card: Card, place: Place): void {
  const { tool, subject, result, patch, session, output } = card;
  const color = !result ? "warning" : result.ok ? "success" : "error";
  marked(ui, !result ? "○" : result.ok ? "✓" : "✗", color, () => {
    ui.paragraph(() => {
      ui.text(tool).bold();
      ui.text(` ${subject}`);
      if (result) ui.text(`${symbols(" ·")} ${result.text}`).fg("muted");
    });
    if (session) {
      const readOnly = !card.interactive || place !== "live";
      const fit = Math.max(3, Math.min(ui.height - AROUND_PANE, card.interactive ? Infinity : OUTPUT_LINES));
      const pane = terminal(ui, tool, session, { fit, readOnly, autoFocus: !readOnly, tabStop: !readOnly });
      pane.border("rounded");
    } else if (patch && result?.ok !== false) diff(ui, patch);
    else if (output?.length) drawOutput(ui, output, place === "transcript" ? Infinity : OUTPUT_LINES);
  });
}

function drawOutput(ui: Context, lines: Run[][], most: number): void {
  const box = ui.box().border("single", { sides: "left" }).borderColor("muted").pad(0, 0, 0, 1);
  box.col(() => {
    if (lines.length > most) ui.text(`${lines.length - most} more above: ctrl+o shows them`).fg("muted");
    ui.paragraph(() => {
      for (const [index, runs] of lines.slice(-most).entries()) {
        if (index > 0) ui.text("\n");
        for (const run of runs) ui.text(run.text).style(run);
      }
    });
  });
}
