import { ColorDepth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { clickAt, lines, mouse, names, numbered, selected, show } from "./support.ts";

const FRUIT = ["Apple", "Banana", { label: "Cherry", disabled: true }, "Éclair"];

test("a button is pressed by Enter, Space and a click on it, but not beside it", () => {
  let count = 0;
  const screen = new TestBackend(30, 2).render((ui) => {
    ui.text(`Count: ${count}`);
    if (ui.button("Add").clicked) count++;
  });
  clickAt(screen.press("enter", "space").click({ role: "button", name: "Add" }), 20, 1);
  assert.is(screen.text(), "Count: 3\n[ Add ]");
  assert.equal([screen.buffer.cell(6, 1).inverse, screen.buffer.cell(7, 1).inverse], [true, false]);
});

test("a disabled control takes neither keys nor clicks", () => {
  const { screen, seen } = show(20, 1, false, (ui, on) => ui.checkbox("Mute", on, { disabled: true }));
  clickAt(screen.press("space"), 1, 0);
  assert.equal([seen.value, seen.changes, screen.buffer.cell(1, 0).dim], [false, 0, true]);
});

test("a checkbox and a toggle flip, and say so once", () => {
  for (const [kind, role, on] of [
    ["checkbox", "checkbox", "[x] Mute"],
    ["toggle", "switch", "━━● Mute"],
  ]) {
    const { screen, seen } = show(20, 1, false, (ui, value) => ui[kind]("Mute", value));
    assert.is(screen.press("space").text(), on);
    assert.is(screen.get({ role, name: "Mute" }).value, true);
    screen.click({ role, name: "Mute" });
    assert.equal([seen.value, seen.changes], [false, 2]);
  }
});

test("a radio group goes round, passing over what is disabled", () => {
  const { screen, seen } = show(20, 5, 1, (ui, index) => ui.radioGroup("Fruit", FRUIT, index));
  assert.is(screen.press("down").text(), "Fruit\n( ) Apple\n( ) Banana\n( ) Cherry\n(●) Éclair");
  assert.equal(selected(screen.press("down"), "radio"), ["Apple"]);
  assert.equal(selected(screen.press("up", "up"), "radio"), ["Banana"]);
  screen.click({ role: "radio", name: "Apple" }).click({ role: "radio", name: "Cherry" });
  assert.is(seen.value, 0);
});

test("tabs are picked by arrows and clicks, and the chosen one is scrolled into view", () => {
  const { screen, seen } = show(20, 2, 0, (ui, index) => ui.tabs("Pages", numbered(9), index));
  assert.is(screen.click({ role: "tab", name: "item 1" }).text(), " item 0  item 1  ite\n────────━━━━━━━━────");
  assert.is(screen.press("end").text(), "m 6  item 7  item 8\n────────────━━━━━━━━");
  assert.equal(selected(screen.press("right"), "tab"), ["item 0"]);
  assert.equal([seen.changes, screen.get({ role: "tab", name: "item 0" }).region.x], [3, 0]);
});

test("a slider steps without rounding dust, and stops at its ends", () => {
  const { screen, seen } = show(40, 1, 0.1, (ui, value) => ui.slider("Gain", value, { max: 1, step: 0.1 }));
  assert.is(screen.press("right", "right").text(), "Gain ━━━━━━●────────────── 0.3");
  assert.is(seen.value, 0.3);
  screen.press("end", "right");
  assert.equal([seen.value, seen.changes], [1, 3]);
});

test("a slider between steps moves to the next one, and reaches an end that is not on one", () => {
  const { screen, seen } = show(40, 1, 5, (ui, value) => ui.slider("", value, { max: 10, step: 3 }));
  const after = (key) => screen.press(key) && seen.value;
  assert.equal(["right", "right", "right", "left", "home"].map(after), [6, 9, 10, 9, 0]);
});

test("a slider follows a drag that leaves it", () => {
  const { screen, seen } = show(40, 3, 0, (ui, value) => ui.slider("Gain", value));
  mouse(screen, ["press", 15, 0]);
  assert.is(seen.value, 50);
  mouse(screen, ["drag", 39, 2], ["release", 39, 2], ["move", 6, 0]);
  assert.is(screen.get({ role: "slider", name: "Gain" }).value, 100);
});

test("a slider with no range to move in says what to write", () => {
  assert.throws(() => show(9, 1, 0, (ui) => ui.slider("", 0, { step: 0 })), /step > 0/);
  assert.is(show(30, 1, 9, (ui, value) => ui.slider("", value, { min: 2, max: 2 })).seen.value, 2);
});

test("a select opens, and takes a choice by keys, letters or a click", () => {
  const { screen, seen } = show(24, 8, 0, (ui, index) => ui.select("Fruit", FRUIT, index));
  assert.equal(lines(screen.press("enter", "down")).slice(0, 4), [
    "Fruit [ Apple ▾ ]",
    "      ╭─────────╮",
    "      │  Apple  │",
    "      │› Banana │",
  ]);
  assert.equal([seen.value, screen.get({ role: "combobox" }).expanded], [0, true]);
  assert.is(screen.press("enter").text().trim(), "Fruit [ Banana ▾ ]");
  assert.is(screen.press("space", "e", "enter").get({ role: "combobox" }).value, 3);
  screen.click({ role: "combobox" }).click({ role: "option", name: "Cherry" }).click({ role: "option", name: "Apple" });
  assert.equal([seen.submitted, screen.get({ role: "combobox" }).focused], [[1, 3, 0], true]);
});

test("Escape or a click elsewhere closes a select and changes nothing", () => {
  const { screen, seen } = show(24, 8, 1, (ui, index) => ui.select("Fruit", FRUIT, index));
  assert.equal(names(screen.press("enter", "up", "escape"), "option"), []);
  assert.equal(names(clickAt(screen.press("enter", "up"), 23, 7), "option"), []);
  assert.equal([seen.value, seen.changes], [1, 0]);
  assert.is(screen.press("down").get({ role: "combobox" }).value, 3);
});

test("a select with a placeholder may hold no choice, and a long one opens at its choice", () => {
  const { screen, seen } = show(24, 8, -1, (ui, index) => ui.select("", numbered(500), index, { placeholder: "Pick" }));
  assert.equal([screen.text().trim(), seen.value], ["[ Pick ▾ ]", -1]);
  assert.equal(selected(screen.press("enter", "end", "enter", "enter"), "option"), ["item 499"]);
});

test("a multi-select ticks by Space, a click and Ctrl+A", () => {
  const { screen, seen } = show(20, 4, [3, 9, -1], (ui, indices) => ui.multiSelect("Fruit", FRUIT, indices));
  assert.is(screen.press("space").text(), "› [x] Apple\n  [ ] Banana\n  [ ] Cherry\n  [x] Éclair");
  screen.click({ role: "option", name: "Éclair" }).click({ role: "option", name: "Cherry" });
  assert.equal(selected(screen, "option"), ["Apple"]);
  assert.equal(screen.press("ctrl+a").get({ role: "listbox" }).value, [0, 1, 3]);
  screen.press("ctrl+a", "enter");
  assert.equal([seen.submitted, seen.changes], [[[]], 4]);
});

test("a stylesheet beats a control's own look, and the chain beats both", () => {
  const stylesheet = { "button:focus": { inverse: false, fg: "red" }, ".mark": { fg: "blue" } };
  const { buffer } = new TestBackend(20, 3, { stylesheet, colorDepth: ColorDepth.Basic }).render((ui) => {
    ui.button("One");
    ui.checkbox("Two", true);
  });
  const plain = new TestBackend(2, 1).render((ui) => ui.row(() => [ui.text("a").fg("red"), ui.text("b").fg("blue")]));
  assert.equal([buffer.cell(0, 0).inverse, buffer.cell(0, 0).fg], [false, plain.buffer.cell(0, 0).fg]);
  assert.equal(buffer.cell(1, 1).fg, plain.buffer.cell(1, 0).fg);
  const chained = new TestBackend(9, 1, { stylesheet }).render((ui) => ui.button("One").fg("blue"));
  assert.equal(chained.buffer.cell(0, 0).fg, plain.buffer.cell(1, 0).fg);
});

test("a primary or dangerous button stands out, in bold where there is no colour", () => {
  const view = (ui) => {
    ui.checkbox("Focused", false);
    ui.button("Plain");
    ui.button("Main", { primary: true });
    ui.button("Delete", { danger: true });
  };
  const faces = (options) => {
    const { buffer } = new TestBackend(12, 4, options).render(view);
    return [1, 2, 3].map((y) => buffer.cell(2, y));
  };
  const coloured = faces({ theme: "dark" });
  assert.is(new Set(coloured.map(({ fg }) => fg)).size, 3);
  assert.is(new Set(coloured.map(({ bg }) => bg)).size, 3);
  assert.equal(
    faces({ colorDepth: 0 }).map(({ bold }) => Boolean(bold)),
    [false, true, true],
  );
});

test.run();
