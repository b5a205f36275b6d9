import type { Context, Widget } from "../core/index.ts";

/** Up to this many rows are looked over in every pass. */
const FEW = 1000;
/** More are looked over after a wait of this many rows to the millisecond, which keeps it a small share of the time. */
const ROWS_PER_MS = 1000;

/** Something worked out from all of the app's rows, such as their sorted order. */
export interface Derived<Value> {
  value: Value;
  /** Has it worked out again before the frame is drawn. */
  invalidate(): void;
}

/**
 * Keeps what `compute` makes of the app's rows, which may be changed in place at any time and without notice. It is
 * computed again when `deps` change, when the caller finds that a row in view is not what it was, and otherwise soon
 * after any frame. So a key costs only the rows in view, and an idle app nothing.
 */
export function derived<Value extends { readonly length: number }>(
  ui: Context,
  widget: Widget,
  deps: readonly unknown[],
  compute: (last: Value | undefined) => Value,
): Derived<Value> {
  const kept = widget.state("derived", () => ({ value: undefined as Value | undefined, deps, due: 0 })).value;
  const size = kept.value?.length ?? 0;
  if (!kept.value || size <= FEW || ui.now >= kept.due || deps.some((dep, at) => dep !== kept.deps[at])) {
    kept.value = compute(kept.value);
    kept.deps = deps;
    kept.due = Infinity;
  } else {
    kept.due = Math.min(kept.due, ui.now + Math.ceil(size / ROWS_PER_MS));
    ui.requestFrame(kept.due - ui.now);
  }
  return {
    value: kept.value,
    invalidate() {
      kept.due = 0;
      widget.rerun();
    },
  };
}
