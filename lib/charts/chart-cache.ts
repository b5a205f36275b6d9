import type { Context } from "../api.ts";
import type { ChartOptions } from "./chart.ts";
import { Samples } from "./samples.ts";

/** What one chart keeps between frames. Every use checks it against the data, so two charts may safely swap caches. */
class ChartCache {
  private readonly lists: Samples[] = [];
  private keys: readonly unknown[] = [];
  private result: unknown;

  /** The chart's copies of `count` lists of numbers. */
  samples(count: number): Samples[] {
    const { lists } = this;
    while (lists.length < count) lists.push(new Samples());
    lists.length = count;
    return lists;
  }

  /** As `ui.memo`, but for use while painting, when the size is known. */
  memo<Value>(keys: readonly unknown[], compute: () => Value): Value {
    if (keys.length !== this.keys.length || keys.some((key, index) => !Object.is(key, this.keys[index]))) {
      this.result = compute();
      this.keys = keys;
    }
    return this.result as Value;
  }
}

/** The cache of the chart of this kind and label. */
export function cacheOf(ui: Context, kind: string, { label = "" }: ChartOptions): ChartCache {
  return ui.memo(`${kind} ${label}`, [], () => new ChartCache());
}
