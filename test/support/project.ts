/** Temporary folders and projects. */
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const folders: string[] = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder with these files, which is removed at exit. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  folders.push(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** A user's project, with the built package, its dependencies and these others installed. */
export function projectOf(files, others = []) {
  const folder = folderOf({ "package.json": '{ "type": "module" }', ...files });
  for (const name of ["dist", "package.json"])
    cpSync(name, join(folder, "node_modules/cellwire", name), { recursive: true });
  for (const name of [...Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies), ...others]) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", name), link);
  }
  return folder;
}
