import type { Body, Context, Response, WidgetOptions } from "../core/index.ts";
import { control, highlight, line, passive } from "./shared/parts.ts";

/** A heading that Enter, Space or a click opens and closes. The body runs only while it is open, which is `value`. */
export function collapsible(
  this: Context,
  label: string,
  expanded: boolean,
  body: Body,
  options: WidgetOptions = {},
): Response<boolean> {
  const section = passive(this, "group", label, options).role("group", "");
  let value = !!expanded;
  let focused = false;
  section.col(() => {
    const heading = control(this, "button", label, { ...options, id: undefined });
    const changed = heading.key("enter", "space", value ? "left" : "right") || heading.clicked;
    focused = heading.focused;
    if (changed) value = !value;
    if (heading.hovered) heading.fg("primary");
    highlight(heading.bold(), focused).row(() => line(this, `${value ? "▾" : "▸"} ${label}`, "label"));
    heading.respond(value, { changed, value: undefined, expanded: value });
    if (value) this.box().pad(0, 0, 0, 2).grow().class("content").defaults().col(body);
  });
  return Object.assign(section.respond(value, { changed: value !== !!expanded }), { focused });
}
