// cellwire, with `ui.cached` around what stands still.
import { run } from "cellwire";
import { cachedViews } from "../built/views.mjs";
import { drive, name } from "../child.mjs";

let app;
let current;
await drive((state) => {
  current = state;
  if (app) app.renderNow();
  else app = run((ui) => cachedViews[name](ui, current));
});
