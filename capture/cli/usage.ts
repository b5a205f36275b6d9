/** What the command says of itself, and how it reads its arguments. */

import { createRequire } from "node:module";
import { checkSize } from "../../lib/screen/surface.ts";
import { ColorDepth } from "../../lib/style/depth.ts";

/** The text of `--help`. */
export const HELP = `Usage: cellwire COMMAND [OPTIONS]

  shot APP [-- ARGUMENTS]    Run an app with no terminal, on a virtual clock, and print its screen
  shot --exec -- COMMAND     The same for any program, in a real pty and on the real clock
    --format FORMAT          text (the default), html, svg, png, json, tree, dom, ansi or scrollback
    --ground dark|light      The terminal's own colours in html, svg and png (dark)
    --timeout MS             How long to wait for the app's tasks after each action, and for --wait (5000)
    --no-settle              Do not wait for tasks
   Actions, which may be repeated and are done in order:
    --keys "tab enter"       Press keys
    --type TEXT              Type text
    --click NAME             Click the element with this name
    --double-click NAME      Also --right-click and --hover
    --command NAME           Run a command by its name
    --wait TEXT              Wait until the text is shown or printed. --wait-gone waits until it has gone
    --input JSON             Send what the inspector's /input takes, such as a drag or the wheel
    --advance MS             Move the clock on

  serve APP [-- ARGUMENTS]   Run an app with no terminal, and serve the inspector for it
    --port PORT              8000; 0 picks a free one
    --host HOST              127.0.0.1. Off loopback a token is needed: CELLWIRE_TOKEN, or one is made

  mcp APP [-- ARGUMENTS]     Serve the same as MCP tools, on standard input and output

  explore APP [-- ARGUMENTS] Use an app at random, and print the fewest steps that break it. Its effects are real
    --steps N                How many steps to take (1000), or a JSON list of the steps to take
    --seed N                 The same seed gives the same steps (1)
    --timeout MS             How long to wait for the app's tasks after each step (5000)

  shot, serve, mcp and explore also take:
    --size 80x24             Columns and rows
    --depth DEPTH            none, 16, 256 or truecolor (the default); or 0 to 3
    --record FILE            Write an asciicast of the run (not explore or --exec)

  explain [FILE]             Say what each sequence of a terminal stream or an asciicast does
  doctor                     Say what is detected of this terminal and why, for a bug report
  web-debug --help           Debug an app in a browser's terminal

APP is an unmodified .js, .mjs or .ts file that calls run(). With no FILE, standard input is read.
Exit status: 0 done, 1 the app, an action or a file failed, 2 the arguments are wrong.
`;

/** The version of the package. */
export function version(): string {
  return createRequire(import.meta.url)("cellwire/package.json").version;
}

/** The longest time that an option may give, in milliseconds. */
export const DAY_MS = 86_400_000;

/** A failure that its message explains, with no stack. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

/** Reads arguments. Any error in that is the user's, and has status 2. */
export function usage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Failure(`${(error as Error).message}\nRun "cellwire --help" for the options.`, 2);
  }
}

/** The value of an option that is a whole number. */
export function wholeNumber(option: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new RangeError(`--${option} is ${JSON.stringify(text)}. Write a whole number from 0 to ${most}.`);
}

/** The options of every command that runs an app. */
export const APP_OPTIONS = {
  size: { type: "string", default: "80x24" },
  depth: { type: "string" },
  record: { type: "string" },
} as const;

/** An app to run, and the terminal that it is to find. */
export interface Launch {
  file: string;
  /** The app's own arguments. */
  args: string[];
  width: number;
  height: number;
  /** If given, it overrides the app's own choice. */
  depth: ColorDepth | undefined;
  /** The path of a recording to write. */
  record: string | undefined;
}

const DEPTHS = ["none", "16", "256", "truecolor"];

/** Reads {@link APP_OPTIONS} and the app's path. */
export function readLaunch(
  values: { size: string; depth?: string; record?: string },
  [file, ...args]: string[],
): Launch {
  if (file === undefined) throw new Error("No app is named. Write its path, as in: cellwire shot app.js");
  const size = /^(\d+)[x×](\d+)$/i.exec(values.size);
  if (!size) throw new Error(`--size is ${JSON.stringify(values.size)}. Write columns and rows, as in 80x24.`);
  const [width, height] = size.slice(1).map(Number);
  checkSize(width, height);
  const name = values.depth?.toLowerCase();
  const depth = Object.values(ColorDepth).find((level) => name === String(level) || name === DEPTHS[level]);
  if (name !== undefined && depth === undefined) {
    throw new Error(`--depth is ${JSON.stringify(name)}. Write one of ${DEPTHS.join(", ")}, or 0 to 3.`);
  }
  return { file, args, width, height, depth, record: values.record };
}

/** Throws for a word that is neither the app's path nor after `--`, such as the second of two keys left unquoted. */
export function checkStrays(tokens: { kind: string; value?: string }[]): void {
  const end = tokens.findIndex(({ kind }) => kind === "option-terminator");
  const stray = tokens.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === "positional")[1];
  if (!stray) return;
  throw new Error(
    `Unexpected argument ${JSON.stringify(stray.value)}. Quote a value with spaces, and put the app's own arguments after --.`,
  );
}
