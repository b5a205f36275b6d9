/** All of `cellwire` that is the same in Node and in a browser. */

// Brings in the declaration that adds the built-in widgets to `Context`.
export type {} from "./app/context.ts";
export type { Driver, DriverHost } from "./app/driver.ts";
export type { AppOptions } from "./app/options.ts";
export * from "./core/index.ts";
export { renderBufferToText } from "./screen/buffer.ts";
export type * from "./widgets/index.ts";
