import { given } from "../kit/index.ts";
import { checkSize } from "../screen/surface.ts";

/** Options of a `TerminalSession`. */
export interface SessionOptions {
  /** The program: a path, or a name to find on the `PATH`. No shell reads it. With none, `write` feeds the session. */
  command?: string;
  /** The program's arguments. */
  args?: readonly string[];
  /** The program's working directory; this process's if left out. */
  cwd?: string;
  /** Variables to add to this process's environment. One that is `undefined` is removed. */
  env?: Readonly<Record<string, string | undefined>>;
  /** The columns, until a pane or `resize` changes them; 80 if left out. */
  width?: number;
  /** The rows, until a pane or `resize` changes them; 24 if left out. */
  height?: number;
  /** How many rows are kept after they scroll off the top; 5,000 if left out. */
  scrollback?: number;
  /** Whether a line feed also goes to the first column, as text from a pipe or a file needs. On if there is no command. */
  convertEol?: boolean;
}

const MOST_SCROLLBACK = 1_000_000;

/** The options without those left blank. Throws for a wrong one. */
export function readOptions(options: SessionOptions | undefined): SessionOptions {
  const example = 'Write new TerminalSession({ command: "git", args: ["log"] }).';
  if (typeof (options ?? {}) !== "object") throw new TypeError(`A session's options are an object. ${example}`);
  const read = given(options);
  const { command = "", args = [], cwd = "", width = 0, height = 0, scrollback = 0 } = read;
  if (typeof command !== "string" || typeof cwd !== "string" || !Array.isArray(args)) {
    throw new TypeError(`A session's command and cwd are strings, and its args an array. ${example}`);
  }
  // The system would silently cut a string at a NUL.
  if ([command, cwd, ...args, ...Object.entries(read.env ?? {})].join().includes("\0")) {
    throw new TypeError("A session's command, args, cwd and env cannot hold a NUL character.");
  }
  checkSize(width, height);
  if (!Number.isInteger(scrollback) || scrollback < 0 || scrollback > MOST_SCROLLBACK) {
    throw new RangeError(`scrollback is ${scrollback}. Write a whole number of rows from 0 to 1,000,000.`);
  }
  return read;
}
