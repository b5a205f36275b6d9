import {
  type Choice,
  type Context,
  chooseOne,
  highlight,
  itemsOf,
  line,
  type Response,
  textWidth,
  track,
  type WidgetOptions,
} from "cellwire/kit";

/** A row of tabs, of which ← and → or a click pick one. `value` is its index; draw its page below. */
export function tabs(
  ui: Context,
  label: string,
  items: readonly Choice[],
  index: number,
  options?: WidgetOptions,
): Response<number> {
  items = itemsOf(items, "tabs");
  const widget = ui.widget("tablist", label, options);
  const { viewport } = widget.scroll({ horizontal: true, scrollbar: false }).shrink(0);
  const shown = widget.state("shown", "");
  let choice = { value: -1, changed: false };
  let left = 0;
  widget.row(() => {
    choice = chooseOne(ui, widget, "tab", items, index, (tab, text, selected) => {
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
        highlight(line(ui, ` ${text} `, "label"), selected && widget.focused);
        track(ui, ui.box(), 0, Number(selected));
      });
      left += width;
    });
    ui.box()
      .grow()
      .col(() => track(ui, ui.box().margin(1, 0, 0), 0, 0));
  });
  return widget.respond(choice.value, { changed: choice.changed });
}
