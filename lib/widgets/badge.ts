import type { Context, Response, WidgetOptions } from "../core/index.ts";
import { highlight, passive } from "./shared/parts.ts";

/** A short label on a patch of colour. Choose the colour with `fg`: `ui.badge("failed").fg("error")`. */
export function badge(this: Context, label: string, options?: WidgetOptions): Response<undefined> {
  const widget = passive(this, "status", label, options).class("badge").stretch(false);
  return highlight(widget, true)
    .row(() => this.text(` ${label} `).truncate())
    .respond(undefined);
}
