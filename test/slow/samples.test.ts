import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { pages } from "../support/pages.ts";

const execute = promisify(execFile);
const samples = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^(`{3,})ts( no-run)?\n(.*?)^\1$/gms)].map(({ 2: noRun, 3: code, index }) => {
    // A sample whose first line is a file's name, as in "// todo.ts", can be imported by the others on its page.
    const file = /^\/\/ ([\w.-]+)\.ts\n/.exec(code)?.[1] ?? `line-${text.slice(0, index).split("\n").length}`;
    const runByImporter = text.includes(`from "./${file}.js"`);
    // Wine's pty gives no output, so on Windows a sample that starts a program in one is only type-checked.
    const lacksPty = process.platform === "win32" && /new TerminalSession|spawnTerminal\(/.test(code);
    return {
      name: `${path.replace(/\W/g, "-")}/${file}`,
      runs: !noRun && !runByImporter && !lacksPty,
      code: `${code}\nexport {};\n`,
    };
  }),
);

// Inside the project, so that its packages resolve.
mkdirSync(".cache", { recursive: true });
const folder = resolve(mkdtempSync(".cache/docs-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
for (const { name, code } of samples) {
  mkdirSync(join(folder, dirname(name)), { recursive: true });
  writeFileSync(join(folder, `${name}.ts`), code);
}
writeFileSync(
  join(folder, "tsconfig.json"),
  JSON.stringify({ extends: "../../tsconfig.json", include: ["*/*.ts"], exclude: [] }),
);

test("every sample in the docs passes a strict type check", async () => {
  assert.ok(samples.length > 20);
  const { stdout } = await execute(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder]).catch(
    (error) => ({ stdout: error.stdout || String(error) }),
  );
  assert.is(stdout, "");
});

test("every sample that needs no terminal, browser or peer runs to its end", async () => {
  const waiting = samples.filter(({ runs }) => runs).map(({ name }) => name);
  await build({
    entryPoints: waiting.map((name) => join(folder, `${name}.ts`)),
    outbase: folder,
    outdir: folder,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  const failures = [];
  const work = async () => {
    for (let name = waiting.pop(); name; name = waiting.pop()) {
      await execute(process.execPath, [`${name}.js`], { cwd: folder, timeout: 60_000 }).catch((error) =>
        failures.push(`${name}: ${error.message}${error.stdout}`),
      );
    }
  };
  await Promise.all([work(), work()]);
  assert.equal(failures, []);
});

test.run();
