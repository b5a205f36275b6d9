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
  widgets: ["core/index.ts"],
  app: [...BELOW_CORE, "core", "widgets"],
  node: ["app"],
  web: ["app"],
  markdown: ["api.ts"],
  charts: ["api.ts"],
  image: ["api.ts"],
};

const sources = readdirSync("lib", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.includes("/") && path.endsWith(".ts"))
  .map((path) => ({ path, folder: path.split("/")[0], code: readFileSync(`lib/${path}`, "utf8") }));

const importsOf = (code) => [...code.matchAll(/(?:\bfrom |\bimport[ (])"([^"]+)"/g)].map(([, name]) => name);
const withoutProse = (code) => code.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, "");

test("each folder imports only those below it, and widgets and extras only what a user can", () => {
  assert.equal([...new Set(sources.map(({ folder }) => folder))].sort(), Object.keys(ALLOWED).sort());
  const breaches = sources.flatMap(({ path, folder, code }) =>
    importsOf(code)
      .filter((name) => name.startsWith("."))
      .map((name) => posix.join(posix.dirname(path), name))
      .filter(
        (target) =>
          ![folder, ...ALLOWED[folder]].some((allowed) => target === allowed || target.startsWith(`${allowed}/`)),
      )
      .map((target) => `${path} imports ${target}`),
  );
  assert.equal(breaches, []);
});

test("all that widgets import is public, and they reach into nothing internal", () => {
  for (const [name, value] of Object.entries(core)) assert.is(Reflect.get(cellwire, name), value);
  const users = sources.filter(({ folder }) => ["widgets", "markdown", "charts", "image"].includes(folder));
  assert.equal(
    users.filter(({ code }) => /\b(?:this|ui|widget)\.(?:scene|node)\b/.test(code)).map(({ path }) => path),
    [],
  );
});

test("only lib/node touches Node", () => {
  const touches = ({ code }) =>
    importsOf(code).some((name) => name.startsWith("node:")) || /\b(?:process|Buffer)\./.test(withoutProse(code));
  assert.equal([...new Set(sources.filter(touches).map(({ folder }) => folder))], ["node"]);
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
    loaded("lib/index.ts").filter((path) => /^(capture|lib\/(web|markdown|charts|image))\//.test(path)),
    [],
  );
  assert.equal(
    loaded("lib/browser.ts").filter((path) => path.startsWith("lib/node/")),
    [],
  );
});

test.run();
