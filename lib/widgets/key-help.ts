import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { line, passive } from "./shared/parts.ts";

/** Options of `keyHelp`. */
export interface KeyHelpOptions extends WidgetOptions {
  /** Gives each key a row of its own, as for a help page. */
  vertical?: boolean;
}

/** Keys and what they do, on one line: `ui.keyHelp({ tab: "next", q: "quit" })`. Pairs in an array do as well. */
export function keyHelp(
  this: Context,
  keys: Readonly<Record<string, string>> | readonly (readonly [key: string, action: string])[],
  options: KeyHelpOptions = {},
): Response<undefined> {
  const widget = passive(this, "note", "Keys", options);
  const pairs: (readonly [string, string])[] = Array.isArray(keys) ? keys : Object.entries(keys);
  const draw = (): void =>
    pairs.forEach(([key, action], index) => {
      line(this, index && !options.vertical ? `  ${key}` : key, "key", "primary")
        .bold()
        .defaults();
      line(this, ` ${action}`, "action", "muted");
    });
  if (options.vertical) widget.gap(0, 1).grid(["auto", "1fr"], draw);
  else widget.col(() => this.paragraph(draw).truncate());
  return widget.respond(undefined, { value: Object.fromEntries(pairs) });
}
