/** Every example is used at random. Each runs in a process and a folder of its own, with no programs but stand-ins. */
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { explore } from "cellwire/capture";
import { build } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGallery } from "../../examples/gallery/view.ts";

const STEPS = 150;
const { paths } = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions;
const examples = readdirSync("examples").filter((name) => name.endsWith(".ts"));

// Inside the checkout, so that the bundles find its packages.
mkdirSync(".cache", { recursive: true });
const folder = resolve(mkdtempSync(".cache/explore-"));
const PROGRAMS = join(folder, "programs");

/** A `git` with a history of two commits, each of which changes one line. */
const GIT = String.raw`#!/bin/sh
case "$*" in
  *%aN%n%at%n%D*) printf 'bbbbbbbb\naaaaaaaa\nTester\n1700000060\nmain\nSecond\0aaaaaaaa\n\nTester\n1700000000\n\nFirst\0' ;;
  *) printf 'A message\n\0\ndiff --git a/a.ts b/a.ts\n--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-let a = 1;\n+let a = 2;\n' ;;
esac
`;

test.before(async () => {
  mkdirSync(PROGRAMS);
  writeFileSync(join(PROGRAMS, "git"), GIT, { mode: 0o755 });
  const settings = { bundle: true, platform: "node", format: "esm", logLevel: "error" };
  // Each run loads an example's files again, but not its packages. So the library is built as one.
  const library = Object.entries(paths).map(([name, [source]]) => ({ in: source, out: `${name}/index` }));
  await build({
    ...settings,
    entryPoints: [...library, { in: "capture/cli/main.ts", out: "cellwire/cli" }],
    outdir: join(folder, "node_modules"),
    chunkNames: "cellwire/[hash]",
    splitting: true,
    external: ["esbuild", "playwright-core"],
  });
  const manifest = { type: "module", exports: { ".": "./index.js", "./*": "./*/index.js" } };
  writeFileSync(join(folder, "node_modules/cellwire/package.json"), JSON.stringify(manifest));
  // Without a manifest of its own, the folder would resolve "cellwire" to the checkout.
  writeFileSync(join(folder, "package.json"), "{}");
  const entryPoints = examples.map((name) => ({ in: `examples/${name}`, out: `built/${name}` }));
  const output = { outdir: folder, outExtension: { ".js": ".mjs" } };
  await build({ ...settings, ...output, entryPoints, packages: "external", tsconfigRaw: {} });
});
test.after(() => rmSync(folder, { recursive: true }));

test("the gallery has no fault, fullscreen or inline", async () => {
  assert.is((await explore(createGallery, { seed: 1, steps: 500 })).steps, 500);
  assert.is((await explore(createGallery, { seed: 2, steps: 200, mode: "inline" })).steps, 200);
});

for (const name of examples) {
  test(`examples/${name} has no fault`, async () => {
    const home = mkdtempSync(join(folder, "home-"));
    const program = join(home, "program.mjs");
    // An example may run only if it is the program, which it tells by its file's name.
    writeFileSync(program, `process.argv[1] = "examples/${name}";\nawait import("../built/${name}.mjs");`);
    const args = [
      join(folder, "node_modules/cellwire/cli.js"),
      "explore",
      program,
      "--steps",
      String(STEPS),
      "--timeout",
      "300",
    ];
    const options = { cwd: home, env: { PATH: PROGRAMS, HOME: home, TMPDIR: home } };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, options).catch((error) => error);
    assert.match(stdout, `No fault in ${STEPS} steps`, stderr);
  });
}

test.run();
