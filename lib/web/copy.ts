import type { App } from "../app/driver-kit.ts";
import { hasStopped, internalsOf } from "../app/internals.ts";

/** What Ctrl+C does first in a page: has the app copy what is selected. Returns false if that is nothing. */
export function copySelection(app: App): boolean {
  const { focusTakes, hasSelection, send, hasQueuedEvents, flush } = internalsOf(app);
  // The keys that select may still be waiting for their passes.
  while (hasQueuedEvents() && !hasStopped(app)) flush();
  // A widget with a selection takes both keys. Ctrl+Insert leaves the selection in place, as a browser does.
  const selects = focusTakes("ctrl+c") && focusTakes("ctrl+insert");
  if (selects) send([{ type: "key", key: "insert", ctrl: true }], "page");
  // Text that was dragged over is on the clipboard already.
  return selects || hasSelection();
}
