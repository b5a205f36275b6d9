import { type Context, type Response, textWidth, type WidgetOptions } from "../core/index.ts";
import { choose } from "./shared/choose.ts";
import { type Choice, highlight, line, track } from "./shared/parts.ts";

/** A row of tabs, of which ← and → or a click pick one. `value` is its index; draw its page below. */
export function tabs(
  this: Context,
  label: string,
  items: readonly Choice[],
  index: number,
  options?: WidgetOptions,
): Response<number> {
  const widget = this.widget("tablist", label, options);
  const { viewport } = widget.scroll({ horizontal: true, scrollbar: false }).shrink(0);
  const shown = widget.state("shown", "");
  let choice = { value: -1, changed: false };
  let left = 0;
  widget.row(() => {
    choice = choose(this, widget, "tab", items, index, (tab, text, selected) => {
      const width = textWidth(text) + 2;
      if (selected) {
        tab.fg("primary").bold();
        // Only when something has changed, so that the wheel can scroll to the other tabs.
        const place = `${left} ${viewport.width}`;
        if (shown.value !== place) {
          viewport.scrollTo(0, Math.min(left, Math.max(viewport.left, left + width - viewport.width)));
        }
        shown.value = place;
      } else if (!tab.hovered) tab.fg("muted");
      tab.defaults().col(() => {
        highlight(line(this, ` ${text} `, "label"), selected && widget.focused);
        track(this, this.box(), 0, Number(selected));
      });
      left += width;
    });
    this.box()
      .grow()
      .col(() => track(this, this.box().margin(1, 0, 0), 0, 0));
  });
  return widget.respond(choice.value, { changed: choice.changed });
}
