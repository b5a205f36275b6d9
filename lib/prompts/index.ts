/** The entry point `cellwire/prompts`: questions to `await`. */
export { type AskOptions, ask } from "./ask.ts";
export { Cancelled } from "./cancelled.ts";
export { type ConfirmOptions, confirm } from "./confirm.ts";
export { type NumberOptions, number } from "./number.ts";
export { type PathOptions, path } from "./path.ts";
export type { QuestionOptions, Verdict } from "./question.ts";
export { type MultiSelectOptions, multiSelect, type SelectOptions, select } from "./select.ts";
export type { PromptOptions } from "./session.ts";
export { type Step, type StepContext, type StepResults, type TasksOptions, tasks } from "./tasks.ts";
export { type PasswordOptions, password, type TextOptions, text } from "./text.ts";
