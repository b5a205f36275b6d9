import type { Context, Element, Response, WidgetOptions } from "../core/index.ts";
import { faint, passive } from "./shared/parts.ts";

/** Options of `divider`. */
export interface DividerOptions extends WidgetOptions {
  /** Runs from top to bottom, between the children of a row. It then shows no label. */
  vertical?: boolean;
}

/** Makes an element a line across its parent. */
export function rule<Kind extends Element>(element: Kind, vertical: boolean, heavy: boolean, label?: string): Kind {
  return element[vertical ? "w" : "h"](1).draw((canvas) => {
    if (vertical) for (let y = 0; y < canvas.height; y++) canvas.text(0, y, heavy ? "┃" : "│");
    else canvas.text(0, 0, (heavy ? "━" : "─").repeat(canvas.width));
    if (label && !vertical) canvas.text(2, 0, ` ${label} `, "muted");
  });
}

/** A line between two things, with a label if one is given. */
export function divider(this: Context, label = "", options: DividerOptions = {}): Response<undefined> {
  const widget = passive(this, "separator", label, options).fg(faint(this));
  return rule(widget, !!options.vertical, false, label).respond(undefined);
}
