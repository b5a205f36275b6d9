/** A widget of your own: a point on a pad, which the arrows or a drag move. */
import { type Context, type Response, run, type WidgetOptions } from "cellwire";

type Point = { x: number; y: number };
const [WIDTH, HEIGHT] = [21, 7];
const within = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));

export function pad(ui: Context, label: string, point: Point, options?: WidgetOptions): Response<Point> {
  const widget = ui.widget("slider", label, options);
  const { pointer } = widget;
  const from = pointer && (widget.clicked || pointer.action === "drag") ? pointer : point;
  const x = within(from.x + Number(widget.key("right")) - Number(widget.key("left")), WIDTH);
  const y = within(from.y + Number(widget.key("down")) - Number(widget.key("up")), HEIGHT);
  widget.w(WIDTH + 2).h(HEIGHT + 2);
  widget.border(widget.focused ? "thick" : "rounded").title(label);
  widget.draw((canvas) => canvas.set(x, y, "●", "primary"));
  return widget.respond({ x, y }, { changed: x !== point.x || y !== point.y });
}

let light = { x: 10, y: 3 };
export default function view(ui: Context): void {
  if (ui.key("q")) ui.quit();
  ui.text(`The light is at ${light.x}, ${light.y}`);
  light = pad(ui, "Light", light).value;
  if (ui.button("Centre").clicked) light = { x: 10, y: 3 };
}

if (/custom-widget\.ts$/.test(process.argv[1] ?? "")) run(view);
