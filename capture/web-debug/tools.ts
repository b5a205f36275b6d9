/** What `web-debug` needs that cellwire does not install: two packages and a browser. */
import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { Failure } from "../cli/usage.ts";

const PACKAGES = ["@xterm/xterm", "@xterm/addon-webgl", "esbuild", "playwright-core"];
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe", "msedge.exe"];
const HOW =
  "Install Chromium or Chrome, as with: sudo apt install chromium. If it is not on PATH, name it with --browser PATH or CELLWIRE_BROWSER.";

/** Throws unless the optional packages are installed. */
export function checkPackages(): void {
  const { resolve } = createRequire(import.meta.url);
  const missing = PACKAGES.filter((name) => !succeeds(() => resolve(name)));
  if (missing.length > 0)
    throw new Failure(`web-debug needs more packages. Run: npm install --save-dev ${missing.join(" ")}`);
}

/** The path of the browser that is named, or else of the first on PATH. */
export function findBrowser(named = process.env.CELLWIRE_BROWSER): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const found = (named ? [named, ...onPath(named)] : NAMES.flatMap(onPath)).find(
    (path) => succeeds(() => accessSync(path, constants.X_OK)) && statSync(path).isFile(),
  );
  if (found) return found;
  throw new Failure(`${named ? `There is no browser at ${JSON.stringify(named)}` : "No browser was found"}. ${HOW}`);
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
