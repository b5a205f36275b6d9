import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";

/** The command and an app, bundled apart for one file's tests: each has its own copy of the package, as with a global install. */
export function bundled(test) {
  mkdirSync(".cache", { recursive: true });
  const folder = resolve(mkdtempSync(".cache/command-"));
  const [CLI, APP] = ["cli.mjs", "an app.mjs"].map((name) => join(folder, name));
  const entryPoints = { cli: "capture/cli/main.ts", "an app": "test/capture/cli/app.ts" };
  const settings = { bundle: true, platform: "node", format: "esm", packages: "external" };
  test.before(() => build({ ...settings, entryPoints, outdir: folder, outExtension: { ".js": ".mjs" } }));
  test.after(() => rmSync(folder, { recursive: true }));
  const cellwire = (args, options = {}) =>
    spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", env: {}, ...options });
  return { folder, CLI, APP, cellwire };
}
