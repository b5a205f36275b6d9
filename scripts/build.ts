/** Builds `dist`: a bundle for each entry point, over one file of core, and the declarations. */
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { build, type Plugin } from "rolldown";
import { root } from "./bundling.ts";
import { writeDeclarations } from "./declarations.ts";
import { licensesOf } from "./licenses.ts";
import { packaging } from "./packaging.ts";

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

/** Node decodes ASCII fastest, and prints the whole line that an uncaught error came from. */
function shortAsciiLines(): Plugin {
  return {
    name: "short-ascii-lines",
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk") continue;
        file.code = transformSync(file.code, { minifyWhitespace: true, charset: "ascii", lineLimit: 120 }).code;
      }
    },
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
    // Functions and classes keep their names, for stack traces.
    minify: { compress: false, mangle: { keepNames: { function: true, class: true } } },
    plugins: [shortAsciiLines()],
    codeSplitting: {
      groups: [
        { name: "core", test: /[\\/]lib[\\/](text|style|screen|input|layout|core|kit|widgets|app)[\\/]/ },
        // The file picker imports this in browsers too, so it must not bring the driver with it.
        { name: "builtins", test: /[\\/]lib[\\/]node[\\/]builtins\.ts$/ },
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
