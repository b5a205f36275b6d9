import type { Browser } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { becomes, eventually, personAt, SCENES, touchPage, WINDOWS } from "../web/person.ts";
import { launch, serveScript } from "../web/support.ts";

let browser: Browser;
let address = "";
test.before(async () => {
  address = await serveScript(
    `import { createDesk } from "./test/web/desk.ts"; Object.assign(globalThis, createDesk());`,
  );
  browser = await launch();
});
test.after(() => browser?.close());

function touchTest(name, viewport, body, script = "mount(document.getElementById('app'), view)") {
  test(`${name}, ${viewport.width} pixels wide`, async () => {
    const page = await touchPage(browser, viewport);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(address);
    await page.evaluate(
      `navigator.clipboard.writeText(""); app = ${script}; app.ready.then((ready) => void (terminal = ready))`,
    );
    const tree = () => page.evaluate("({ ...app.tree(), region: { width: terminal.cols, height: terminal.rows } })");
    await body({
      page,
      person: await personAt(page, ".xterm-screen", tree),
      desk: () => page.evaluate("desk"),
      askForCtrlC: () => page.evaluate("desk.asksForCtrlC = true; app.renderNow()"),
    });
    assert.equal(errors, []);
    await page.context().close();
  });
}

for (const viewport of WINDOWS) for (const [name, scene] of Object.entries(SCENES)) touchTest(name, viewport, scene);

touchTest("a sideways swipe scrolls a wide box", WINDOWS[0], async ({ page, person }) => {
  const { x, y, width } = await person.region("region", "right");
  await person.swipe({ x: x + width - 4, y: y + 5 }, -6, 0);
  await becomes(() => page.evaluate(`app.buffer.cell(${x + 1}, ${y + 1}).text`), "0");
});

touchTest(
  "a swipe scrolls the lines that an inline app has printed",
  WINDOWS[0],
  async ({ page, person }) => {
    await page.evaluate(() => app.print("line\n".repeat(200)));
    await page.waitForFunction(() => terminal.buffer.active.baseY > 150);
    await person.swipe({ x: 5, y: 3 }, 0, 10);
    await becomes(() => page.evaluate(() => terminal.buffer.active.baseY - terminal.buffer.active.viewportY), 10);
  },
  "mount(document.getElementById('app'), (ui) => ui.text('live'), { mode: 'inline' })",
);

touchTest(
  "a swipe that the app has no use for scrolls the page",
  WINDOWS[0],
  async ({ page, person }) => {
    await page.evaluate(() => void Object.assign(document.body.style, { height: "300vh" }));
    await person.swipe({ x: 5, y: 20 }, 0, -10);
    await eventually(() => page.evaluate("scrollY"), assert.ok);
  },
  "mount(document.getElementById('app'), (ui) => ui.text('Nothing scrolls'))",
);

test.run();
