import type { Context, Element } from "../api.ts";
import { checkSource, readOptions, withId } from "./arguments.ts";
import { Listing } from "./listing.ts";
import { LINE_END } from "./rows.ts";

/** Options of {@link code}. */
export interface CodeOptions {
  /** A language, an alias or a file's name: `"typescript"`, `"py"`, `"src/main.rs"`. An unknown one is left plain. */
  language?: string;
  /** Numbers the lines. */
  lineNumbers?: boolean;
  /** The number of the first line, for an excerpt. The default is 1. */
  firstLine?: number;
  /** How many columns apart tab stops are. The default is 8. */
  tabSize?: number;
  /** Its id in the tree. Among listings that come and go, it also saves each from being read again. */
  id?: string | number;
  /** Its name in the tree. Without one, that is the text in view. */
  label?: string;
}

/** Draws source code in the theme's colours. Long lines wrap. When `source` grows, only its end is read again. */
export function code(ui: Context, source: string, options: CodeOptions = {}): Element {
  checkSource(source, "code");
  const { id, label, language, lineNumbers = false, firstLine = 1, tabSize } = readOptions(options, "code");
  if (!Number.isSafeInteger(firstLine) || firstLine < 0)
    throw new TypeError(`firstLine is ${firstLine}. Write a whole number, 0 or more.`);
  const held = ui.memo(`code ${id ?? ""}`, [language, lineNumbers, firstLine, tabSize], () => ({
    listing: new Listing({ language, tabSize, firstLine: lineNumbers ? firstLine : undefined }),
    source: "",
    /** The whole lines that have been read: their text, and how many they are. */
    settled: "",
    count: 0,
  }));
  if (source !== held.source) {
    if (source.slice(0, held.settled.length) !== held.settled) {
      held.settled = "";
      held.count = 0;
    }
    const tail = held.count === 0 ? source.replace(/^\ufeff/, "") : source.slice(held.settled.length);
    // Joining copies the tail. Slices of the source itself would keep every version of it alive.
    const lines = ["", tail].join("\n").split(LINE_END).slice(1);
    held.listing.replace(held.count, lines.at(-1) === "" ? lines.slice(0, -1) : lines);
    // A final CR may yet turn out to be half of a CRLF.
    if (!tail.endsWith("\r")) {
      held.count += lines.length - 1;
      held.settled = source.slice(0, source.length - lines[lines.length - 1].length);
    }
  }
  held.source = source;
  return withId(ui.lines(held.listing).role("code", label, { value: language }), id);
}
