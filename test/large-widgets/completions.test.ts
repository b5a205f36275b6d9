import { TestBackend } from "cellwire/capture";
import { completions } from "cellwire/widgets";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { marked, rowsOf } from "../widgets/fields/support.ts";

const NAMES = ["ada", "alan", "grace"];

/** A field with completions, and a button after it. */
function prompt(items, options, { kind = "textInput", field = {}, height = 12, ...rest } = {}) {
  const app = { text: "", field: undefined, sent: [], accepted: [], screen: new TestBackend(30, height, rest) };
  app.screen.render((ui) => {
    app.field = ui[kind]("", app.text, { submitOn: "enter", ...field });
    app.text = app.field.value;
    if (app.field.submitted) app.sent.push(app.text);
    const popup = completions(ui, app.field, items, options);
    if (popup.submitted) app.accepted.push(popup.value);
    ui.button("Send");
  });
  return app;
}

/** The options in the tree, with `>` before the selected one. */
function offered({ screen }) {
  const within = (node) => (node.role === "option" ? [node] : (node.children ?? []).flatMap(within));
  return within(screen.tree()).map(({ name, selected }) => (selected ? `>${name}` : name));
}

for (const kind of ["textInput", "textArea"]) {
  test(`${kind}: typing narrows, arrows choose, and Enter accepts in one step without submitting`, () => {
    const app = prompt(NAMES, { trigger: "@" }, { kind });
    app.screen.type("hi @");
    assert.equal(offered(app), [">ada", "alan", "grace"]);
    app.screen.press("up").type("a").press("down");
    assert.equal(offered(app), ["ada", ">alan", "grace"]);
    assert.ok(app.screen.get({ role: "textbox" }).focused);
    assert.is(app.screen.get({ role: "listbox", name: "Completions" }).value, "alan");
    app.screen.press("enter");
    assert.equal([marked(app), app.sent, app.accepted, offered(app)], ["hi @alan |", [], ["alan"], []]);
    assert.is(app.screen.press("ctrl+z") && marked(app), "hi @a|");
    assert.equal(app.screen.app.logs, []);
  });
}

test("the labels stand under the word, and hold still as it grows", () => {
  const { screen } = prompt(NAMES, { trigger: "@" });
  const column = () => rowsOf(screen)[2].indexOf("grace");
  assert.equal([screen.type("hello @g") && column(), screen.type("ra") && column()], [7, 7]);
});

test("keys in one read do what they do one at a time", () => {
  const app = prompt(NAMES, { trigger: "@" });
  app.screen.driver.simulateInput("@gc\tand @a\x1b[B\r\r");
  assert.equal(app.sent, ["@grace and @alan "]);
});

test("a click accepts, and the field keeps the focus even inside a scrolling box", () => {
  let text = "";
  const screen = new TestBackend(30, 8).render((ui) => {
    const field = ui.textInput("To", text);
    text = field.value;
    ui.box()
      .h(2)
      .scroll()
      .col(() => {
        ui.text("1\n2\n3\n4");
        completions(ui, field, NAMES, { trigger: "@" });
      });
  });
  screen.type("@").click({ role: "option", name: "grace" }).type("!");
  assert.is(text, "@grace !");
});

test("Escape closes it for that word, and then Enter and Tab are as usual", () => {
  const app = prompt(NAMES, { trigger: "@" });
  app.screen.type("@a").press("escape").type("d");
  assert.equal(offered(app), []);
  app.screen.press("enter").type(" @g");
  assert.equal([app.sent, offered(app)], [["@ad"], [">grace"]]);
  assert.ok(app.screen.press("escape", "tab").get({ name: "Send" }).focused);
});

