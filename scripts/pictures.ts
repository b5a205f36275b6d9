/** Remakes every picture in docs/pictures with `cellwire shot`. The same source gives the same bytes. */
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

const GALLERY = "examples/gallery.ts";
const THEMED_GALLERY = "scripts/pictures/gallery.ts";

/** For each picture: the app, its size, and what is done to it first. */
const PICTURES: Record<string, [app: string, size: string, ...actions: string[]]> = {
  hero: ["scripts/pictures/hero.ts", "100x28", "--advance", "21000"],
  gallery: [THEMED_GALLERY, "96x26", "--keys", "tab down"],
  grid: [THEMED_GALLERY, "84x20", "--keys", "5 tab down down right shift+down shift+down shift+right"],
  form: [THEMED_GALLERY, "84x24", "--keys", "3", "--click", "Send", "--keys", "tab tab down"],
  data: ["scripts/pictures/data.ts", "96x22", "--click", "Try a sample", "--keys", "/", "--type", "Items > 3 and c"],
  controls: [GALLERY, "84x22", "--keys", "2", "--click", "Medium"],
  table: [GALLERY, "84x16", "--keys", "4", "--click", "Total", "--keys", "space home down down"],
  structure: [GALLERY, "84x18", "--keys", "6 tab"],
  dialogs: [GALLERY, "84x18", "--keys", "4 ctrl+p", "--type", "to"],
  feedback: [
    GALLERY,
    "84x22",
    "--keys",
    "8",
    "--click",
    "Edit…",
    "--keys",
    "escape tab tab tab enter",
    "--advance",
    "600",
  ],
  agent: [
    "scripts/pictures/agent.ts",
    "90x34",
    "--no-settle",
    "--timeout",
    "30000",
    "--type",
    "fix the test",
    "--keys",
    "enter",
    "--wait",
    "[ Apply ]",
  ],
  conversation: ["scripts/pictures/conversation.ts", "88x32"],
  filtered: [
    "scripts/pictures/data.ts",
    "90x20",
    "--click",
    "Try a sample",
    "--type",
    "/Items > 3 and (Status = paid or City = Oslo)\n",
    "--keys",
    "end s s home right right right down down shift+down shift+down shift+right",
  ],
  markdown: ["scripts/pictures/markdown.ts", "96x22"],
  charts: ["scripts/pictures/charts.ts", "100x26"],
};

mkdirSync("docs/pictures", { recursive: true });
for (const [name, [app, size, ...actions]] of Object.entries(PICTURES)) {
  const shot = ["capture/cli/main.ts", "shot", app, "--format", "svg", "--size", size, ...actions];
  const picture = execFileSync(process.execPath, ["--import", "tsx", ...shot]);
  const path = `docs/pictures/${name}.svg`;
  writeFileSync(path, picture);
  console.log(`${path}  ${Math.ceil(picture.length / 1000)} kB`);
}
