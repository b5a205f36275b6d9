/** Keymaps: keys that stand for other keys, as `j` stands for Down. */
import { KeyTable } from "./key-table.ts";
import { canonicalKey } from "./keys.ts";

/** Keys to the keys that they stand for, as `{ j: "down", "g g": "home" }`. */
export type Keymap = Readonly<Record<string, string>>;

/** Ready-made keymaps. */
export const keymaps: { readonly vim: Keymap } = {
  /** `h`, `j`, `k` and `l` are the arrows, `g g` and `G` are Home and End, and Ctrl+B and Ctrl+F turn pages. */
  vim: { h: "left", j: "down", k: "up", l: "right", "g g": "home", G: "end", "ctrl+b": "pageup", "ctrl+f": "pagedown" },
};

/** For each key, the keys that it stands for. With `{ n: "j", j: "down" }`, `n` has Down and then `j`. */
export type CompiledKeymap = KeyTable<string[]>;

const compiled = new WeakMap<Keymap, CompiledKeymap>();

/** Checks a keymap and makes it ready for routing. An object is read only the first time. */
export function compileKeymap(keymap: Keymap): CompiledKeymap {
  let known = compiled.get(keymap);
  if (known) return known;
  if (typeof keymap !== "object" || keymap === null || Array.isArray(keymap)) {
    throw new TypeError('A keymap is an object of keys. Write { j: "down" }, or keymaps.vim.');
  }
  const targets = new Map(Object.entries(keymap).map(([from, to]) => entry(from, to)));
  known = new KeyTable(Object.fromEntries([...targets.keys()].map((key) => [key, follow(targets, key)])));
  compiled.set(keymap, known);
  return known;
}

function entry(from: string, to: string): [string, string] {
  try {
    return [canonicalKey(from), canonicalKey(to)];
  } catch (error) {
    throw new Error(`In the keymap entry ${JSON.stringify(from)}: ${(error as Error).message}`);
  }
}

/** The keys that `start` leads to, the last first. */
function follow(targets: Map<string, string>, start: string): string[] {
  const chain = [start];
  for (let key = targets.get(start); key !== undefined; key = targets.get(key)) {
    if (chain.includes(key)) {
      throw new Error(
        `The keymap loops: "${[...chain, key].join('" → "')}". Write each entry so that it ends at a key which the ` +
          'keymap leaves alone, as in { j: "down" }.',
      );
    }
    chain.push(key);
  }
  return chain.slice(1).reverse();
}
