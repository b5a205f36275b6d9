import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, mouse } from "./support.ts";

/** An item of `height` lines, each of which names it. */
const block = (name, height) => Array.from({ length: height }, (_, line) => `${name}.${line}`).join("\n");
const blocks = (count) => Array.from({ length: count }, (_, index) => block(index, 1 + (index % 3)));
const shown = (screen) => lines(screen).map((line) => line.replace(/ *[│┃█]$/, ""));
const feed = (items, height, options?) =>
  new TestBackend(14, height).render((ui) => ui.virtualList("Feed", items, (item) => ui.text(item), options));
const redraw = (screen) => screen.app.renderNow() ?? screen;

test("it shows just what a list drawn whole would, after any scrolling and growth", () => {
  const height = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constantFrom(1, 25));
  const step = fc.oneof(
    fc.constantFrom("up", "down", "pageup", "pagedown", "home", "end", "scroll_up", "scroll_down"),
    height,
  );
  const shape = [fc.array(height, { maxLength: 40, size: "max" }), fc.integer({ min: 2, max: 12 }), fc.boolean()];
  const property = fc.property(...shape, fc.array(step, { maxLength: 15 }), (heights, rows, follow, steps) => {
    const items = heights.map((lines, index) => block(index, lines));
    const screen = feed(items, rows, { follow });
    const all = () => items.flatMap((item) => item.split("\n"));
    const last = () => Math.max(0, all().length - rows);
    const moves = {
      up: -1,
      down: 1,
      pageup: 1 - rows,
      pagedown: rows - 1,
      home: -1e9,
      end: 1e9,
      scroll_up: -3,
      scroll_down: 3,
    };
    let top = follow ? last() : 0;
    for (const step of steps) {
      if (typeof step === "number") {
        const pinned = follow && top === last();
        items.push(block(items.length, step));
        redraw(screen);
        if (pinned) top = last();
      } else {
        if (step.startsWith("scroll")) mouse(screen, [step, 1, 0]);
        else screen.press(step);
        top = Math.max(0, Math.min(last(), top + moves[step]));
      }
      assert.equal(shown(screen).filter(Boolean), all().slice(top, top + rows));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

test("it draws few of a million items", () => {
  const drawn = new Set();
  const items = new Array(1_000_000).fill("a\nb");
  const screen = new TestBackend(14, 6).render((ui) =>
    ui.virtualList("Feed", items, (item, index) => drawn.add(index) && ui.text(item), { follow: true }),
  );
  assert.is(screen.get({ role: "list" }).value, 999_997);
  assert.ok(drawn.size <= 6, `${drawn.size} drawn`);
});

test("following keeps up with an item that grows, and with a flood", () => {
  const items = blocks(10);
  const screen = feed(items, 2, { follow: true });
  items[9] += "\nmore";
  assert.equal(shown(redraw(screen)), ["9.0", "more"]);
  items.push(...blocks(3000), "end");
  assert.equal(shown(redraw(screen)), ["2999.2", "end"]);
  items.length = 1;
  assert.equal(shown(redraw(screen)), ["0.0", ""]);
});

test("with rowKey the view holds still as items come in above it", () => {
  const items = blocks(50);
  const screen = feed(items, 3, { rowKey: (item) => item }).press("pagedown", "pagedown");
  const before = shown(screen);
  items.unshift("older", "old");
  assert.equal(shown(redraw(screen)), before);
});

test("scrollTo and the scrollbar go to an item", () => {
  const screen = feed(blocks(999), 10, { scrollTo: 500 });
  assert.is(shown(screen)[0], "500.0");
  assert.is(shown(mouse(screen, ["press", 13, 5], ["drag", 13, 9], ["release", 13, 9]))[9], "998.2");
  assert.is(shown(mouse(screen, ["press", 13, 9], ["drag", 13, 0], ["release", 13, 0]))[0], "0.0");
});

test("items wrap anew at another width, and widgets in them work", () => {
  const ticks = [false, false];
  const screen = new TestBackend(30, 4).render((ui) =>
    ui.virtualList("Feed", ["one two three", "four"], (item, index) => {
      ui.text(item);
      ticks[index] = ui.checkbox(`${index}`, ticks[index]).value;
    }),
  );
  screen.click({ role: "checkbox", name: "1" });
  assert.equal(lines(screen.resize(8, 5)), ["one two", "three", "[ ] 0", "four", "[x] 1"]);
});

test.run();
