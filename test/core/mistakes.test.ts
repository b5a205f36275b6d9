import { rgb } from "cellwire";
import { MockDriver, TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const nest = (depth) => (ui) => (depth === 0 ? ui.text("deep") : ui.col(nest(depth - 1)));
const mistakes = {
  "an unknown colour": [(ui) => ui.text("x").fg("purpel"), /Unknown colour "purpel"\. Write a name/],
  "a bare number as a colour": [(ui) => ui.text("x").fg(196), /ansi256\(n\)/],
  "NaN in a colour": [(ui) => ui.text("x").fg(rgb(Number.NaN, 0, 0)), /rgb\(\) got NaN/],
  "an unknown key": [(ui) => ui.key("ctrl-s"), /ctrl\+s/],
  "NaN as a size": [(ui) => ui.box().w(Number.NaN), /w\(\) got NaN\. Write a number/],
  "a size in other units": [(ui) => ui.box().h("10px"), /h\("50%"\)/],
  "an unknown border": [(ui) => ui.box().border("round"), /one of "single", "rounded"/],
  "an async view": [async () => {}, /cannot be async.*ui\.task/],
  "an id after a body": [(ui) => ui.col(() => {}).id("late"), /ui\.box\(\)\.id\("late"\)\.col\(body\)/],
  "an id on a response": [(ui) => ui.button("OK").id("ok"), /\{ id: "ok" \}/],
  "a key on a box with no id": [(ui) => ui.box().key("x"), /ui\.box\(\)\.id\("name"\)\.key/],
  "an anchor that is not drawn": [(ui) => ui.box().float({ anchor: "nowhere" }), /no element with the id "nowhere"/],
  "nesting past the limit": [nest(257), /limit of 256/],
};

for (const [name, [view, message]] of Object.entries(mistakes)) {
  test(`${name} says what to write instead`, () => assert.throws(() => new TestBackend(5, 1).render(view), message));
}

test("nesting up to the limit draws", () => assert.is(new TestBackend(5, 1).render(nest(256)).text(), "deep"));

test("drawing outside a pass says where to draw instead", () => {
  const kept = [];
  new TestBackend(5, 1).render((ui) => kept.push(ui));
  assert.throws(() => kept[0].text("late"), /outside a pass.*requestFrame/);
});

test("a screen past the limit is refused", () => {
  assert.throws(() => new MockDriver(2001, 1), /2,000 × 1,000/);
  assert.throws(() => new TestBackend(1, 1).render(() => {}).resize(1, 1001), /2,000 × 1,000/);
  assert.is(new TestBackend(2000, 2).render((ui) => ui.text("x").align("end")).buffer.cell(1999, 0).text, "x");
});

test.run();
