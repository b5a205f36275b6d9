import { ColorDepth } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { comboBox, datePicker, numberInput } from "cellwire/widgets";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lines, names, selected, show } from "../widgets/support.ts";

/** A field with a button after it, for the focus to go to. */
const field = (initial, draw) =>
  show(44, 14, initial, (ui, value) => {
    const response = draw(ui, value);
    ui.button("Next");
    return response;
  });
const shown = (screen) => lines(screen)[0].replace(/ *(− \+|▾)$/, "");

test("a number is left as it is typed, and written out once it is confirmed", () => {
  const { screen, seen } = field(undefined, (ui, value) =>
    numberInput(ui, "Sum", value, { locale: "de", decimals: 2 }),
  );
  assert.equal([shown(screen.type("1200,")), seen.value], ["Sum 1200,", 1200]);
  assert.equal([shown(screen.type("5").press("enter")), seen.submitted], ["Sum 1.200,50", [1200.5]]);
  assert.is(screen.get({ role: "spinbutton" }).value, 1200.5);
});

test("text that is no number has no value, and gets its error only once it is left", () => {
  const { screen, seen } = field(undefined, (ui, value) => numberInput(ui, "Sum", value));
  screen.type("1,234").assertNotContains("✗");
  assert.is(seen.value, undefined);
  screen.press("tab").assertContains("could mark thousands");
  assert.is(shown(screen), "Sum 1,234");
  assert.equal(screen.press("shift+tab", "enter") && seen.submitted, []);
  screen.type(",567").assertNotContains("✗");
  assert.is(seen.value, 1234567);
});

test("an app that puts in a value of its own does not rewrite half-typed text, but a later change does", () => {
  let value = 0;
  const screen = new TestBackend(30, 2).render((ui) => {
    if (ui.key("f2")) value = 7;
    value = Math.max(-10, numberInput(ui, "N", value).value ?? 0);
  });
  assert.is(shown(screen.press("end", "backspace").type("-")), "N -");
  assert.equal([shown(screen.type("50")), value], ["N -50", -10]);
  assert.is(shown(screen.press("enter")), "N -10");
  assert.is(shown(screen.type("x").press("f2")), "N 7");
});

test("the arrows and the buttons step without dust, within the limits", () => {
  const { screen, seen } = field(0.1, (ui, value) => numberInput(ui, "N", value, { step: 0.1, min: 0, max: 1 }));
  assert.is(screen.press("up", "up") && seen.value, 0.3);
  assert.is(screen.press("pageup") && seen.value, 1);
  screen.press("tab").click({ name: "Decrease" });
  assert.equal([seen.value, screen.get({ role: "spinbutton" }).focused], [0.9, true]);
  assert.is(shown(screen.type("x").press("up")), "N 0.9x");
});

const OPTIONS = { locale: "en-US", today: "2024-01-10", min: "2024-01-05" };

test("a date is typed, or picked from the calendar by keys", () => {
  const { screen, seen } = field(undefined, (ui, day) => datePicker(ui, "Day", day, OPTIONS));
  assert.equal([shown(screen.type("1/31/2024\n")), seen.value], ["Day Jan 31, 2024", "2024-01-31"]);
  screen.press("down").assertContains("January 2024").assertContains("Sun Mon").assertContains("[31]");
  assert.equal(selected(screen.press("pagedown"), "cell"), ["2024-02-29"]);
  screen.press("right", "down", "enter").assertNotContains("Sun");
  assert.equal([seen.submitted, screen.get({ role: "combobox" }).focused], [["2024-01-31", "2024-03-08"], true]);
  assert.equal(selected(screen.press("down", "t", "up"), "cell"), ["2024-01-05"]);
  assert.is(screen.press("escape") && seen.value, "2024-03-08");
});

test("the calendar works by mouse, and gives the focus to its field", () => {
  const { screen, seen } = field("2024-01-20", (ui, day) => datePicker(ui, "Day", day, OPTIONS));
  screen.press("tab").click({ name: "Open calendar" }).click({ name: "2024-01-02" });
  assert.is(seen.value, "2024-01-20");
  screen.click({ name: "Next year" }).click({ name: "Previous month" }).click({ name: "2024-12-24" });
  assert.equal([seen.value, screen.get({ role: "combobox" }).focused, screen.app.logs], ["2024-12-24", true, []]);
});

const PLACES = ["Austria", "Côte d’Ivoire", "Réunion", "Greenland", { label: "Atlantis", disabled: true }, "US", "us"];

test("a combo box narrows its items in any case and without accents, and Enter or a click picks one", () => {
  const { screen, seen } = field(undefined, (ui, value) => comboBox(ui, "Land", PLACES, value));
  assert.equal(names(screen.type("RE"), "option"), ["Réunion", "Greenland", "Côte d’Ivoire"]);
  assert.equal([shown(screen), seen.value], ["Land RE", undefined]);
  assert.equal([names(screen.press("down", "enter"), "option"), seen.submitted], [[], ["Greenland"]]);
  assert.equal([selected(screen.press("down"), "option"), names(screen, "option").length], [["Greenland"], 7]);
  screen.click({ name: "Atlantis" }).click({ name: "Austria" });
  assert.equal([seen.value, screen.get({ role: "combobox" }).focused], ["Austria", true]);
});

test("left with a whole name it takes that item, and with anything else it says why not", () => {
  const { screen, seen } = field(undefined, (ui, value) => comboBox(ui, "Land", PLACES, value));
  const leave = (text) => screen.click({ role: "combobox" }).press("end", "ctrl+u").paste(text).press("tab");
  assert.equal([shown(leave('"cote d\'ivoire" ')), seen.value], ["Land Côte d’Ivoire", "Côte d’Ivoire"]);
  leave("Aus").assertContains('"Aus" is not one of the choices');
  leave("Us").assertContains('Could be "US" or "us"');
  leave("atlantis").assertContains("cannot be chosen");
  assert.is(seen.value, undefined);
});

test("a combo box opens and closes over many items, and sees one that is added in place", () => {
  const items = Array.from({ length: 5000 }, (_, at) => `item ${at}`);
  const { screen, seen } = field(undefined, (ui, value) => comboBox(ui, "Item", items, value));
  assert.equal(names(screen.type("4999").press("escape", "down"), "option"), ["item 4999"]);
  items.push("4999");
  assert.equal(screen.press("end", "enter") && seen.submitted, ["4999"]);
});

test("with custom, Enter takes the typed text, and Escape closes only the rows", () => {
  const { screen, seen } = field(undefined, (ui, value) => comboBox(ui, "Tag", PLACES, value, { custom: true }));
  assert.equal(names(screen.type("Green"), "option"), ["Green", "Greenland"]);
  assert.equal([shown(screen.press("escape")), names(screen, "option")], ["Tag Green", []]);
  assert.equal(screen.type("e\n") && seen.submitted, ["Greene"]);
});

test("with no colour, the calendar tells its cursor, the value, today and the days that are out apart", () => {
  const screen = new TestBackend(44, 14, { colorDepth: ColorDepth.None });
  screen.render((ui) => datePicker(ui, "Day", "2024-01-20", OPTIONS)).press("down", "left");
  const look = (name) => {
    const { x, y } = screen.get({ name }).region;
    const { text: _, ...style } = screen.buffer.cell(x + 2, y);
    return JSON.stringify(style);
  };
  assert.is(new Set(["02", "10", "15", "19", "20"].map((date) => look(`2024-01-${date}`))).size, 5);
});

test.run();
