import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

/** The command and an app, bundled apart for one file's tests: each has its own copy of the package, as with a global install. */
export function bundled(test, app = "test/capture/cli/app.ts") {
  mkdirSync(".cache", { recursive: true });
  const folder = resolve(mkdtempSync(".cache/command-"));
  const [CLI, APP] = ["cli.mjs", "an app.mjs"].map((name) => join(folder, name));
  const settings = { bundle: true, platform: "node", format: "esm", outdir: folder, outExtension: { ".js": ".mjs" } };
  // Both share chalk, as they do when installed.
  const external = ["chalk", "esbuild", "playwright-core"];
  test.before(async () => {
    await build({ ...settings, external, entryPoints: { cli: "capture/cli/main.ts" }, splitting: true });
    await build({ ...settings, external, entryPoints: { "an app": app } });
  });
  test.after(() => rmSync(folder, { recursive: true }));
  const cellwire = (args, options = {}) =>
    spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", env: {}, ...options });
  return { folder, CLI, APP, cellwire };
}
