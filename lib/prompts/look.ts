/**
 * The look that all prompts share. Each state has a mark of its own, so none depends on colour.
 *
 *     ✓ Name? Ada
 *     ◆ Language?
 *     │ › TypeScript
 *     └ enter choose
 */
import { type Body, type Context, clamp, type Element, line, rule, symbols, truncateText } from "../kit/index.ts";
import { Cancelled } from "./cancelled.ts";

const MARKS = {
  waiting: ["○", "muted"],
  asking: ["◆", "primary"],
  refused: ["▲", "warning"],
  done: ["✓", "success"],
  skipped: ["-", "muted"],
  cancelled: ["■", "muted"],
  failed: ["✗", "error"],
} as const;

/** Where a question or a step stands. `"working"` has a spinner for its mark. */
export type Status = keyof typeof MARKS | "working";

/** The most columns of an answer that are shown. */
const LONGEST_DETAIL = 240;

/** The most rows of a list under a field. In a low window the list leaves a row each for the title, field and footer. */
export const listHeight = (ui: Context, maxRows = 8): number => clamp(maxRows, 1, Math.max(1, ui.height - 3));

/** The status of something that ended with an error. */
export const statusOfError = (error: unknown): Status => (error instanceof Cancelled ? "cancelled" : "failed");

/** A mark, a title that wraps beside it, and a detail such as the answer. */
export function titleLine(ui: Context, status: Status, title: string, detail = ""): Element {
  const shown = truncateText(detail.trim().replace(/\s+/g, " "), LONGEST_DETAIL);
  const row = ui.box().gap(1).shrink(0).class(status);
  return row.row(() => {
    if (status === "working") ui.spinner().role("progressbar", title).shrink(0);
    else line(ui, symbols(MARKS[status][0]), "mark", MARKS[status][1]).shrink(0);
    ui.paragraph(() => {
      const text = ui.text(title).class("question");
      if (status === "asking" || status === "refused") text.bold();
      if (status === "waiting" || status === "skipped") text.fg("muted");
      text.defaults();
      if (!shown) return;
      if (title) ui.text(symbols(" · ")).bidi("apart").fg("muted").defaults();
      const color = status === "done" ? "primary" : status === "failed" ? "error" : "muted";
      ui.text(shown).class("answer").fg(color).defaults();
    }).class("title");
  });
}

/** A title line that says in the tree how its question or step stands. */
export function statusLine(ui: Context, status: Status, title: string, detail?: string): void {
  titleLine(ui, status, title, detail).role("status", title, { value: status });
}

/** The body of a question, beside the rail: a line that leads down from its mark. */
export function besideRail(ui: Context, color: string, body: Body): Element {
  const row = ui.box().gap(1);
  return row.row(() => {
    rule(ui.box(), true, false).shrink(0).class("rail").fg(color).defaults();
    ui.box().grow().col(body);
  });
}

/** The foot of the rail, with what is wrong or else a hint. */
export function footer(ui: Context, color: string, hint: string, error: string | undefined): void {
  const row = ui.box().gap(1).shrink(0);
  row.row(() => {
    line(ui, symbols("└"), "rail", color).shrink(0);
    if (error) ui.text(error).role("alert", error).fg("warning").defaults();
    else line(ui, hint, "hint", "muted");
  });
}
