/** `cellwire web-debug`: draws a view in headless Chromium, and measures what was painted. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { BuildOptions } from "esbuild";
import type { Browser } from "playwright-core";
import { Failure, print, usage } from "../cli/usage.ts";
import { PAGE, pageBuild, styleBuild } from "./bundle.ts";
import { measureGaps } from "./gaps.ts";
import { HELP, readSettings, type Settings } from "./options.ts";
import { decode, hasFont, readLayout } from "./page.ts";
import { checkPackages, findBrowser } from "./tools.ts";

/** The longest side of a canvas that WebGL can be relied on for. */
const MOST_PIXELS = 8192;

/** Runs the subcommand, and returns its exit code. A mistake in use is thrown as a `Failure`. */
export async function webDebug(args: string[]): Promise<number> {
  const settings = usage(() => readSettings(args));
  if (!settings) return print(HELP).then(() => 0);
  checkPackages();
  const executablePath = findBrowser(settings.browser);
  const script = await bundle(await pageBuild(settings.file, settings.mount));
  const style = settings.css && (await bundle(styleBuild(settings.css)));
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({
    executablePath,
    // A real ratio: one that is only emulated lays the page out in whole CSS pixels.
    args: [`--force-device-scale-factor=${settings.ratio}`, ...(settings.webgl ? [] : ["--disable-3d-apis"])],
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      reject,
      settings.timeout,
      new Failure(`The page took over ${settings.timeout} ms. Raise --timeout if it needs longer.`),
    );
  });
  try {
    const report = await Promise.race([examine(browser, settings, script, style), late]);
    await print(`${JSON.stringify(report, undefined, 2)}\n`);
    return report.ok ? 0 : 1;
  } finally {
    clearTimeout(timer);
    await browser.close();
  }
}

async function examine(browser: Browser, settings: Settings, script: string, style: string | undefined) {
  const { ratio, out } = settings;
  // The first size is right for the usual font, so that the app is seldom resized.
  const viewport = { width: Math.min(settings.width * 9, 2000), height: Math.min(settings.height * 18, 2000) };
  const page = await browser.newPage({ deviceScaleFactor: ratio, viewport });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setContent(PAGE);
  if (style) await page.addStyleTag({ content: style });
  await page.evaluate(async (source) => {
    // An app may await its own end, so its module is waited for only until the app has started.
    const started = new Promise((resolve) => {
      const timer = setInterval(() => globalThis.cellwireApp && resolve(clearInterval(timer)), 10);
    });
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    await Promise.race([started, import(url).catch(reportError)]);
  }, script);

  const first = await readLayout(page);
  if (first) {
    // DOM rows are rounded as a whole, so their cell changes a little with their number.
    const slack = first.renderer === "dom" ? 0.4 : -0.01;
    const width = Math.ceil((settings.width + slack) * first.cellWidth);
    const height = Math.ceil((settings.height + slack) * first.cellHeight);
    if (Math.max(width, height) * ratio > MOST_PIXELS)
      throw new Failure(
        `The picture would be over the limit of ${MOST_PIXELS} pixels a side. Lower --size or --ratio.`,
        2,
      );
    await page.setViewportSize({ width, height });
  }
  const layout = first && (await readLayout(page));
  const png = await page.screenshot();
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, png);
  if (!layout)
    return { ok: false, screenshot: out, errors: errors.length > 0 ? errors : ["The app ended before it was drawn."] };

  const { cells, left, top, cellWidth, cellHeight, overflow, ...facts } = layout;
  const grid = { left: left * ratio, top: top * ratio, cellWidth: cellWidth * ratio, cellHeight: cellHeight * ratio };
  const gaps = measureGaps({ ...(await decode(page, png)), ...grid }, cells);
  const fontLoaded = await hasFont(page, settings.mount.fontFamily?.split(",")[0] ?? "monospace");
  return {
    ok: gaps.rowGaps === 0 && !overflow && fontLoaded && errors.length === 0,
    ...gaps,
    overflow,
    fontLoaded,
    cellWidth: Number(cellWidth.toFixed(3)),
    cellHeight: Number(cellHeight.toFixed(3)),
    ...facts,
    ratio,
    screenshot: out,
    errors,
  };
}

async function bundle(options: BuildOptions): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({ ...options, write: false }).catch((error) => {
    throw new Failure(`This could not be bundled for a browser, which has no node: modules. ${error.message}`);
  });
  return outputFiles[0].text;
}
