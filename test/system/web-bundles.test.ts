import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { build as viteBuild } from "vite";
import { projectOf } from "../support/project.ts";
import { launch, node, PEERS, serve, shown } from "../web/support.ts";

const FILES = {
  "index.html": '<!doctype html><div id="app"></div><script type="module" src="/main.js"></script>',
  "main.js": `import { rgb } from "cellwire";
    import { sparkline } from "cellwire/charts";
    import { control } from "cellwire/kit";
    import { markdown } from "cellwire/markdown";
    import { mount } from "cellwire/web";
    import { dataGrid, numberInput } from "cellwire/widgets";
    globalThis.app = mount(document.getElementById("app"), (ui) => {
      markdown(ui, "Some **bold** text").fg(rgb(1, 2, 3));
      sparkline(ui, [1, 8]);
      control(ui, "button", "Own").row(() => ui.text("From the kit"));
      numberInput(ui, "Age", 36);
      dataGrid(ui, "People", ["Ada"], [{ title: "Name", cell: String }], { row: 0, column: 0 }).h(3);
    });`,
  "counter.js": `import { mount } from "cellwire/web";
    let count = 0;
    mount(document.body, (ui) => {
      if (ui.key("k", "up")) count++;
      ui.box().border("rounded").title("Counter").pad(1).w(40).col(() => {
        ui.text("Count: " + count).fg("green").bold();
        if (ui.button("Reset").clicked) count = 0;
      });
    });`,
};

/** Each builds a project with no configuration, fails on a warning, and gives what to serve for a path. */
const BUNDLERS = {
  async esbuild(root) {
    const { outputFiles, warnings } = await build({
      absWorkingDir: root,
      entryPoints: ["main.js"],
      bundle: true,
      write: false,
    });
    assert.equal(warnings, []);
    return (url) => (url === "/" ? FILES["index.html"] : outputFiles[0].text);
  },
  async Vite(root) {
    const warnings = [];
    const warn = (message) => warnings.push(message);
    await viteBuild({
      root,
      configFile: false,
      logLevel: "warn",
      // The page has Markdown, and with it the grammars of 36 languages.
      build: { chunkSizeWarningLimit: 1000 },
      customLogger: { info() {}, warn, warnOnce: warn, error: warn },
    });
    assert.equal(warnings, []);
    return (url) => readFileSync(join(root, "dist", url === "/" ? "index.html" : url));
  },
};

let browser: Browser;
test.before(async () => {
  browser = await launch();
});
test.after(() => browser?.close());

async function open(read) {
  const page = await browser.newPage();
  await page.goto(await serve(read));
  return page;
}

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`the package bundles under ${name}, and paints to a canvas`, async () => {
    const page = await open(await bundle(projectOf(FILES, PEERS)));
    assert.match(await shown(page), /^Some bold text\n.*█.*\nFrom the kit\nAge +36.*Name.*Ada/s);
    assert.ok(await page.locator("canvas").count());
  });

  test(`without xterm.js, a page built by ${name} says what to install`, async () => {
    const page = await open(await bundle(projectOf(FILES)));
    assert.match(
      await page.evaluate(() => app.done.catch((error) => error.message)),
      "npm install @xterm/xterm @xterm/addon-webgl",
    );
  });
}

test("the counter's bundle holds nothing of Node or the extras, and stays under 145 KB gzipped", async () => {
  const options = {
    entryPoints: ["counter.js"],
    bundle: true,
    minify: true,
    format: "esm",
    external: PEERS,
    write: false,
  };
  const [{ text }] = (await build({ ...options, absWorkingDir: projectOf(FILES, PEERS) })).outputFiles;
  assert.not.match(text, /"node:|SIGTERM|blockquote/);
  const { length } = gzipSync(text);
  console.log(`The counter, without xterm.js: ${length} bytes gzipped`);
  assert.ok(length < 145_000, `${length} bytes`);
});

test("the installed web-debug names the packages that it lacks, and runs with them", async () => {
  const args = ["node_modules/cellwire/dist/cli.js", "web-debug"];
  const lacking = await node(args, { cwd: projectOf({}, PEERS) });
  assert.equal([lacking.status, /--save-dev (.*)/.exec(lacking.stderr)?.[1]], [1, "esbuild playwright-core"]);
  const view = 'import { markdown } from "cellwire/markdown"; export default (ui) => markdown(ui, "> a\\n>\\n> b");';
  const cwd = projectOf({ "view.js": view }, [...PEERS, "esbuild", "playwright-core"]);
  for (const module of [[], ["view.js"]]) {
    const { status, stdout, stderr } = await node([...args, ...module], { cwd });
    assert.is(status, 0, stdout + stderr);
  }
});

test.run();
