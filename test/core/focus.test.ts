import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { dialog, focused, key, mouse } from "../support/parts.ts";

const after = (screen, ...keys) => keys.map((name) => focused(screen.press(name)));
const redraw = (screen) => {
  screen.app.renderNow();
  return focused(screen);
};

test("focus starts on the first, and Tab goes round, past what is disabled, hidden or no stop", () => {
  const screen = new TestBackend(9, 6).render((ui) => {
    key(ui, "off", { disabled: true });
    key(ui, "a");
    key(ui, "hidden").hidden();
    key(ui, "aside", { tabStop: false });
    key(ui, "b");
  });
  assert.is(focused(screen), "a");
  assert.equal(after(screen, "tab", "tab", "shift+tab"), ["b", "a", "b"]);
  assert.is(focused(screen.click({ name: "aside" })), "aside");
  assert.is(focused(screen.click({ name: "off" })), "aside");
});

test("focus and state stay put as rows appear, go and reorder", () => {
  let rows = ["a", "b", "c"];
  let wrapped = false;
  const list = (ui) =>
    rows.map((row) =>
      ui
        .box()
        .id(row)
        .row(() => {
          const count = ui.state("count", 0);
          if (key(ui, "Add").clicked) count.value++;
          ui.text(` ${row}${count.value}`);
        }),
    );
  const screen = new TestBackend(9, 4).render((ui) => (wrapped ? ui.col(list) : list(ui))).press("tab", "enter");
  const show = (next) => {
    rows = next;
    screen.app.renderNow();
    return screen.text().trim().split("\n");
  };
  wrapped = true;
  assert.equal(show(["new", "c", "b", "a"]), ["Add new0", "Add c0", ">Add b1", "Add a0"]);
  assert.equal(show(["c", "a"]), ["Add c0", ">Add a0"]);
  assert.equal(show(["b", "c"]), ["Add b0", ">Add c0"]);
});

test("a button whose label counts keeps the focus", () => {
  let count = 0;
  const screen = new TestBackend(9, 3).render((ui) => [
    key(ui, "a"),
    key(ui, `n${count}`).clicked && count++,
    key(ui, "z"),
  ]);
  assert.equal(after(screen, "tab", "enter", "enter"), ["n0", "n1", "n2"]);
});

test("when the focused widget is disabled the next takes over", () => {
  let disabled = false;
  const screen = new TestBackend(9, 3)
    .render((ui) => [key(ui, "a"), key(ui, "b", { disabled }), key(ui, "c")])
    .press("tab");
  disabled = true;
  assert.is(redraw(screen), "c");
});

test("ui.focus and autoFocus move it, even to what the same key reveals", () => {
  let open = false;
  const screen = new TestBackend(9, 4).render((ui) => {
    key(ui, "a");
    key(ui, "b", { autoFocus: true });
    if (open)
      ui.box()
        .id("panel")
        .col(() => key(ui, "c"));
    if (ui.key("o")) {
      open = true;
      ui.focus("panel");
    }
    if (ui.key("a")) ui.focus("a");
  });
  assert.equal([focused(screen), ...after(screen, "o", "a")], ["b", "c", "a"]);
});

test("stacked modals each take the focus, trap Tab, block what is outside, and give it back", () => {
  let depth = 0;
  let shortcuts = 0;
  const screen = new TestBackend(20, 4).render((ui) => {
    if (ui.key("s")) shortcuts++;
    key(ui, "a");
    if (key(ui, "b").clicked) depth = 1;
    if (depth > 0 && dialog(ui, "one", () => [key(ui, "c"), key(ui, "d").clicked && depth++])) depth--;
    if (depth > 1 && dialog(ui, "two", () => ui.text("empty"))) depth--;
  });
  assert.equal(after(screen, "tab", "enter", "s", "tab", "tab", "tab"), ["b", "c", "c", "d", "c", "d"]);
  assert.equal(after(screen, "enter", "tab", "enter", "escape", "escape"), ["two", "two", "two", "d", "b"]);
  assert.is(shortcuts, 0);
  mouse(screen.press("enter"), ["press", 0, 0], ["release", 0, 0]);
  assert.equal([depth, focused(screen)], [0, "b"]);
});

test("hidden keeps state, and not drawing loses it", () => {
  let how = "shown";
  const counter = (ui) => {
    const count = ui.state("count", () => 0);
    if (ui.key("k")) count.value++;
    ui.text(count.value);
  };
  const screen = new TestBackend(3, 1)
    .render((ui) => how !== "gone" && ui.col(counter).hidden(how === "hidden"))
    .press("k");
  const texts = ["hidden", "shown", "gone", "shown"].map((next) => {
    how = next;
    screen.app.renderNow();
    return screen.text();
  });
  assert.equal(texts, ["", "1", "", "0"]);
});

test("a response is safe to keep", () => {
  const kept = [];
  new TestBackend(5, 2).render((ui) => kept.push(key(ui, "a"), key(ui, "b"))).press("enter", "tab");
  const clicked = kept.filter((response) => response.clicked);
  assert.equal(
    clicked.map(({ focused, focusWithin, rect }) => [focused, focusWithin, rect]),
    [[true, true, { x: 0, y: 0, width: 5, height: 1 }]],
  );
});

test.run();
