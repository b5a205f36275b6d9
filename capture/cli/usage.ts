/** What every subcommand uses to answer: its output, its failures and the version. */
import { createRequire } from "node:module";

// Taken before a program's own writes are diverted.
const writeOutput = process.stdout.write.bind(process.stdout);

/** Writes to the real standard output. Resolves once the data has left, so that the process may exit. */
export function print(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => writeOutput(data, () => resolve()));
}

/** The version of the package. */
export function version(): string {
  return createRequire(import.meta.url)("cellwire/package.json").version;
}

/** A failure that its message explains, with no stack. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

/** Reads arguments. Any error in that is the user's, and has status 2. */
export function usage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Failure(`${(error as Error).message}\nRun "cellwire --help" for the options.`, 2);
  }
}
