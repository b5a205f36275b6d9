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

test.run();
