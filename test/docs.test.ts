import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CODE, pages } from "./support/pages.ts";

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

test.run();
