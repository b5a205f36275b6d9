export { formatNumber, type ReadNumberOptions, readNumber } from "./read-number.ts";
export type { Reading } from "./typed-text.ts";
