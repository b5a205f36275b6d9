/** Builds `dist`: one bundle for each entry point, sharing their common code, and the declarations. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundling, root } from "./bundling.ts";
import { licensesOf } from "./licenses.ts";

const ENTRY_POINTS = {
  index: "lib/index.ts",
  browser: "lib/browser.ts",
  web: "lib/web/index.ts",
  markdown: "lib/markdown/index.ts",
  charts: "lib/charts/index.ts",
  image: "lib/image/index.ts",
  capture: "capture/index.ts",
  inspector: "capture/inspector/index.ts",
  cli: "capture/cli/main.ts",
};

process.chdir(root);
rmSync("dist", { recursive: true, force: true });
const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const { metafile } = await build({
  ...bundling,
  entryPoints: Object.fromEntries(Object.entries(ENTRY_POINTS).filter(([, path]) => existsSync(path))),
  external: [...Object.keys({ ...dependencies, ...peerDependencies }), "node:*"],
  outdir: "dist",
  splitting: true,
  chunkNames: "chunks/[hash]",
  metafile: true,
});
writeFileSync("dist/THIRD-PARTY-LICENSES.md", licensesOf(Object.keys(metafile.inputs)));
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], { stdio: "inherit" });
