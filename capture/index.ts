export type { Needle } from "./assertions.ts";
export { type Explanation, explain, explanations } from "./explain.ts";
export { MockDriver } from "./mock-driver.ts";
export { PtyBackend } from "./pty-backend.ts";
export { PtyFrame } from "./pty-frame.ts";
export type { Query } from "./query.ts";
export { type Recording, record, type Sink } from "./recording/record.ts";
export { replay, replayAsync } from "./recording/replay.ts";
export { TestBackend, type TestOptions } from "./test-backend.ts";
