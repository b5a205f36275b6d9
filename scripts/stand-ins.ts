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

/** Before a package's name, this imports the package itself and not its stand-in. */
export const ORIGINAL = "original:";

/** What our own code gets for these packages: the part that it uses, at less cost. */
export const PARTS: Record<string, string | undefined> = {
  // It decodes its tables as it loads. A bundler runs a module that is required only when the call is reached.
  "unicode-segmenter/grapheme": `let loaded;
    const load = () => (loaded ??= require("cellwire:segmenter"));
    export const countGraphemes = (text) => load().countGraphemes(text);
    export const splitGraphemes = (text) => load().splitGraphemes(text);`,
  "cellwire:segmenter": `export { countGraphemes, splitGraphemes } from "${ORIGINAL}unicode-segmenter/grapheme";`,
  // Its largest table, of ambiguous widths, serves an option that we never pass.
  "get-east-asian-width": `import { _isFullwidth, _isWide } from "${ORIGINAL}get-east-asian-width";
    export function eastAsianWidth(point) { return _isFullwidth(point) || _isWide(point) ? 2 : 1; }`,
};
