import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { TestBackend } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";
import { type Browser, chromium } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { hostile } from "../capture/form.ts";
import { inspecting } from "../capture/inspector/serve.ts";

let browser: Browser;
test.before(async () => {
  browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
});
test.after(() => browser.close());

const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();

test(
  "the live page shows the screen, tree and bytes, and takes keys, text and clicks",
  inspecting(
    async ({ inspector, data, screen }) => {
      const page = await browser.newPage();
      await page.goto(`${inspector.url}/?token=${inspector.token}`);
      await shows(page, "#screen", "Submit");
      await page.keyboard.type("Ada!");
      await page.keyboard.press("Backspace");
      await page.keyboard.insertText(" 漢");
      await page.keyboard.press("Tab");
      await page.keyboard.type("hunter2");
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press("Control+a");

      await page.locator("#tree div", { hasText: 'button "Submit"' }).hover();
      const [stage, highlight] = await Promise.all(
        ["#stage", "#highlight"].map((id) => page.locator(id).boundingBox()),
      );
      const { x, y, width } = screen.get({ id: "submit" }).region;
      assert.equal(highlight, { x: stage.x + 9 * x, y: stage.y + 18 * y, width: 9 * width, height: 18 });

      await page.mouse.click(highlight.x + 20, highlight.y + 9);
      await shows(page, "#screen", "Welcome, Ada 漢");
      await shows(page, "#bytes", "Welcome");
      assert.is(data.password, "hunter2");
      assert.not.match(await page.content(), "hunter2");
      await page.keyboard.press("Control+q");
      await shows(page, "#status", "has ended");
      await page.close();
    },
    { token: true },
  ),
);

test("hostile text stays inert as HTML, as SVG and on the live page", async () => {
  const screen = new TestBackend(120, 10).render(hostile);
  screen.app.log("<img src=x onerror=window.ran=1>");
  const inspector = startInspector(screen.app, 0);
  await inspector.ready;
  // The server's policy would hide a fault of the serialisers, so it is switched off.
  const page = await (await browser.newContext({ bypassCSP: true })).newPage();
  try {
    for (const path of ["/render", "/screenshot?format=svg", "/"]) {
      await page.goto(inspector.url + path);
      await page.locator("a").first().hover({ force: true });
      const found = await page.evaluate(`({
        ran: "ran" in window,
        strays: document.querySelectorAll("script:not([type=module]), img, b, parsererror, [onmouseover], [onerror]").length,
        links: [...document.querySelectorAll("a")].map((link) => link.getAttribute("href").slice(0, 20)),
        shown: document.documentElement.textContent.includes("<script>window.ran=1</script></svg>"),
      })`);
      assert.equal(found, { ran: false, strays: 0, links: ["https://example.com/"], shown: true }, path);
    }
  } finally {
    await inspector.close();
  }
});

test("HTML and SVG keep the grid in fonts of any width", async () => {
  const rows = ["abcdefgh", "漢字かな", "👩‍💻👍é✓ⓐ→", "╭─┬┮⣿▀░╮", "aשלוםسلم", "a  b   c"];
  const screen = new TestBackend(12, rows.length).render((ui) => {
    for (const row of rows) ui.text(`${row}|`);
  });
  const page = await browser.newPage();
  for (const font of ["DejaVu Sans Mono", "Liberation Mono", "Noto Sans Mono CJK JP"]) {
    for (const markup of [screen.html(), screen.svg({ padding: 0 })]) {
      await page.setContent(`<body style="margin:0">${markup}<style>pre,text{font-family:"${font}"!important}</style>`);
      const columns = await page.evaluate(`(() => {
        const found = [];
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode()); ) {
          const at = node.data.indexOf("|");
          if (at < 0) continue;
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const { left, top, height } = range.getBoundingClientRect();
          found.push([Math.abs(left - 72) < 2 ? 8 : left / 9, Math.floor((top + height / 2) / 18)]);
        }
        return found;
      })()`);
      assert.equal(
        columns,
        rows.map((_, y) => [8, y]),
        `${font} ${markup.slice(0, 6)}`,
      );
    }
  }
});

test(
  "a page of another site can neither type into the app nor frame the inspector",
  inspecting(async ({ inspector, data }) => {
    const page = await browser.newPage();
    // The same server under its other name is another site to a browser.
    const elsewhere = await browser.newPage({ bypassCSP: true });
    await elsewhere.goto(`http://localhost:${inspector.port}/state`);
    const post = (url) =>
      `fetch("${url}/input", { method: "POST", mode: "no-cors", body: '{"type":"text","text":"x"}' }).catch(() => {})`;
    await elsewhere.evaluate(post(inspector.url));
    assert.is(data.name, "");
    await elsewhere.evaluate(post(""));
    assert.is(data.name, "x");
    await page.setContent(`<iframe src="${inspector.url}/render"></iframe>`);
    assert.not.match(await page.frames()[1].content(), "Submit");
  }),
);

test(
  "curl works as the manual types it",
  inspecting(async ({ inspector }) => {
    const curl = async (path, ...rest) =>
      (
        await promisify(execFile)("curl", [`localhost:${inspector.port}${path}`, ...rest], {
          env: { PATH: process.env.PATH },
        })
      ).stdout;
    assert.match(await curl("/screenshot"), "Submit");
    assert.match(await curl("/input", "-XPOST", "-d", '{"type":"key","key":"enter"}'), "Submit");
    assert.match(await curl("/input", "-XPOST", "-d", '{"type":"mouse","x":4,"y":2,"action":"press"}'), "Welcome");
  }),
);

test.run();
