/** `cellwire doctor`: what an app would conclude about this terminal, and from what. */

import { release } from "node:os";
import { parseArgs } from "node:util";
import type { Driver } from "../../lib/app/driver.ts";
import { presentationOf } from "../../lib/app/options.ts";
import { canQuery, Queries } from "../../lib/app/queries.ts";
import { InputParser } from "../../lib/input/parser.ts";
import { createNodeDriver } from "../../lib/node/driver.ts";
import type { Environment, OutputStream } from "../../lib/node/streams.ts";
import type { Token } from "../../lib/text/escapes.ts";
import { KITTY_KEYBOARD } from "../../lib/text/sequences.ts";
import { print, usage, version } from "./usage.ts";

/** Longer than an app would wait, so that a slow link is not reported as a silent terminal. */
const PATIENCE_MS = 2000;

/** The variables that bear on a terminal, in the order in which they are tried. No other is ever printed. */
const VARIABLES = `TERM COLORTERM TERM_PROGRAM TERM_PROGRAM_VERSION LC_TERMINAL VTE_VERSION WT_SESSION TMUX STY ZELLIJ
  COLORFGBG NO_COLOR FORCE_COLOR COLUMNS LINES LANG LC_CTYPE LC_ALL CI ACCESSIBLE SSH_CONNECTION SSH_TTY`.split(/\s+/);
/** These hold paths, host names, addresses or ids. */
const PRIVATE = /^(WT_SESSION|TMUX|STY|ZELLIJ|SSH_.*)$/;

