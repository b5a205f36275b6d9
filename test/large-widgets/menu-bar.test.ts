import { TestBackend } from "cellwire/capture";
import { menuBar } from "cellwire/widgets";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { names, selected } from "../widgets/support.ts";

const SEPARATOR = { separator: true };
const RECENT = { label: "Recent", items: ["a.csv", { label: "More", items: ["z.csv"] }] };

function editor(options?) {
  const log = [];
  let [text, wrap] = ["", false];
  const screen = new TestBackend(50, 12, options).render((ui) => {
    const bar = menuBar(ui, "Main", [
      { label: "File", items: [{ command: "Save" }, SEPARATOR, RECENT, { command: "Print" }, SEPARATOR] },
      { label: "Format", items: [{ label: "Wrap", checked: wrap }] },
    ]);
    if (bar.submitted) log.push([bar.value, ...bar.path]);
    if (bar.value === "Wrap") wrap = !wrap;
    ui.button("First");
    text = ui.textInput("Text", text, { autoFocus: true }).value;
    if (ui.command("Save", "ctrl+s")) log.push("saved");
  });
  return { screen, log };
}

test("an item shows its command's key and runs it, and the focus goes back", () => {
  const { screen, log } = editor({ bindings: { Save: "f2" } });
  assert.match(screen.type("a").press("f10").text(), /Save +f2/);
  assert.ok(screen.get({ name: "Print" }).disabled);
  screen.press("enter").type("b").assertContains("Text ab");
  assert.equal([log, screen.app.logs], [[["Save", 0, 0], "saved"], []]);
});

test("the arrows pass over separators, and go into submenus, out of them and between menus", () => {
  const { screen, log } = editor();
  assert.equal(selected(screen.press("alt+f", "down"), "menuitem"), ["Recent"]);
  assert.equal(selected(screen.press("end", "down"), "menuitem"), ["Print"]);
  assert.equal(names(screen.press("up", "right", "down", "enter"), "menu"), ["File", "Recent", "More"]);
  assert.equal(names(screen.press("left", "escape"), "menu"), ["File"]);
  assert.equal(names(screen.press("right", "right"), "menu"), ["Format"]);
  screen.press("left").type("r").press("enter").type("m").press("right", "enter");
  assert.equal([log, names(screen, "menu"), screen.app.logs], [[["z.csv", 0, 2, 1, 0]], [], []]);
});

test("a tick shows and is in the tree, and each menu has a letter of its own", () => {
  const { screen } = editor();
  screen.press("alt+o").assertNotContains("✓").press("space", "alt+o").assertContains("✓ Wrap");
  assert.is(screen.get({ name: "Wrap" }).value, true);
  assert.equal(names(screen.press("alt+f"), "menu"), ["File"]);
  assert.equal(names(screen.press("f10"), "menu"), []);
});

test("the mouse opens a menu, hovers to another and into a submenu, and closes it", () => {
  const { screen, log } = editor();
  assert.equal(names(screen.hover({ name: "File" }), "menu"), []);
  assert.equal(names(screen.click({ name: "Format" }).hover({ name: "File" }), "menu"), ["File"]);
  const { x, y } = screen.getAll({ role: "separator" })[0].region;
  screen.clickAt(x, y).hover({ name: "Recent" }).click({ name: "a.csv" });
  assert.equal([log, screen.get({ name: "Text" }).focused], [[["a.csv", 0, 2, 0]], true]);
  assert.equal(names(screen.click({ name: "File" }).click({ role: "menuitem", name: "File" }), "menu"), []);
  assert.equal(names(screen.click({ name: "File" }).clickAt(45, 10), "menu"), []);
});

test("a menu button and a context menu take the same items", () => {
  for (const kind of ["menu", "contextMenu"]) {
    const log = [];
    const screen = new TestBackend(40, 10).render((ui) => {
      if (ui.command("Save", "ctrl+s")) log.push("saved");
      if (log.length === 2) return;
      const menu = ui[kind]("Row", [SEPARATOR, RECENT, { command: "Save" }]);
      if (menu.submitted) log.push([menu.value, menu.path, menu.chosen]);
    });
    if (kind === "menu") screen.press("enter");
    screen.press("right", "enter");
    if (kind === "menu") screen.press("enter");
    screen.click({ name: "Save" });
    assert.equal(log, [[1, [1, 0], "a.csv"], [2, [2], "Save"], "saved"]);
  }
});

test("a select takes no notice of a choice's other properties", () => {
  const orders = [{ label: "First" }, { label: "Second", items: ["tea"], command: "ship" }];
  let index = 0;
  const screen = new TestBackend(30, 6).render((ui) => {
    index = ui.select("Order", orders, index).value;
  });
  screen.press("enter", "down", "enter");
  assert.is(index, 1);
});

test.run();
