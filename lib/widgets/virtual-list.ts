import type { Context, Element, Response, Widget, WidgetOptions } from "../core/index.ts";
import { clamp, passive } from "./shared/parts.ts";
import { type KeyedOptions, locate, travel } from "./shared/rows.ts";
import { sum, Window } from "./shared/window.ts";

/** Options of `virtualList`. */
export interface VirtualListOptions<Item> extends WidgetOptions, KeyedOptions<Item> {
  /** Starts at the end, and keeps it in view as items come or grow, unless the user has scrolled away. */
  follow?: boolean;
  /** The index of an item to put at the top, whenever this differs from the last pass's. */
  scrollTo?: number;
}

const LINES_PER_TICK = 3;

/** Items of any height, of which `render` draws only those in view. `value` is the index of the first that shows. */
export function virtualList<Item>(
  this: Context,
  label: string,
  items: readonly Item[],
  render: (item: Item, index: number) => void,
  options: VirtualListOptions<Item> = {},
): Response<number> {
  const { follow = false, rowKey, scrollTo } = options;
  const count = items.length;
  // `rows` and `top` are the scrollbar's, which has only an estimate to go by.
  const kept = this.state(`virtualList ${options.id ?? label}`, () => ({
    view: new Window(),
    rows: this.height,
    top: 0,
    key: undefined as unknown,
    scrollTo: undefined as unknown,
  })).value;
  const { view } = kept;
  const { overflows, index: before } = view;
  const widget = this.widget("list", label, {
    tabStop: overflows,
    ...options,
    scope: true,
    pointer: false,
    wheel: overflows,
  });
  const { viewport } = widget.scroll({ rows: kept.rows });
  const { height, top } = viewport;

  const moved = rowKey && kept.key !== undefined ? locate(items, before, kept.key, rowKey) - before : 0;
  view.index += moved;
  view.from = Math.max(0, view.from + moved);
  view.to += moved;
  if (follow !== view.follow) view.pinned = view.follow = follow;
  if (scrollTo !== kept.scrollTo && scrollTo !== undefined) view.jump(scrollTo, count);
  kept.scrollTo = scrollTo;
  const range = Math.max(0, kept.rows - height);
  if (top !== Math.min(kept.top, range)) view.jump((count * top) / range, count);
  kept.top = top;
  const { action, count: ticks = 0 } = widget.pointer ?? {};
  const turned = action === "scroll_up" ? -ticks : action === "scroll_down" ? ticks : 0;
  const lines = (overflows && travel(widget, 0, Math.max(1, height - 1), Infinity)) || turned * LINES_PER_TICK;
  if (Number.isFinite(lines)) view.offset += lines;
  else view.jump(lines, count);
  if (lines < 0) view.pinned = false;
  if (view.index >= count || (view.pinned && count - view.to > height)) view.jump(count, count);
  view.to = view.pinned ? count : clamp(view.to, view.index + 1, count);

  const rows = new Map<number, Widget>();
  const heights: number[] = [];
  const add = (box: Element, from: number, to: number): void => {
    box.shrink(0).col(() => {
      for (let index = from; index < to; index++) {
        const row = passive(this, "listitem", String(rowKey?.(items[index]) ?? index), { scope: true });
        rows.set(index, row.minH(1).shrink(0));
        heights.push(row.measure().height);
      }
    });
  };
  widget.col(() => {
    const [above, below] = [this.box(), this.box()];
    const { from, to } = view;
    add(below, from, to);
    // A new item has no height until it is laid out, and then the view runs again.
    if (heights.includes(0)) return;
    if (!view.fit(heights, count, height)) {
      add(above, view.from, from);
      add(below, to, view.to);
      return;
    }
    below.margin(-view.offset, 0, 0);
    const shown = heights.slice(view.from - from, view.to - from);
    const whole = shown.length === count;
    const estimate = Math.round((count * sum(shown)) / shown.length) || 0;
    kept.rows = whole ? estimate : clamp(estimate, Math.max(height, this.height) + 2, 1 << 27);
    const end = Math.max(0, kept.rows - height);
    const position = (view.index + view.offset / shown[0]) / count;
    kept.top = view.ended ? end : clamp(Math.ceil(position * end), 0, end - 1);
    widget.scroll({ rows: kept.rows }).viewport.scrollTo(kept.top);
    // Reading the height again has it checked against the next layout.
    if (viewport.height !== height || view.overflows !== overflows || view.index !== before) widget.rerun();
  });
  for (const [index, row] of [...rows].sort(([a], [b]) => a - b)) {
    if (index < view.from || index >= view.to) row.hidden();
    else row.col(() => render(items[index], index));
  }
  kept.key = count > 0 ? rowKey?.(items[view.index]) : undefined;
  return widget.respond(count > 0 ? view.index : -1, { changed: false });
}
