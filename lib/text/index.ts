/** The public functions for measuring, cleaning and wrapping text. */
export { hasRightToLeft } from "./bidi.ts";
export { bisect } from "./bisect.ts";
export { graphemeEnd, graphemes } from "./graphemes.ts";
export { wrapPoint } from "./line-breaks.ts";
export { isOpenable } from "./links.ts";
export { safeLine, safeText, textWidth } from "./safe.ts";
export { keepSymbols, symbols } from "./symbols.ts";
export { type Cut, type LineRange, sliceColumns, truncateText, wrapRanges } from "./wrap.ts";
