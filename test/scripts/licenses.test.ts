import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { licensesOf } from "../../scripts/licenses.ts";

test("a package's licence is found by a path with either kind of separator", () => {
  const root = mkdtempSync(join(tmpdir(), "cellwire-"));
  for (const separator of ["/", "\\"]) {
    // On Unix, the second is one folder with backslashes in its name.
    const folder = join(root, ["node_modules", "@scope", "name"].join(separator));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), '{ "name": "@scope/name", "version": "1.0.0" }');
    writeFileSync(join(folder, "LICENSE"), "Free.");
    assert.is(licensesOf([`${folder}${separator}index.js`]), "# @scope/name 1.0.0\n\nFree.\n");
  }
  rmSync(root, { recursive: true });
});

test.run();
