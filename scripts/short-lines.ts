/** Breaks minified code into short lines, because Node prints the whole line that an uncaught error came from. */
import type { Plugin } from "rolldown";
import { parseAst } from "rolldown/parseAst";

const WIDTH = 120;
/** The lists in a syntax tree before whose items a line break means nothing. */
const LISTS = ["body", "cases", "consequent", "declarations", "properties", "elements", "arguments", "specifiers"];

/** Adds the offsets under `node` where a line may start. */
function findStarts(node: object, starts: number[]): number[] {
  for (const [key, child] of Object.entries(node)) {
    if (typeof child !== "object" || child === null) continue;
    // A break straight after `return` or `throw` would end the statement, so a sequence's first item has none.
    const items = !Array.isArray(child)
      ? []
      : LISTS.includes(key)
        ? child
        : key === "expressions"
          ? child.slice(1)
          : [];
    for (const item of items) if (item) starts.push(item.start);
    findStarts(child, starts);
  }
  return starts;
}

/** The same program, in lines of about {@link WIDTH} characters. */
export function inShortLines(code: string): string {
  const lines: string[] = [];
  let from = 0;
  for (const start of findStarts(parseAst(code), []).sort((a, b) => a - b)) {
    if (start - from < WIDTH) continue;
    lines.push(code.slice(from, start));
    from = start;
  }
  return [...lines, code.slice(from)].join("\n");
}

export function shortLines(): Plugin {
  return {
    name: "short-lines",
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = inShortLines(file.code);
    },
  };
}
