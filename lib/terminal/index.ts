/** `cellwire/terminal`: another program, in a pane. */
export type { SessionOptions } from "./options.ts";
export { type TerminalOptions, type TerminalResponse, terminal } from "./pane.ts";
export type { Exit } from "./program.ts";
export { type SessionEvents, TerminalSession } from "./session.ts";
