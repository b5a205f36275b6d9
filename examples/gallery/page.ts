import type { Body, Context, Element, Toast } from "cellwire";

/** One tab of the gallery. */
export interface Page {
  title: string;
  /** Its keys, for the footer. */
  keys: Record<string, string>;
  draw: Body;
}

/** Shows a toast. */
export type Notify = (toast: Toast) => void;

/** A titled box, whose border lights up while the focus is inside. */
export function card(ui: Context, title: string): Element {
  return ui.box().id(title).border("rounded").title(title).pad(0, 1);
}

/** Whether the screen is too small for cards side by side. */
export const isSmall = (ui: Context): boolean => ui.width < 76 || ui.height < 22;

/** Cards side by side, or on a small screen one above the other, scrolling. */
export function cards(ui: Context, body: Body): void {
  const box = ui.box().grow();
  if (isSmall(ui)) box.scroll().col(body);
  else box.row(body);
}
