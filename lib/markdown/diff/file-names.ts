/** The names of files as git and diff write them in a patch. */

const ESCAPES: Record<string, string | undefined> = { t: "\t", n: "\n", r: "\r" };

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The two names after `diff --git`. They may hold spaces, but then either are the same or are given again below. */
export function splitNames(names: string): [string, string] {
  const middle = names.length >> 1;
  const even = names[middle] === " " && names.slice(3, middle) === names.slice(middle + 4);
  const at = even ? middle : names.search(/ "?b\/| (?=\S+$)/);
  return at < 0 ? [names, names] : withoutPrefixes(unquote(names.slice(0, at)), unquote(names.slice(at + 1)), true);
}

/** Drops `a/` and `b/`, or the letters of `diff.mnemonicPrefix`. Equal names from git have none. */
export function withoutPrefixes(from: string, to: string, git = false): [string, string] {
  const prefixed = /^[abciow12]\//.test(from) && /^[abciow12]\//.test(to) && !(git && from === to);
  return prefixed ? [from.slice(2), to.slice(2)] : [from, to];
}

/** Undoes git's C-style quoting, in which bytes outside ASCII are octal. */
export function unquote(name: string): string {
  if (!/^".*"$/.test(name)) return name;
  return name.slice(1, -1).replace(/((?:\\[0-7]{3})+)|\\(.)/g, (_, octal: string | undefined, letter: string) => {
    if (!octal) return ESCAPES[letter] ?? letter;
    return new TextDecoder().decode(Uint8Array.from(octal.slice(1).split("\\"), (byte) => Number.parseInt(byte, 8)));
  });
}
