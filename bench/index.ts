/** `npm run bench [NAME…]`: runs the named groups of benchmarks, or all. Figures are printed, never asserted. */
import { execFileSync } from "node:child_process";
import { capture } from "./capture.ts";
import { charts } from "./charts.ts";
import { data } from "./data.ts";
import { exploring } from "./explore.ts";
import { fields } from "./fields.ts";
import { forms } from "./forms.ts";
import { grid } from "./grid.ts";
import { paths } from "./hot-paths.ts";
import { images } from "./image.ts";
import { layout } from "./layout.ts";
import { documents } from "./markdown.ts";
import { matching } from "./matching.ts";
import { pane } from "./pane.ts";
import { prompts } from "./prompts.ts";
import { terminal } from "./terminal.ts";
import { memory, wide } from "./wide.ts";
import { widgets } from "./widgets.ts";

const groups: Record<string, () => Promise<void>> = {
  capture,
  charts,
  image: images,
  markdown: documents,
  fields,
  forms,
  grid,
  data,
  pane,
  prompts,
  layout,
  explore: exploring,
  matching,
  paths,
  wide,
  memory,
  terminal,
  widgets,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(groups, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(groups).join(", ")}.`);
if (asked.length === 1) {
  console.log(`\n# ${asked[0]}`);
  await groups[asked[0]]();
} else {
  // A process each, so that no group is timed on a heap, or in code, that another has shaped.
  for (const name of asked.length > 0 ? asked : Object.keys(groups)) {
    execFileSync(process.execPath, [...process.execArgv, process.argv[1], name], { stdio: "inherit" });
  }
}
