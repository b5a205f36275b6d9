import type { Context, Widget } from "../core/index.ts";
import { part } from "./parts.ts";
import { type Choice, clampIndex, fullChoice } from "./values.ts";

/** One of a few choices that all show, as of tabs or radio buttons. The keys go round; `draw` fills in each. */
export function chooseOne(
  ui: Context,
  widget: Widget,
  role: string,
  items: readonly Choice[],
  index: number,
  draw: (item: Widget, label: string, selected: boolean) => void,
): { value: number; changed: boolean } {
  const count = items.length;
  const start = clampIndex(index, count);
  let value = start;
  const seek = (from: number, step: number): void => {
    for (let tries = count - 1; tries >= 0; tries--) {
      const at = (from + step * tries + 2 * count) % count;
      if (!fullChoice(items[at]).disabled) value = at;
    }
  };
  if (widget.key("left") || (role !== "tab" && widget.key("up"))) seek(start - 1, -1);
  if (widget.key("right") || (role !== "tab" && widget.key("down"))) seek(start + 1, 1);
  if (widget.key("home")) seek(0, 1);
  if (widget.key("end")) seek(-1, -1);
  items.forEach((choice, at) => {
    const { label, disabled } = fullChoice(choice);
    const item = part(ui, role, label, { disabled }).role(role, label, { selected: at === start });
    if (item.clicked) value = at;
    draw(item, label, at === start);
  });
  return { value, changed: value !== start };
}
