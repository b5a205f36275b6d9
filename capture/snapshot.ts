/** Snapshot files: when one is written, and when it is compared. What they hold is up to a {@link Snapshot}. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { assertionError } from "./assertion-error.ts";

/** Something that a test has captured. */
export interface Snapshot {
  /** The lines of its file. */
  lines: string[];
  /** How it differs from the lines of a file, if it does. Throws a {@link MalformedLine} for lines that it cannot read. */
  compare(saved: string[]): string | undefined;
}

/** A line of a snapshot file that is not as it should be. */
export class MalformedLine extends Error {
  /** `index` counts from 0. */
  constructor(index: number, expected: string) {
    super(`line ${index + 1} should be ${expected}`);
  }
}

const TO_UPDATE = "Run the test with CELLWIRE_UPDATE=1 to write it";

function isSet(variable: string): boolean {
  return !["", "0", "false"].includes(process.env[variable]?.toLowerCase() ?? "");
}

/** Throws unless the file holds the snapshot. It is written if it is missing, outside CI, or if that is asked for. */
export function assertSnapshot(file: string | URL, snapshot: Snapshot): void {
  if (!file || (typeof file !== "string" && typeof file.href !== "string")) {
    throw new TypeError('assertSnapshot() needs a path or a file URL, as in "test/form.txt".');
  }
  const path = typeof file === "string" ? file : fileURLToPath(file.href);
  const missing = !existsSync(path);
  if (isSet("CELLWIRE_UPDATE") || (missing && !isSet("CI"))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${snapshot.lines.join("\n")}\n`);
    return;
  }
  if (missing) throw assertionError(`There is no snapshot ${path}, and none is made under CI. ${TO_UPDATE}.`);
  // The decoder drops a byte order mark.
  const saved = new TextDecoder().decode(readFileSync(path)).split(/\r\n?|\n/);
  while (saved.at(-1)?.trim() === "") saved.pop();
  let difference: string | undefined;
  try {
    difference = snapshot.compare(saved);
  } catch (error) {
    if (!(error instanceof MalformedLine)) throw error;
    throw new SyntaxError(`The snapshot ${path} is damaged: ${error.message}. ${TO_UPDATE} again.`);
  }
  if (difference) throw assertionError(`The snapshot ${path} differs:\n${difference}\n${TO_UPDATE} again.`);
}
