import { ColorDepth, colorChannels, themes } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

const panes = (ui) =>
  ui
    .box()
    .border()
    .row(() =>
      ["A", "B"].map((name) =>
        ui
          .box()
          .title(name)
          .w(9)
          .col(() => ui.button(name)),
      ),
    );

test("the box that holds the focus stands out and the others recede, in every theme, with or without colour", () => {
  for (const theme of Object.keys(themes)) {
    for (const colorDepth of Object.values(ColorDepth)) {
      const screen = new TestBackend(20, 5, { theme, colorDepth }).render(panes);
      const look = (x, y) => (({ fg, bold, dim }) => ({ fg, bold, dim }))(screen.buffer.cell(x, y));
      const [lit, idle] = [look(1, 1), look(10, 1)];
      assert.equal([lit.bold, lit.dim, idle.bold, look(4, 1).bold], [true, false, false, true]);
      assert.is(idle.dim, theme === "terminal" || colorDepth === ColorDepth.None);
      assert.is(lit.fg === idle.fg, colorDepth === ColorDepth.None);
      assert.equal(look(0, 0), idle);
      screen.press("tab");
      assert.equal([look(1, 1), look(10, 1)], [idle, lit]);
    }
  }
});

test("a focused pane's sideways scrollbar is a line", () => {
  const view = (ui) =>
    ui
      .box()
      .border()
      .scroll({ horizontal: true })
      .col(() => ui.text("x".repeat(12)));
  assert.is(new TestBackend(8, 3).render(view).text().split("\n")[2], "└━━━───┘");
});

test("a fill ends inside a rounded border, which stays visible", () => {
  const { buffer } = new TestBackend(6, 3).render((ui) =>
    ui
      .box()
      .bg("blue")
      .row(() => ["rounded", "single"].map((kind) => ui.text("x").border(kind).bg("white").fg("black"))),
  );
  const colors = (x, y) => [buffer.cell(x, y).fg, buffer.cell(x, y).bg];
  assert.equal(
    [colors(0, 0), colors(1, 1), colors(3, 0)],
    [
      ["white", "blue"],
      ["black", "white"],
      ["black", "white"],
    ],
  );
});

test("fills and inverse text recede behind a backdrop", () => {
  const view = (ui) => {
    ui.badge("new");
    ui.text("bar").fg("black").bg("#ffff00");
    ui.box()
      .h(1)
      .draw((canvas) => canvas.set(1, 0, "c", "black", "#ffff00"));
    ui.text("top").inverse().float({ backdrop: true, side: "bottom", align: "start" });
  };
  for (const theme of ["terminal", "dark"]) {
    const { buffer } = new TestBackend(6, 4, { theme }).render(view);
    for (const y of [0, 1, 2]) {
      const { inverse, dim, fg, bg } = buffer.cell(1, y);
      assert.equal([inverse, dim, fg === "black"], [false, true, false]);
      assert.ok(theme === "terminal" ? bg === "default" : Math.max(...colorChannels(bg)) < 100, bg);
    }
    assert.equal([buffer.cell(1, 3).inverse, buffer.cell(1, 3).dim], [true, false]);
  }
});

test("a dialog under another shows with its whole border, or not at all", () => {
  const stacked = (width, height) =>
    new TestBackend(40, 14).render((ui) =>
      ui
        .modal("Lower", () =>
          ui
            .modal("Upper", () => ui.text("x"))
            .w(20)
            .h(7),
        )
        .w(width)
        .h(height),
    );
  assert.match(stacked(30, 11).text(), "Lower");
  assert.is(stacked(22, 5).text(), stacked(4, 4).text());
  assert.is(
    stacked(22, 5)
      .text()
      .match(/[╭╮╰╯]/g).length,
    4,
  );
});

test("at 16 colours every theme's tokens keep their hue, and stay apart from each other and the background", () => {
  const tokens = ["error", "warning", "success", "info", "primary", "secondary", "muted", "text"];
  for (const theme of Object.keys(themes)) {
    const { buffer } = new TestBackend(1, 9, { theme, colorDepth: ColorDepth.Basic }).render((ui) => [
      tokens.map((token) => ui.text("x").fg(token)),
      ui.text("x").fg("border").bg("surface"),
    ]);
    const colors = tokens.map((_, y) => buffer.cell(0, y).fg);
    const hues = colors.map((color) => color.replace("Bright", ""));
    assert.equal(hues.slice(0, 3), ["red", "yellow", "green"], theme);
    assert.match(hues[3], /cyan|blue/);
    assert.not.match(hues.slice(4, 6).join(), /gray|black|white/);
    assert.is(new Set(colors).size, tokens.length, `${theme}: ${colors}`);
    if (theme !== "terminal")
      for (const y of [0, 8]) assert.not.ok([...colors, buffer.cell(0, 8).fg].includes(buffer.cell(0, y).bg));
  }
});

test.run();