test("it opens only for typing: not in an address, on a move, for the app's text or in a password", () => {
  const app = prompt(NAMES, { trigger: "@" });
  assert.equal(app.screen.type("me@a") && offered(app), []);
  assert.equal(app.screen.type(" (@al") && offered(app), [">alan"]);
  assert.equal(app.screen.press("left") && offered(app), []);
  app.field.replace(0, Infinity, "@a");
  assert.equal(app.screen.advance(0) && offered(app), []);
  const secret = prompt(() => assert.unreachable(), { trigger: "@" }, { field: { password: true } });
  assert.equal(rowsOf(secret.screen.type("@a"))[0], "••");
});

test("labels that start with a sign are their own triggers, and atStart keeps to the first word", () => {
  const items = [{ label: "/help", hint: "Show help" }, { label: "/quit", disabled: true }, "@ada"];
  const app = prompt(items, { atStart: true });
  assert.equal(app.screen.type("/") && offered(app), [">/help", "/quit"]);
  app.screen.assertContains("Show help").press("down", "enter");
  assert.equal([app.text, app.sent], ["/", []]);
  assert.equal(app.screen.type("h\t/") && [app.text, offered(app)], ["/help /", []]);
});

test("plain words get no space, and one that is complete is submitted at once", () => {
  const app = prompt(["Größe", "price", { label: "count", insert: "count()" }]);
  app.screen.type("(gro\t>cn\t+price");
  assert.equal(offered(app), []);
  assert.equal(app.screen.press("enter") && app.sent, ["(Größe>count()+price"]);
});

test("a partial item keeps it open, and a space that follows is not doubled", () => {
  const files = (word) => (word.startsWith("src/") ? ["src/a.ts"] : [{ label: "src/", partial: true }]);
  const app = prompt(files, { trigger: "@" });
  app.screen.type(" now").press("home").type("@\t");
  assert.equal([marked(app), offered(app)], ["@src/| now", [">src/a.ts"]]);
  assert.is(app.screen.press("tab") && marked(app), "@src/a.ts |now");
});

test("a promise is asked for once a word, shows that it is loading, and is aborted when outdated", async () => {
  const calls = [];
  const search = (word, { signal }) => new Promise((resolve, reject) => calls.push({ word, signal, resolve, reject }));
  const app = prompt(search, { trigger: "@" });
  app.screen.type("@a\t").assertContains("Loading…");
  calls[0].resolve(["late"]);
  calls[1].resolve(NAMES);
  await app.screen.settle();
  assert.equal(offered(app), [">ada", "alan", "grace"]);
  assert.equal(app.screen.type("l") && offered(app), [">alan"]);
  calls[2].reject(new Error("offline"));
  await app.screen.settle();
  app.screen.assertContains("✗ offline").type("x").press("escape");
  const seen = calls.map(({ word, signal }) => `${word}${signal.aborted ? " aborted" : ""}`);
  assert.equal(seen, [" aborted", "a", "al", "alx aborted"]);
});

test("a long list scrolls with the cursor, and filter: false keeps the app's order", () => {
  const many = Array.from({ length: 5000 }, (_, index) => `item${index}`);
  const app = prompt(many, { trigger: "#", filter: false });
  app.screen.type("#zzz").press("up");
  assert.equal([offered(app).length, offered(app).at(-1)], [8, ">item4999"]);
});

test("an inline app grows to hold it, and shrinks again", () => {
  const app = prompt(NAMES, { trigger: "@" }, { mode: "inline" });
  assert.is(rowsOf(app.screen.type("@")).length, 6);
  assert.is(rowsOf(app.screen.press("tab")).length, 2);
});

test("it works at any size, and wrong arguments are errors that say what to write", () => {
  for (let size = 0; size < 16; size++) {
    const app = prompt(NAMES, { trigger: "@" });
    app.screen
      .resize(size % 4, size >> 2)
      .type("@")
      .press("down", "tab");
    assert.equal([app.text, app.screen.app.logs], ["@alan ", []]);
  }
  assert.throws(() => new TestBackend().render((ui) => completions(ui, "text", [])), /takes a field's response/);
  assert.throws(() => prompt(new Set(NAMES)), /takes an array/);
});

test.run();
