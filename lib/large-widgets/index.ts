/** `cellwire/widgets`: the larger widgets, as functions that take `ui`. */
export * from "./completions/index.ts";
export * from "./forms/index.ts";
export * from "./grid/index.ts";
