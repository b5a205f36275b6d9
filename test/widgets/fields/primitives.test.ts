import { graphemeEnd } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

test("graphemeEnd steps over one grapheme", () => {
  const text = "a\u{1f469}\u200d\u{1f4bb}\r\n";
  assert.equal(
    [0, 1, 6].map((index) => graphemeEnd(text, index)),
    [1, 6, 8],
  );
});

test("a widget with no role is left out of the tree, even if it scrolls", () => {
  const screen = new TestBackend(10, 2).render((ui) =>
    ui
      .widget("", "")
      .scroll()
      .col(() => ui.text("in")),
  );
  assert.equal(
    screen.tree().children.map(({ role }) => role),
    ["text"],
  );
});

test("reveal scrolls no further than the box's new height needs", () => {
  let top = 0;
  const view = (height) => (ui) => {
    const { viewport } = ui.box().h(height).scroll({ rows: 10 });
    viewport.reveal(height - 1);
    top = viewport.top;
  };
  new TestBackend(10, 5).render(view(2)).render(view(4));
  assert.is(top, 0);
});

test("binding takes the keys of a table, however they are spelled, and leaves the rest", () => {
  const table = { G: "end", "alt+b": "word" };
  const seen = [];
  const screen = new TestBackend(10, 1).render((ui) => {
    if (ui.key("G", "x")) seen.push("shortcut");
    const action = ui.widget("slider", "Field").binding(table);
    if (action) seen.push(action);
  });
  screen.press("shift+g", "meta+b", "x");
  assert.equal(seen, ["end", "word", "shortcut"]);
});

test.run();
