/** The parts of the kit that edit text. */
export { offsetAt } from "./editing-keys.ts";
export { type Field, type FieldOptions, type FieldResponse, openField } from "./field.ts";
