import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { TestBackend } from "cellwire/capture";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { bundling } from "../../scripts/bundling.ts";
import { createForm } from "../web/form.ts";
import { becomes } from "../web/person.ts";
import { launch, serve, shown } from "../web/support.ts";

const ENTRY = `import { mount } from "cellwire/web"; import { createForm } from "./test/web/form.ts";
  Object.assign(globalThis, { mount, ...createForm() });`;
const HTML = `<!doctype html><link rel="icon" href="data:,"><style>@font-face{font-family:Slow;src:url(slow.ttf)}</style>
  <body style="margin:0"><div id="app" style="width:400px;height:300px"></div><script src="app.js"></script>`;

let browser: Browser;
let address = "";
let slowFont: Promise<Buffer>;
test.before(async () => {
  const { outputFiles } = await build({
    ...bundling,
    stdin: { contents: ENTRY, resolveDir: "." },
    format: "iife",
    write: false,
  });
  address = await serve((url) => ({ "/": HTML, "/app.js": outputFiles[0].text, "/slow.ttf": slowFont })[url]);
  browser = await launch();
});
test.after(() => browser?.close());

/** A test with the form mounted in a page, which must report no error. */
function pageTest(name, body, { options = {}, ratio = 1, start = true } = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      deviceScaleFactor: ratio,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript(
      "addEventListener('error', (event) => event.error || reportError(new Error(event.message)))",
    );
    await page.goto(address);
    if (start) await mountIn(page, options);
    await body(page);
    assert.equal(errors, []);
    await context.close();
  });
}

function mountIn(page, options) {
  return page.evaluate(async (given) => {
    globalThis.app = mount(document.getElementById("app"), view, given);
    globalThis.terminal = await app.ready;
  }, options);
}

const sizeOf = (page) => page.evaluate(() => [terminal.cols, terminal.rows]);
const clipboardIs = (page, text) => becomes(() => page.evaluate(() => navigator.clipboard.readText()), text);

/** Moves the mouse to the middle of a cell. */
async function pointAt(page, { x, y }) {
  const box = await page.locator(".xterm-screen").boundingBox();
  const [columns, rows] = await sizeOf(page);
  await page.mouse.move(box.x + ((x + 0.5) * box.width) / columns, box.y + ((y + 0.5) * box.height) / rows);
}

async function twinOf(page) {
  const screen = new TestBackend(...(await sizeOf(page))).render(createForm().view);
  return { screen, agree: async () => assert.is((await shown(page)).trimEnd(), screen.text().trimEnd()) };
}

pageTest("typing, clicking, the wheel and a resize show what TestBackend shows", async (page) => {
  const { screen, agree } = await twinOf(page);
  await agree();
  await page.keyboard.type("Ada Lovelace");
  await page.keyboard.insertText("漢字👩‍💻");
  for (const key of [
    "Control+ArrowLeft",
    "Backspace",
    "Tab",
    "a",
    "Shift+Enter",
    "b",
    "Enter",
    "Control+z",
    "Control+Shift+Z",
  ])
    await page.keyboard.press(key);
  screen
    .type("Ada Lovelace漢字👩‍💻")
    .press("ctrl+left", "backspace", "tab", "a", "shift+enter", "b", "enter", "ctrl+z", "ctrl+shift+z");
  await agree();

  await pointAt(page, screen.get({ role: "button" }).region);
  await page.mouse.down();
  await page.mouse.up();
  screen.click({ role: "button" }).assertContains("Saved: AdaLovelace漢字");
  await agree();

  const log = screen.get({ id: "log" }).region;
  await pointAt(page, log);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => app.buffer.cell(6, 9).text !== "0");
  await page.mouse.wheel(100, 0);
  await page.waitForFunction(() => app.buffer.cell(1, 9).text !== "l");
  for (const action of ["scroll_down", "scroll_right"]) screen.driver.simulateMouse({ action, x: log.x, y: log.y });
  await page.keyboard.press("Escape");
  screen.press("escape").assertContains("escaped");
  await agree();

  await page.evaluate(
    () => Object.assign(document.getElementById("app").style, { width: "250px", height: "400px" }) && 0,
  );
  await page.waitForFunction(() => terminal.cols < 30);
  screen.resize(...(await sizeOf(page)));
  await agree();
});

