/**
 * The linebreak package inflates one table and computes another as it loads, which would cost every app milliseconds.
 * These stand-ins hold the same tables, read from the package at build time, in forms that cost nothing until used.
 */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const CODE_POINTS = 0x110000;

/** The classes of all code points, as pairs of a length and a value in base 36. */
function classRuns(): string {
  const { UnicodeTrie } = createRequire(require.resolve("linebreak"))("unicode-trie");
  const trie = new UnicodeTrie(require("linebreak/src/classes-trie-data.js").default);
  const runs: number[] = [];
  for (let start = 0, end = 1; start < CODE_POINTS; end++) {
    if (end < CODE_POINTS && trie.get(end) === trie.get(start)) continue;
    runs.push(end - start, trie.get(start));
    start = end;
  }
  return runs.map((number) => number.toString(36)).join(" ");
}

function trieModule(): string {
  return `let table;
function unpack() {
  const runs = "${classRuns()}".split(" ");
  table = new Uint16Array(${CODE_POINTS});
  for (let at = 0, start = 0; at < runs.length; at += 2)
    table.fill(parseInt(runs[at + 1], 36), start, (start += parseInt(runs[at], 36)));
  return table;
}
export class UnicodeTrie {
  get(point) {
    return (table ?? unpack())[point];
  }
}`;
}

/** JSON is quicker to parse than an array in source. */
function pairModule(): string {
  const { pairTable, ...flags } = require("linebreak/src/pair-table.js");
  return `export const pairTable = new Uint8Array(JSON.parse("[${pairTable}]"));
${Object.entries(flags)
  .map(([name, value]) => `export const ${name} = ${value};`)
  .join("\n")}`;
}

/** What makes the source of each stand-in, by the name that the package imports. */
export const LINE_BREAK_TABLES: Record<string, (() => string) | undefined> = {
  "unicode-trie": trieModule,
  "./classes-trie-data.js": () => "export default undefined;",
  "./pair-table.js": pairModule,
};
