/** The focus, the caret and the scroll position stay with what they belong to, whatever changes around them. */
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { focused, mouse } from "../support/parts.ts";
import { lines, numbered } from "../widgets/support.ts";

test("focusedId is the id of the focused widget, or else its label", () => {
  const screen = new TestBackend(12, 3).render((ui) => {
    ui.text(ui.focusedId ?? "none");
    ui.button("First");
    ui.button("Second", { id: "two" });
  });
  assert.equal([lines(screen)[0], lines(screen.press("tab"))[0]], ["First", "two"]);
  assert.is(lines(screen.render((ui) => ui.text(ui.focusedId ?? "none")))[0], "none");
});

function pages() {
  let page = "a";
  return new TestBackend(12, 4).render((ui) => {
    for (const name of ["a", "b", "c"]) {
      if (ui.key(name)) page = name;
      ui.box()
        .hidden(page !== name)
        .col(() => [1, 2, 3].map((number) => ui.button(name + number)));
    }
    ui.button("Quit");
  });
}

test("the focus comes back to each hidden page that is shown again", () => {
  const screen = pages().press("tab", "b", "tab", "tab");
  assert.equal(
    ["c", "a", "b", "a"].map((key) => focused(screen.press(key))),
    ["c1", "a2", "b3", "a2"],
  );
});

test("the focus stays where the user has put it meanwhile", () => {
  assert.is(focused(pages().press("tab", "b", "shift+tab", "a")), "Quit");
});

test("a box that is shown again by itself does not take the focus from someone who is typing", () => {
  let hidden = false;
  const view = (ui) => {
    ui.col(() => ui.button("Delete")).hidden(hidden);
    ui.textInput("Text", "");
  };
  const screen = new TestBackend(12, 2).render(view);
  hidden = true;
  screen.render(view).type("a");
  hidden = false;
  assert.is(focused(screen.render(view)), "Text");
});

test("after a menu that a click opened, the focus is where it was", () => {
  const screen = new TestBackend(20, 6).render((ui) => {
    ui.menu("File", ["Open", "Save"]);
    ui.textInput("Text", "", { autoFocus: true });
  });
  assert.is(focused(screen.click({ name: "File" }).click({ role: "menuitem", name: "Save" })), "Text");
  assert.is(focused(screen.click({ name: "File" }).press("escape")), "Text");
});

test("a field whose label changes keeps its caret and history, also in a dialog whose title does", () => {
  for (const inDialog of [false, true]) {
    let text = "";
    const screen = new TestBackend(40, 8).render((ui) => {
      const field = () => {
        ui.button("Before", { tabStop: false });
        text = ui.textInput(inDialog ? "Name" : `Name (${text.length})`, text).value;
      };
      if (inDialog) ui.modal(`Rename to ${text}`, field);
      else field();
    });
    screen.type("world").press("home").type("hello ");
    assert.is(text, "hello world");
    screen.press("ctrl+z");
    assert.equal([text, screen.app.logs], ["world", []]);
  }
});

test("lists whose labels change keep their own scroll, focused or not", () => {
  const view = (count) => (ui) => {
    ui.list(`First ${count}`, numbered(30), 0).h(2);
    ui.list(`Second ${count}`, numbered(30), 0).h(2);
    ui.virtualList(`Third ${count}`, numbered(30), (item) => ui.text(item)).h(2);
  };
  const screen = new TestBackend(20, 6).render(view(1));
  mouse(screen, ["scroll_down", 3, 0], ["scroll_down", 3, 2], ["scroll_down", 3, 2], ["scroll_down", 3, 4]);
  const before = screen.text();
  assert.match(before, /item 1.*\n.*\n.*item 2.*\n.*\nitem 3/);
  assert.is(screen.render(view(2)).text(), before);
});

test("a slider whose label shows its value can be dragged", () => {
  let value = 10;
  const screen = new TestBackend(40, 1).render((ui) => {
    value = ui.slider(`V${value % 10}`, value).value;
  });
  mouse(screen, ["press", 6, 0], ["drag", 10, 0], ["drag", 39, 0]);
  assert.is(value, 100);
});

