export * from "./api.ts";
export { type RunOptions, run } from "./node/run.ts";
