import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test } from "uvu";
import * as assert from "uvu/assert";

const UVU = pathToFileURL("node_modules/uvu/dist/index.mjs").href;
const PASSING = 'test("a", () => {}); test.run();';

/** Runs the wrapper on a folder of files, given as name and source. */
async function runOn(files, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const [name, source] of Object.entries(files)) {
    writeFileSync(join(folder, `${name}.test.ts`), `import { suite, test } from "${UVU}";\n${source}`);
  }
  const result = await new Promise((resolve) => {
    const command = [...process.execArgv, "scripts/test.ts", folder];
    execFile(process.execPath, command, { env: { ...process.env, ...env } }, (error, output) =>
      resolve({ status: error?.code ?? 0, output, last: output.trimEnd().split("\n").at(-1) }),
    );
  });
  rmSync(folder, { recursive: true });
  return result;
}

test("passing files are counted, and the status is 0", async () => {
  const { status, last } = await runOn({ one: PASSING, two: PASSING, three: `${PASSING} setInterval(() => {}, 9);` });
  assert.equal([status, last], [0, "3 passed, 0 failed"]);
});

test("a folder with no test file fails", async () => {
  const { status, last } = await runOn({});
  assert.equal([status, last], [1, "0 passed, 1 failed"]);
});

test("each failure that uvu lets through fails its own file, and no other", async () => {
  const failing = {
    error: 'test("a", () => { throw new Error("the reason"); }); test.run();',
    empty: "",
    forgotten: 'test("a", () => {});',
    suite: `const other = suite(); other("b", () => {}); ${PASSING}`,
    before: `test.before(() => { throw new Error("hook"); }); ${PASSING}`,
    string: 'test("a", () => { throw "text"; }); test.run();',
    skip: `test.skip("b", () => {}); ${PASSING}`,
    await: `await new Promise(() => {}); ${PASSING}`,
    exit: 'test("a", () => process.exit(0)); test.run();',
    rejection: 'test("a", () => { Promise.reject(new Error("lost")); }); test.run();',
  };
  const { status, output, last } = await runOn({ ...failing, good: PASSING });
  for (const name of Object.keys(failing)) assert.match(output, new RegExp(`^FAIL .*\\b${name}\\.test`, "m"));
  assert.match(output, /^ok .*good\.test/m);
  assert.match(output, "the reason");
  assert.equal([status, last], [1, "3 passed, 10 failed"]);
});

test("a file that spins is killed", async () => {
  const { status, output } = await runOn({ spin: "for (;;);" }, { TEST_HANG_MS: "700" });
  assert.is(status, 1);
  assert.match(output, "It hung");
});

test.run();
