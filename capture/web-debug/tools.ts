/** What `web-debug` needs that cellwire does not install: some packages and a browser. */

import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { isExecutable } from "../../lib/terminal/launch.ts";
import { Failure } from "../cli/usage.ts";

const PACKAGES = ["@xterm/xterm", "@xterm/addon-webgl", "esbuild", "playwright-core"];
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe", "msedge.exe"];
/** Where installers put a browser without adding it to PATH: within an Applications folder, or one for programs. */
const MACOS_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"].map((app) => `${app}.app/Contents/MacOS/${app}`);
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];
const ADVICE =
  "Install Chromium or Chrome, as with: sudo apt install chromium. If it is in an unusual place, name it with --browser PATH or CELLWIRE_BROWSER.";

/** Throws unless the optional packages are installed. */
export function checkPackages(): void {
  const missing = PACKAGES.filter((name) => !isInstalled(name));
  if (missing.length > 0)
    throw new Failure(`web-debug needs more packages. Run: npm install --save-dev ${missing.join(" ")}`);
}

/** The path of the browser that is named, or else of the first on PATH or where the system installs one. */
export function findBrowser(
  named = process.env.CELLWIRE_BROWSER,
  env = process.env,
  platform = process.platform,
): string {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const candidates = named
    ? [named, ...onPath(named), ...(platform === "win32" ? onPath(`${named}.exe`) : [])]
    : [...NAMES.flatMap(onPath), ...installedPaths(env, platform)];
  const found = candidates.find(isExecutable);
  if (found) return found;
  throw new Failure(`${named ? `There is no browser at ${JSON.stringify(named)}` : "No browser was found"}. ${ADVICE}`);
}

function installedPaths(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const within = (folders: (string | undefined)[], paths: string[]): string[] =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? [join(folder, path)] : [])));
  if (platform === "darwin") return within([env.HOME && join(env.HOME, "Applications"), "/Applications"], MACOS_APPS);
  if (platform !== "win32") return [];
  return within([env.LOCALAPPDATA, env.ProgramFiles, env["ProgramFiles(x86)"]], WINDOWS_PROGRAMS);
}

function isInstalled(name: string): boolean {
  try {
    createRequire(import.meta.url).resolve(name);
    return true;
  } catch {
    return false;
  }
}
