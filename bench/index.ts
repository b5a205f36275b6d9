/** `npm run bench [NAME…]`: runs the named groups of benchmarks, or all. Figures are printed, never asserted. */
import { execFileSync } from "node:child_process";

/** Each is loaded only when it runs, so that its memory is its own. */
const groups: Record<string, () => Promise<void>> = {
  capture: async () => (await import("./capture.ts")).capture(),
  charts: async () => (await import("./charts.ts")).charts(),
  image: async () => (await import("./image.ts")).images(),
  markdown: async () => (await import("./markdown.ts")).documents(),
  fields: async () => (await import("./fields.ts")).fields(),
  forms: async () => (await import("./forms.ts")).forms(),
  grid: async () => (await import("./grid.ts")).grid(),
  data: async () => (await import("./data.ts")).data(),
  pane: async () => (await import("./pane.ts")).pane(),
  prompts: async () => (await import("./prompts.ts")).prompts(),
  layout: async () => (await import("./layout.ts")).layout(),
  explore: async () => (await import("./explore.ts")).exploring(),
  matching: async () => (await import("./matching.ts")).matching(),
  paths: async () => (await import("./hot-paths.ts")).paths(),
  wide: async () => (await import("./wide.ts")).wide(),
  memory: async () => (await import("./wide.ts")).memory(),
  terminal: async () => (await import("./terminal.ts")).terminal(),
  widgets: async () => (await import("./widgets.ts")).widgets(),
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