/** What each reply is, by its form. Anything else that arrives might have been typed, and is left out. */
const REPLIES: [RegExp, string][] = [
  [/^\[\?\d+u$/, "keyboard flags"],
  [/^\]11;rgba?:[\da-f/]+$/i, "background colour"],
  [/^\[6;\d+;\d+t$/, "cell size"],
  [/^\[>[\d;]*c$/, "secondary attributes"],
  [/^\[\?[\d;]*c$/, "primary attributes"],
  [/^\[\?69;\d\$y$/, "margin mode"],
  [/^_Gi=31;[A-Z]+/, "kitty graphics"],
];

const DEPTHS = ["none", "16", "256", "24-bit"];
const REFLOWS = {
  follows: "rewraps",
  slips: "rewraps, and may misplace its cursor",
  shifts: "rewraps all but the cursor's line",
  none: "cuts lines",
  unknown: "unknown",
};

/** What an app could know: the variables, and the replies so far. */
interface Evidence {
  env: Environment;
  replies: Token[];
}

/** Prints the report. */
export async function doctor(args: string[]): Promise<number> {
  usage(() => parseArgs({ args }));
  // With the report going to a file or the clipboard, the terminal can still be reached through standard error.
  const output = process.stdout.isTTY || !process.stderr.isTTY ? process.stdout : process.stderr;
  const driver = createNodeDriver({ output });
  const replies = await queryTerminal(driver);
  const sections = {
    System: system(driver),
    Environment: variablesSet().map((name) => [name, shownValue(name)]),
    Replies: replies?.length
      ? [...new Map(replies.map(describeReply).filter((row) => row !== undefined))]
      : [["none", replies ? `nothing came in ${PATIENCE_MS / 1000} s` : `not asked: ${whyNotAsked(driver)}`]],
    Decisions: explainDecisions(output, replies ?? []),
  };
  const report = Object.entries(sections).map(([title, rows]) => `${title}\n${table(rows)}`);
  await print(report.join("\n"));
  return 0;
}

/** Sends the terminal an app's queries. Returns the replies, or undefined if an app would ask nothing. */
async function queryTerminal(driver: Driver): Promise<Token[] | undefined> {
  if (!driver.capabilities.terminal) return undefined;
  const replies: Token[] = [];
  const queries = new Queries({ ...driver.capabilities }, driver.guesses);
  const send = (text: string): void => driver.write(Buffer.from(text));
  const ignore = (): void => {};
  let finish = ignore;
  const parser = new InputParser({
    reply(token) {
      if (describeReply(token)) replies.push(token);
      if (!queries.receive(token)) return;
      send(queries.followUp());
      finish();
    },
    event: ignore,
    refused: ignore,
  });
  driver.start({
    mode: "inline",
    get lingering() {
      return queries.lingering(driver.now());
    },
    input: (data) => parser.feed(data),
    stray: () => true,
    stop: () => driver.stop(),
    resized: ignore,
    drained: ignore,
    flush: ignore,
    pause: ignore,
    resume: ignore,
  });
  const asks = canQuery(driver);
  if (asks) {
    await new Promise<void>((resolve) => {
      finish = resolve;
      driver.setTimer(resolve, PATIENCE_MS);
      send(queries.open(driver.now()));
    });
    send(queries.close(driver.now()));
  }
  await driver.stop();
  return asks ? replies : undefined;
}

function whyNotAsked({ capabilities, interactive }: Driver): string {
  if (!capabilities.terminal) return "there is no terminal, or TERM is dumb";
  return interactive ? "an app asks nothing of a Windows console" : "the terminal cannot be read";
}

/** What an app's own code concludes from some evidence. */
function decide(output: OutputStream, { env, replies }: Evidence): Record<string, string> {
  const driver = createNodeDriver({ output, env });
  const { capabilities, guesses, inGnuScreen, unmarkedPastes } = driver;
  const { accessible, motion, symbols } = presentationOf({}, driver);
  const movesInline = presentationOf({ mode: "inline" }, driver).motion;
  const queries = new Queries(capabilities, guesses);
  for (const token of replies) queries.receive(token);
  const { terminal, colorDepth, images, cellSize, background, styledUnderlines, margins } = capabilities;
  const keys = queries.keyboardMode;
  return {
    output: terminal ? "a terminal" : "plain text",
    accessible: accessible ? "yes" : "no",
    motion: movesInline ? "on" : motion ? "off in inline apps" : "off",
    glyphs: symbols === "blank" ? "left out" : symbols,
    colours: DEPTHS[colorDepth],
    background: background ?? "unknown",
    underlines: styledUnderlines ? "curly and coloured" : "plain",
    margins: margins ? "left and right" : "none",
    images,
    "cell size": cellSize ? `${cellSize.width}x${cellSize.height} pixels` : "unknown",
    keys: keys === KITTY_KEYBOARD ? "kitty protocol" : keys ? "modifyOtherKeys" : "legacy",
    pastes: unmarkedPastes ? "told by their line ends" : "bracketed",
    "on narrowing": REFLOWS[queries.reflow],
    "GNU screen": (queries.isGnuScreen ?? inGnuScreen) ? "yes" : "no",
  };
}

/** Each decision with its cause, found by adding the evidence a piece at a time and seeing which piece last changed it. */
function explainDecisions(output: OutputStream, replies: Token[]): string[][] {
  const names = variablesSet();
  const steps: [cause: string, Evidence][] = [
    ["the default", { env: {}, replies: [] }],
    ...names.map((name, index): [string, Evidence] => [
      name,
      { env: Object.fromEntries(names.slice(0, index + 1).map((one) => [one, process.env[one]])), replies: [] },
    ]),
    ["the system, or another variable", { env: process.env, replies: [] }],
    ...replies.map((token, index): [string, Evidence] => [
      // Several decisions wait for this reply, which ends a round, and draw on all that came before it.
      describeReply(token)?.[0].replace("primary attributes", "the replies together") ?? "a reply",
      { env: process.env, replies: replies.slice(0, index + 1) },
    ]),
  ];
  const rows = new Map<string, string[]>();
  for (const [cause, evidence] of steps) {
    for (const [subject, value] of Object.entries(decide(output, evidence)))
      if (rows.get(subject)?.[1] !== value) rows.set(subject, [subject, value, `from ${cause}`]);
  }
  return [...rows.values()];
}

function system({ width, height, capabilities }: Driver): string[][] {
  const { bun, deno, node } = process.versions;
  const streams = (["stdin", "stdout", "stderr"] as const).filter((name) => process[name].isTTY);
  return [
    ["cellwire", version()],
    ["runtime", bun ? `Bun ${bun}` : deno ? `Deno ${deno}` : `Node ${node}`],
    // The rest of a kernel's release can name its owner.
    ["platform", `${process.platform} ${/^[\d.]*/.exec(release())} ${process.arch}`],
    ["on a terminal", streams.join(", ") || "no stream"],
    ["size", `${width}x${height}${capabilities.terminal ? "" : ", assumed"}`],
  ];
}

const variablesSet = (): string[] => VARIABLES.filter((name) => process.env[name] !== undefined);

/** A value is shown only if it looks like a name or a number, and so is neither a path nor a sequence. */
function shownValue(name: string): string {
  const value = process.env[name] as string;
  return !PRIVATE.test(name) && /^[\w.;+ -]{0,40}$/.test(value) ? JSON.stringify(value) : "(set)";
}

/** A reply's name, and its text without the terminator. */
function describeReply({ raw }: Token): [string, string] | undefined {
  const body = raw.slice(1).replace(/\p{Cc}\\?$/u, "");
  const known = REPLIES.find(([form]) => form.test(body));
  return known && [known[1], `ESC ${known[0].exec(body)}`];
}

function table(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const lines = rows.map((row) => row.map((text, column) => text.padEnd(widthOf(column))).join("  "));
  return (lines.length > 0 ? lines : ["none"]).map((line) => `  ${line.trimEnd()}\n`).join("");
}
