/** The esbuild settings that the package, the benchmarks and the browser gallery are all built with. */
import { fileURLToPath } from "node:url";
import type { BuildOptions, Plugin } from "esbuild";

export const root: string = fileURLToPath(new URL("..", import.meta.url));

/**
 * ansi-escapes reads `node:process` and `node:os` as it loads, for sequences that we do not use. It is bundled with
 * stand-ins for both, so that the same code runs in a browser and no byte depends on the environment.
 */
const withoutEnvironment: Plugin = {
  name: "ansi-escapes-without-environment",
  setup(build) {
    build.onResolve({ filter: /^(node:process|node:os|environment)$/ }, ({ path, importer }) =>
      importer.includes("ansi-escapes") ? { path, namespace: "stand-in" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "stand-in" }, () => ({
      contents: "export default {}; export const isBrowser = true;",
    }));
  },
};

export const bundling: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  platform: "neutral",
  mainFields: ["module", "main"],
  target: "es2023",
  logLevel: "warning",
  plugins: [withoutEnvironment],
};
