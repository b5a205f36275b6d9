/** The arguments of `web-debug`. */

import { parseArgs } from "node:util";
import type { MountOptions } from "../../lib/web/index.ts";
import { APP_OPTIONS, readSize } from "../cli/arguments.ts";
import { groundNamed } from "../formats.ts";

/** The text of `--help`. */
export const HELP = `Usage: cellwire web-debug [MODULE] [OPTIONS]

Draws a view in headless Chromium, saves a screenshot, and prints a JSON report on it.
MODULE exports its view or calls run(). With none, a sample is drawn.

  --size 80x24          Columns and rows
  --out FILE            Where to save the screenshot (web-debug.png)
  --ratio N             The device pixel ratio (1)
  --font LIST           A CSS font list, of which the first must load
  --font-size PIXELS    (15)
  --line-height N       A multiple of the font's own (1)
  --ground dark|light   The terminal's own colours (dark)
  --css FILE            A stylesheet for the page, such as one with @font-face rules
  --no-webgl            Draw as a browser without WebGL would
  --browser PATH        Chromium or Chrome; else CELLWIRE_BROWSER, else the first on PATH
  --timeout MS          How long the page may take (30000)

Exit status: 0 all is well; 1 a gap, overflow, missing font or page error; 2 the arguments are wrong.
`;

/** What to draw, and how. */
export interface Settings {
  file: string | undefined;
  width: number;
  height: number;
  out: string;
  ratio: number;
  css: string | undefined;
  webgl: boolean;
  browser: string | undefined;
  timeout: number;
  mount: MountOptions;
}

/** Reads the arguments. Gives nothing for `--help`. */
export function readSettings(args: string[]): Settings | undefined {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      size: APP_OPTIONS.size,
      out: text,
      ratio: text,
      font: text,
      "font-size": text,
      "line-height": text,
      ground: text,
      css: text,
      "no-webgl": { type: "boolean" },
      browser: text,
      timeout: text,
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return undefined;
  if (positionals.length > 1)
    throw new Error(`Unexpected argument ${JSON.stringify(positionals[1])}. Name one module.`);
  const number = (name: "ratio" | "font-size" | "line-height" | "timeout", least: number, most: number) => {
    const given = values[name];
    if (given === undefined) return undefined;
    if (Number(given) >= least && Number(given) <= most) return Number(given);
    throw new RangeError(`--${name} is ${JSON.stringify(given)}. Write a number from ${least} to ${most}.`);
  };
  const { width, height } = readSize(values.size);
  if (width < 2 || height < 1) throw new RangeError(`--size is ${values.size}. A browser's terminal is at least 2x1.`);
  const lineHeight = number("line-height", 1, 4);
  return {
    file: positionals[0],
    width,
    height,
    out: values.out ?? "web-debug.png",
    ratio: number("ratio", 0.5, 4) ?? 1,
    css: values.css,
    webgl: !values["no-webgl"],
    browser: values.browser,
    timeout: number("timeout", 1, 3_600_000) ?? 30_000,
    mount: {
      fontFamily: values.font,
      fontSize: number("font-size", 6, 96),
      ground: values.ground === undefined ? undefined : groundNamed(values.ground).ground,
      xterm: lineHeight ? { lineHeight } : undefined,
    },
  };
}
