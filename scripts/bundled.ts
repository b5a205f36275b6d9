/** Runs a script bundled as the package is. tsx names every closure as it is made, which would distort a benchmark. */
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { bundling, root } from "./bundling.ts";

const [script, ...rest] = process.argv.slice(2);
const outfile = join(root, ".cache", `${basename(script, ".ts")}-${process.pid}.mjs`);
const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const external = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => name !== "ansi-escapes");
await build({ ...bundling, entryPoints: [resolve(script)], outfile, external: [...external, "node:*"] });
const { status } = spawnSync(process.execPath, ["--expose-gc", outfile, ...rest], { stdio: "inherit" });
rmSync(outfile);
process.exitCode = status ?? 1;
