import { readdirSync, readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";

const NAMING = ["image/sequences.ts", "text/sequences.ts"];
const READING = [
  "core/content/ansi.ts",
  "input/parser.ts",
  "kit/ranks.ts",
  "markdown/diff/patch-colors.ts",
  "text/escapes.ts",
];

test("an escape is spelled out only where sequences are named, and in the code that reads them", () => {
  const withoutPatterns = (code) => code.replace(/ = \/.*\/[a-z]*;/g, "");
  const spelling = readdirSync("lib", { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !READING.includes(path))
    .filter((path) => /\\x1b|\\u001b|\\u\{1b\}/i.test(withoutPatterns(readFileSync(`lib/${path}`, "utf8"))));
  assert.equal(spelling.sort(), NAMING);
});

test.run();
