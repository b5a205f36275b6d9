import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { API } from "typescript/sync";
import { test } from "uvu";
import * as assert from "uvu/assert";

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
