import { internalsOf } from "../app/internals.ts";
import type { Body, TreeNode } from "../index.ts";
import { given } from "../kit/index.ts";
import { Question, type QuestionOptions } from "./question.ts";

/** Options of {@link ask}. */
export interface AskOptions<Value> extends QuestionOptions<Value> {
  /** The title above the view, and in the line that stays. */
  question?: string;
}

/** An Enter that was typed while no prompt held the terminal arrives as Ctrl+J. */
const LINE_FEED_AS_ENTER = { "ctrl+j": "enter" };

/** Asks with any view, which gives its answer to `ui.quit`. */
export async function ask<Value = unknown>(view: Body, options?: AskOptions<Value>): Promise<Value> {
  if (typeof view !== "function") {
    throw new TypeError('ask() takes a view first. Write ask((ui) => { … }, { question: "Size?" }).');
  }
  options = given(options);
  let secret = false;
  return new Question<Value>(options.question ?? "", options, {
    draw(ui, question) {
      // Each app has a `ui` of its own. On this one, quitting is answering, which `validate` may refuse.
      ui.quit = (value) => {
        secret ||= hasPassword(ui.app.tree());
        question.submit(ui, value as Value);
        ui.requestFrame();
      };
      view(ui);
      if (!internalsOf(ui.app).focusTakes("ctrl+j")) question.group.keymap(LINE_FEED_AS_ENTER);
    },
    format: (value) => (secret ? "" : describe(value)),
  }).ask();
}

/** A password field is the one kind that has no value in the tree. */
function hasPassword({ role, value, children }: TreeNode): boolean {
  return (role === "textbox" && value === undefined) || children.some(hasPassword);
}

/** A simple value, or a list of them, as text. Any other needs `format`. */
function describe(value: unknown): string {
  if (Array.isArray(value)) return value.map(describe).filter(Boolean).join(", ");
  return ["string", "number", "bigint", "boolean"].includes(typeof value) ? String(value) : "";
}
