/**
 * The Rolldown settings that the package and the benchmarks are built with. It keeps `const` and inlines constants
 * across files, which the hot loops gain from, and it can put the core in one file, which start-up gains from.
 */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { InputOptions, Plugin } from "rolldown";
import { root } from "./bundling.ts";
import { ORIGINAL, PARTS, standIn } from "./stand-ins.ts";

function standIns(): Plugin {
  const sources = new Map<string, string>();
  return {
    name: "stand-ins",
    resolveId(name, importer = "") {
      if (name === "cellwire:builtins") return join(root, "lib/node/builtins.ts");
      // The one package whose Node build we want. The rest go to browsers too.
      if (name === "supports-color") return fileURLToPath(import.meta.resolve(name));
      if (name.startsWith(ORIGINAL)) return fileURLToPath(import.meta.resolve(name.slice(ORIGINAL.length)));
      const source = standIn(name, importer) ?? (importer.includes("node_modules") ? undefined : PARTS[name]);
      if (!source) return undefined;
      const id = `\0stand-in for ${name} in ${importer.split(/[\\/]/).at(-2)}`;
      sources.set(id, source);
      return id;
    },
    load: (id) => sources.get(id),
  };
}

/** The settings for some entry points. `external` packages, and Node's modules, are left as imports. */
export function packaging(input: InputOptions["input"], external: string[]): InputOptions {
  return {
    cwd: root,
    input,
    platform: "neutral",
    tsconfig: join(root, "tsconfig.json"),
    resolve: { mainFields: ["module", "main"] },
    external: (name, importer = "") =>
      !standIn(name, importer) &&
      (name.startsWith("node:") || external.some((one) => `${name}/`.startsWith(`${one}/`))),
    transform: { target: "es2023" },
    // supports-color looks at both standard streams as it loads, for a default export that we do not use.
    treeshake: { manualPureFunctions: ["createSupportsColor"] },
    optimization: { inlineConst: { mode: "all", pass: 4 } },
    plugins: [standIns()],
    // Any warning fails the build, so none may depend on how fast the machine is.
    checks: { bundlerTimings: false },
    onLog: (level, log, report) => report(level === "warn" ? "error" : level, log),
  };
}
