/** The selected rows. They are kept as indices into the app's rows, so that they stay selected when the grid sorts. */
import { type Context, clamp, derived, itemsOf, UNSORTED, type Widget } from "cellwire/kit";
import type { GridData } from "./data.ts";
import { between, eachOf, includes, merged, sameSpans, spansWhere, toggled } from "./spans.ts";
import type { Span } from "./types.ts";

/** What identifies the row at an index, where the app has said. It is `NaN` for a row that is not loaded. */
type KeyAt = ((index: number) => unknown) | undefined;

export class SelectedRows<Row> {
  spans: readonly Span[] = [];
  /** With a `rowKey`, the keys of the selected rows, by which they are found again. */
  private keys: Set<unknown> | undefined = undefined;
  /** The indices of selected rows that had no key, as they were not loaded. */
  private unloaded = new Set<number>();
  private keyAt: KeyAt = undefined;
  private data: GridData<Row> | undefined = undefined;

  /** Takes this pass's rows. Rows that cannot be followed are unselected once their indices may mean other rows. */
  update(ui: Context, widget: Widget, data: GridData<Row>, keyAt: KeyAt): void {
    if (!keyAt) this.keys = undefined;
    const { keys, unloaded } = this;
    const { count, array, presorted, sorting } = data;
    if (keyAt && keys && keys.size + unloaded.size > 0) {
      const find = () => ({
        length: count,
        spans: spansWhere(count, (index) => keys.has(keyAt(index)) || unloaded.has(index)),
      });
      const { spans } = derived(ui, widget, [array, count, keys, sorting.resorted], find).value;
      if (!sameSpans(spans, this.spans)) this.spans = spans;
    } else if (count < (this.data?.count ?? 0) || (presorted && sorting.resorted)) this.spans = [];
    this.data = data;
    this.keyAt = keyAt;
  }

  has(index: number): boolean {
    return includes(this.spans, index);
  }

  /** Selects these indices and no others. */
  set(spans: readonly Span[]): void {
    const { keyAt, data } = this;
    const limited = (index: number): number => clamp(Math.floor(index), 0, data?.count ?? 0);
    const set = merged(
      itemsOf(spans, "select").map((span) => ({ start: limited(span?.start), end: limited(span?.end) })),
    );
    if (!sameSpans(set, this.spans)) this.spans = set;
    this.keys = keyAt && new Set();
    this.unloaded = new Set();
    if (!keyAt) return;
    for (const index of eachOf(this.spans)) {
      const key = keyAt(index);
      if (Number.isNaN(key)) this.unloaded.add(index);
      else this.keys?.add(key);
    }
  }

  /** Selects the rows shown at some positions; or unselects them, if all are selected. */
  toggle(positions: Span): void {
    const { count, order } = this.data as GridData<Row>;
    const rowAt = (position: number): Span => between(order.indexAt(position), order.indexAt(position));
    const rows = order === UNSORTED ? [positions] : Array.from(eachOf([positions]), rowAt);
    this.set(toggled(this.spans, rows, count));
  }

  /** The positions at which the selected rows are shown. */
  positions(): readonly Span[] {
    const { count, order } = this.data as GridData<Row>;
    return order === UNSORTED ? this.spans : spansWhere(count, (position) => this.has(order.indexAt(position)));
  }
}
