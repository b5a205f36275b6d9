import {
  type Context,
  caption,
  clamp,
  control,
  given,
  highlight,
  type LabelledOptions,
  line,
  part,
  type Response,
  textWidth,
  track,
} from "cellwire/kit";

/** Options of `slider`. */
export interface SliderOptions extends LabelledOptions {
  /** The value at the left end; 0 if left out. */
  min?: number;
  /** The value at the right end; 100 if left out. */
  max?: number;
  /** What an arrow adds, and what a drag rounds to. If left out, 1; or a hundredth of a range of 1 or less. */
  step?: number;
  /** How the value is written. */
  format?(value: number): string;
}

/** A number in a range, moved by the arrows, Page Up and Down, Home, End, a click or a drag. */
export function slider(ui: Context, label: string, value: number, options: SliderOptions = {}): Response<number> {
  options = given(options, "format");
  const { min = 0, max = 100, step = max - min > 1 ? 1 : (max - min) / 100 || 1 } = options;
  if (!(step > 0 && max >= min && max - min + step < Infinity)) {
    throw new RangeError("A slider needs min ≤ max and step > 0. Write { min: 0, max: 100, step: 1 }.");
  }
  // Sums of decimal steps leave dust in the last digits.
  const tidy = (number: number): number => +(Math.abs(number) < 1e5 ? number.toFixed(10) : number.toPrecision(15));
  const { format = (number) => String(tidy(number)) } = options;
  const widget = control(ui, "slider", label, { ...options, scope: true });
  const start = clamp(value, min, max);
  let next = start;
  const move = (to: number): void => {
    next = to >= max ? max : clamp(tidy(min + Math.round((to - min) / step) * step), min, max);
  };
  const page = Math.max(step, (max - min) / 10);
  if (widget.key("left", "down")) move(min + Math.ceil(tidy((start - min) / step) - 1) * step);
  if (widget.key("right", "up")) move(min + Math.floor(tidy((start - min) / step) + 1) * step);
  if (widget.key("pagedown")) move(start - page);
  if (widget.key("pageup")) move(start + page);
  if (widget.key("home")) move(min);
  if (widget.key("end")) move(max);
  widget.row(() => {
    caption(ui, widget, label, options);
    const bar = part(ui, "", "track").w(21).grow().shrink().minW(3).fg("primary").defaults();
    const { pointer, rect } = bar;
    if (pointer?.button === "left" && (bar.clicked || pointer.action === "drag")) {
      move(min + ((max - min) * pointer.x) / Math.max(1, rect.width - 1));
    }
    track(ui, bar, 0, (next - min) / (max - min) || 0, "●");
    // Room for the longest value, or the track would move under a drag.
    const room = Math.max(...[min, max, min + step, max - step].map((one) => textWidth(format(tidy(one)))));
    highlight(line(ui, format(next), "value").minW(room).shrink(0).align("end"), widget.focused);
  });
  return widget.facts({ valueText: format(next) }).respond(next, { changed: next !== start });
}
