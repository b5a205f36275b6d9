import { keymaps } from "cellwire";
import { TestBackend } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { mouse } from "../support/parts.ts";
import { numbered } from "../widgets/support.ts";

/** A screen that asks for these keys, and lists those that it gets. */
function asking(names, draw = (_ui, _got) => {}, options = {}) {
  const got = [];
  const screen = new TestBackend(20, 5, options).render((ui) => {
    for (const name of names) if (ui.key(name)) got.push(name);
    draw(ui, got);
  });
  return { screen, got };
}

test("a sequence fires once, and the keys of one that breaks off are routed as themselves", () => {
  const { screen, got } = asking(["g g", "g", "x", "a b c", "b"]);
  screen.type("gggxabxabc");
  assert.equal(got, ["g g", "g", "x", "b", "x", "a b c"]);
});

test("a key that is also a prefix waits 500 ms, and a later key does not join it", () => {
  const { screen, got } = asking(["g g", "g"]);
  screen.press("g").advance(499);
  assert.equal(got, []);
  screen.advance(1);
  assert.equal(got, ["g"]);
  screen.press("g").advance(500);
  assert.equal(got, ["g", "g"]);
});

test("a key that comes after the wait, though before its timer has fired, does not join the held one", () => {
  const { screen, got } = asking(["g g", "g"]);
  screen.press("g").driver.now = () => 600;
  screen.press("g");
  assert.equal(got, ["g"]);
});

test("an observer hears of each key of a sequence once, whole or broken off", () => {
  const { screen } = asking(["a b c"]);
  const heard = [];
  screen.app.observe({ event: ({ key }) => heard.push(key) });
  screen.press(..."abcabx");
  assert.is(heard.join(""), "abcabx");
});

test("a key that only begins a sequence waits for as long as it takes, through motion and resizes", () => {
  const { screen, got } = asking(["ctrl+x ctrl+s"]);
  mouse(screen.press("ctrl+x").advance(5000).resize(30, 5), ["move", 1, 1]).press("ctrl+s");
  assert.equal(got, ["ctrl+x ctrl+s"]);
});

test("a click breaks a sequence off, after the keys before it", () => {
  const { screen, got } = asking(["g g", "g"], (ui, got) => ui.button("b").clicked && got.push("click"));
  screen.press("g").click({ name: "b" }).press("g").advance(500);
  assert.equal(got, ["g", "click", "g"]);
});

test("a held key never answers a dialog that opens meanwhile", () => {
  let asks = false;
  const { screen, got } = asking(["y y"], (ui, got) => asks && ui.confirm("Sure?", "").value && got.push("yes"));
  screen.press("y");
  asks = true;
  screen.app.requestFrame();
  screen.advance(1000).press("x");
  assert.equal(got, []);
});

test("widgets, boxes, tables of keys, intercepts, commands, submitOn and press all take sequences", () => {
  const table = { "b b": "binding" };
  const { screen, got } = asking([], (ui, got) => {
    const box = ui
      .box()
      .id("box")
      .col(() => {
        const widget = ui.widget("button", "w");
        if (widget.key("w  W")) got.push("widget");
        if (widget.binding(table)) got.push("binding");
        if (ui.textInput("f", "", { submitOn: "ctrl+x enter" }).submitted) got.push("submitted");
      });
    if (box.key("space x")) got.push("box");
    if (ui.intercept("i i")) got.push("intercept");
    if (ui.command("Command", "c c")) got.push("command");
  });
  screen.type("wWbb xiicc\t").press("ctrl+x", "enter");
  assert.equal(got, ["widget", "binding", "box", "intercept", "command", "submitted"]);
});

test("typing is not held up by a shortcut's sequence, and is by an intercept's", () => {
  let text = "";
  const { screen, got } = asking(["g g"], (ui, got) => {
    text = ui.textInput("", text).value;
    if (ui.intercept("j k")) got.push("j k");
  });
  assert.is(screen.type("egg").text().trim(), "egg");
  screen.type("jkjaj").advance(500);
  assert.equal([text, got], ["eggjaj", ["j k"]]);
});

function vimList(options, runOptions = { keymap: keymaps.vim }) {
  const state = { index: 0, text: "" };
  const draw = (ui) => {
    state.index = ui.list("List", numbered(50), state.index, options).value;
    state.text = ui.textInput("Find", state.text).value;
  };
  return { state, ...asking(["l", "j", "x"], draw, runOptions) };
}

test("keymaps.vim moves a list, leaves a key alone where nothing takes the new one, and never touches typing", () => {
  const { screen, state, got } = vimList({});
  assert.equal(
    ["jjk", "G", "gg"].map((keys) => screen.type(keys) && state.index),
    [1, 49, 0],
  );
  screen.type("l\thjklggG");
  assert.equal([got, state.text], [["l"], "hjklggG"]);
});

test("the innermost keymap wins, and an outer one applies where the inner leads nowhere", () => {
  const { screen, state, got } = vimList({ keymap: { j: "x", k: "f9", n: "m", m: "end" } });
  screen.type("jnk");
  assert.equal([got, state.index], [["x"], 48]);
});

test("a box's keymap applies only while the focus is in it", () => {
  const values = [0, 0];
  const screen = new TestBackend(20, 2).render((ui) => {
    ui.box()
      .keymap({ "+": "right" })
      .col(() => {
        values[0] = ui.slider("a", values[0]).value;
      });
    values[1] = ui.slider("b", values[1]).value;
  });
  screen.type("++\t++");
  assert.equal(values, [2, 0]);
});

test("a keymap scrolls a pager with nothing focused, but gives way to the view's own use of a key", () => {
  const pager = (ui) =>
    ui
      .box()
      .scroll()
      .keymap(keymaps.vim)
      .col(() => ui.text(numbered(20).join("\n")));
  assert.match(asking([], pager).screen.type("jjj").text(), /^item 3 /);
  const { screen, got } = asking(["j"], pager);
  assert.match(screen.type("j").text(), /^item 0 /);
  assert.equal(got, ["j"]);
});

test("a keymap rebinds a field's own keys", () => {
  let text = "abc";
  const screen = new TestBackend(20, 1).render((ui) => {
    text = ui.textInput("", text, { keymap: { "ctrl+a": "meta+a" } }).value;
  });
  screen.press("ctrl+a").type("x");
  assert.is(text, "x");
});

test("a widget that takes all keys gets Tab, Ctrl+C, shortcuts and pastes, after intercepts and unmapped", () => {
  const draw = (ui, got) => {
    const { event, typed } = ui.widget("application", "Shell", { takes: "all" });
    if (event) got.push(`${event.ctrl ? "^" : ""}${event.key ?? event.type}:${typed}`);
    ui.button("Next");
    if (ui.intercept("f6")) ui.focus("Next");
  };
  const { screen, got } = asking(["q", "down", "g g"], draw, { keymap: keymaps.vim });
  screen.press("tab", "ctrl+c", "ctrl+z", "q", "j", "g").paste("hi").press("f6", "q");
  assert.equal(got, ["tab:", "^c:", "^z:", "q:q", "j:j", "g:g", "paste:hi", "q"]);
});

test.run();
