/** The asciicast format: https://docs.asciinema.org/manual/asciicast/v2/. Versions 1 and 3 are read as well. */
import type { AppOptions } from "../../lib/app/options.ts";
import type { Capabilities, ThemeName } from "../../lib/core/index.ts";
import { checkSize } from "../../lib/screen/surface.ts";

/** Raised only when an older release would replay a recording wrongly. Every release reads all earlier versions. */
export const FORMAT_VERSION = 1;

const YEAR_MS = 365 * 86_400_000;

/** The header's `cellwire` field: what a replay needs that asciicast has no place for. */
export interface Setup extends Pick<AppOptions, "accessible" | "motion" | "glyphs" | "bidi"> {
  version: number;
  mode?: "fullscreen" | "inline";
  /** Only a built-in theme is named. */
  theme?: ThemeName;
  capabilities?: Partial<Capabilities>;
  /** `ui.now` at time 0, in milliseconds. */
  clock?: number;
  /** True if the end of each task is an event. */
  tasks?: boolean;
}

/** One line of a recording. */
export interface CastEvent {
  /** Milliseconds from the start. */
  time: number;
  /** `"o"` output, `"i"` input, `"r"` resize, `"m"` marker, `"g"` new gesture, `"t"` end of a task; other programs may write others. */
  code: string;
  data: string;
  /** Of a resize. */
  size?: { width: number; height: number };
}

/** A recording, read. */
export interface Cast {
  width: number;
  height: number;
  /** Missing if another program made it. */
  setup: Setup | undefined;
  /** False for one of ours that was made on a virtual clock. */
  realClock: boolean;
  events: CastEvent[];
}

/** Whether an event is something that the user did: input or a resize. */
export function isInput({ code }: CastEvent): boolean {
  return code === "i" || code === "r";
}

function damaged(line: number, cause: string): Error {
  return new SyntaxError(`Line ${line} of the recording is damaged: ${cause}`);
}

/** Reads a recording's text or bytes. A damaged one is an error that names its line. */
export function readCast(source: string | Uint8Array): Cast {
  const text = (typeof source === "string" ? source : new TextDecoder().decode(source)).replace(/^\ufeff/, "");
  if (text.slice(0, 8).includes("\0")) throw damaged(1, "it is UTF-16, or not text. Save it as UTF-8.");
  // Version 1 is one JSON document, which may take many lines.
  const whole = /^\s*\{\s*"version"\s*:\s*1\b/.test(text);
  let cast: Cast | undefined;
  let relative = false;
  (whole ? [text] : text.split(/\r\n?|\n/)).forEach((line, index) => {
    if (/^\s*(#|$)/.test(line)) return;
    try {
      const value = parseLine(line, cast !== undefined);
      if (cast) addEvent(cast, value, relative);
      else {
        cast = readHeader(value as Header);
        relative = (value as Header).version === 3;
      }
    } catch (error) {
      throw damaged(index + 1, (error as Error).message);
    }
  });
  if (!cast) throw damaged(1, "it is empty.");
  return cast;
}

function parseLine(line: string, isEvent: boolean): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // The parser's own message would quote the line, which may hold anything.
    if (isEvent) throw new Error("it is not JSON. If it is the last and was cut short, delete it.");
    throw new Error("it is not JSON. A recording is the content of a .cast file, which starts with a header.");
  }
}

interface Header {
  version: number;
  width: number;
  height: number;
  /** The size, in version 3. */
  term?: { cols: number; rows: number };
  /** The events, in version 1. */
  stdout?: [number, string][];
  timestamp?: number;
  cellwire?: Setup;
}

function readHeader(header: Header): Cast {
  if (![1, 2, 3].includes(header?.version)) {
    throw new Error('it is not a header of asciicast 1, 2 or 3, as in {"version":2,"width":80,"height":24}.');
  }
  const { cols: width, rows: height } = header.term?.cols ? header.term : { cols: header.width, rows: header.height };
  checkSize(width, height);
  const { cellwire: setup } = header;
  const clock = setup?.clock ?? 0;
  if (setup && !(Number.isInteger(setup.version) && Number.isFinite(clock) && clock >= 0)) {
    throw new Error('its "cellwire" field needs a whole "version", and any "clock" must be a number from 0 up.');
  }
  const cast: Cast = { width, height, setup, realClock: !setup || header.timestamp !== undefined, events: [] };
  if (header.version === 1) for (const [delay, data] of header.stdout ?? []) addEvent(cast, [delay, "o", data], true);
  return cast;
}

function addEvent({ events }: Cast, value: unknown, relative: boolean): void {
  const [seconds, code, data] = Array.isArray(value) ? value : [];
  if (!Number.isFinite(seconds) || typeof code !== "string" || typeof data !== "string") {
    throw new Error('it is not an event, as in [1.5, "o", "text"].');
  }
  const before = events.at(-1)?.time ?? 0;
  const time = Math.round(seconds * 1e6) / 1e3 + (relative ? before : 0);
  if (time < before) throw new Error(`its time goes back, from ${before / 1000} to ${time / 1000} seconds.`);
  if (time > YEAR_MS) throw new Error("its time is past the limit of a year. Times are seconds from the start.");
  const event: CastEvent = { time, code, data };
  if (code === "r") {
    const size = /^(\d+)x(\d+)$/.exec(data);
    if (!size) throw new Error('its size is not of the form "80x24".');
    event.size = { width: Number(size[1]), height: Number(size[2]) };
    checkSize(event.size.width, event.size.height);
  }
  events.push(event);
}
