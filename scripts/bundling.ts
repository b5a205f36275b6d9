/** The esbuild settings for serving the source to a browser, with no build. */
import { fileURLToPath } from "node:url";
import type { BuildOptions, Plugin } from "esbuild";
import { standIn } from "./stand-ins.ts";

export const root: string = fileURLToPath(new URL("..", import.meta.url));

const standIns: Plugin = {
  name: "stand-ins",
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer }) => {
      const source = standIn(path, importer);
      return source ? { path, namespace: "stand-in", pluginData: source } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "stand-in" }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

export const bundling: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  target: "es2023",
  logLevel: "warning",
  plugins: [standIns],
};
