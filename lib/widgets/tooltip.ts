import { type Context, type Element, given, panel, passive, type Side } from "cellwire/kit";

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
export function tooltip(ui: Context, target: Element, text: string, options: TooltipOptions = {}): void {
  options = given(options);
  const { hovered, focusWithin } = target;
  const { side, delay = 400 } = options;
  const focusedAt = focusWithin ? ui.state(`focused ${text}`, ui.now) : { value: -Infinity };
  // A focus that the mouse gave should not keep the tip up once the mouse has left.
  if (hovered) focusedAt.value = -Infinity;
  const age = ui.now - delay - (hovered ? ui.state(`hovered ${text}`, ui.now) : focusedAt).value;
  if (age < 0) ui.requestFrame(-age);
  else if (hovered || age < SHOWN_ON_FOCUS_MS) {
    if (!hovered) ui.requestFrame(SHOWN_ON_FOCUS_MS - age);
    const tip = panel(passive(ui, "tooltip", text))
      .pad(0, 1)
      .maxW(48)
      .defaults();
    tip.float({ anchor: target, side }).col(() => ui.text(text));
  }
}
