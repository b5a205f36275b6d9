import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { folderOf } from "../support/project.ts";
import { launch, webDebug } from "../web/support.ts";

const folder = folderOf({
  "box.ts": "export const view = (ui: { box: Function }) => ui.box().border().grow();",
  "fill.js": 'import { run } from "cellwire"; await run((ui) => ui.box().bg("blue").grow()).done;',
  "throws.js": 'export default () => { throw new Error("broken view"); };',
  "logs.js": 'console.error("complaint"); export default (ui) => ui.text("x");',
  "node.js": 'import "node:fs"; export default () => {};',
  "margin.css": "body { margin: 8px }",
  "stripes.css": "#app::after { content: ''; position: fixed; inset: 36px 0 auto; height: 1px; background: black }",
});
const out = join(folder, "shot.png");

async function check(...args) {
  const { status, stdout, stderr } = await webDebug([
    ...args.map((arg) => (/\.(ts|js|css)$/.test(arg) ? join(folder, arg) : arg)),
    "--out",
    out,
  ]);
  assert.ok(stdout, stderr);
  return { status, ...JSON.parse(stdout) };
}

for (const ratio of [1, 1.5, 2]) {
  test(`the gallery passes at a ratio of ${ratio}`, async () => {
    const report = await check("--ratio", String(ratio));
    const { status, rowGaps, overflow, fontLoaded, columns, rows, renderer } = report;
    assert.equal(
      [status, rowGaps, overflow, fontLoaded, columns, rows, renderer],
      [0, 0, false, true, 80, 24, "canvas"],
    );
    assert.ok(report.joinsChecked > 20);
    assert.ok(Math.abs(readFileSync(out).readUInt32BE(16) - 80 * report.cellWidth * ratio) <= 2);
  });
}

const WELL = { rowGaps: false, overflow: false, fontLoaded: true, errors: [] };
for (const [name, args, fault] of [
  ["lines that do not join", ["box.ts", "--no-webgl", "--line-height", "1.5"], { rowGaps: true }],
  ["a stripe across a fill", ["fill.js", "--css", "stripes.css"], { rowGaps: true }],
  ["a page that scrolls", ["box.ts", "--css", "margin.css"], { overflow: true }],
  ["a missing font", ["box.ts", "--font", "No Such Font, monospace"], { fontLoaded: false }],
  ["an error on the console", ["logs.js"], { errors: ["complaint"] }],
]) {
  test(`${name} fails that check and no other`, async () => {
    const { status, rowGaps, overflow, fontLoaded, errors, columns } = await check(...args, "--size", "30x6");
    assert.equal(
      { status, columns, rowGaps: rowGaps > 0, overflow, fontLoaded, errors },
      { status: 1, columns: 30, ...WELL, ...fault },
    );
  });
}

test("a view that throws, and one that needs Node, fail with the cause", async () => {
  const { status, errors } = await check("throws.js");
  assert.equal([status, errors], [1, ["broken view"]]);
  const needsNode = await webDebug([join(folder, "node.js")]);
  assert.is(needsNode.status, 1);
  assert.match(needsNode.stderr, "node:fs");
});

test("npm run web serves the gallery on loopback", async () => {
  const server = spawn(process.execPath, ["--import", "tsx", "scripts/web.ts", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const browser = await launch();
  try {
    const address = String((await once(server.stdout, "data"))[0]).trim();
    assert.match(address, /^http:\/\/127\.0\.0\.1:/);
    const page = await browser.newPage();
    await page.goto(address);
    assert.match(
      await page.evaluate(() => cellwireApp.ready.then(() => JSON.stringify(cellwireApp.tree()))),
      "gallery",
    );
  } finally {
    server.kill();
    await browser.close();
  }
});

test.run();
