import { rgb, run } from "cellwire";
import { MockDriver, TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const nest = (depth) => (ui) => (depth === 0 ? ui.text("deep") : ui.col(nest(depth - 1)));
const mistakes = {
  "an unknown colour": [(ui) => ui.text("x").fg("purpel"), /Unknown colour "purpel"\. Write a name/],
  "a bare number as a colour": [(ui) => ui.text("x").fg(196), /ansi256\(n\)/],
  "NaN in a colour": [(ui) => ui.text("x").fg(rgb(Number.NaN, 0, 0)), /rgb\(\) got NaN/],
  "an unknown key": [(ui) => ui.key("ctrl-s"), /ctrl\+s/],
  "an unknown key in a sequence": [(ui) => ui.key("g gg"), /In the sequence "g gg": Unknown key "gg"\. Write one/],
  "an unknown key in a keymap": [
    (ui) => ui.box().keymap({ j: "dwon" }),
    /keymap entry "j": Unknown key "dwon"\. Write/,
  ],
  "an unknown key that a keymap changes": [(ui) => ui.button("", { keymap: { jj: "up" } }), /Unknown key "jj".*"g g"/],
  "a keymap that loops": [
    (ui) => ui.box().keymap({ a: "b", b: "A", A: "a" }),
    /loops: "a" → "b" → "shift\+a" → "a"\. Write/,
  ],
  "a keymap that is no object": [(ui) => ui.box().keymap("vim"), /keymaps\.vim/],
  "an unknown key in a table of keys": [(ui) => ui.widget("", "", { disabled: true }).binding({ nope: 1 }), /"nope"/],
  "a command with no name": [(ui) => ui.command(), /ui\.command\("Save"/],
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

test("a wrong keymap or binding is refused by run, before the terminal is touched", () => {
  const driver = new MockDriver();
  assert.throws(() => run(() => {}, { driver, bindings: { Save: "ctrl-s" } }), /binding of "Save": Unknown key/);
  assert.throws(() => run(() => {}, { driver, keymap: { j: "j" } }), /loops/);
  assert.is(driver.writtenData, "");
});

const logged = {
  "a view that reruns for ever": [(ui) => ui.widget("button", "x").rerun(), /not settle.*rerun\(\).*Call it only/],
  "a size that chases itself": [
    (ui) => {
      const box = ui.box().id("box");
      box.h(box.measure().height === 1 ? 2 : 1);
    },
    /not settle.*size/,
  ],
  "a focus that never rests": [
    (ui) => ui.focus([ui.button("a"), ui.button("b")][0].focused ? "b" : "a"),
    /not settle.*ui\.focus/,
  ],
  "ui.focus of an unknown name": [(ui) => ui.focus("Nmae"), /ui\.focus\("Nmae"\).*Write the id or label/],
  "two boxes with one id": [(ui) => [ui.box().id("a"), ui.box().id("a")], /Two elements have the id "a"\. Give/],
  "a box and a widget with one id": [(ui) => [ui.box().id("a"), ui.button("", { id: "a" })], /the id "a"/],
};

for (const [name, [view, message]] of Object.entries(logged)) {
  test(`${name} is logged once, and the app goes on`, () => {
    const { logs } = new TestBackend(9, 3).render(view).press("x", "y").app;
    assert.is(logs.length, 1);
    assert.match(logs[0], message);
  });
}

test("one id in two scopes, and one label twice, are no mistake", () => {
  const screen = new TestBackend(9, 4).render((ui) => {
    for (const row of ["a", "b"])
      ui.box()
        .id(row)
        .col(() => ui.button("Go", { id: "go" }));
    ui.button("a");
    ui.button("a");
  });
  assert.equal(screen.app.logs, []);
});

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
