/** All of `cellwire` that is the same in Node and in a browser. */
import "./app/context.ts";

export type { Driver, DriverHost } from "./app/driver.ts";
export type { AppOptions } from "./app/options.ts";
export * from "./core/index.ts";
export { renderBufferToText } from "./screen/buffer.ts";
export type * from "./widgets/index.ts";
