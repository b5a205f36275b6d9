/** Rolldown puts its few helpers in a file of their own, which would be one more for every app to load at start-up. */
import type { Plugin } from "rolldown";

const IMPORT = /import\{([^}]*)\}from"\.\/rolldown-runtime\.js";/;
const EXPORT = /export\{([^}]*)\};?\s*$/;

/** `a as b,c` as `[["a", "b"], ["c", "c"]]`. */
function renamings(list: string): [from: string, to: string][] {
  return list.split(",").map((item) => {
    const [from, to = from] = item.split(" as ");
    return [from, to];
  });
}

/** Gives one minified chunk its own copy of the helpers, which have no state. */
export function inlineRuntime(fileName: string): Plugin {
  return {
    name: "inline-runtime",
    generateBundle(_, bundle) {
      const [chunk, runtime] = [bundle[fileName], bundle["chunks/rolldown-runtime.js"]];
      if (chunk?.type !== "chunk" || runtime?.type !== "chunk")
        throw new Error(`${fileName} or the runtime is missing.`);
      const helpers = runtime.code.replace(
        EXPORT,
        (_, list) => `return{${renamings(list).map(([local, name]) => `${name}:${local}`)}}`,
      );
      chunk.code = chunk.code.replace(
        IMPORT,
        (_, list) => `const{${renamings(list).map((pair) => pair.join(":"))}}=(()=>{${helpers}})();`,
      );
    },
  };
}
