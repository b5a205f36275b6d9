/** Builds `dist`: a bundle for each entry point, over one file of core, and the declarations. */
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { build, type Plugin } from "rolldown";
import { root } from "./bundling.ts";
import { writeDeclarations } from "./declarations.ts";
import { inlineRuntime } from "./inline-runtime.ts";
import { licensesOf } from "./licenses.ts";
import { packaging } from "./packaging.ts";
import { shortLines } from "./short-lines.ts";

const ENTRY_POINTS = {
  index: "lib/index.ts",
  browser: "lib/browser.ts",
  kit: "lib/kit.ts",
  widgets: "lib/large-widgets/index.ts",
  prompts: "lib/prompts/index.ts",
  terminal: "capture/spawn/index.ts",
  web: "lib/web/index.ts",
  markdown: "lib/markdown/index.ts",
  charts: "lib/charts/index.ts",
  image: "lib/image/index.ts",
  capture: "capture/index.ts",
  inspector: "capture/inspector/index.ts",
  cli: "capture/cli/main.ts",
};

/** What every app loads, in Node and in a browser. The file picker imports `builtins` in both. */
const CORE = /[\\/]lib[\\/]((text|style|screen|input|layout|core|kit|widgets|app)[\\/]|node[\\/]builtins)/;

/** Rolldown's own compressor would move a function that is called once into its caller, to be made anew at each call. */
function compress(): Plugin {
  return {
    name: "compress",
    renderChunk: (code) => transformSync(code, { minifySyntax: true, target: "es2023" }).code,
  };
}

process.chdir(root);
rmSync("dist", { recursive: true, force: true });
const { dependencies, peerDependencies, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const { output } = await build({
  ...packaging(ENTRY_POINTS, Object.keys({ ...dependencies, ...peerDependencies })),
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    chunkFileNames: "chunks/[name].js",
    // Every file, and every line of comment, costs time before the first frame. The declarations carry the docs.
    comments: { jsdoc: false },
    // Functions and classes keep their names, for stack traces. Node decodes ASCII fastest.
    minify: { compress: false, mangle: { keepNames: { function: true, class: true } }, codegen: { asciiOnly: true } },
    plugins: [compress(), inlineRuntime("chunks/core.js"), shortLines()],
    codeSplitting: {
      groups: [
        { name: "core", test: CORE },
        { name: "node", test: /[\\/]lib[\\/](index|node[\\/](run|driver))\.ts$/ },
      ],
    },
  },
});
chmodSync("dist/cli.js", 0o755);
const licenses = licensesOf(output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
if (licenses === "") throw new Error("Packages are bundled, but no licence was found for any of them.");
writeFileSync("dist/THIRD-PARTY-LICENSES.md", licenses);
writeDeclarations(Object.values<{ types?: string }>(exports).flatMap(({ types }) => types ?? []));
