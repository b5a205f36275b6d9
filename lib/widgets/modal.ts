import { type Body, type Context, type Response, textWidth, type WidgetOptions } from "../core/index.ts";
import { panel } from "./shared/parts.ts";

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

/** A dialog over the screen. It holds the focus and all input while it is drawn; Escape sets `dismissed`. */
export function modal(this: Context, title: string, body: Body, options: ModalOptions = {}): Dismissible<undefined> {
  const widget = this.widget("dialog", title, { ...options, modal: true });
  const dismissed = widget.key("escape") || (widget.pressedOutside && !!options.lightDismiss);
  panel(widget).borderColor("primary").title(title).float({ backdrop: true });
  widget.pad(Number(this.height > 12), this.width > 30 ? 2 : 0).minW(textWidth(title) + 6);
  widget.scroll({ squeeze: true }).col(body);
  return Object.assign(widget.respond(undefined), { dismissed });
}
