import { type Body, type Context, type Dismissible, dialog, type ModalOptions } from "cellwire/kit";

/** A dialog over the screen. It holds the focus and all input while it is drawn; Escape sets `dismissed`. */
export function modal(ui: Context, title: string, body: Body, options?: ModalOptions): Dismissible<undefined> {
  const { widget, dismissed } = dialog(ui, title, body, options);
  return widget.respond(undefined, {}, { dismissed });
}
