/** Browses and edits CSV files of any size: `npx tsx examples/data.ts [FILE]`. */
import { run } from "cellwire";
import { createDataBrowser } from "./data/view.ts";

const browser = createDataBrowser(process.argv[2]);

// Ctrl+C in a menu, or a second one at the question, ends the app with edits unsaved.
run(browser.view).done.finally(() => {
  const rows = browser.unsaved();
  if (rows) console.error(`These edited rows were not saved:\n${rows.trimEnd()}`);
});
