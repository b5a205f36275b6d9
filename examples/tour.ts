/** `npm start`: a live dashboard, beside the bytes that drew its last frame. */
import { ColorDepth, run } from "cellwire";
import { captureTick, createTour } from "./tour/view.ts";

const app = run(createTour());
if (!app.capabilities.terminal) {
  // Stopping prints the frame as text. Then come the bytes that a terminal would have got.
  const { width, height } = app.tree().children.find(({ id }) => id === "dashboard")?.region ?? app.buffer;
  app.stop();
  await app.done;
  // A reader such as head may have gone by now.
  process.stdout.on("error", () => process.exit());
  const { diff } = captureTick(width, height, ColorDepth.TrueColor, 1);
  console.log(`\nThe ${diff.raw.length} bytes of the dashboard's last frame, in truecolor:\n\n${diff.explain()}`);
}
