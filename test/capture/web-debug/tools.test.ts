import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findBrowser } from "../../../capture/web-debug/tools.ts";

for (const [platform, variable, path, named = ""] of [
  ["darwin", "HOME", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["win32", "LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"],
  ["win32", "ProgramFiles", "Google/Chrome/Application/chrome.exe"],
  ["win32", "ProgramFiles(x86)", "Microsoft/Edge/Application/msedge.exe"],
  ["win32", "PATH", "brave.exe", "brave"],
]) {
  test(`on ${platform}, a browser is found at ${path} under ${variable}`, () => {
    const folder = mkdtempSync(join(tmpdir(), "cellwire-"));
    const browser = join(folder, path);
    mkdirSync(dirname(browser), { recursive: true });
    writeFileSync(browser, "", { mode: 0o755 });
    assert.is(findBrowser(named, { [variable]: folder }, platform), browser);
    rmSync(folder, { recursive: true });
  });
}

test.run();
