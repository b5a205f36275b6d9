/**
 * The package as a user gets it: installed outside the checkout. Set RUNTIMES, a list like PATH, to try more than this
 * Node, and PNPM, the path of pnpm, to install with that too. What comes from git is the last commit.
 */
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { byteTest, counter, install, manifest, pack, scratch, succeed, tarball, tool } from "../support/installed.ts";
import { folderOf } from "../support/project.ts";
import { openPty } from "../support/pty.ts";

const entryPoints = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => `cellwire${path.slice(1)}`);
const runtimes = (process.env.RUNTIMES ?? process.execPath)
  .split(delimiter)
  .map((path) => (basename(path) === "deno" ? [path, "run", "-A"] : [path]));

const repository = `git+${pathToFileURL(resolve("."))}`;

const FILES = {
  "counter.js": counter,
  "bytes.js": byteTest,
  "all.js": entryPoints.map((name) => `import "${name}";`).join("\n"),
  "types.ts": `${entryPoints.map((name, index) => `export * as entry${index} from "${name}";`).join("\n")}\n${counter}
    // @ts-expect-error: a size is cells or a percentage, so the declarations have not fallen back to any
    run((ui) => ui.table("t", [1], [{ title: "n", cell: (row) => row.toFixed() }], 0).w("wide"));`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: { strict: true, module: "nodenext", noEmit: true, skipLibCheck: false, types: [] },
    files: ["types.ts"],
  }),
};

test("it packs, and publint and arethetypeswrong find nothing", async () => {
  await pack();
  await succeed([tool("publint"), "--strict", tarball]);
  await succeed([tool("attw"), "--profile", "esm-only", tarball]);
});

for (const [source, specifier] of Object.entries({ tarball, git: repository })) {
  const project = join(scratch, source);

  test(`from ${source}: it installs in under 6 MB, with no native code and no install script`, async () => {
    await install(project, FILES, specifier);
    const files = readdirSync(join(project, "node_modules"), { recursive: true }).map((path) =>
      join(project, "node_modules", path),
    );
    const bytes = files.map((path) => statSync(path)).reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
    console.log(`Installed from ${source}: ${bytes} bytes`);
    assert.ok(bytes < 6e6, `${bytes} bytes`);
    assert.equal(
      files.filter((path) => /\.(node|wasm|so|dll|gyp)$/.test(path)),
      [],
    );
    assert.not.match(readFileSync(join(project, "package-lock.json"), "utf8"), "hasInstallScript");
  });

  for (const runtime of runtimes) {
    test(`from ${source}, on ${runtime[0]}: the README's counter runs in a pty, and its test passes`, async () => {
      const pty = await openPty([...runtime, join(project, "counter.js")]);
      await pty.waitFor("Count: 0");
      pty.write("k\x1b[A");
      await pty.waitFor("Count: 2");
      pty.write("\r");
      await pty.waitFor("Count: 0");
      pty.write("q");
      assert.is((await pty.exited()).exitCode, 0);
      await succeed([...runtime, "bytes.js"], project);
    });

    test(`from ${source}, on ${runtime[0]}: every entry point loads`, async () => {
      await succeed([...runtime, "all.js"], project);
      // Only Deno has a type checker of its own.
      if (basename(runtime[0]) === "deno") await succeed([runtime[0], "check", "types.ts"], project);
    });
  }

  test(`from ${source}: the command works, and every entry point passes a strict type check`, async () => {
    const command = join(project, "node_modules/.bin/cellwire");
    assert.match(await succeed([command, "--version"], project), manifest.version);
    assert.match(await succeed([command, "shot", "counter.js", "--keys", "k k"], project), "Count: 2");
    await succeed([tool("tsc"), "-p", "."], project);
    await succeed([tool("tsc"), "-p", ".", "--module", "preserve", "--moduleResolution", "bundler"], project);
  });
}

if (process.env.PNPM) {
  test("pnpm installs it from git, once it is allowed to build", async () => {
    const project = folderOf({
      ...FILES,
      "package.json": '{ "type": "module" }',
      "pnpm-workspace.yaml": `allowBuilds:\n  "cellwire@${repository}": true\n`,
    });
    await succeed([process.env.PNPM, "add", repository], project);
    await succeed([process.execPath, "all.js"], project);
    await succeed([tool("tsc"), "-p", "."], project);
  });
}

test("importing cellwire loads no other entry point, and no other package", async () => {
  const project = join(scratch, "tarball");
  const { metafile } = await build({
    stdin: { contents: 'import "cellwire";', resolveDir: project },
    absWorkingDir: project,
    bundle: true,
    platform: "node",
    format: "esm",
    metafile: true,
    write: false,
    logLevel: "error",
    ignoreAnnotations: true,
  });
  const loaded = new Set(["<stdin>"]);
  for (const file of loaded)
    for (const { path, kind, external } of metafile.inputs[file].imports)
      if (kind === "import-statement" && !external) loaded.add(path);
  assert.equal(
    [...loaded]
      .slice(1)
      .map((path) => path.replace("node_modules/cellwire/dist/", ""))
      .sort(),
    ["chunks/core.js", "chunks/node.js", "index.js"],
  );
});

test("built-in widgets, copied out of the installed package, compile and look the same", async () => {
  const project = join(scratch, "tarball");
  const source = join(project, "node_modules/cellwire/lib/widgets");
  const files = readdirSync(source).filter((name) => !/^(index|types)\.ts$/.test(name));
  for (const name of files) cpSync(join(source, name), join(project, "copies", name));
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [] };
  writeFileSync(join(project, "copies/tsconfig.json"), JSON.stringify({ compilerOptions }));
  await succeed([tool("tsc"), "-p", "copies"], project);
  writeFileSync(
    join(project, "copies.js"),
    `import assert from "node:assert/strict";
    import { TestBackend } from "cellwire/capture";
    import { select } from "./copies/select.js";
    import { table } from "./copies/table.js";
    import { textInput } from "./copies/text-input.js";
    const play = (draw) => {
      let [name, row, size] = ["", 0, 0];
      const screen = new TestBackend(30, 9).render((ui) => {
        name = draw(ui, "textInput", "Name", name).value;
        row = draw(ui, "table", "Trees", ["oak", "ash"], [{ title: "Tree", cell: (tree) => tree }], row).value;
        size = draw(ui, "select", "Size", ["Small", "Large"], size).value;
      });
      screen.type("Ada\\t").press("down", "right", "tab", "down", "enter");
      assert.deepEqual([name, row, size], ["Ada", 1, 1]);
      return [screen.driver.writtenData, screen.tree()];
    };
    const copies = { select, table, textInput };
    assert.deepEqual(play((ui, name, ...rest) => copies[name](ui, ...rest)), play((ui, name, ...rest) => ui[name](...rest)));`,
  );
  await succeed([process.execPath, "copies.js"], project);
});

test.run();
