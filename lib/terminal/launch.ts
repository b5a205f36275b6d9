/** What a program is started with, and why it cannot be. */
import { delimiter, resolve } from "node:path";
import { builtin } from "../node/builtins.ts";
import type { SessionOptions } from "./options.ts";

/** A command, ready to run. */
export interface Launch {
  readonly command: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
}

/** Why a command cannot run, and the status that a shell would give. */
export interface Obstacle {
  readonly message: string;
  readonly code: number;
}

export const CANNOT_RUN = 126;
const NOT_FOUND = 127;

/** Variables that describe the terminal around the app. They would be false inside the pane. */
const OUTER_TERMINAL =
  /^(COLUMNS|LINES|TERMCAP|COLORFGBG|TMUX(_PANE)?|STY|WINDOW(ID)?|TERM_(PROGRAM(_VERSION)?|SESSION_ID)|LC_TERMINAL(_VERSION)?|(VTE|XTERM)_VERSION|WT_SESSION|ZELLIJ.*|(KITTY|ITERM|WEZTERM|GHOSTTY|KONSOLE|ALACRITTY)_.*)$/;

/** Fills in the directory and the environment, as they are now. */
export function prepare(command: string, { args = [], cwd = ".", env }: SessionOptions): Launch {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_TERMINAL.test(name)));
  const variables = Object.entries({ ...inherited, TERM: "xterm-256color", COLORTERM: "truecolor", ...env });
  return {
    command,
    args: args.map(String),
    cwd: resolve(cwd),
    env: Object.fromEntries(variables.filter(([, value]) => value !== undefined && value !== null)),
  };
}

/** Why a command cannot run, if it cannot. A pty would report only "execvp(3) failed" or "chdir(2) failed", with status 1. */
export function findObstacle({ command, cwd, env }: Launch): Obstacle | undefined {
  const { existsSync, statSync } = builtin("node:fs");
  if (!existsSync(cwd) || !statSync(cwd).isDirectory()) {
    return { message: `${command}: there is no directory ${cwd} to run it in`, code: CANNOT_RUN };
  }
  // Windows has its own rules for finding a command, and its pty throws an error that names the cause.
  if (process.platform === "win32") return undefined;
  const folders = command.includes("/") ? [""] : (env.PATH ?? "/bin:/usr/bin").split(delimiter);
  const found = command ? folders.map((folder) => resolve(cwd, folder, command)).filter(existsSync) : [];
  if (found.length === 0) {
    const advice = command.includes(" ") ? ". Put its arguments in args" : "";
    return { message: `${command}: command not found${advice}`, code: NOT_FOUND };
  }
  return found.some(isExecutable) ? undefined : { message: `${command}: not an executable file`, code: CANNOT_RUN };
}

/** Whether a path is a file that this process may run. */
export function isExecutable(path: string): boolean {
  const { accessSync, constants, statSync } = builtin("node:fs");
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
