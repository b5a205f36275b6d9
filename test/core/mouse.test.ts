import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { key, mouse } from "../support/parts.ts";

const copied = (screen) =>
  [...screen.driver.writtenData.matchAll(/\]52;c;([\w+/=]*)/g)].map(([, data]) =>
    Buffer.from(data, "base64").toString(),
  );

test("a click has one winner: the topmost visible widget", () => {
  const clicks = [];
  const note = (name, response) => response.clicked && clicks.push(name);
  const screen = new TestBackend(10, 4).render((ui) => {
    const outer = ui.widget("group", "outer").h(2);
    note(
      "outer",
      outer.col(() => [note("inner", key(ui, "inner")), ui.text(""), note("clipped", key(ui, "clipped"))]),
    );
    note("float", key(ui, "float").float({ anchor: { x: 5, y: 0 } }));
    ui.text("cover").float({ anchor: { x: 5, y: 1 } });
  });
  mouse(screen, ["press", 0, 0], ["press", 6, 0], ["press", 0, 1], ["press", 6, 1], ["press", 0, 2]);
  assert.equal(clicks, ["inner", "float", "outer"]);
});

test("a drag stays with its widget, in cells from that widget's content", () => {
  const seen = [];
  const screen = new TestBackend(10, 6).render((ui) => {
    const { pointer } = ui.widget("slider", "s").border().h(3).margin(0, 2);
    if (pointer) seen.push([pointer.action, pointer.x, pointer.y, pointer.count]);
    key(ui, "other");
  });
  mouse(screen, ["press", 3, 1], ["drag", 0, 3], ["release", 0, 3], ["press", 3, 1]);
  mouse(screen.advance(500), ["press", 3, 1]);
  assert.equal(seen, [
    ["press", 0, 0, 1],
    ["drag", -3, 2, 0],
    ["release", -3, 2, 0],
    ["press", 0, 0, 2],
    ["press", 0, 0, 1],
  ]);
});

test("hover follows the mouse, and what moves under it", () => {
  let banner = false;
  const screen = new TestBackend(6, 3).render((ui) => {
    if (ui.key("b")) banner = true;
    if (banner) ui.text("top");
    for (const name of ["a", "b"]) {
      const box = ui.box().id(name);
      box.col(() => ui.text(box.hovered ? `${name}!` : name));
    }
  });
  assert.is(mouse(screen, ["move", 0, 1]).text(), "a\nb!\n");
  assert.is(screen.press("b").text(), "top\na!\nb");
});

test("dragging selects within a pane and copies it, without borders or padding", () => {
  const screen = new TestBackend(24, 5).render((ui) =>
    ui.row(() => {
      ui.text("one 漢字\n  two\nthree").border().pad(0, 1).w(14);
      ui.text("other\npane").border();
    }),
  );
  mouse(screen, ["press", 2, 1], ["drag", 20, 2]);
  assert.equal(
    [1, 2, 9, 10, 16].map((x) => screen.buffer.cell(x, 1).inverse),
    [false, true, true, false, false],
  );
  mouse(screen, ["release", 20, 2], ["press", 4, 3], ["drag", 7, 1], ["release", 7, 1]);
  assert.equal(copied(screen), ["one 漢字\n  two", "漢字\n  two\nthr"]);
  assert.is(screen.press("x").buffer.cell(7, 1).inverse, false);
});

test("a plain click copies nothing, and app.copy copies", () => {
  const screen = mouse(
    new TestBackend(9, 1).render((ui) => [ui.text("text"), ui.key("c") && ui.app.copy("é\x1b")]),
    ["press", 1, 0],
    ["release", 1, 0],
  );
  assert.equal(copied(screen.press("c")), ["é\x1b"]);
  screen.app.copy("at once");
  assert.is(copied(screen).at(-1), "at once");
});

test.run();
