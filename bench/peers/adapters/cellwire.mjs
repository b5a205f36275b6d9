// cellwire, from the built package: the whole view runs for every frame.
import { run } from "cellwire";
import { views } from "../built/views.mjs";
import { drive, name } from "../child.mjs";

const view = views[name];
let app;
let current;
await drive((state) => {
  current = state;
  if (app) app.renderNow();
  else app = run((ui) => view(ui, current));
});
