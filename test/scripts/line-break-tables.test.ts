import classes from "linebreak/src/classes-trie-data.js";
import * as pairs from "linebreak/src/pair-table.js";
import { UnicodeTrie } from "unicode-trie";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LINE_BREAK_TABLES } from "../../scripts/line-break-tables.ts";

const load = (name) => import(`data:text/javascript,${encodeURIComponent(LINE_BREAK_TABLES[name]())}`);

test("the build's line breaking tables are the library's own", async () => {
  const theirs = new UnicodeTrie(classes);
  const ours = new (await load("unicode-trie")).UnicodeTrie();
  let differences = 0;
  for (let point = 0; point <= 0x10ffff; point++) if (ours.get(point) !== theirs.get(point)) differences++;
  assert.is(differences, 0);
  assert.equal({ ...(await load("./pair-table.js")) }, { ...pairs });
});

test.run();
