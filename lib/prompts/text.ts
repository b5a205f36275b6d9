/** The questions that are answered by typing a line. */
import { type Context, type FieldResponse, given, line, openField, symbols, textOf } from "../kit/index.ts";
import { Question, type QuestionOptions } from "./question.ts";

/** Options of {@link text}. */
export interface TextOptions extends QuestionOptions<string> {
  /** The text that the field starts with. */
  initial?: string;
  /** The answer if the field is left empty, where it shows faintly. */
  default?: string;
  /** Faint text that shows while the field is empty. */
  placeholder?: string;
}

/** Options of {@link password}. */
export type PasswordOptions = Omit<QuestionOptions<string>, "format">;

/** Shown for a password of any length. */
const MASK = "••••••••";

/** The text field in which a question is answered. */
export function answerField<Value>(ui: Context, question: Question<Value>, value: string, placeholder?: string) {
  return labelField(ui.textInput("", value, { placeholder }), question);
}

/** Gives a field the question's name and error in the tree. An edit clears the error. */
function labelField<Value>(field: FieldResponse, question: Question<Value>): FieldResponse {
  if (field.changed) question.error = undefined;
  const { title, error } = question;
  return field.shrink(0).role("textbox", title, { value: field.value, ...(error && { error }) });
}

/** Asks for a line of text. */
export async function text(title: string, options?: TextOptions): Promise<string> {
  options = given(options);
  const fallback = textOf(options.default);
  const { placeholder = fallback } = options;
  let typed = textOf(options.initial);
  return new Question(title, options, {
    draw(ui, question) {
      const field = answerField(ui, question, typed, placeholder);
      typed = field.value;
      if (field.submitted) question.submit(ui, typed || fallback);
    },
    format: (value) => value,
  }).ask();
}

/** Asks for a secret. The screen shows whether anything has been typed, but not what or how much. */
export async function password(title: string, options?: PasswordOptions): Promise<string> {
  let typed = "";
  return new Question<string>(
    title,
    { ...options, format: undefined },
    {
      draw(ui, question) {
        const field = labelField(maskedField(ui, typed), question);
        typed = field.value;
        if (field.submitted) question.submit(ui, typed);
      },
      format: () => symbols(MASK),
      // A hidden password cannot be corrected, so it is typed again.
      refused: () => {
        typed = "";
      },
    },
  ).ask();
}

/** The editor of a password input, without its dot for each character. */
function maskedField(ui: Context, value: string): FieldResponse {
  const options = { password: true };
  const [widget, field] = openField(ui, "", options, false);
  return field.respond(ui, widget, options, () => {
    field.rows.configure(field.rows.width, true);
    field.update(ui, widget, value, options, () => field.caret);
    if (field.rows.value) line(ui, symbols(MASK), "mask").caret(symbols(MASK).length, 0);
    else line(ui, "Typing is hidden", "placeholder", "muted").caret(0, 0);
  });
}
