/** This is a system test because TypeScript's API, which talks to the compiler through a pipe, hangs under Wine. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { API } from "typescript/sync";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CODE, pages } from "../support/pages.ts";

test("every export of every entry point, types too, is named in the docs", () => {
  const code = pages.flatMap(({ text }) => text.match(CODE) ?? []);
  const named = new Set(code.join(" ").match(/\w+/g));
  const entries = Object.values(JSON.parse(readFileSync("package.json", "utf8")).exports).filter(({ types }) => types);
  const sources = entries.map(({ types }) => resolve(types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, "$1.ts")));

  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api
      .createSnapshot({ openProjects: [resolve("tsconfig.source.json")] })
      .getProjects();
    const exported = sources
      .flatMap((file) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))))
      .map(({ name }) => name);
    assert.ok(exported.includes("run") && exported.includes("RunOptions"));
    assert.equal(
      [...new Set(exported)].filter((name) => !named.has(name)),
      [],
    );
  } finally {
    api.close();
  }
});

test.run();
