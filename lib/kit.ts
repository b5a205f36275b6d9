/** The entry point `cellwire/kit`. */

// Brings in the declaration that adds the built-in widgets to `Context`.
export type {} from "./app/context.ts";
export * from "./kit/index.ts";
