/** Why Node cannot load a program's file, in words that say what to do. */
import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { extname } from "node:path";
import { Failure } from "./usage.ts";

/** Throws unless a file is there, and is one for Node to load. */
export function checkScript(file: string): void {
  const isScript = (path: string): boolean => /\.[cm]?[jt]sx?$/i.test(path);
  const advice = `To run any program, write: cellwire shot --exec -- ${file}`;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Failure(`There is no file ${file}.${isScript(file) ? "" : ` ${advice}`}`);
  }
  const path = realpathSync(file);
  if (isScript(path) || (extname(path) === "" && /^#!.*\b(node|tsx)\b/.test(startOf(path)))) return;
  throw new Failure(`${file} is not a JavaScript or TypeScript file. ${advice}`);
}

function startOf(path: string): string {
  const [descriptor, bytes] = [openSync(path, "r"), Buffer.alloc(256)];
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString("utf8", 0, length);
}

/** Replaces an error from importing a program with advice, if there is any to give. */
export function explainLoading(error: NodeJS.ErrnoException, file: string): unknown {
  const code = error?.code ?? "";
  const lacksTypeScript = code === "ERR_UNKNOWN_FILE_EXTENSION" && /"\.[cm]?tsx?"/.test(error.message);
  // Node does not tell an importer where a syntax error is.
  if (!code && error instanceof SyntaxError && /^.*\n.*node:internal\/modules/.test(error.stack ?? "")) {
    return new Failure(
      `${file}, or a file that it imports, has a syntax error: ${error.message}. "node ${file}" shows where.`,
    );
  }
  if (!lacksTypeScript && !/TYPESCRIPT|TYPE_STRIPPING/.test(code)) return error;
  return new Failure(
    `Node ${process.versions.node} cannot load this TypeScript: ${error.message}\n` +
      "Install tsx (npm install -D tsx) and run the command through it:\n" +
      `  NODE_OPTIONS="--import tsx" npx cellwire shot ${file}\n` +
      "Node 22.18 and later load TypeScript that has only type annotations by themselves.",
  );
}
