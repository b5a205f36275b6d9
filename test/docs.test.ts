import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { API } from "typescript/sync";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pages } from "./support/pages.ts";

/** A fenced block or a code span. */
const CODE = /^```.*?^```$|`[^`\n]*`/gms;

/** The anchors that GitHub gives to a page's headings. */
const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages, and every picture, leads to a file and to a heading in it", () => {
  const leadsSomewhere = (path, target, anchor) => {
    const file = target ? join(dirname(path), target) : path;
    return existsSync(file) && (!anchor || anchorsIn(readFileSync(file, "utf8")).includes(anchor));
  };
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(CODE, "").matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)]
      .filter(([, target, anchor]) => !leadsSomewhere(path, target, anchor))
      .map(([link]) => `${path}: ${link}`),
  );
  assert.equal(broken, []);
});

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
