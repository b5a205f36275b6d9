import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

test("stretch(false) keeps an element's own size, and leaves other alignments alone", () => {
  const screen = new TestBackend(10, 4).render((ui) => {
    ui.text("ab").stretch(false).id("hugs");
    ui.box()
      .align("end")
      .col(() => ui.text("cd").stretch(false).id("end"));
    ui.box()
      .h(2)
      .row(() => ui.text("ef").stretch(false).id("short"));
  });
  assert.equal(screen.get({ id: "hugs" }).region, { x: 0, y: 0, width: 2, height: 1 });
  assert.equal(screen.get({ id: "end" }).region, { x: 8, y: 1, width: 2, height: 1 });
  assert.is(screen.get({ id: "short" }).region.height, 1);
});

test("state inside a scope is its own, though an equal name comes before it", () => {
  let first = false;
  const screen = new TestBackend(10, 2).render((ui) => {
    if (ui.key("x")) first = true;
    if (first) ui.text(ui.state("name", "outer").value);
    ui.widget("group", "", { scope: true }).col(() => ui.text(ui.state("name", "inner").value));
  });
  assert.is(screen.press("x").text(), "outer\ninner");
});

test("rerun has the view run again before the frame is drawn", () => {
  let label = "stale";
  const screen = new TestBackend(10, 1).render((ui) => {
    ui.text(label);
    if (label === "stale") ui.widget("group", "").rerun();
    label = "fresh";
  });
  assert.is(screen.text(), "fresh");
  assert.not.match(screen.driver.writtenData, "stale");
});

test("squeeze shortens a scrolling box inside before its own box scrolls", () => {
  const screen = new TestBackend(8, 6).render((ui) =>
    ui
      .box()
      .scroll({ squeeze: true })
      .col(() => {
        ui.text("head");
        ui.box()
          .scroll({ scrollbar: false })
          .col(() => ui.text("1\n2\n3\n4\n5\n6\n7\n8"));
        ui.text("foot");
      }),
  );
  assert.is(screen.text(), "head\n1\n2\n3\n4\nfoot");
  assert.is(screen.resize(8, 4).text(), "head   ┃\n1      ┃\n2      ┃\n3      │");
});

test("the scrollbar shows the focus of a widget that leaves the mouse alone", () => {
  const screen = new TestBackend(3, 2).render((ui) =>
    ui
      .widget("log", "", { pointer: false })
      .scroll()
      .col(() => ui.text("1\n2\n3")),
  );
  assert.is(screen.text(), "1 █\n2 │");
});

test("inline, a long list gives way before the lines above it are cut off", () => {
  const screen = new TestBackend(8, 4, { mode: "inline" }).render((ui) => {
    ui.text("Pick");
    ui.list("Items", [..."abcdefgh"], 7);
  });
  assert.is(screen.text(), "Pick\n  f    │\n  g    │\n› h    ┃");
});

test.run();
