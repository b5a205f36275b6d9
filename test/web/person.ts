/** What a person does with a finger, a mouse and the clipboard, to the desk's view wherever a page shows it. */
import * as assert from "uvu/assert";

export const WINDOWS = [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
];

/** A page with a touch screen and a clipboard. The narrow one is a phone's. */
export async function touchPage(browser, viewport) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport, hasTouch: true, isMobile: viewport.width < 500, permissions });
  return context.newPage();
}

/** Waits for `read` to give something that passes `check`, which throws until then. */
export async function eventually(read, check) {
  for (const end = Date.now() + 15_000; ; await new Promise((wait) => setTimeout(wait, 20))) {
    try {
      return check(await read());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export const becomes = (read, expected) => eventually(read, (value) => assert.equal(value, expected));

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

/** A person at a page, where the element for `selector` shows the app whose tree `readTree` gives. */
export async function personAt(page, selector, readTree) {
  const session = await page.context().newCDPSession(page);
  const box = await page.locator(selector).boundingBox();
  const { width, height } = (await readTree()).region;
  const pixels = ({ x, y }) => ({
    x: box.x + ((x + 0.5) * box.width) / width,
    y: box.y + ((y + 0.5) * box.height) / height,
  });
  let clock = Date.now() / 1000;
  /** Each event carries its time, so a slow machine makes no long press of a swipe. */
  const touch = (type, cell, seconds) => {
    clock += seconds;
    return session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: cell ? [pixels(cell)] : [],
      timestamp: clock,
    });
  };
  const find = async (test) => flatten(await readTree()).find(test);
  return {
    region: async (role, name) => (await find((node) => node.role === role && (node.id ?? node.name) === name)).region,
    /** The first line in view in a box. */
    topOf: async (id) => (await find((node) => node.id === id)).children.find(({ region }) => region.height > 0).name,
    async tap(cell) {
      await touch("touchStart", cell, 1);
      await touch("touchEnd", undefined, 0.05);
    },
    async swipe(from, across, down, heldSeconds = 0) {
      await touch("touchStart", from, 1);
      clock += heldSeconds;
      for (const part of [0.5, 0.75, 1])
        await touch("touchMove", { x: from.x + across * part, y: from.y + down * part }, 0.02);
      // A finger that rests before it lifts starts no fling, which would swallow the next tap.
      await touch("touchEnd", undefined, 0.3);
    },
    async drag(from, across) {
      await page.mouse.move(...Object.values(pixels(from)));
      await page.mouse.down();
      await page.mouse.move(...Object.values(pixels({ x: from.x + across, y: from.y })), { steps: 3 });
      await page.mouse.up();
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    keyboard: () => page.evaluate(() => `${document.activeElement.tagName} ${document.activeElement.inputMode}`),
  };
}

/** Scenes that must go alike on a mounted app and on the inspector's page. `desk` reads the view's state. */
export const SCENES = {
  async "a swipe scrolls either way, and presses nothing"({ person, desk }) {
    const left = await person.region("region", "left");
    await person.swipe({ x: 5, y: left.y + 14 }, 0, -9);
    await becomes(() => person.topOf("left"), "left 9");
    await person.swipe(await person.region("button", "Save"), 12, 0);
    await person.swipe({ x: 5, y: left.y + 4 }, 0, 6);
    await becomes(() => person.topOf("left"), "left 3");
    assert.equal([(await desk()).saves, await person.clipboard()], [0, ""]);
  },

  async "a swipe drags a slider, a scrollbar and a split"({ person, desk }) {
    const slider = await person.region("slider", "Volume");
    await person.swipe({ x: slider.x + 9, y: slider.y }, 24, 0);
    await becomes(async () => (await desk()).volume, 100);
    const right = await person.region("region", "right");
    // One column beside the scrollbar, as a finger may be.
    await person.swipe({ x: right.x + right.width - 2, y: right.y + 1 }, 0, 10);
    await eventually(
      () => person.topOf("right"),
      (line) => assert.ok(Number(line.split(" ")[1]) > 40, line),
    );
    const line = await person.region("separator", "Panes");
    await person.swipe({ x: line.x, y: line.y + 8 }, -10, 0);
    await becomes(async () => (await person.region("separator", "Panes")).x, line.x - 10);
  },

  async "a tap clicks, and asks for the keyboard only on a field"({ page, person, desk }) {
    const save = await person.region("button", "Save");
    await person.tap({ x: save.x + 3, y: save.y });
    await becomes(async () => (await desk()).saves, 1);
    await becomes(person.keyboard, "TEXTAREA none");
    await person.tap({ x: 12, y: 0 });
    await becomes(person.keyboard, "TEXTAREA text");
    await page.keyboard.insertText("Ada");
    await becomes(async () => [(await desk()).name, (await desk()).saves], ["Ada", 1]);
  },

  async "text is copied by the mouse, by a long press, and by Ctrl+C in a field"({ page, person }) {
    const words = await person.region("text", "words");
    await person.drag(words, 4);
    await becomes(person.clipboard, "Words");
    await person.swipe(words, 12, 0, 0.7);
    await becomes(person.clipboard, "Words to copy");
    await person.drag({ x: 12, y: 0 }, 0);
    await page.keyboard.insertText("héllo 漢");
    for (const key of ["Shift+Home", "Control+c"]) await page.keyboard.press(key);
    await becomes(person.clipboard, "héllo 漢");
  },

  async "Ctrl+C does not quit, and goes to a view that asks for it"({ page, desk, askForCtrlC }) {
    for (const key of ["Control+c", "Control+c", "a"]) await page.keyboard.press(key);
    await becomes(async () => (await desk()).name, "a");
    await askForCtrlC();
    await page.keyboard.press("Control+c");
    await becomes(async () => (await desk()).stops, 1);
  },
};
