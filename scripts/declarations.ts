/** The package's type declarations, in `dist/types`. */
import { execFileSync } from "node:child_process";
import { readdirSync, rmdirSync, rmSync, statSync } from "node:fs";
import { resolve } from "node:path";

const FOLDER = "dist/types";

function tsc(...args: string[]): string {
  const command = ["node_modules/typescript/bin/tsc", ...args];
  try {
    return execFileSync(process.execPath, command, { encoding: "utf8" });
  } catch (error) {
    throw new Error(`tsc failed:\n${(error as { stdout: string }).stdout}`);
  }
}

/** Writes the declarations, and keeps only those that the `entries` among them lead to, which is about half. */
export function writeDeclarations(entries: string[]): void {
  tsc("-p", "tsconfig.build.json");
  const listed = tsc("--ignoreConfig", "--listFilesOnly", "--module", "nodenext", ...entries);
  const reached = new Set(listed.split(/\r?\n/).map((path) => resolve(path)));
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).map((name) => resolve(FOLDER, name));
  // In this order a folder comes after all that it holds.
  for (const path of paths.sort().reverse()) {
    if (statSync(path).isFile()) {
      if (!reached.has(path)) rmSync(path);
    } else if (readdirSync(path).length === 0) rmdirSync(path);
  }
}
