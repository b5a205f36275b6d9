/** What `web-debug` needs that cellwire does not install: two packages and a browser. */
import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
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
const HOW =
  "Install Chromium or Chrome, as with: sudo apt install chromium. If it is in an unusual place, name it with --browser PATH or CELLWIRE_BROWSER.";

/** Throws unless the optional packages are installed. */
export function checkPackages(): void {
  const { resolve } = createRequire(import.meta.url);
  const missing = PACKAGES.filter((name) => !succeeds(() => resolve(name)));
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
  const found = candidates.find((path) => succeeds(() => accessSync(path, constants.X_OK)) && statSync(path).isFile());
  if (found) return found;
  throw new Failure(`${named ? `There is no browser at ${JSON.stringify(named)}` : "No browser was found"}. ${HOW}`);
}

function installedPaths(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  const within = (folders: (string | undefined)[], paths: string[]): string[] =>
    paths.flatMap((path) => folders.flatMap((folder) => (folder ? [join(folder, path)] : [])));
  if (platform === "darwin") return within([env.HOME && join(env.HOME, "Applications"), "/Applications"], MACOS_APPS);
  if (platform !== "win32") return [];
  return within([env.LOCALAPPDATA, env.ProgramFiles, env["ProgramFiles(x86)"]], WINDOWS_PROGRAMS);
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
