import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

function chip(ui, label, options = {}) {
  const widget = ui.widget("button", label, options).fg("yellow").underline();
  return widget.col(() => ui.text(label)).respond(undefined);
}

const colors = (screen) =>
  screen
    .text()
    .split("\n")
    .map((_, y) => screen.buffer.cell(0, y).fg);

test("the chain beats the sheet, which beats a widget's default, which beats what is inherited", () => {
  const screen = new TestBackend(5, 4, { stylesheet: { ".danger": { fg: "red", underline: false } } }).render((ui) =>
    ui
      .box()
      .fg("blue")
      .col(() => {
        ui.text("a");
        chip(ui, "b");
        chip(ui, "c").class("danger");
        chip(ui, "d").fg("green").underline().class("danger");
      }),
  );
  assert.equal(colors(screen), ["blue", "yellow", "red", "green"]);
  assert.equal(
    [1, 2, 3].map((y) => screen.buffer.cell(0, y).underline),
    [true, false, true],
  );
});

test("rules rank as in CSS, and states follow the focus", () => {
  const stylesheet = {
    "#last": { fg: "white" },
    "button.danger:focus": { fg: "magenta" },
    ".danger": { fg: "red" },
    button: { fg: "cyan" },
    "button, link": { fg: "blue" },
  };
  const screen = new TestBackend(5, 3, { stylesheet }).render((ui) => {
    chip(ui, "a");
    chip(ui, "b").class("danger");
    chip(ui, "c", { id: "last" }).class("danger");
  });
  assert.equal(colors(screen), ["blue", "red", "white"]);
  assert.equal(colors(screen.press("tab")), ["blue", "magenta", "white"]);
});

test("a sheet can set borders and space", () => {
  const screen = new TestBackend(7, 3, { stylesheet: { ".card": { border: "rounded", pad: [0, 1], w: 5 } } });
  assert.is(screen.render((ui) => ui.text("x").class("card")).text(), "╭───╮\n│ x │\n╰───╯");
});

test("a mistake in a sheet says what to write", () => {
  const start = (stylesheet) => () => new TestBackend(1, 1, { stylesheet }).render(() => {});
  assert.throws(start({ "list option": {} }), /no spaces/);
  assert.throws(start({ "button:active": {} }), /:focus, :focus-within/);
  assert.throws(start({ button: { color: "red" } }), /one of fg, bg/);
  assert.throws(start({ button: { fg: "reed" } }), /Unknown colour "reed"/);
});

test.run();
