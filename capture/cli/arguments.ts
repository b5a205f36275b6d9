/** The arguments that the commands which run an app have in common. */
import { type ParseArgsConfig, parseArgs } from "node:util";
import { checkSize } from "../../lib/screen/surface.ts";
import { ColorDepth } from "../../lib/style/depth.ts";

/** The longest time that an option may give, in milliseconds. */
export const DAY_MS = 86_400_000;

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

/** Parses the arguments of a command whose one positional argument, before any `--`, is an app. */
export function parseAppArguments<Options extends ParseArgsConfig["options"]>(
  args: string[],
  options: Options,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true; tokens: true }>> {
  const parsed = parseArgs({ args, options, allowPositionals: true, tokens: true });
  checkStrays(parsed.tokens);
  return parsed;
}

/** Reads the value of `--size`. */
export function readSize(text: string): { width: number; height: number } {
  const size = /^(\d+)[x×](\d+)$/i.exec(text);
  if (!size) throw new Error(`--size is ${JSON.stringify(text)}. Write columns and rows, as in 80x24.`);
  const [width, height] = size.slice(1).map(Number);
  checkSize(width, height);
  return { width, height };
}

/** Reads {@link APP_OPTIONS} and the app's path. */
export function readLaunch(
  values: { size: string; depth?: string; record?: string },
  [file, ...args]: string[],
): Launch {
  if (file === undefined) throw new Error("No app is named. Write its path, as in: cellwire shot app.js");
  const { width, height } = readSize(values.size);
  const name = values.depth?.toLowerCase();
  const depth = Object.values(ColorDepth).find((level) => name === String(level) || name === DEPTHS[level]);
  if (name !== undefined && depth === undefined) {
    throw new Error(`--depth is ${JSON.stringify(name)}. Write one of ${DEPTHS.join(", ")}, or 0 to 3.`);
  }
  return { file, args, width, height, depth, record: values.record };
}

/** Throws for a word that is neither the app's path nor after `--`, such as the second of two keys left unquoted. */
function checkStrays(tokens: { kind: string; value?: string }[]): void {
  const end = tokens.findIndex(({ kind }) => kind === "option-terminator");
  const stray = tokens.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === "positional")[1];
  if (!stray) return;
  throw new Error(
    `Unexpected argument ${JSON.stringify(stray.value)}. Quote a value with spaces, and put the app's own arguments after --.`,
  );
}
