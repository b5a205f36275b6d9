/** The package as a user gets it: packed from `dist`, and installed in a project outside the checkout. */
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import * as assert from "uvu/assert";

export const manifest = JSON.parse(readFileSync("package.json", "utf8"));
/** The README's two programs. */
export const [counter, byteTest] = [...readFileSync("README.md", "utf8").matchAll(/^```ts\r?\n(.*?)^```/gms)].map(
  ([, code]) => code,
);
export const scratch = mkdtempSync(join(tmpdir(), "cellwire-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);

/** Runs a command, and gives its exit status and all that it wrote. */
export async function attempt([command, ...args], cwd = ".", variables = {}) {
  const env = { ...inherited, ...variables };
  const { code = 0, stdout, stderr } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => error);
  return { code, output: stripVTControlCharacters(`${stdout}${stderr}`) };
}

/** Runs a command that must succeed, and gives all that it wrote. */
export async function succeed(command, cwd = ".", variables = {}) {
  const { code, output } = await attempt(command, cwd, variables);
  assert.is(code, 0, `${command.join(" ")}\n${output}`);
  return output;
}

/** The path of one of the checkout's own tools. */
export const tool = (name) => resolve("node_modules/.bin", name);

export const tarball = join(scratch, `cellwire-${manifest.version}.tgz`);
let packing: Promise<unknown> | undefined;

/** Makes {@link tarball}, once. */
export function pack() {
  packing ??= succeed(["npm", "pack", "--ignore-scripts", "--pack-destination", scratch]);
  return packing;
}

/** Makes a project of ES modules in a folder, with these files, and installs the package in it. */
export async function install(project, files = {}, specifier = tarball) {
  await pack();
  mkdirSync(project);
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    writeFileSync(join(project, name), text);
  }
  await succeed(["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", specifier], project);
}
