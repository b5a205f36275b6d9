/** Options as they come from plain JavaScript or parsed JSON. An option has one type, whichever chart takes it. */

const NUMBER = "a number";
const FUNCTION = "a function, as in (value) => value.toFixed(1)";
const LIST = "an array";
const COLOR = 'a colour, such as "primary" or "#ff8800"';
const AXIS = "an object, as in { min: 0 }";

/** What each option must be, besides the switches and `version`, which may be anything. */
const WANTED: Record<string, string | undefined> = {
  ...{ min: NUMBER, max: NUMBER, warning: NUMBER, error: NUMBER, bins: NUMBER, format: FUNCTION, color: COLOR },
  ...{ series: LIST, colors: LIST, rows: LIST, columns: LIST, x: AXIS, y: AXIS },
};

function isOfType(value: unknown, wanted: string): boolean {
  if (wanted === LIST) return Array.isArray(value);
  if (wanted === COLOR) return typeof value === "string" || typeof value === "number";
  return typeof value === (wanted === NUMBER ? "number" : wanted === FUNCTION ? "function" : "object");
}

/** A name or label as text. A number shows as itself, and a missing one as nothing. */
export const nameOf = (name: unknown): string => String(name ?? "");

/** A colour; `undefined` if it is `null` or `NaN`. One of a wrong type is an error. */
export const readColor = <Given>(color: Given): Given => readOptions({ color }).color;

/** The options without those that are `null` or `NaN`, which are as if left out. One of a wrong type is an error. */
export function readOptions<Options extends object>(options: Options | null | undefined): Options {
  if (typeof (options ?? {}) !== "object")
    throw new TypeError(`A chart got ${typeof options} for its options. Write an object, as in { label: "Load" }.`);
  const read: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options ?? {})) {
    if (value === null || value === undefined || (Number.isNaN(value) && name !== "version")) continue;
    const wanted = Object.hasOwn(WANTED, name) ? WANTED[name] : undefined;
    if (wanted && !isOfType(value, wanted))
      throw new TypeError(`A chart got ${typeof value} for ${name}. Write ${wanted}.`);
    if (name === "label") read[name] = nameOf(value);
    else if (name === "colors") read[name] = (value as unknown[]).map(readColor);
    else if (wanted === LIST) read[name] = Array.from(value as unknown[], nameOf);
    else read[name] = wanted === AXIS ? readOptions(value) : value;
  }
  return read as Options;
}
