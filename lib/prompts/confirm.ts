import { given, textWidth } from "../kit/index.ts";
import { Question, type QuestionOptions } from "./question.ts";

/** Options of {@link confirm}. */
export interface ConfirmOptions extends QuestionOptions<boolean> {
  /** The answer that Enter alone gives; `true` if left out. */
  initial?: boolean;
  /** The label for `true`; `"Yes"` if left out. */
  yes?: string;
  /** The label for `false`; `"No"` if left out. */
  no?: string;
}

/** Asks for yes or no. Y and N only choose: if they also answered, the Enter of "y⏎" would answer the next question. */
export async function confirm(title: string, options?: ConfirmOptions): Promise<boolean> {
  options = given(options);
  const { initial = true, yes = "Yes", no = "No" } = options;
  let agreed = Boolean(initial);
  return new Question(title, options, {
    draw(ui, question) {
      const before = agreed;
      const { group } = question;
      // Each choice has a mark of four columns and a margin of one, and the rail takes two.
      const horizontal = textWidth(`${yes}${no}`) + 13 <= ui.width;
      const choice = ui.radioGroup("", [yes, no], agreed ? 0 : 1, { horizontal }).role("radiogroup", question.title);
      agreed = choice.value === 0;
      if (group.key("y", "Y")) agreed = true;
      if (group.key("n", "N")) agreed = false;
      if (group.key("tab", "shift+tab")) agreed = !agreed;
      if (agreed !== before) {
        question.error = undefined;
        group.rerun();
      }
      // An Enter that was typed while no prompt held the terminal arrives as Ctrl+J.
      if (group.key("enter", "ctrl+j")) question.submit(ui, agreed);
    },
    format: (value) => (value ? yes : no),
    hint: () => "y/n, then enter",
  }).ask();
}
