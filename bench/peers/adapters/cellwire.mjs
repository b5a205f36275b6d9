// cellwire, from the built package: the whole view runs for every frame.
import { run } from "cellwire";
import { views } from "../built/views.mjs";
import { drive, name, type, workload } from "../child.mjs";

const view = views[name] ?? (await import("../built/markdown-view.mjs")).views[name];
// A key draws its own frame, as long as the frame rate has no cap.
const options = workload.key ? { maxFps: Infinity } : {};
let app;
let current;
await drive((state, key) => {
  current = state;
  if (key) type(key);
  else if (app) app.renderNow();
  else app = run((ui) => view(ui, current), options);
});
