/** Keeps the edits of a run that ends without saving: `orders.csv` gets `orders.unsaved-1.csv` beside it. */
import { writeFileSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join, parse } from "node:path";
import type { Sheet } from "./sheet.ts";
import { reason } from "./words.ts";

/** Writes a sheet's edited rows to a new file, and returns what to tell the user. It blocks, as the process is exiting. */
export function rescueEdits(sheet: Sheet): string {
  const rows = sheet.editedRows();
  const { dir, name, ext } = parse(sheet.file.path);
  const message = `These edited rows were not saved:\n${rows}`;
  for (let copy = 1; ; copy++) {
    const path = join(dir, `${name}.unsaved-${copy}${ext}`);
    try {
      writeFileSync(path, rows, { flag: "wx", mode: 0o600 });
      return `${message}They are kept in ${path}`;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") return `${message}Cannot write ${path}: ${reason(error)}`;
    }
  }
}

/** The names of the files that earlier runs have left beside a file. */
export async function findRescued(path: string): Promise<string[]> {
  const names = await readdir(dirname(path)).catch(() => []);
  return names.filter((name) => name.startsWith(`${parse(path).name}.unsaved-`));
}
