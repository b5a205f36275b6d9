import { type Context, given, line, passive, type Response, type WidgetOptions } from "cellwire/kit";

/** Options of `keyHelp`. */
export interface KeyHelpOptions extends WidgetOptions {
  /** Gives each key a row of its own, as for a help page. */
  vertical?: boolean;
}

type Pair = readonly [key: string, action: string];

/**
 * Keys and what they do, on one line: `ui.keyHelp({ tab: "next", q: "quit" })`. Pairs in an array do as well. With no
 * `keys` it shows those of `ui.commands`.
 */
export function keyHelp(
  ui: Context,
  keys?: Readonly<Record<string, string>> | readonly Pair[],
  options: KeyHelpOptions = {},
): Response<undefined> {
  options = given(options);
  const widget = passive(ui, "note", "Keys", options);
  const pairs: readonly Pair[] = !keys ? commandKeys(ui, options) : Array.isArray(keys) ? keys : Object.entries(keys);
  if (!pairs.every(Array.isArray)) throw new TypeError('keyHelp() takes keys with their actions. Write { q: "quit" }.');
  const draw = (): void =>
    pairs.forEach(([key, action], index) => {
      line(ui, index && !options.vertical ? `  ${key}` : key, "key", "primary")
        .bold()
        .defaults();
      line(ui, ` ${action}`, "action", "muted");
    });
  if (options.vertical) widget.gap(0, 1).grid(["auto", "1fr"], draw);
  else widget.col(() => ui.paragraph(draw).truncate());
  return widget.respond(undefined, { value: Object.fromEntries(pairs) });
}

/** A line has room for a command's first key, and a page for all of them. */
function commandKeys(ui: Context, { vertical }: KeyHelpOptions): Pair[] {
  return ui.commands
    .filter(({ keys }) => keys.length > 0)
    .map(({ name, keys }) => [vertical ? keys.join(", ") : keys[0], name]);
}
