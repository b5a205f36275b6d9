import type { Context, Response, WidgetOptions } from "../core/index.ts";

/** A label that Enter, Space or a click presses. `clicked` is true in that pass. */
export function button(this: Context, label: string, options?: WidgetOptions): Response<undefined> {
  const widget = this.widget("button", label, options);
  const clicked = widget.key("enter", "space");
  widget.row(() => this.text(`[ ${label} ]`).truncate().inverse(widget.focused));
  return widget.respond(undefined, { clicked });
}
