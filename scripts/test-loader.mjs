/**
 * A module hook that loads TypeScript for the tests. tsx still resolves the imports, but its own transform names every
 * closure as it is made, which takes a fifth of the tests' time.
 */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";

const tsconfigRaw = readFileSync(new URL("../tsconfig.json", import.meta.url), "utf8");

export function load(url, context, next) {
  if (!url.startsWith("file:") || !url.endsWith(".ts")) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader: "ts", sourcefile, sourcemap: "inline", sourcesContent: false, tsconfigRaw };
  const { code } = transformSync(readFileSync(sourcefile, "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}
