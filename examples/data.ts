/** Browses and edits CSV files of any size: `npx tsx examples/data.ts [FILE]`. */
import { constants } from "node:os";
import { run } from "cellwire";
import { rescueEdits } from "./data/rescue.ts";
import { createDataBrowser } from "./data/view.ts";

const browser = createDataBrowser(process.argv[2]);

// A signal, a closed terminal, an error or Ctrl+C in a menu ends the app without its question about unsaved edits.
process.on("exit", () => {
  const sheet = browser.unsaved();
  if (sheet) console.error(rescueEdits(sheet));
});
// By default these signals end the process with no "exit" event.
for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

await run(browser.view).done;
