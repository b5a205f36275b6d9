/** The widgets that edit text. */
export type { FieldOptions, FieldResponse } from "./field.ts";
export { textArea } from "./text-area.ts";
export { type TextInputOptions, textInput } from "./text-input.ts";
