import { type Context, faint, given, passive, type Response, rule, type WidgetOptions } from "cellwire/kit";

/** Options of `divider`. */
export interface DividerOptions extends WidgetOptions {
  /** Runs from top to bottom, between the children of a row. It then shows no label. */
  vertical?: boolean;
}

/** A line between two things, with a label if one is given. */
export function divider(ui: Context, label = "", options: DividerOptions = {}): Response<undefined> {
  options = given(options);
  const widget = passive(ui, "separator", label, options).fg(faint(ui));
  return rule(widget, !!options.vertical, false, label).respond(undefined);
}
