/** Runs a script bundled as the package is. tsx names every closure as it is made, which would distort a benchmark. */
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "rolldown";
import { root } from "./bundling.ts";
import { packaging } from "./packaging.ts";

const [script, ...rest] = process.argv.slice(2);
const file = join(root, ".cache", `bundled-${process.pid}.mjs`);
await build({
  ...packaging(resolve(script), [
    "tinybench",
    "chalk",
    "@xterm/headless",
    "@lydell/node-pty",
    "@resvg/resvg-js",
    "csv-parse",
  ]),
  output: { file, codeSplitting: false },
});
const { status } = spawnSync(process.execPath, ["--expose-gc", file, ...rest], { stdio: "inherit" });
rmSync(file);
process.exitCode = status ?? 1;