pageTest("an input method composes at the caret, and only its result is typed", async (page) => {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "かん", selectionStart: 2, selectionEnd: 2 });
  const [box, screen] = [
    await page.locator(".composition-view.active").boundingBox(),
    await page.locator(".xterm-screen").boundingBox(),
  ];
  const [columns, rows] = await sizeOf(page);
  assert.equal([Math.round((box.x * columns) / screen.width), Math.round((box.y * rows) / screen.height)], [6, 1]);
  await session.send("Input.insertText", { text: "漢" });
  await page.waitForFunction(() => form.name);
  assert.is(await page.evaluate(() => form.name), "漢");
});

pageTest("a paste is text, whatever it holds", async (page) => {
  await page.evaluate(() => navigator.clipboard.writeText("a\nb\x1b[201~\x03"));
  await page.keyboard.press("Control+v");
  await becomes(() => page.evaluate(() => form.name), "a b␛[201~\x03");
});

pageTest("Ctrl+C copies a selection, and without one does not quit", async (page) => {
  await page.keyboard.insertText("héllo");
  for (const key of ["Shift+Home", "Control+c"]) await page.keyboard.press(key);
  await clipboardIs(page, "héllo");
  await page.keyboard.press("End");
  const { x, y } = (await twinOf(page)).screen.get({ id: "saved" }).region;
  await pointAt(page, { x, y });
  await page.mouse.down();
  await pointAt(page, { x: x + 4, y });
  await page.mouse.up();
  await page.keyboard.press("Control+c");
  await clipboardIs(page, "Saved");
  for (const key of ["x", "Control+c", "Control+c", "y"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => form.name), "hélloxy");
});

pageTest("Ctrl+C copies what keys selected that a slow view has yet to handle", async (page) => {
  await page.evaluate(() => {
    app.setView((ui) => {
      for (const end = performance.now() + 15; performance.now() < end; );
      view(ui);
    });
    terminal.input("a slow view gets these\x1b[1;2H");
  });
  await page.keyboard.press("Control+c");
  await clipboardIs(page, "a slow view gets these");
});

pageTest("a view that asks for Ctrl+C gets it, and its last frame stays until the next app comes", async (page) => {
  await page.evaluate(() =>
    app.setView((ui) => {
      if (ui.key("ctrl+c")) {
        form.saved = "farewell";
        ui.quit("asked");
      }
      ui.text(`Saved: ${form.saved}`);
    }),
  );
  await page.keyboard.press("Control+c");
  assert.is(await page.evaluate(() => app.done), "asked");
  assert.is((await shown(page)).trimEnd(), "Saved: farewell");

  await pointAt(page, { x: 9, y: 0 });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.keyboard.press("Control+c");
  await clipboardIs(page, "farewell");
  await page.evaluate(() => void document.body.append(document.createElement("button")));
  await page.keyboard.press("Tab");
  assert.is(await page.evaluate(() => document.activeElement.tagName), "BUTTON");

  await mountIn(page, {});
  assert.is(await page.locator(".cellwire").count(), 1);
});

for (const mode of ["fullscreen", "inline"]) {
  pageTest(
    `${mode}, an app that ends before xterm.js has loaded still shows its last frame`,
    async (page) => {
      await page.evaluate(
        (options) => {
          // With no WebGL the rows are text in the page.
          HTMLCanvasElement.prototype.getContext = () => null;
          let word = "first";
          const app = mount(document.getElementById("app"), (ui) => ui.text(word), options);
          word = "last";
          app.stop();
        },
        { mode },
      );
      await page.locator(".xterm-rows", { hasText: "last" }).waitFor();
    },
    { start: false },
  );
}

pageTest("an ended app's terminal is freed when the page drops its element", async (page) => {
  await page.evaluate(() => {
    globalThis.element = document.getElementById("app");
    app.stop();
    element.remove();
  });
  await page.waitForFunction(() => element.innerHTML === "");
});

pageTest(
  "spinners are still while the system asks for less motion",
  async (page) => {
    const framesOfSpinner = () =>
      page.evaluate(async () => {
        await new Promise((wait) => setTimeout(wait, 200));
        const before = app.lastFrame.number;
        await new Promise((wait) => setTimeout(wait, 400));
        return app.lastFrame.number - before;
      });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.evaluate("view = (ui) => ui.spinner('Working'); 0");
    await mountIn(page, {});
    assert.is(await framesOfSpinner(), 0);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.waitForFunction(
      (before) => app.lastFrame.number > before + 3,
      await page.evaluate("app.lastFrame.number"),
    );
    await page.evaluate("app.unmount()");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await mountIn(page, { motion: true });
    await page.waitForFunction(() => app.lastFrame.number > 8);
  },
  { start: false },
);

