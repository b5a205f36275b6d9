/** Values that a view keeps from one frame to the next. */
import type { Storage } from "./store.ts";

/** A value that lasts for as long as it is drawn. Assign to `value` to change it. */
export interface State<Value> {
  value: Value;
}

/** What a slot holds for `state`. */
export function stateIn<Value>(slot: Storage, initial: Value | (() => Value), changed: () => void): State<Value> {
  slot.data ??= new Held(typeof initial === "function" ? (initial as () => Value)() : initial, slot, changed);
  return slot.data as State<Value>;
}

/** Tells the app of a change, so that one made from a callback is drawn. */
class Held<Value> implements State<Value> {
  private held: Value;
  private readonly slot: Storage;
  private readonly changed: () => void;

  constructor(value: Value, slot: Storage, changed: () => void) {
    this.held = value;
    this.slot = slot;
    this.changed = changed;
  }

  get value(): Value {
    return this.held;
  }

  set value(value: Value) {
    if (Object.is(value, this.held)) return;
    this.held = value;
    this.slot.expire();
    this.changed();
  }
}

/** What a slot holds for `memo`. */
export function memoIn<Value>(slot: Storage, deps: readonly unknown[], compute: () => Value): Value {
  let memo = slot.data as { deps: readonly unknown[]; value: Value } | undefined;
  if (!memo || !sameItems(memo.deps, deps)) slot.data = memo = { deps: [...deps], value: compute() };
  return memo.value;
}

/** Whether two lists hold the same values, by `Object.is`. */
export function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!Object.is(a[index], b[index])) return false;
  return true;
}
