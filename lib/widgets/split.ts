import { type Body, type Context, clamp, given, passive, type Response, type WidgetOptions } from "cellwire/kit";

/** Options of `split`. */
export interface SplitOptions extends WidgetOptions {
  /** Puts the first pane above the second, rather than beside it. */
  stacked?: boolean;
  /** The fewest cells that the user can leave either pane; 3 if left out. */
  min?: number;
}

/** Two panes and a line between them, which a drag or the arrows move. `value` is the first's share, from 0 to 1. */
export function split(
  ui: Context,
  label: string,
  share: number,
  first: Body,
  second: Body,
  options: SplitOptions = {},
): Response<number> {
  options = given(options);
  const { stacked = false, min = 3 } = options;
  const outer = passive(ui, "group", label, options).role("group", "").grow().joinBorders();
  const start = clamp(share, 0, 1);
  let value = start;
  let focused = false;
  outer[stacked ? "col" : "row"](() => {
    const before = passive(ui, "", `${label} 1`);
    const handle = ui.widget("separator", label, { ...options, id: undefined });
    const after = passive(ui, "", `${label} 2`);
    const side = stacked ? "height" : "width";
    const size = before.rect[side];
    const total = size + after.rect[side];
    const move = (cells: number): void => {
      const least = Math.min(min, total >> 1);
      const to = clamp(size + cells, least, total - least);
      if (total > 0 && cells) value = to / total;
    };
    const { pointer } = handle;
    if (pointer?.action === "drag") move(pointer[stacked ? "y" : "x"]);
    if (handle.key(stacked ? "up" : "left")) move(-1);
    if (handle.key(stacked ? "down" : "right")) move(1);
    if (handle.key("home")) move(-total);
    if (handle.key("end")) move(total);
    focused = handle.focused;
    // The line is a border, so that it lies on the second pane's own. The first pane keeps its border for its scrollbar.
    handle[stacked ? "h" : "w"](1).border(focused ? "thick" : "single", { sides: stacked ? "bottom" : "right" });
    if (handle.hovered) handle.borderColor("primary");
    handle.respond(value);
    // A pane with no share would otherwise take the size of its content.
    before
      .joinBorders(false)
      .grow(value || 1e-9)
      .col(first);
    after
      .joinBorders(false)
      .grow(1 - value || 1e-9)
      .col(second);
  });
  return outer.respond(value, { changed: value !== start, value: undefined }, { focused });
}
