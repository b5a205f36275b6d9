import { type Element, safeText } from "../api.ts";

/** Throws unless `source` is a string. `caller` is the function that was given it. */
export function checkSource(source: unknown, caller: string): void {
  if (typeof source === "string") return;
  const hint =
    source instanceof Uint8Array ? 'Decode the bytes first, as in readFileSync(path, "utf8")' : "Write a string";
  throw new TypeError(`${caller}(ui, source) got ${source === null ? "null" : typeof source} as its source. ${hint}.`);
}

/** The options without those that are `null`, which are as if left out, and with `label` as text. */
export function readOptions<Options extends { label?: string; tabSize?: number }>(
  options: Options | undefined,
  caller: string,
): Options {
  if (options === undefined || options === null) return {} as Options;
  if (typeof options !== "object")
    throw new TypeError(
      `${caller}() got ${typeof options} as its options. Write an object, as in { lineNumbers: true }.`,
    );
  // They are copied only if need be, as a transcript has hundreds of documents in each frame.
  let read = options;
  for (const name in options) if (options[name] === null) read = { ...read, [name]: undefined };
  if (read.label !== undefined && typeof read.label !== "string") read = { ...read, label: String(read.label) };
  // A wrong size is refused now, and not when the first tab arrives.
  if (read.tabSize !== undefined) safeText("\t", 0, read.tabSize);
  return read;
}

/** An element with the `id` option, if that was given. */
export function withId(element: Element, id: string | number | undefined): Element {
  return id === undefined ? element : element.id(id);
}
