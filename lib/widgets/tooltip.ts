import type { Context, Element, Side } from "../core/index.ts";
import { panel, passive } from "./shared/parts.ts";

/** Options of `tooltip`. */
export interface TooltipOptions {
  /** The side of the target that it is on, if there is room; `"bottom"` if left out. */
  side?: Side;
  /** Milliseconds before it shows; 400 if left out. */
  delay?: number;
}

/** The focus may rest somewhere for long, and the tip covers what is beside it. */
const SHOWN_ON_FOCUS_MS = 4000;

/** A note beside a widget, or a box with an `id`: while the mouse rests on it, and for a moment when it gets the focus. */
export function tooltip(this: Context, target: Element, text: string, options: TooltipOptions = {}): void {
  const { hovered, focusWithin } = target;
  const { side, delay = 400 } = options;
  const focusedAt = focusWithin ? this.state(`focused ${text}`, this.now) : { value: -Infinity };
  // A focus that the mouse gave should not keep the tip up once the mouse has left.
  if (hovered) focusedAt.value = -Infinity;
  const age = this.now - delay - (hovered ? this.state(`hovered ${text}`, this.now) : focusedAt).value;
  if (age < 0) this.requestFrame(-age);
  else if (hovered || age < SHOWN_ON_FOCUS_MS) {
    if (!hovered) this.requestFrame(SHOWN_ON_FOCUS_MS - age);
    const tip = panel(passive(this, "tooltip", text))
      .pad(0, 1)
      .maxW(48)
      .defaults();
    tip.float({ anchor: target, side }).col(() => this.text(text));
  }
}
