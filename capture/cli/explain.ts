import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { keyName } from "../../lib/input/keys.ts";
import { InputParser } from "../../lib/input/parser.ts";
import { inertJSON } from "../../lib/screen/serialize/json.ts";
import { INCOMPLETE, scanEscape } from "../../lib/text/escapes.ts";
import { escapeBytes, explanations } from "../explain.ts";
import { type Cast, readCast } from "../recording/cast.ts";
import { Failure, print, usage } from "./usage.ts";

const KINDS = new Map(Object.entries({ o: "output", i: "input", r: "resize", m: "marker", x: "exit" }));
const CHUNK = 2 ** 16;

/** `cellwire explain`: says what each sequence of a stream or a recording does. */
export async function explain(args: string[]): Promise<number> {
  const file = usage(() => {
    const [path = "-", ...more] = parseArgs({ args, allowPositionals: true }).positionals;
    if (more.length > 0) throw new Error("explain takes one file.");
    if (args.length === 0 && process.stdin.isTTY)
      throw new Error("There is nothing to explain. Name a file, or pipe one.");
    return path;
  });
  let lines: Iterable<string>;
  try {
    const text = new TextDecoder().decode(await (file === "-" ? buffer(process.stdin) : readFile(file)));
    const isCast = /\.cast$/i.test(file) || /^\s*\{[^\n]*\s*"version"\s*:\s*[123]\b/.test(text.slice(0, 4096));
    lines = isCast ? castLines(readCast(text)) : streamLines(text, "");
  } catch (error) {
    throw new Failure(`${file === "-" ? "Standard input" : file}: ${(error as Error).message}`);
  }
  let pending = "";
  for (const line of lines) {
    pending += `${line}\n`;
    if (pending.length < CHUNK) continue;
    await print(pending);
    pending = "";
  }
  await print(pending);
  return 0;
}

function* streamLines(stream: string, indent: string): Generator<string> {
  for (const { shown, meaning } of explanations(stream)) yield `${indent}${shown}  ${meaning}`;
}

function* castLines({ width, height, events }: Cast): Generator<string> {
  yield `asciicast of ${width}x${height}`;
  const inputs: string[] = [];
  const parser = new InputParser({
    event: (event) => inputs.push(event.type === "key" ? `key ${escapeBytes(keyName(event))}` : inertJSON(event)),
    reply: ({ raw }) => inputs.push(`reply "${escapeBytes(raw)}"`),
    refused: (message) => inputs.push(message),
  });
  const output = events.filter(({ code }) => code === "o").map(({ data }) => data);
  const pieces = wholeSequences(output);
  for (const { time, code, data } of events) {
    const heading = `${(time / 1000).toFixed(3)} s  ${KINDS.get(code) ?? inertJSON(code)}`;
    yield code === "o" ? heading : `${heading} "${escapeBytes(data)}"`;
    if (code === "o") yield* streamLines(pieces.next().value, "  ");
    if (code !== "i") continue;
    parser.feed(data);
    if (data === "\x1b") parser.expire();
    for (const input of inputs.splice(0)) yield `  ${input}`;
  }
}

/** The same pieces, with each sequence that a recorder cut in two moved whole to the piece in which it began. */
function* wholeSequences(pieces: string[]): Generator<string> {
  const all = pieces.join("");
  let start = 0;
  let cut = 0;
  let next = all.indexOf("\x1b");
  for (const piece of pieces) {
    cut += piece.length;
    let end = Math.max(start, cut);
    while (next >= 0 && next < cut) {
      const token = scanEscape(all, next);
      const after = next + (token === INCOMPLETE ? 1 : token.raw.length);
      end = Math.max(end, after);
      next = all.indexOf("\x1b", after);
    }
    yield all.slice(start, end);
    start = end;
  }
}
