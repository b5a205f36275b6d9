import { type Context, highlight, passive, type Response, type WidgetOptions } from "cellwire/kit";

/** A short label on a patch of colour. Choose the colour with `fg`: `ui.badge("failed").fg("error")`. */
export function badge(ui: Context, label: string, options?: WidgetOptions): Response<undefined> {
  const widget = passive(ui, "status", label, options).class("badge").stretch(false);
  return highlight(widget, true)
    .row(() => ui.text(` ${label} `).truncate())
    .respond(undefined);
}
