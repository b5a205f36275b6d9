/** All of `cellwire` that is the same in Node and in a browser. */

// Brings in the declaration that adds the built-in widgets to `Context`.
export type {} from "./app/context.ts";
export type { Driver, DriverHost, Glyphs, Preferences } from "./app/driver.ts";
export type { AppOptions } from "./app/options.ts";
export * from "./core/index.ts";
export { foldText } from "./kit/values.ts";
export { renderBufferToText } from "./screen/buffer.ts";
export { type HTMLOptions, renderBufferToHTML } from "./screen/serialize/html.ts";
export { renderBufferToJSON, type ScreenData, type SpanData } from "./screen/serialize/json.ts";
export type { PictureOptions } from "./screen/serialize/picture.ts";
export { renderBufferToSVG, type SVGOptions } from "./screen/serialize/svg.ts";
export { renderTreeToJSON, renderTreeToOutline } from "./screen/serialize/tree.ts";
export type * from "./widgets/types.ts";
