/** Throws unless `source` is a string. `caller` is the function that was given it. */
export function checkSource(source: unknown, caller: string): void {
  if (typeof source === "string") return;
  const hint =
    source instanceof Uint8Array ? 'Decode the bytes first, as in readFileSync(path, "utf8")' : "Write a string";
  throw new TypeError(`${caller}(ui, source) got ${source === null ? "null" : typeof source} as its source. ${hint}.`);
}
