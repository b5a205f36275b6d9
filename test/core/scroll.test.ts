import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { field, focused, key, mouse } from "../support/parts.ts";

const numbers = (count) => (ui) => Array.from({ length: count }, (_, index) => ui.text(index));
const top = (screen, y = 0) => /\w+/.exec(screen.buffer.line(y))[0];

test("a scrollbar appears only for what overflows, on the border if there is one", () => {
  const draw = (count, border) =>
    new TestBackend(4, 4).render((ui) => ui.box().border(border).scroll().col(numbers(count))).text();
  assert.is(draw(4, "none"), "0\n1\n2\n3");
  assert.is(draw(8, "none"), "0  ┃\n1  ┃\n2  │\n3  │");
  assert.is(draw(8, "single"), "┌──┐\n│0 ┃\n│1 │\n└──┘");
});

test("keys, the wheel and the scrollbar move it, and stop at the ends", () => {
  const screen = new TestBackend(6, 5).render((ui) => ui.box().scroll().col(numbers(45)));
  assert.equal(
    ["down", "pagedown", "end", "down", "up", "home"].map((name) => top(screen.press(name))),
    ["1", "5", "40", "40", "39", "0"],
  );
  assert.is(top(mouse(screen, ["scroll_down", 0, 0], ["scroll_down", 0, 0], ["scroll_up", 0, 0])), "3");
  assert.is(top(mouse(screen, ["press", 5, 1], ["drag", 0, 2])), "20");
  assert.is(top(mouse(screen, ["drag", 0, 99], ["release", 0, 99], ["drag", 5, 0])), "40");
});

test("it scrolls sideways when text may not wrap", () => {
  const screen = new TestBackend(6, 2).render((ui) =>
    ui
      .box()
      .scroll({ horizontal: true })
      .col(() => ui.text("abcdefghijkl")),
  );
  assert.is(screen.text(), "abcdef\n━━━───");
  assert.is(screen.press("right").buffer.line(0), "efghij");
  assert.is(mouse(screen, ["scroll_right", 0, 0]).text(), "ghijkl\n───━━━");
});

test("the wheel turns the inner box to its end, then the outer", () => {
  const screen = new TestBackend(8, 4).render((ui) =>
    ui
      .box()
      .scroll()
      .col(() => [ui.box().h(3).scroll().col(numbers(5)), ui.text("a\nb\nc\nd")]),
  );
  assert.equal(
    [1, 2].map(() => top(mouse(screen, ["scroll_down", 0, 0]))),
    ["2", "a"],
  );
});

test("follow keeps to the end, until the user leaves it and again once they return", () => {
  let count = 5;
  const screen = new TestBackend(6, 2).render((ui) => {
    if (ui.key("n")) count++;
    ui.box().scroll({ follow: true }).col(numbers(count));
  });
  assert.equal(
    ["x", "n", "up", "n", "end", "n"].map((name) => top(screen.press(name))),
    ["3", "4", "3", "3", "5", "6"],
  );
});

test("offset moves it when it changes, and lets the user scroll in between", () => {
  let offset = 2;
  const screen = new TestBackend(6, 2).render((ui) => {
    if (ui.key("j")) offset = 99;
    ui.box().scroll({ offset }).col(numbers(9));
  });
  assert.equal(
    ["x", "down", "j"].map((name) => top(screen.press(name))),
    ["2", "3", "7"],
  );
});

test("the focus is kept in view, but starts without scrolling", () => {
  const screen = new TestBackend(8, 3).render((ui) =>
    ui
      .box()
      .scroll()
      .col(() => [ui.text("0\n1\n2\n3"), key(ui, "a"), key(ui, "b")]),
  );
  assert.is(top(screen), "0");
  assert.is(top(screen.press("tab"), 2), "b");
  assert.is(top(screen.press("home", "enter"), 2), "b");
});

test("a box with nothing to focus is a tab stop, and page keys reach it from a field", () => {
  const screen = new TestBackend(8, 4).render((ui) => [
    ui.box().role("log", "Log").grow().scroll().col(numbers(20)),
    field(ui, "f", ""),
  ]);
  assert.equal([focused(screen), top(screen.press("down")), top(screen.press("pagedown"))], ["f", "0", "2"]);
  assert.equal([focused(screen.press("tab")), top(screen.press("down"))], ["Log", "3"]);
  assert.match(screen.text(), "█");
});

test("a virtual box draws only the rows in view, right from its first frame and through a resize", () => {
  let most = 0;
  const screen = new TestBackend(12, 5).render((ui) => {
    const box = ui.box().scroll({ rows: 1_000_000 });
    const { viewport } = box;
    if (most === 0) viewport.reveal(500_000);
    most = Math.max(most, viewport.height);
    box.col(() => Array.from({ length: viewport.height }, (_, row) => ui.text(viewport.top + row)));
    ui.text("a\nb");
  });
  assert.equal([top(screen), top(screen, 2), top(screen, 3)], ["499998", "500000", "a"]);
  assert.equal([top(screen.resize(12, 8), 5), most], ["500003", 6]);
});

test("ui.lines is asked only for the lines in view", () => {
  const asked = new Set();
  const source = {
    width: 9,
    height: () => 1_000_000,
    line: (index) => [{ text: String([...asked.add(index)].at(-1)), bold: true }],
  };
  const screen = new TestBackend(9, 2).render((ui) =>
    ui
      .box()
      .scroll({ follow: true })
      .col(() => ui.lines(source)),
  );
  assert.equal([top(screen), screen.buffer.cell(0, 0).bold, [...asked]], ["999998", true, [999_998, 999_999]]);
});

test("measure runs the view again with the real size", () => {
  const screen = new TestBackend(7, 2).render((ui) => {
    const box = ui.box().id("box").grow();
    box.col(() => ui.text(`${box.measure().width}x${box.rect.height}`));
  });
  assert.equal([screen.text(), screen.resize(9, 1).text()], ["7x2\n", "9x1"]);
});

test.run();
