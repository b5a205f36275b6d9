import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import * as cellwire from "cellwire";
import { buildSync } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import * as core from "../lib/core/index.ts";

const BELOW_CORE = ["text", "style", "screen", "input", "layout"];
/** What each folder of `lib` may import besides itself: whole folders, or single files. */
const ALLOWED = {
  text: [],
  style: [],
  screen: ["text", "style"],
  input: ["text"],
  layout: ["text"],
  core: BELOW_CORE,
  kit: ["core/index.ts"],
  widgets: ["kit/index.ts"],
  app: [...BELOW_CORE, "core", "kit", "widgets"],
  node: ["app"],
  web: ["app"],
  "large-widgets": ["kit/index.ts", "node/builtins.ts"],
  prompts: ["index.ts", "kit/index.ts", "large-widgets", "app", "node"],
  terminal: [...BELOW_CORE, "api.ts", "kit/index.ts", "app/driver-kit.ts", "node"],
  markdown: ["api.ts"],
  charts: ["api.ts"],
  image: ["api.ts"],
};
/** The parts of `lib/core`. Each may import only those before it. */
const CORE_ORDER = ["values.ts", "content", "state", "elements", "paint", "input", "ui", "scene.ts", "index.ts"];

const sources = readdirSync("lib", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.includes("/") && path.endsWith(".ts"))
  .map((path) => ({ path, folder: path.split("/")[0], code: readFileSync(`lib/${path}`, "utf8") }));

const importsOf = (code) => [...code.matchAll(/(?:\bfrom |\bimport[ (])"([^"]+)"/g)].map(([, name]) => name);
const withoutProse = (code) => code.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, "");

const { paths } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;
/** For each file of `lib` and `capture`, the files of ours that it imports. Imports of types count. */
const graph = new Map(
  ["lib", "capture"]
    .flatMap((root) => readdirSync(root, { recursive: true }).map((path) => `${root}/${path.replaceAll("\\", "/")}`))
    .filter((path) => path.endsWith(".ts"))
    .map((path) => [
      path,
      importsOf(readFileSync(path, "utf8").replace(/\/\*[\s\S]*?\*\//g, ""))
        .filter((name) => name.endsWith(".ts") || name in paths)
        .map((name) => (name in paths ? posix.normalize(paths[name][0]) : posix.join(posix.dirname(path), name))),
    ]),
);
const breaches = (folder, allows) =>
  [...graph]
    .filter(([path]) => path.startsWith(folder))
    .flatMap(([path, targets]) => targets.filter((to) => !allows(path, to)).map((to) => `${path} imports ${to}`));

test("each folder imports only those below it, and widgets and extras only what a user can", () => {
  assert.equal([...new Set(sources.map(({ folder }) => folder))].sort(), Object.keys(ALLOWED).sort());
  for (const [folder, allowed] of Object.entries(ALLOWED)) {
    const allows = (_, to) => [folder, ...allowed].some((one) => `${to}/`.startsWith(`lib/${one}/`));
    assert.equal(breaches(`lib/${folder}/`, allows), []);
  }
});

test("each part of the core imports only those before it", () => {
  const rank = (path) => CORE_ORDER.indexOf(path.split("/")[2]);
  assert.equal(readdirSync("lib/core").sort(), CORE_ORDER.toSorted());
  assert.equal(
    breaches("lib/core/", (path, to) => !to.startsWith("lib/core/") || rank(to) <= rank(path)),
    [],
  );
});

test("no circle of imports has more than 8 files", () => {
  const reach = new Map(
    [...graph].map(([path, targets]) => {
      const found = new Set(targets);
      for (const file of found) for (const next of graph.get(file) ?? []) found.add(next);
      return [path, found];
    }),
  );
  const circles = [...reach].map(([path, found]) => [...found].filter((other) => reach.get(other)?.has(path)));
  const largest = circles.reduce((a, b) => (b.length > a.length ? b : a));
  // `ui` and its elements name each other's types, so a search that finds no circle is broken.
  assert.ok(largest.length > 1 && largest.length <= 8, largest.join(", "));
});

test("a built-in widget is one file that imports only cellwire/kit, so that it can be copied", () => {
  const widgets = sources.filter(({ path, folder }) => folder === "widgets" && !/(index|types)\.ts$/.test(path));
  assert.equal([...new Set(widgets.flatMap(({ code }) => importsOf(code)))], ["cellwire/kit"]);
});

test("all that the kit takes from the core is public, and nothing built on it reaches inside", () => {
  for (const [name, value] of Object.entries(core)) assert.is(Reflect.get(cellwire, name), value);
  const users = sources.filter(({ folder }) =>
    ["kit", "widgets", "large-widgets", "prompts", "terminal", "markdown", "charts", "image"].includes(folder),
  );
  assert.equal(
    users.filter(({ code }) => /\b(?:ui|widget)\.(?:builder|node)\b/.test(code)).map(({ path }) => path),
    [],
  );
});

test("only the driver for Node, the prompts and the terminal pane touch Node", () => {
  const touches = ({ code }) =>
    importsOf(code).some((name) => name.startsWith("node:")) || /\b(?:process|Buffer)\./.test(withoutProse(code));
  const folders = new Set(sources.filter(touches).map(({ folder }) => folder));
  assert.ok(folders.has("node"));
  assert.equal(
    [...folders].filter((folder) => !["node", "prompts", "terminal"].includes(folder)),
    [],
  );
});

test("importing cellwire loads no other entry point, and in a browser no Node driver", () => {
  const loaded = (entry) =>
    Object.keys(
      buildSync({
        entryPoints: [entry],
        bundle: true,
        write: false,
        metafile: true,
        packages: "external",
        platform: "node",
        format: "esm",
      }).metafile.inputs,
    );
  assert.equal(
    loaded("lib/index.ts").filter((path) =>
      /^(capture|lib\/(web|markdown|charts|image|large-widgets|prompts|terminal))\//.test(path),
    ),
    [],
  );
  assert.equal(
    loaded("lib/browser.ts").filter((path) => path.startsWith("lib/node/")),
    [],
  );
});

test.run();
