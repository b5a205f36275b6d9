/** The parts of the kit that edit text. */
export type { FieldAction } from "./actions.ts";
export { inLine, runsRightToLeft, shownColumn, sourceColumn } from "./direction.ts";
export { type Field, openField } from "./field.ts";
export type { FieldOptions, FieldResponse } from "./field-types.ts";
export { offsetAt } from "./motions.ts";
export type { FieldSpan, FieldSpans } from "./spans.ts";
export type { FieldHighlighter } from "./syntax.ts";
