import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";

function withCover(width) {
  const clicks = [];
  const screen = new TestBackend(30, 4).render((ui) => {
    const target = ui.widget("button", "Wide").w(20).h(1);
    if (target.clicked) clicks.push(target.pointer.x);
    ui.box()
      .w(width)
      .float({ anchor: { x: 0, y: 0 } })
      .col(() => ui.text("cover"));
  });
  return { screen, clicks };
}

function withModal() {
  const clicks = [];
  const button = (ui, label, where) => ui.button(label).clicked && clicks.push(`${where} ${label}`);
  const screen = new TestBackend(30, 9).render((ui) => {
    button(ui, "OK", "page");
    button(ui, "Save", "page");
    ui.widget("dialog", "Sure?", { modal: true })
      .float({})
      .col(() => button(ui, "OK", "dialog"));
  });
  return { screen, clicks };
}

test("a click on something partly covered lands on the nearest part that shows", () => {
  const { screen, clicks } = withCover(15);
  screen.click({ name: "Wide" });
  assert.equal(clicks, [15]);
  assert.equal(screen.get({ name: "Wide" }).covered, [{ x: 0, y: 0, width: 15, height: 1 }]);
  assert.is(screen.get({ text: "cover" }).covered, undefined);
});

test("a click on something wholly covered is an error", () => {
  const { screen, clicks } = withCover(20);
  assert.throws(() => screen.click({ name: "Wide" }), /Cannot reach button "Wide".*covers it/);
  assert.equal(clicks, []);
});

test("a click behind a modal is an error that names the modal, and clickAt shows that it does nothing", () => {
  const { screen, clicks } = withModal();
  assert.throws(() => screen.click({ name: "Save" }), /button "Save".*dialog "Sure\?".*blocks it/);
  screen.clickAt(2, 1);
  assert.equal(clicks, []);
  assert.match(screen.outline(), /^application @.*\n {2}button "OK".* blocked @/);
});

test("of two matches, the one in the modal is found", () => {
  const { screen, clicks } = withModal();
  screen.click({ role: "button", name: "OK" });
  assert.equal(clicks, ["dialog OK"]);
  assert.is(screen.getAll({ role: "button", name: "OK" }).length, 2);
});

test("a click on something scrolled out of view is an error", () => {
  const screen = new TestBackend(20, 2).render((ui) =>
    ui
      .box()
      .h(2)
      .scroll()
      .col(() => {
        for (const label of "abcdef") ui.button(label);
      }),
  );
  assert.throws(() => screen.click({ name: "f" }), /out of view/);
  assert.match(screen.outline(), /button "f".* offscreen/);
});

test("no match, several matches and a malformed query each say what to write", () => {
  const screen = new TestBackend().render((ui) => {
    ui.button("One");
    ui.button("Two");
  });
  assert.throws(() => screen.get({ role: "button", name: "Three" }), /Nothing matches.*\n.*"One".*\n.*"Two"/);
  assert.throws(() => screen.get({ role: "button" }), /2 elements match/);
  assert.throws(() => screen.get({ label: "One" }), /role, name, id and text/);
  assert.throws(() => screen.get({ name: ["One"] }), /name must be a string/);
});

test("hover moves the pointer onto an element", () => {
  const screen = new TestBackend(20, 3).render((ui) => ui.text(ui.button("Go").hovered ? "over" : "away"));
  screen.assertContains("away").hover({ name: "Go" }).assertContains("over");
});

test("typed line ends of any kind are one Enter each, and a control character is refused", () => {
  const keys = [];
  const screen = new TestBackend().render(() => {});
  screen.app.observe({ event: ({ key, text }) => keys.push(text ?? key) });
  screen.type("A\r\n漢\n👍\r\t");
  assert.equal(keys, ["A", "enter", "漢", "enter", "👍", "enter", "tab"]);
  assert.throws(() => screen.type("a\x1b[A"), /No key types "\\u001b"/);
  assert.is(keys.length, 7);
});

test("the outline leaves out a text that is only decoration, and the tree keeps it", () => {
  const screen = new TestBackend(20, 1).render((ui) =>
    ui.row(() => ["a", " │ ", "──", "✓", "-"].map((text) => ui.text(text))),
  );
  assert.equal(screen.outline().match(/".*"/g), ['"a"', '"✓"', '"-"']);
  assert.is(screen.getAll({ text: "│" }).length, 1);
});

test.run();
