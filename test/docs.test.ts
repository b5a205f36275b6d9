import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";

const execute = promisify(execFile);
const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map((path) => ({
  path,
  text: readFileSync(path, "utf8").replaceAll("\r\n", "\n"),
}));
const samples = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^(`{3,})ts( no-run)?\n(.*?)^\1$/gms)].map((match) => ({
    name: `${path.replace(/\W/g, "-")}-line-${text.slice(0, match.index).split("\n").length}`,
    // Wine's pty gives no output, so on Windows a sample that starts a program in one is only type-checked.
    runs: !match[2] && !(process.platform === "win32" && /new TerminalSession|spawnTerminal\(/.test(match[3])),
    code: `${match[3]}\nexport {};\n`,
  })),
);

// Inside the project, so that its packages resolve.
mkdirSync(".cache", { recursive: true });
const folder = resolve(mkdtempSync(".cache/docs-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
for (const { name, code } of samples) writeFileSync(join(folder, `${name}.ts`), code);
writeFileSync(
  join(folder, "tsconfig.json"),
  JSON.stringify({ extends: "../../tsconfig.json", include: ["*.ts"], exclude: [] }),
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
        failures.push(`${name}: ${error.message}`),
      );
    }
  };
  await Promise.all([work(), work()]);
  assert.equal(failures, []);
});

test("every link between the pages, and every picture, leads to a file", () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(/^```.*?^```$|`[^`\n]*`/gms, "").matchAll(/\]\(([^):#]+)(?:#[^)]*)?\)/g)]
      .filter(([, target]) => !existsSync(join(dirname(path), target)))
      .map(([, target]) => `${path}: ${target}`),
  );
  assert.equal(broken, []);
});

test.run();
