import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { field, key } from "../support/parts.ts";

const outline = ({ role, name, children }) =>
  children.length > 0 ? [role, name, children.map(outline)] : [role, name];

test("the tree has roles and names, and leaves out what only lays out or is hidden", () => {
  const screen = new TestBackend(20, 6).render((ui) =>
    ui
      .box()
      .title("Form")
      .col(() => {
        ui.row(() => [ui.text("Hi\x1b[2J"), ui.spacer(), key(ui, "OK")]);
        ui.paragraph(() => [ui.text("see "), ui.link("docs", "https://example.com")]);
        ui.text("gone").hidden();
      }),
  );
  const form = [
    "region",
    "Form",
    [
      ["text", "Hi"],
      ["button", "OK"],
      ["text", "see docs", [["link", "docs"]]],
    ],
  ];
  assert.equal(outline(screen.tree()), ["application", "", [form]]);
});

test("a node is plain data, and its region is the part that shows", () => {
  const screen = new TestBackend(6, 1).render((ui) =>
    field(ui, "a", "x", { id: "first" }).class("wide").w(9).margin(0, 2),
  );
  const node = screen.get({ id: "first" });
  const region = { x: 2, y: 0, width: 4, height: 1 };
  assert.equal(structuredClone(node), {
    role: "textbox",
    name: "a",
    id: "first",
    classes: ["wide"],
    region,
    value: "x",
    focused: true,
    disabled: false,
    children: [],
    text: "a:x",
  });
});

test("a secret widget's value appears nowhere", () => {
  const screen = new TestBackend(1, 1).render((ui) => field(ui, "Password", "hunter2", { secret: true }));
  assert.not.match(JSON.stringify(screen.tree()), "hunter2");
});

test.run();
