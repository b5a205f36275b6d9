/** An object whose properties are key names, such as `{ G: "end", "g g": "start" }`, made ready for looking up. */
import { canonicalKey, continues } from "./keys.ts";

/** Values by key, spelled as `canonicalKey` spells them. */
export class KeyTable<Value> {
  readonly values: ReadonlyMap<string, Value>;
  private readonly sequences: string[];

  constructor(table: Readonly<Record<string, Value>>) {
    this.values = new Map(Object.entries(table).map(([name, value]) => [canonicalKey(name), value]));
    this.sequences = [...this.values.keys()].filter((name) => name.includes(" "));
  }

  /** The table's sequences that begin with these keys and have more. */
  continuing(keys: string): string[] {
    return this.sequences.filter((sequence) => continues(sequence, keys));
  }
}

const tables = new WeakMap<object, KeyTable<unknown>>();

/** The table for an object, which is read only the first time. */
export function keyTable<Value>(table: Readonly<Record<string, Value>>): KeyTable<Value> {
  let known = tables.get(table);
  if (!known) {
    known = new KeyTable(table);
    tables.set(table, known);
  }
  return known as KeyTable<Value>;
}
