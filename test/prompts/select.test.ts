import { multiSelect, select } from "cellwire/prompts";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertNoLogs, terminal } from "./terminal.ts";

test.after.each(assertNoLogs);

const CITIES = [
  { label: "Oslo", disabled: true },
  { label: "Paris", hint: "France" },
  { label: "São Paulo", hint: "Brazil" },
  { label: "Zürich" },
];

test("select starts on the first item that can be chosen, and gives the item itself", async () => {
  const screen = terminal();
  const answer = select("City?", CITIES, screen.options);
  screen.shows(
    "◆ City?",
    "│ Type to filter",
    "│   Oslo",
    "│ › Paris           France",
    "│   São Paulo       Brazil",
    "│   Zürich",
    "└ ↑↓ move · enter choose",
  );
  assert.is(screen.get({ role: "listbox", name: "City?" }).value, "Paris");
  assert.match(screen.press("home", "enter").text(), "└ Oslo cannot be chosen");
  assert.not.match(screen.press("end", "up").text(), "cannot");
  assert.ok(screen.get({ role: "option", name: "São Paulo" }).selected);
  screen.press("enter").shows("✓ City? · São Paulo");
  assert.is(await answer, CITIES[2]);
});

test("typing filters, whatever the case and accents, and Enter waits for a match", async () => {
  const screen = terminal();
  const answer = select("City?", CITIES, screen.options);
  screen.type("ZUx\r").shows("◆ City?", "│ ZUx", "│   No matches", "└ 0 of 4 · ↑↓ move · enter choose");
  screen.press("backspace").shows("◆ City?", "│ ZU", "│ › Zürich", "└ 1 of 4 · ↑↓ move · enter choose");
  screen.press("enter");
  assert.is(await answer, CITIES[3]);
});

test("any value is an item, with itemLabel, and a click chooses one", async () => {
  const screen = terminal();
  const itemLabel = (size) => (size === null ? "None" : `${size} GB`);
  const answer = select("Swap?", [null, 0, 8], { ...screen.options, itemLabel, initial: 8, mouse: true });
  assert.ok(screen.get({ name: "8 GB" }).selected);
  screen.click({ role: "option", name: "None" });
  assert.is(await answer, null);
});

test("multiSelect ticks by Space, keeps ticks through a filter, and answers in the items' order", async () => {
  const screen = terminal();
  const answer = multiSelect("Cities?", CITIES, { ...screen.options, initial: [CITIES[3]] });
  screen.type("sao ").press("ctrl+u", "space");
  screen.shows(
    "◆ Cities?",
    "│ Type to filter",
    "│   [ ] Oslo",
    "│ › [x] Paris       France",
    "│   [x] São Paulo   Brazil",
    "│   [x] Zürich",
    "└ 3 ticked · space tick · ctrl+a all · enter done",
  );
  screen.press("tab", "up", "space", "enter").shows("✓ Cities? · São Paulo, Zürich");
  assert.equal(await answer, CITIES.slice(2));
});

test("Ctrl+A ticks all that match, and required refuses none", async () => {
  const screen = terminal();
  const answer = multiSelect("Cities?", CITIES, { ...screen.options, required: true });
  assert.match(screen.press("ctrl+a", "ctrl+a", "enter").text(), "└ Tick at least one");
  screen.type("pa").press("ctrl+a", "enter");
  assert.equal(await answer, CITIES.slice(1, 3));
});

test("100,000 items scroll, filter and leave a short line, in a small window", async () => {
  const items = Array.from({ length: 100_000 }, (_, index) => `item ${index}`);
  const screen = terminal(20, 6);
  const one = select("Which?", items, { ...screen.options, initial: "item 70000" });
  assert.match(screen.text(), /^◆ Which\?\n.*› item 70000.*└ 100,000 items/s);
  screen.type("4321\r");
  assert.is(await one, "item 4321");
  const all = multiSelect("Which?", items, screen.options);
  screen.press("ctrl+a", "enter");
  assert.is((await all).length, 100_000);
  assert.match(screen.text(), /and\s+99,994\s+more$/);
});

test.run();
