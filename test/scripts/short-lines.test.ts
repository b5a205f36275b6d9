import { buildSync, transformSync } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { inShortLines } from "../../scripts/short-lines.ts";

const printed = (code) => transformSync(code, { minifyWhitespace: true }).code;

test("minified code is the same program in short lines", () => {
  const options = { entryPoints: ["lib/markdown/index.ts"], bundle: true, minify: true, format: "esm", write: false };
  const [{ text }] = buildSync({ ...options, packages: "external" }).outputFiles;
  const broken = inShortLines(text);
  assert.ok(broken.split("\n").length > text.length / 200);
  assert.ok(printed(broken) === printed(text));
});

test("no line ends just after return", () => {
  const code = `function f(){return${" ".repeat(200)}1,2}`;
  assert.is(new Function(`return ${inShortLines(code)}`)()(), 2);
});

test.run();
