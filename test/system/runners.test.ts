/** Tests as users write them, on the installed package, under each test runner. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { attempt, byteTest, install, scratch, succeed, tool } from "../support/installed.ts";

const project = join(scratch, "runners");
/** The command that the manual gives for Jest. */
const [, jestOptions] = /^NODE_OPTIONS=(\S+) npx jest$/m.exec(readFileSync("docs/testing.md", "utf8"));

/** Where a runner has fake timers, they are installed before the package is loaded. */
const RUNNERS = {
  uvu: {
    before: `import { test } from "${import.meta.resolve("uvu")}";`,
    after: "test.run();",
    command: [process.execPath],
  },
  "node:test": {
    before:
      'import { mock, test } from "node:test";\nmock.timers.enable({ apis: ["setTimeout", "setInterval", "setImmediate", "Date"] });',
    command: [process.execPath, "--test", "--test-reporter=spec"],
  },
  Vitest: { before: "vi.useFakeTimers();", command: [tool("vitest"), "run", "--globals"] },
  Jest: {
    before: 'import { jest } from "@jest/globals";\njest.useFakeTimers();',
    command: [tool("jest")],
    variables: { NODE_OPTIONS: jestOptions },
  },
};

const [imports, readmeBody] = byteTest.split(/\r?\n\r?\n/);
const LOAD = `${imports.replace(/import (.*) from (".*");/g, "const $1 = await import($2);")}
  const { TestBackend, explore } = await import("cellwire/capture");
  const { readFile } = await import("node:fs/promises");
  const loader = (word) => (ui) => {
    const { value } = ui.task("load", () => readFile("package.json").then(() => ui.sleep(60_000)).then(() => word));
    ui.text(value ?? "Loading").bold();
  };
  const start = (word) => new TestBackend(20, 1).render(loader(word));`;

const PASSING = `test("README", () => {\n${readmeBody}});
  test("waitFor", async () => void (await start("Ready").waitFor(/Rea.y/)).assertSnapshot("ready.txt"));
  test("settle", async () => void (await start("Ready").settle()).assertSnapshot("ready.txt"));
  test("explore", async () => void (await explore(() => loader("Ready"), { steps: 20 })));`;
const FAILING = `test("colour", () => {\n${readmeBody.replace("173m", "174m")}});
  test("wait", async () => void (await start("Ready").waitFor("Saved", { timeout: 300 })));
  test("snapshot", async () => void (await start("Reedy").settle()).assertSnapshot("ready.txt"));`;

test.before(() => install(project, { "ready.txt": 'screen 20x1\n│Ready\n\nstyles\n0:0-4 "Ready" bold\n' }));

for (const [name, { before, after = "", command, variables }] of Object.entries(RUNNERS)) {
  const commandFor = (file, tests) => {
    writeFileSync(join(project, file), [before, LOAD, tests, after].join("\n"));
    return [[...command, file], project, { CI: "true", CELLWIRE_UPDATE: "", ...variables }] as const;
  };

  test(`under ${name}, the README's test, waits, a snapshot and explore pass`, async () => {
    assert.match(await succeed(...commandFor("right.test.js", PASSING)), /4 passed|pass(ed:)? +4/i);
  });

  test(`under ${name}, failures read well`, async () => {
    const { code, output } = await attempt(...commandFor("wrong.test.js", FAILING));
    assert.is(code, 1, output);
    const bytes = ['to emit "\\x1b[38;5;174m"', "1b 5b 48", "ESC[38;5;173m  foreground 173"];
    const screens = ['did not show "Saved" within 300 ms', "│Ready", 'column 2: expected "a" bold, found "e" bold'];
    for (const part of [...bytes, ...screens, "wrong.test.js"]) assert.match(output, part, output);
  });
}

test.run();
