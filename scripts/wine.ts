/**
 * Tests the project on Node for Windows under Wine: `WINDOWS_NODE=PATH/node.exe npm run test:wine [-- TEST...]`.
 * It works in a temporary copy, which has the Windows builds of the packages and a Wine prefix of its own.
 */
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, cpSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { root } from "./bundling.ts";

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const node = resolve(process.env.INIT_CWD ?? ".", process.env.WINDOWS_NODE ?? "node.exe");
if (!existsSync(node)) refuse(`There is no ${node}. Set WINDOWS_NODE to the node.exe of Node for Windows on x64.`);
if (spawnSync("wine", ["--version"]).error) refuse("Wine is not installed. Run: sudo apt install wine wine64");

const folder = mkdtempSync(join(tmpdir(), "cellwire-wine-"));
const copy = join(folder, "project");
const env = {
  // A process starts many times more slowly under Wine.
  TEST_HANG_MS: "600000",
  ...process.env,
  WINDOWS_NODE: node,
  WINEPREFIX: join(folder, "prefix"),
  WINEDEBUG: "-all",
  DISPLAY: "",
};

/** Runs one step, and fails the whole run if it fails. Output goes through a file, as Wine cannot write to a Unix pipe. */
function step(title: string, [command, ...args]: string[], cwd = copy): boolean {
  console.log(`== ${title}`);
  const log = join(folder, "log");
  const descriptor = openSync(log, "w");
  const { status, error } = spawnSync(command, args, { cwd, env, stdio: ["ignore", descriptor, descriptor] });
  closeSync(descriptor);
  process.stdout.write(readFileSync(log));
  if (error) console.error(error.message);
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

/** Go and Rust programs, such as esbuild, get random bytes from a library that Wine 8 lacks. Wine has its older twin. */
function addRandomLibrary(): boolean {
  const library = join(env.WINEPREFIX, "drive_c/windows/system32/bcryptprimitives.dll");
  if (existsSync(library)) return true;
  writeFileSync(join(folder, "random.def"), "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
  const link = ["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "random.def", "-o", library];
  return step("bcryptprimitives.dll, linked by binutils-mingw-w64-x86-64", link, folder);
}

try {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], { cwd: root });
  for (const file of files.toString().split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file));
  const install = ["npm", "ci", "--os=win32", "--cpu=x64", "--ignore-scripts", "--no-audit", "--no-fund"];
  if (
    step("Packages for Windows", install) &&
    step("Windows 10", ["wine", "winecfg", "-v", "win10"]) &&
    addRandomLibrary()
  ) {
    const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["--without-pty", "test", "test/slow"];
    step("The build", ["wine", node, "--import", "tsx", "scripts/build.ts"]);
    step("The tests that need no pty", ["wine", node, "--import", "tsx", "scripts/test.ts", ...chosen]);
    step("The console", [process.execPath, "--import", "tsx", "scripts/test.ts", "test/wine"], root);
  }
} finally {
  // This ends the programs of this prefix alone.
  spawnSync("wineserver", ["--kill"], { env });
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
