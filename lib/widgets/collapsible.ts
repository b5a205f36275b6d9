import {
  type Body,
  type Context,
  control,
  given,
  highlight,
  line,
  passive,
  type Response,
  symbols,
  type WidgetOptions,
} from "cellwire/kit";

/** A heading that Enter, Space or a click opens and closes. The body runs only while it is open, which is `value`. */
export function collapsible(
  ui: Context,
  label: string,
  expanded: boolean,
  body: Body,
  options: WidgetOptions = {},
): Response<boolean> {
  options = given(options);
  const section = passive(ui, "group", label, options).role("group", "");
  let value = !!expanded;
  let focused = false;
  section.col(() => {
    const heading = control(ui, "button", label, { ...options, id: undefined });
    const changed = heading.key("enter", "space", value ? "left" : "right") || heading.clicked;
    focused = heading.focused;
    if (changed) value = !value;
    if (heading.hovered) heading.fg("primary");
    highlight(heading.bold(), focused).row(() => line(ui, [symbols(value ? "▾ " : "▸ "), label], "label"));
    heading.respond(value, { changed, value: undefined, expanded: value });
    if (value) ui.box().pad(0, 0, 0, 2).grow().class("content").defaults().col(body);
  });
  return section.respond(value, { changed: value !== !!expanded }, { focused });
}
