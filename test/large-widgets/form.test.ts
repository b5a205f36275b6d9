import { TestBackend } from "cellwire/capture";
import { comboBox, datePicker, filePicker, form, formField, menuBar, numberInput } from "cellwire/widgets";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { z } from "zod";
import { lines } from "../widgets/support.ts";

function filling(initial, options) {
  const seen = { values: initial, sent: [], cancels: 0 };
  const screen = new TestBackend(60, 16).render((ui) => {
    const result = form(ui, "User", seen.values, options);
    seen.values = result.value;
    if (result.submitted) seen.sent.push(result.data);
    if (result.cancelled) seen.cancels++;
    if (ui.key("ctrl+s")) result.submit();
  });
  return { screen, seen };
}
const errors = (screen) => lines(screen).flatMap((row) => /✗ (.*)/.exec(row)?.[1] ?? []);
const focused = (screen, name) =>
  assert.ok(
    screen.getAll({ name }).some((node) => node.focused),
    name,
  );

const USER = { name: "", age: undefined, plan: "Free", terms: false };
const fields = {
  name: {
    label: "Full name",
    required: true,
    validate: (name) => name.length < 3 && "Too short",
    hint: "As on a card",
  },
  age: formField(numberInput, "Age", { min: 0 }),
  plan: { label: "Plan", choices: ["Free", "Pro"] },
  terms: { label: "I agree", required: "Agree to go on" },
};

test("fields line up, and give a new object of values", () => {
  const { screen, seen } = filling(USER, { fields, cancel: "Cancel" });
  screen.type("Ada\t36\t").press("enter", "down", "enter", "tab", "space");
  const columns = ["Ada", "As on", "36", "[ Pro", "[x]"].map((text, row) => lines(screen)[row].indexOf(text));
  assert.equal([columns, seen.sent], [[11, 11, 11, 11, 11], []]);
  screen.click({ name: "Submit" }).click({ name: "Cancel" });
  assert.equal([seen.sent, seen.cancels, USER.name], [[{ name: "Ada", age: 36, plan: "Pro", terms: true }], 1, ""]);
});

test("an error waits until its field has been changed and left, and goes as soon as it is put right", () => {
  const { screen } = filling(USER, { fields });
  assert.equal(errors(screen.press("tab", "shift+tab").type("A")), []);
  assert.equal(errors(screen.press("tab")), ["Too short"]);
  assert.equal(errors(screen.press("shift+tab").type("d")), ["Too short"]);
  assert.equal(errors(screen.type("a")), []);
  assert.equal(errors(screen.press("backspace")), []);
});

test("a submit shows every error and goes to the first, and text that cannot be read stops it", () => {
  const { screen, seen } = filling(USER, { fields });
  screen.type("\t-1").click({ name: "Submit" });
  assert.equal(errors(screen), ["Required", "Must be at least 0", "Agree to go on"]);
  focused(screen, "Full name");
  focused(screen.type("Ada\n"), "Age");
  focused(screen.press("ctrl+u", "ctrl+s"), "I agree");
  assert.equal(seen.sent, []);
  screen.press("space", "ctrl+s");
  assert.equal([seen.sent.length, screen.app.logs], [1, []]);
});

test("a schema's issues go to their fields or to the form, and its output is the data", () => {
  const validate = z
    .object({ name: z.string().trim().min(1, "Give a name"), age: z.number().default(18) })
    .refine(({ name }) => name !== "root", "Not for root");
  const { screen, seen } = filling(USER, { fields: { name: "Name", age: fields.age }, validate });
  assert.equal(errors(screen.press("enter")), ["Give a name"]);
  assert.is(screen.get({ role: "textbox" }).error, "Give a name");
  assert.equal(errors(screen.type("root\n")), ["Not for root"]);
  screen.type("s \n");
  assert.equal([errors(screen), seen.sent], [[], [{ name: "roots", age: 18 }]]);
});

test("a submit waits for async checks, an edit calls it off, and a check that fails says so", async () => {
  const validate = async (name) => {
    if (name === "down") throw new Error("no network");
    return name === "ada" && "Taken";
  };
  const { screen, seen } = filling({ name: "" }, { fields: { name: { label: "Name", validate } } });
  screen.type("ada\n").assertContains("Checking");
  assert.equal(errors(await screen.settle()), ["Taken"]);
  await screen.type("m\ns").settle();
  assert.equal(seen.sent, []);
  assert.equal(errors(await screen.press("ctrl+u").type("down\n").settle()), ["Could not be checked: no network"]);
  await screen.type("y\n").settle();
  assert.equal([seen.sent, screen.app.logs], [[{ name: "downy" }], []]);
});

test("a password stays out of the tree", () => {
  const { screen } = filling({ key: "" }, { fields: { key: { label: "Key", password: true } } });
  assert.not.match(JSON.stringify(screen.type("hunter2").tree()), "hunter2");
});

const source = { cwd: "/", list: () => [{ name: "a", folder: true }, { name: "1" }] };
const EVERY = {
  ...fields,
  day: formField(datePicker, "Day", { today: "2024-01-31", locale: "ja" }),
  file: formField(filePicker, "File", { source }),
  tag: { label: "Tag", widget: (ui, label, value, options) => comboBox(ui, label, ["a", "a1", "ü"], value, options) },
};

test("picking from a popup does not submit, and a path that is still being checked is waited for", async () => {
  const { screen, seen } = filling({}, { fields: { day: EVERY.day, tag: EVERY.tag, file: EVERY.file } });
  screen.press("down", "enter", "tab", "down", "enter", "tab");
  assert.equal(seen.sent, []);
  await screen.type("a/1").press("ctrl+s").settle();
  assert.equal(seen.sent, [{ day: "2024-01-31", tag: "a", file: "/a/1" }]);
});

test("any input at any size throws nothing, and the view settles", async () => {
  const keys =
    "tab tab tab shift+tab down down up left right enter enter space escape backspace pagedown end f10 a 1 , /";
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...keys.split(" ")).map((key) => (screen) => screen.press(key)) },
    fc.record({ x: fc.nat(39), y: fc.nat(13) }).map(
      ({ x, y }) =>
        (screen) =>
          screen.clickAt(x, y),
    ),
    fc
      .record({ x: fc.nat(39), y: fc.nat(13), action: fc.constantFrom("move", "scroll_down") })
      .map((event) => (screen) => screen.driver.simulateMouse(event)),
    fc.tuple(fc.constantFrom(0, 1, 2, 3, 4, 40), fc.constantFrom(0, 1, 2, 3, 4, 14)).map(
      (size) => (screen) =>
        screen
          .resize(...size)
          .resize(40, 14)
          .resize(...size),
    ),
    fc.constant((screen) => screen.resize(40, 14).settle()),
  );
  const menus = [
    { label: "A", items: [{ separator: true }, { label: "Sub", items: ["x", { label: "Empty", items: [] }] }, "y"] },
    { label: "B", items: [{ separator: true }] },
  ];
  const property = fc.asyncProperty(fc.array(step, { maxLength: 60, size: "max" }), async (steps) => {
    let [values, path] = [USER, undefined];
    const screen = new TestBackend(40, 14).render((ui) => {
      menuBar(ui, "Menu", menus);
      values = form(ui, "All", values, { fields: EVERY }).value;
      path = filePicker(ui, "", path, { source, inline: true, kind: "folder" }).value;
    });
    for (const act of steps) await act(screen);
    await screen.settle();
    assert.equal([screen.app.logs, structuredClone(screen.tree())], [[], screen.tree()]);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 40) });
});

test.run();