test("a widget with an id, a password and another dialog hand nothing over", () => {
  let field = { label: "Pin", text: "", options: { password: true } };
  const screen = new TestBackend(30, 8).render((ui) => {
    field.text = ui.textInput(field.label, field.text, field.options).value;
    if (field.text === "123") field = { label: "Name", text: "", options: {} };
    if (field.text === "abc") field = { label: "City", text: "", options: { id: "city" } };
  });
  screen.type("123").press("ctrl+_").type("abc").press("ctrl+_");
  assert.equal([field.label, field.text], ["City", ""]);
  screen.render((ui) => ui.confirm("Save?", "")).render((ui) => ui.confirm("Delete?", "", { danger: true }));
  assert.is(focused(screen), "Cancel");
});

test("nothing is handed over to a widget of another role, or in another scope", () => {
  const view = (scope, role, label) => (ui) =>
    ui
      .box()
      .id(scope)
      .col(() => {
        const widget = ui.widget(role, label);
        widget.col(() => ui.text(widget.state("born", `${scope} ${role} ${label}`).value));
      });
  const screen = new TestBackend(20, 1).render(view("a", "slider", "1"));
  assert.equal(
    [view("a", "slider", "2"), view("a", "switch", "3"), view("b", "switch", "4")].map((one) =>
      screen.render(one).text(),
    ),
    ["a slider 1", "a switch 3", "b switch 4"],
  );
});

test("a widget that was shown again without the focus has no claim on it later", () => {
  const screen = new TestBackend(12, 5);
  const view =
    (hidden, ...rest) =>
    (ui) => {
      ui.col(() => ui.button("side")).hidden(hidden);
      for (const id of rest) ui.button(id, { id });
    };
  screen
    .render(view(false, "a", "b", "c"))
    .render(view(true, "a", "b", "c"))
    .press("tab");
  assert.is(focused(screen.render(view(false, "a", "b", "c")).render(view(false, "a", "c"))), "c");
});

test("a click on a disabled widget leaves the focus alone, even inside another widget", () => {
  const screen = new TestBackend(20, 3).render((ui) => {
    ui.button("First");
    ui.tabs("Tabs", ["On", { label: "Off", disabled: true }], 0);
  });
  assert.is(focused(screen.clickAt(5, 1)), "First");
});

test("two scrolling boxes keep their offsets when their content changes places", () => {
  const view =
    (...names) =>
    (ui) =>
      names.map((name) => PANES["by their text"](ui, name));
  const screen = mouse(new TestBackend(20, 4).render(view("a", "b")), ["scroll_down", 1, 0]);
  assert.match(screen.render(view("b", "a")).text(), /^b item 1.*\n.*\na item 0/);
});

const PANES = {
  "by their text": (ui, name) =>
    ui
      .box()
      .h(2)
      .scroll()
      .col(() =>
        ui.text(
          numbered(20)
            .map((row) => `${name} ${row}`)
            .join("\n"),
        ),
      ),
  "by their titles, though they draw only the rows in view": (ui, name) => {
    const box = ui.box().h(2).border("none").title(name).scroll({ rows: 20 });
    box.col(() => ui.text(`${name} item ${box.viewport.top}`));
  },
};

for (const [how, pane] of Object.entries(PANES)) {
  test(`scrolling boxes with no id keep their offsets as others come and go, ${how}`, () => {
    const view =
      (...names) =>
      (ui) =>
        names.map((name) => pane(ui, name));
    const screen = new TestBackend(20, 6).render(view("a", "b"));
    mouse(screen, ["scroll_down", 1, 0], ["scroll_down", 1, 2], ["scroll_down", 1, 2]);
    assert.match(screen.render(view("b")).text(), /^b item 2/);
    assert.match(screen.render(view("c", "b")).text(), /^c item 0.*\n.*\nb item 2/);
  });
}

test("a box that draws only the rows in view stays scrolled sideways through short rows", () => {
  let left = -1;
  const screen = new TestBackend(10, 4).render((ui) => {
    const box = ui.box().grow().scroll({ rows: 30, horizontal: true });
    const { top, height } = box.viewport;
    left = box.viewport.left;
    box.col(() => Array.from({ length: height }, (_, row) => ui.text("x".repeat(top + row < 3 ? 40 : 2))));
  });
  screen.press("right", "right", "right", "pagedown", "pagedown", "pagedown", "pageup", "pageup", "pageup", "pageup");
  assert.is(left, 12);
});

test.run();
