import { type Context, line, passive, type Response, symbols, type WidgetOptions } from "cellwire/kit";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const ASCII_FRAMES = "|/-\\";
const FRAME_MS = 80;

/** A sign that work is going on. It turns for as long as it is drawn, unless `motion` is off. */
export function spinner(ui: Context, label = "", options?: WidgetOptions): Response<undefined> {
  const widget = passive(ui, "progressbar", label, options).stretch(false).gap(1);
  if (ui.motion) ui.requestFrame(FRAME_MS - (ui.now % FRAME_MS));
  widget.row(() => {
    const frames = symbols(FRAMES) === FRAMES ? FRAMES : ASCII_FRAMES;
    line(
      ui,
      ui.motion ? frames[Math.floor(ui.now / FRAME_MS) % frames.length] : symbols("●"),
      "mark",
      "primary",
    ).shrink(0);
    if (label) line(ui, label, "label");
  });
  return widget.respond(undefined);
}
