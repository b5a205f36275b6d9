import { type Body, type Context, type Response, textWidth, type Widget, type WidgetOptions } from "../core/index.ts";
import { panel } from "./parts.ts";
import { textOf } from "./values.ts";

/** The response of something that stays open for as long as it is drawn. */
export type Dismissible<Value> = Response<Value> & {
  /** True in the one pass in which the user asked to close it. */
  readonly dismissed: boolean;
};

/** Options of `modal`. */
export interface ModalOptions extends WidgetOptions {
  /** Lets a click outside dismiss it, as Escape does. */
  lightDismiss?: boolean;
}

/** Draws a body in a titled panel over the screen, which holds the focus and all input. The caller responds. */
export function dialog(
  ui: Context,
  title: string,
  body: Body,
  options?: ModalOptions,
): { widget: Widget; dismissed: boolean } {
  const widget = ui.widget("dialog", title, { ...options, modal: true });
  const dismissed = widget.key("escape") || (widget.pressedOutside && !!options?.lightDismiss);
  const text = textOf(title);
  panel(widget).borderColor("primary").title(text).float({ backdrop: true });
  widget.pad(Number(ui.height > 12), ui.width > 30 ? 2 : 0).minW(textWidth(text) + 6);
  widget.scroll({ squeeze: true }).col(body);
  return { widget, dismissed };
}
