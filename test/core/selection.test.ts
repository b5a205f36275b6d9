import { TestBackend } from "cellwire/capture";
import { code, markdown } from "cellwire/markdown";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { mouse } from "../support/parts.ts";
import { copies } from "../widgets/fields/support.ts";
import { lines, numbered } from "../widgets/support.ts";

const COMMAND = "docker run --rm -it -v /home/ada/a-very-long-project-name:/src image make all";
const drag = (screen, from, to) => mouse(screen, ["press", ...from], ["drag", ...to], ["release", ...to]);
const marked = (screen) =>
  lines(screen)
    .map((line, y) => [...line].filter((_, x) => screen.buffer.cell(x, y).inverse).join(""))
    .filter(Boolean);

const WRAPPED = {
  text: (ui) => ui.text(COMMAND),
  "a paragraph after a prompt": (ui) =>
    ui.row(() => [ui.box().w(2), ui.ansi(COMMAND.replace("--rm", "\x1b[1m--rm\x1b[m"))]),
  "code with line numbers": (ui) => code(ui, COMMAND, { language: "sh", lineNumbers: true }),
  "a code block in a quote": (ui) => markdown(ui, `> \`\`\`sh\n> ${COMMAND}\n> \`\`\``),
  "Markdown prose": (ui) => markdown(ui, COMMAND),
};

for (const [name, draw] of Object.entries(WRAPPED)) {
  test(`a command that wraps in ${name} is copied as one line`, () => {
    for (const width of [20, 27, 34]) {
      const screen = new TestBackend(width, 14).render((ui) =>
        ui
          .box()
          .border()
          .grow()
          .col(() => [draw(ui), ui.text("next")]),
      );
      assert.equal(copies(drag(screen, [1, 1], [width - 2, 12])), [`${COMMAND}\nnext`]);
    }
  });
}

test("two wrapped texts side by side are copied row by row", () => {
  const screen = new TestBackend(12, 2).render((ui) =>
    ui.row(() => [ui.text("aaa bbb").w(5), ui.text("ccc ddd").w(5)]),
  );
  assert.equal(copies(drag(screen, [0, 0], [11, 1])), ["aaa  ccc\nbbb  ddd"]);
});

test("a double click copies a word and a triple click a line, across wraps", () => {
  const screen = new TestBackend(24, 8).render((ui) => ui.text(`one\n${COMMAND}\ntwo`));
  screen.click({ x: 2, y: 2 }, { count: 3 });
  assert.equal(copies(screen), ["/home/ada/a-very-long-project-name:/src", COMMAND]);
});

const ROWS = numbered(60);
const PANES = {
  "a scrolling box": (ui) =>
    ui
      .box()
      .scroll()
      .col(() => ROWS.map((row) => ui.text(row))),
  "a box that draws only the rows in view": (ui) => {
    const box = ui.box().scroll({ rows: ROWS.length });
    const { top, height } = box.viewport;
    return box.col(() => ROWS.slice(top, top + height).map((row) => ui.text(row)));
  },
  "a virtual list": (ui) =>
    ui.virtualList("L", numbered(30), (_, at) => ui.text(`${ROWS[2 * at]}\n${ROWS[2 * at + 1]}`)),
};

for (const [name, draw] of Object.entries(PANES)) {
  const open = () => new TestBackend(20, 10).render((ui) => draw(ui).h(7).border());

  test(`a drag held past the bottom of ${name} scrolls it, as does the wheel, and copies all from the start`, () => {
    const screen = mouse(open(), ["press", 1, 2], ["drag", 5, 8]).advance(100);
    assert.match(lines(screen)[1], "item 6");
    screen.driver.simulateInput("\x1b[<65;6;9M".repeat(5));
    assert.equal(copies(mouse(screen, ["release", 5, 8])), [ROWS.slice(1, 26).join("\n")]);
  });

  test(`a drag past the top of ${name} scrolls to its start, and then rests`, () => {
    const screen = mouse(open(), ...Array(4).fill(["scroll_down", 2, 2]), ["press", 10, 1], ["drag", 1, 0]).advance(
      1000,
    );
    const { number } = screen.app.lastFrame;
    assert.is(screen.advance(1000).app.lastFrame.number, number);
    assert.equal(copies(mouse(screen, ["release", 1, 0])), [ROWS.slice(0, 13).join("\n")]);
  });

  test(`a selection in ${name} moves with its text`, () => {
    assert.equal(marked(mouse(drag(open(), [1, 4], [10, 5]), ["scroll_down", 2, 2])), ["item 3", "item 4"]);
  });
}

test("a pane that follows its end holds still under a drag, and then follows again", () => {
  const view = (count) => (ui) =>
    ui
      .box()
      .grow()
      .scroll({ follow: true })
      .col(() => ui.text(numbered(count).join("\n")));
  const screen = mouse(new TestBackend(20, 3).render(view(5)), ["press", 0, 0], ["drag", 9, 1]).render(view(50));
  assert.equal(copies(mouse(screen, ["release", 9, 1])), ["item 2\nitem 3"]);
  screen.render(view(51)).assertContains("item 50");
});

test("a selection goes when other text takes its place", () => {
  const screen = drag(
    new TestBackend(20, 1).render((ui) => ui.text("first")),
    [0, 0],
    [4, 0],
  );
  assert.equal([marked(screen), marked(screen.render((ui) => ui.text("other")))], [["first"], []]);
});

test("an inline frame that is taller than the window can be selected where it shows", () => {
  const screen = new TestBackend(9, 2, { mode: "inline" }).render((ui) => ui.text("a\nb\nc\nd"));
  assert.equal(copies(drag(screen, [0, 0], [5, 1])), ["c\nd"]);
});

test("text in a dialog can be selected", () => {
  const screen = new TestBackend(30, 5).render((ui) => [
    ui.text("behind\n".repeat(5)),
    ui.modal("T", () => ui.text("inside")),
  ]);
  const { x, y } = screen.get({ role: "text", name: "inside" }).region;
  assert.equal(copies(drag(screen, [x, y], [29, 4])), ["inside"]);
});

test.run();
