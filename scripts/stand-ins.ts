/** What bundled packages get in place of Node's modules, and of modules that are slow to load. */
import { LINE_BREAK_TABLES } from "./line-break-tables.ts";

/** Importing one of Node's modules evaluates all its lazy exports, for milliseconds. supports-color needs only these. */
const LAZY: Record<string, string | undefined> = {
  "node:process": "export default globalThis.process;",
  "node:os":
    'import { builtin } from "cellwire:builtins"; export default { release: () => builtin("node:os").release() };',
  // Only its default export asks this, and we call createSupportsColor.
  "node:tty": "export default { isatty: () => false };",
};

/** The source of the module that `importer` gets for `name`, if it gets one of ours. */
export function standIn(name: string, importer: string): string | undefined {
  if (/node_modules[\\/]linebreak[\\/]/.test(importer)) return LINE_BREAK_TABLES[name]?.();
  return importer.includes("supports-color") ? LAZY[name] : undefined;
}
