import { parseActions, toStep } from "../actions.ts";
import { formatNamed, groundNamed } from "../formats.ts";
import { APP_OPTIONS, DAY_MS, parseAppArguments, readLaunch, wholeNumber } from "./arguments.ts";
import { shotApp } from "./shot-app.ts";
import { shotExec } from "./shot-exec.ts";
import type { Script, Show, Wait } from "./shot-script.ts";
import { Failure, print, usage } from "./usage.ts";

const REPEATED = { type: "string", multiple: true } as const;
const OPTIONS = {
  ...APP_OPTIONS,
  format: { type: "string", default: "text" },
  ground: { type: "string", default: "dark" },
  timeout: { type: "string", default: "5000" },
  exec: { type: "boolean" },
  "no-settle": { type: "boolean" },
  keys: REPEATED,
  type: REPEATED,
  click: REPEATED,
  "double-click": REPEATED,
  "right-click": REPEATED,
  hover: REPEATED,
  command: REPEATED,
  wait: REPEATED,
  "wait-gone": REPEATED,
  input: REPEATED,
  advance: REPEATED,
} as const;

function toWait(wait: string, gone: boolean): Wait[] {
  if (wait === "") throw new TypeError("There is no text to wait for. Write, for example, --wait Saved.");
  return [{ wait, gone }];
}

/** The steps for each option that acts. A number is milliseconds to advance by. */
const ACTIONS: Record<string, ((value: string) => Script["steps"]) | undefined> = {
  keys: (names) => (names.match(/\S+/g) ?? []).map((key) => toStep({ type: "key", key })),
  type: (text) => [toStep({ type: "text", text })],
  click: (name) => [toStep({ type: "click", name })],
  "double-click": (name) => [toStep({ type: "doubleClick", name })],
  "right-click": (name) => [toStep({ type: "rightClick", name })],
  hover: (name) => [toStep({ type: "hover", name })],
  command: (name) => [toStep({ type: "command", name })],
  wait: (text) => toWait(text, false),
  "wait-gone": (text) => toWait(text, true),
  input: parseActions,
  advance: (ms) => [wholeNumber("advance", ms, DAY_MS)],
};

function readArguments(args: string[]) {
  const { values, positionals, tokens } = parseAppArguments(args, OPTIONS);
  if (values.exec && positionals.length === 0)
    throw new Error("No command is named. Write: cellwire shot --exec -- vim");
  if (values.exec && values.record) throw new Error("--record needs an app, and cannot be used with --exec.");
  if (values.exec && ["tree", "dom"].includes(values.format)) throw new Error("A program under --exec has no tree.");
  if (values.format === "png" && process.stdout.isTTY) throw new Error("A PNG is not for a terminal. Add > screen.png");
  return {
    exec: values.exec,
    setup: readLaunch(values, positionals),
    format: formatNamed(values.format),
    picture: groundNamed(values.ground),
    timeout: wholeNumber("timeout", values.timeout, DAY_MS),
    settles: !values["no-settle"],
    steps: tokens.flatMap((token) => (token.kind === "option" && ACTIONS[token.name]?.(token.value as string)) || []),
  };
}

/** `cellwire shot`: prints an app's screen after some actions. */
export async function shot(args: string[]): Promise<number> {
  const { exec, format, picture, ...script } = usage(() => readArguments(args));
  const show: Show = (screen, scrollback) => {
    const output = format.render(screen, picture, scrollback);
    return print(typeof output === "string" ? `${output}\n` : output);
  };
  if (!exec) await shotApp(script, show);
  else {
    // No code of the user's runs in this process, so no error needs a stack.
    await shotExec(script, show).catch((error) => {
      throw error instanceof Failure ? error : new Failure(error.message);
    });
  }
  return 0;
}
