/** `cellwire/image`: pictures, in the terminal's own graphics where it has any, and in text where it has none. */
export { decodeImage } from "./decode.ts";
export { type ImageOptions, image } from "./image.ts";
export type { Pixels } from "./pixels.ts";
