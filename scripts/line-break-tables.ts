/**
 * The linebreak package inflates one table and computes another as it loads, which would cost every app milliseconds.
 * These stand-ins hold the same tables, read from the package at build time, in forms that cost nothing until used.
 */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const CODE_POINTS = 0x110000;
/** Digits are printable characters, from `#` on. */
const ZERO = 0x23;
const BASE = 45;

/**
 * The classes of all code points, as runs of one class. Like data stands together, which compresses best: `places` has a
 * digit for each run, its place in `classes`, and `lengths` has a number for each.
 */
function classRuns(): { classes: number[]; places: string; lengths: string } {
  const { UnicodeTrie } = createRequire(require.resolve("linebreak"))("unicode-trie");
  const trie = new UnicodeTrie(require("linebreak/src/classes-trie-data.js").default);
  const classes: number[] = [];
  let [places, lengths] = ["", ""];
  for (let start = 0, end = 1; start < CODE_POINTS; end++) {
    const found = trie.get(start);
    if (end < CODE_POINTS && trie.get(end) === found) continue;
    if (!classes.includes(found)) classes.push(found);
    places += digit(classes.indexOf(found));
    lengths += lengthDigits(end - start);
    start = end;
  }
  return { classes, places, lengths };
}

const digit = (value: number): string => String.fromCharCode(ZERO + value);

/** A number in base {@link BASE}. Every digit but the last has the base added, which says that more follow. */
function lengthDigits(length: number, more = 0): string {
  return (length < BASE ? "" : lengthDigits(Math.floor(length / BASE), BASE)) + digit(more + (length % BASE));
}

function trieModule(): string {
  const { classes, places, lengths } = classRuns();
  return `let table;
function unpack() {
  const classes = [${classes}], places = ${JSON.stringify(places)}, lengths = ${JSON.stringify(lengths)};
  table = new Uint16Array(${CODE_POINTS});
  for (let at = 0, run = 0, start = 0, length = 0; at < lengths.length; at++) {
    const digit = lengths.charCodeAt(at) - ${ZERO};
    length = length * ${BASE} + (digit % ${BASE});
    if (digit >= ${BASE}) continue;
    table.fill(classes[places.charCodeAt(run++) - ${ZERO}], start, (start += length));
    length = 0;
  }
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
