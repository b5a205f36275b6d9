export { completions } from "./completions.ts";
export type * from "./types.ts";
