/** Turns a view module into the script and styles of a page that shows it. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildOptions, Plugin } from "esbuild";
import type { MountOptions, WebApp } from "../../lib/web/index.ts";

declare global {
  /** The app of a page made here. */
  var cellwireApp: WebApp | undefined;
}

/** The package's own folder. */
export const root: string = dirname(createRequire(import.meta.url).resolve("cellwire/package.json"));
const fromSource = import.meta.url.endsWith(".ts");

/** The page, less its script: one element that fills the window. */
export const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>cellwire</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>body{margin:0}#app{width:100vw;height:100vh}</style><div id="app"></div>`;

/** Shown when no module is named, and there is no gallery: what a font most often gets wrong. */
const TEST_CARD = `export default (ui) => ui.box().grow().row(() => {
  for (const kind of ["single", "rounded", "double", "thick"]) ui.box().border(kind).title(kind).grow().col(() => {
    ui.text("Illegal1 O0|\\n漢字 かな 한글|\\n👍 👩‍💻 🇯🇵 e\\u0301|\\n██▓▓▒▒░░\\n██▁▂▃▄▅▆");
    ui.text("bold").bold();
    ui.text("italic").italic();
  });
});`;

/**
 * esbuild's settings for the page's script. The module may call `run`, as an app for the terminal does, or export its
 * view. Either way it gets this copy of cellwire, wherever it lies.
 */
export async function pageBuild(file: string | undefined, options: MountOptions): Promise<BuildOptions> {
  const gallery = join(root, "examples/gallery.ts");
  const path = file ? resolve(file) : existsSync(gallery) ? gallery : undefined;
  const quoted = JSON.stringify;
  const modules: Record<string, string> = {
    card: TEST_CARD,
    cellwire: `export * from ${quoted(join(root, fromSource ? "lib/browser.ts" : "dist/browser.js"))};
      import { mount } from "cellwire/web";
      export const run = (view, options) =>
        (globalThis.cellwireApp = mount(document.getElementById("app"), view, { ...options, ...${quoted(options)} }));`,
  };
  const ownCopy: Plugin = {
    name: "cellwire",
    setup(build) {
      build.onResolve({ filter: /^cellwire(:card)?$/ }, ({ path }) => ({
        path: path.replace(/.*:/, ""),
        namespace: "page",
      }));
      build.onResolve({ filter: /^cellwire\// }, ({ path, kind, pluginData }) =>
        pluginData ? undefined : build.resolve(path, { kind, resolveDir: root, pluginData: true }),
      );
      build.onLoad({ filter: /./, namespace: "page" }, ({ path }) => ({ contents: modules[path], resolveDir: root }));
    },
  };
  // The source needs the plugins that the package is built with.
  const { bundling } = fromSource
    ? await import(pathToFileURL(join(root, "scripts/bundling.ts")).href)
    : { bundling: {} };
  return {
    stdin: {
      contents: `import { run } from "cellwire";
        import * as module from ${quoted(path ?? "cellwire:card")};
        const exported = { ...module };
        const functions = Object.values(exported).filter((value) => typeof value === "function");
        const view = exported.default ?? exported.view ?? (functions.length === 1 ? functions[0] : undefined);
        if (!globalThis.cellwireApp && !view) throw new Error("The module has no view. Write export default (ui) => { … }, or call run(view).");
        if (!globalThis.cellwireApp) run(view);`,
      resolveDir: root,
    },
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "silent",
    plugins: [ownCopy, ...(bundling.plugins ?? [])],
  };
}

/** esbuild's settings for a stylesheet, with the fonts that it names put inside it. */
export function styleBuild(file: string): BuildOptions {
  const loader = { ".woff2": "dataurl", ".woff": "dataurl", ".ttf": "dataurl", ".otf": "dataurl" } as const;
  return { entryPoints: [resolve(file)], bundle: true, write: false, logLevel: "silent", loader };
}
