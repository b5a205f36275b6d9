import { clamp, given } from "../kit/index.ts";
import { formatNumber, type ReadNumberOptions, readNumber, stepped } from "../large-widgets/forms/read-number.ts";
import { Question, type QuestionOptions } from "./question.ts";
import { answerField } from "./text.ts";

/** Options of {@link number}. */
export interface NumberOptions extends QuestionOptions<number>, ReadNumberOptions {
  /** The number that the field starts with. */
  initial?: number;
  /** The answer if the field is left empty, where it shows faintly. */
  default?: number;
  /** Faint text that shows while the field is empty. */
  placeholder?: string;
  /** What Up adds and Down takes away; 1 if left out. */
  step?: number;
}

/** Asks for a number, which is read as people type it. */
export async function number(title: string, options?: NumberOptions): Promise<number> {
  const settings = given(options);
  const { locale, min = -Infinity, max = Infinity, step = 1 } = settings;
  if (min > max) throw new RangeError(`The question "${title}" has a min of ${min}, above its max of ${max}.`);
  const write = (value: number | undefined): string => (value === undefined ? "" : formatNumber(+value, { locale }));
  const fallback = write(settings.default);
  let typed = write(settings.initial);

  /** What is not a number is left for the typist to correct. */
  function add(amount: number): void {
    const { value } = readNumber(typed || fallback || "0", { locale });
    if (value === undefined) return;
    typed = write(clamp(stepped(value, amount, 1), min, max));
  }

  return new Question<number>(title, settings, {
    draw(ui, question) {
      const field = answerField(ui, question, typed, settings.placeholder ?? fallback);
      typed = field.value;
      const direction = Number(question.group.key("up")) - Number(question.group.key("down"));
      if (direction) {
        add(direction * step);
        question.error = undefined;
        field.select(typed.length);
      }
      if (!field.submitted) return;
      const reading = readNumber(typed.trim() || fallback, settings);
      if (reading.value === undefined) question.refuse(reading.error);
      else question.submit(ui, reading.value);
    },
    format: write,
    hint() {
      if (min > -Infinity) return max < Infinity ? `${write(min)} to ${write(max)}` : `${write(min)} or more`;
      return max < Infinity ? `${write(max)} or less` : "";
    },
  }).ask();
}
