/** `npm start`: a live dashboard, beside the bytes that drew its last frame. */
import { run } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { captureTick, createTour } from "./tour/view.ts";

if (process.stdout.isTTY) run(createTour());
else {
  const screen = new TestBackend(100, 26).render(createTour());
  const { width, height } = screen.get({ id: "dashboard" }).region;
  const frame = captureTick(width, height, screen.app.capabilities.colorDepth, 1).diff;
  console.log(`${screen.text()}\n\nThe ${frame.raw.length} bytes of the dashboard's last frame:\n\n${frame.explain()}`);
}