pageTest("a web link opens, and a script link does not", async (page) => {
  const { screen } = await twinOf(page);
  await page.evaluate("opened = []; open = (...args) => opened.push(args); 0");
  for (const name of ["Script", "Home"]) {
    const { x, y } = screen.get({ role: "link", name }).region;
    await pointAt(page, { x: x + 1, y });
    await pointAt(page, { x, y });
    await page.mouse.down();
    await page.mouse.up();
  }
  assert.equal(await page.evaluate("opened"), [["https://example.test/home", "_blank", "noopener,noreferrer"]]);
});

for (const ratio of [1, 1.5, 2]) {
  pageTest(
    `the canvas has a pixel for each of the screen's at a ratio of ${ratio}`,
    async (page) => {
      await page.screenshot();
      const [pixels, css] = await page.evaluate(() => {
        const canvas = document.querySelector("canvas:last-of-type");
        return [canvas.width, canvas.getBoundingClientRect().width];
      });
      assert.ok(Math.abs(pixels - css * ratio) < 0.1 && css > 390 && css <= 400, `${pixels} pixels in ${css}`);
    },
    { ratio },
  );
}

pageTest(
  "unmount leaves the page as it was, before or after loading, however often",
  async (page) => {
    const before = await page.content();
    const warnings = [];
    page.on("console", (message) => /too many/i.test(message.text()) && warnings.push(message.text()));
    const early = await page.evaluate(async () => {
      const first = mount(document.getElementById("app"), view);
      first.stop("early");
      first.unmount();
      for (let count = 0; count < 18; count++) {
        const next = mount(document.getElementById("app"), view);
        await next.ready;
        next.unmount();
      }
      await new Promise(requestAnimationFrame);
      return [await first.ready, await first.done];
    });
    assert.equal([early, warnings], [[undefined, "early"], []]);
    assert.is(await page.content(), before);
  },
  { start: false },
);

pageTest(
  "a view that throws at once rejects done, and leaves nothing behind",
  async (page) => {
    const outcome = await page.evaluate(async () => {
      const element = document.getElementById("app");
      const message = await mount(element, (ui) => ui.text("x").fg("nope")).done.catch((error) => error.message);
      return [message.includes("nope"), element.innerHTML];
    });
    assert.equal(outcome, [true, ""]);
  },
  { start: false },
);

pageTest(
  "an element with no height gets 24 rows, and one that was hidden is fitted when shown",
  async (page) => {
    await page.evaluate("document.getElementById('app').style = 'display:none;width:300px'");
    await mountIn(page, {});
    await page.evaluate("document.getElementById('app').style.display = ''");
    await page.waitForFunction(() => terminal.cols < 40 && terminal.rows === 24);
    await (await twinOf(page)).agree();
  },
  { start: false },
);

pageTest(
  "nothing is painted until a web font has loaded",
  async (page) => {
    let resolve: (font: Buffer) => void;
    slowFont = new Promise((send) => {
      resolve = send;
    });
    const asked = page.waitForRequest(/slow\.ttf/);
    const mounted = mountIn(page, { fontFamily: "Slow, monospace" });
    await asked;
    assert.is(await page.locator("canvas").count(), 0);
    // A proportional font, so that its cells are told from the fallback's.
    resolve(readFileSync(execFileSync("fc-match", ["--format=%{file}", "serif"], { encoding: "utf8" })));
    await mounted;
    assert.ok((await sizeOf(page))[0] < 36);
  },
  { start: false },
);

pageTest("the app goes on when its canvas loses its context", async (page) => {
  await page.evaluate(() =>
    document.querySelector("canvas:last-of-type").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await page.keyboard.type("still here");
  await page.locator(".xterm-rows", { hasText: "still here" }).waitFor();
});

pageTest(
  "an inline app prints above itself",
  async (page) => {
    await page.evaluate(() => {
      app.setView((ui) => ui.text("live"));
      app.print("first\nsecond");
    });
    assert.is((await shown(page)).trimEnd(), "first\nsecond\nlive");
  },
  { options: { mode: "inline" } },
);

test.run();
