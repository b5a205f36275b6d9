import { TestBackend } from "cellwire/capture";
import { startInspector } from "cellwire/inspector";
import type { Browser } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { call } from "../capture/inspector/serve.ts";
import { createDesk } from "../web/desk.ts";
import { becomes, personAt, SCENES, touchPage, WINDOWS } from "../web/person.ts";
import { launch } from "../web/support.ts";

let browser: Browser;
test.before(async () => {
  browser = await launch();
});
test.after(() => browser?.close());

function pageTest(name, viewport, body, size = viewport.width < 500 ? [40, 24] : [100, 30]) {
  test(`${name}, ${viewport.width} pixels wide`, async () => {
    const { desk, view } = createDesk();
    const { app } = new TestBackend(...size).render(view);
    const inspector = startInspector(app, 0);
    await inspector.ready;
    const page = await touchPage(browser, viewport);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    try {
      await page.goto(inspector.url);
      await page.locator("#screen", { hasText: "Volume" }).waitFor();
      await page.evaluate(() => navigator.clipboard.writeText(""));
      const person = await personAt(page, "#stage", () => app.tree());
      const askForCtrlC = () => {
        desk.asksForCtrlC = true;
        app.renderNow();
      };
      await body({ page, person, desk: () => desk, askForCtrlC, app, inspector });
      assert.equal([errors, await page.locator("#problem").textContent()], [[], ""]);
    } finally {
      await page.context().close();
      await inspector.close();
    }
  });
}

/** Whether a line of the log lies within the log's panel. */
const logShows = (page, line) =>
  page.evaluate((text) => {
    const log = document.getElementById("log");
    const at = log.textContent.indexOf(text);
    const range = new Range();
    range.setStart(log.firstChild, at);
    range.setEnd(log.firstChild, at + text.length);
    const [inner, outer] = [range.getBoundingClientRect(), log.getBoundingClientRect()];
    return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  }, line);

for (const viewport of WINDOWS) {
  for (const [name, scene] of Object.entries(SCENES)) pageTest(name, viewport, scene);

  pageTest("the log shows its newest lines, unless the reader has scrolled back", viewport, async ({ page, app }) => {
    for (let line = 1; line <= 20; line++) app.log(`entry ${line}.`);
    await becomes(() => logShows(page, "entry 20."), true);
    assert.not.ok(await logShows(page, "entry 1."));
    await page.evaluate(() => {
      const log = document.getElementById("log");
      log.scrollTop = 0;
      return new Promise((scrolled) => log.addEventListener("scroll", () => scrolled()));
    });
    app.log("entry 21.");
    await page.locator("#log", { hasText: "entry 21." }).waitFor();
    assert.ok(await logShows(page, "entry 1."));
  });

  for (const size of [
    [100, 30],
    [200, 60],
  ]) {
    pageTest(
      `all of a ${size.join("×")} app is in the window`,
      viewport,
      async ({ page }) => {
        const found = await page.evaluate(() => {
          const { left, top, right, bottom } = document.querySelector("#screen pre").getBoundingClientRect();
          const { scrollWidth, scrollHeight } = document.documentElement;
          const corners = [
            document.elementFromPoint(left + 1, top + 1),
            document.elementFromPoint(right - 1, bottom - 1),
          ];
          return {
            width: right - left,
            scrollWidth,
            scrollHeight,
            seen: corners.every((at) => at?.closest("#screen")),
          };
        });
        assert.equal([found.seen, found.scrollWidth], [true, viewport.width]);
        if (viewport.width === 1280) assert.is(found.scrollHeight, 720);
        if (viewport.width === 1280 && size[0] === 100) assert.is(found.width, 900);
      },
      size,
    );
  }
}

pageTest("an app that ends leaves its last frame", WINDOWS[1], async ({ page, app }) => {
  app.stop();
  await page.locator("#status", { hasText: "has ended" }).waitFor();
  assert.match(await page.locator("#screen").textContent(), "Words to copy");
});

pageTest("a bad touch is refused, and a script's Ctrl+C still quits", WINDOWS[1], async ({ app, inspector }) => {
  for (const body of ["{", "null", { type: "touch", action: "slide", x: 1, y: 1e300, time: 0 }, { type: "copy" }])
    assert.is((await call(inspector.port, "/page", { body })).status, 400);
  await call(inspector.port, "/input", { body: { type: "key", key: "ctrl+c" } });
  await app.done;
  assert.ok(app.interrupted);
});

test.run();
