import {
  type Context,
  checkCallback,
  clamp,
  cursorKeys,
  type Element,
  findRow,
  given,
  itemsOf,
  type KeyedOptions,
  ListWindow,
  passive,
  type Response,
  sum,
  type Widget,
  type WidgetOptions,
} from "cellwire/kit";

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
  ui: Context,
  label: string,
  items: readonly Item[],
  render: (item: Item, index: number) => void,
  options: VirtualListOptions<Item> = {},
): Response<number> {
  options = given(options, "rowKey");
  checkCallback(render, "render");
  items = itemsOf(items, "virtualList");
  const { follow = false, rowKey, scrollTo } = options;
  const count = items.length;
  const widget = ui.widget("list", label, { ...options, scope: true, pointer: false });
  // `rows` and `top` are the scrollbar's, which has only an estimate to go by.
  const kept = widget.state("window", () => ({
    view: new ListWindow(),
    rows: ui.height,
    top: 0,
    key: undefined as unknown,
    scrollTo: undefined as unknown,
  })).value;
  const { view } = kept;
  const { overflows, index: before } = view;
  widget.configure({ tabStop: options.tabStop ?? overflows, wheel: overflows });
  const { viewport } = widget.scroll({ rows: kept.rows });
  const { height, top } = viewport;

  const moved = rowKey && kept.key !== undefined ? findRow(items, before, kept.key, rowKey) - before : 0;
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
  const lines = (overflows && cursorKeys(widget, 0, Math.max(1, height - 1), Infinity)) || turned * LINES_PER_TICK;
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
        const row = passive(ui, "listitem", String(rowKey?.(items[index]) ?? index), { scope: true });
        rows.set(index, row.minH(1).shrink(0));
        heights.push(row.measure().height);
      }
    });
  };
  widget.col(() => {
    const [above, below] = [ui.box(), ui.box()];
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
    kept.rows = whole ? estimate : clamp(estimate, Math.max(height, ui.height) + 2, 1 << 27);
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
