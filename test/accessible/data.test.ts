/** The data browser, used from its accessible output alone. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { explore } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createDataBrowser } from "../../examples/data/view.ts";
import { listen } from "./listener.ts";

const root = mkdtempSync(join(tmpdir(), "cellwire-accessible-"));
test.after(() => rmSync(root, { recursive: true }));

function people() {
  const path = join(mkdtempSync(join(root, "case-")), "people.csv");
  writeFileSync(path, "Name,City,Total\nZoë,Oslo,1200\nAda,Lima,35\nBo,São Paulo,210\n");
  return path;
}

test("a file is read, sorted, filtered, edited and saved", async () => {
  const path = people();
  const user = listen(createDataBrowser(path).view, { mode: "fullscreen" }, [100, 20]);
  const after = async (...keys) => {
    if (keys.length > 0) user.screen.press(...keys);
    await user.screen.settle();
    return user.wait(400).join("\n");
  };
  assert.match(await after(), "Name: Zoë, row 1 of 3, column 2 of 4");
  assert.is(await after("right"), "City: Oslo, column 3 of 4");
  assert.match(await after("s"), /sorted by City ascending.*City: Lima/s);
  assert.match(await after("/"), /^Filter, edit, blank/);
  user.type("oslo");
  assert.match(await after("enter"), "City: Oslo, row 1 of 1");
  assert.is(await after("right"), "Total: 1200, column 4 of 4");
  assert.is(await after("enter"), "Total, edit, 1200");
  user.type("7");
  assert.match(await after("enter"), /1 unsaved.*Total: 7/s);
  assert.match(await after("f1"), "ctrl+s: Save");
  assert.match(await after("ctrl+s"), "Saved people.csv");
  assert.match(readFileSync(path, "utf8"), "Zoë,Oslo,7\n");
});

test("used at random, its output is only ever added to", async () => {
  // The file dialogs could lead out of the temporary folder, so the commands that open them do nothing here.
  const guarded = () => {
    const { view } = createDataBrowser(people());
    return (ui) => {
      const { command } = Object.getPrototypeOf(ui);
      ui.command = (name, ...keys) => command.call(ui, name, ...keys) && !/^(Open|Save as|Export)/.test(name);
      view(ui);
    };
  };
  assert.is((await explore(guarded, { accessible: true, seed: 1, steps: 200 })).steps, 200);
});

test.run();
