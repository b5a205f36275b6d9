import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { dialog, field, focused, key } from "../support/parts.ts";

test("a view of plain elements runs once, and once more after a key that it claims", () => {
  let passes = 0;
  let count = 0;
  const screen = new TestBackend(4, 1).render((ui) => {
    passes++;
    ui.text(count);
    if (ui.key("k")) count++;
  });
  assert.is(passes, 1);
  assert.equal([screen.press("k").text(), passes], ["1", 3]);
  assert.equal([screen.press("x").text(), passes], ["1", 4]);
});

test("a key goes to the first that asks of: intercept, the widget, the boxes around it, a shortcut", () => {
  const stages = ["intercept", "widget", "inner", "outer", "shortcut", "later"];
  for (const [index, winner] of stages.entries()) {
    const got = [];
    const ask = (stage, source, method = "key") =>
      stages.indexOf(stage) >= index && source[method]("x") && got.push(stage);
    const view = (ui) => {
      ask("shortcut", ui);
      ask(
        "outer",
        ui
          .box()
          .id("outer")
          .col(() =>
            ask(
              "inner",
              ui
                .box()
                .id("inner")
                .col(() => ask("widget", ui.widget("button", "b"))),
            ),
          ),
      );
      ask("later", ui);
      ask("intercept", ui, "intercept");
    };
    new TestBackend(4, 1).render(view).press("x");
    assert.equal(got, [winner]);
  }
});

test("q typed in a field does not quit, and each key is one change", async () => {
  let text = "";
  let changes = 0;
  const screen = new TestBackend(12, 2).render((ui) => {
    if (ui.key("q")) ui.quit("bye");
    const response = field(ui, "a", text);
    text = response.value;
    if (response.changed) changes++;
    key(ui, "b");
  });
  screen.type("quiq");
  assert.equal([text, changes, screen.buffer.cursor], ["quiq", 4, { x: 6, y: 0 }]);
  screen.driver.simulateInput("\tq\tzz");
  assert.equal([await screen.app.done, text], ["bye", "quiq"]);
});

test("ui.event is what nothing claimed, and what the view makes of it is drawn", () => {
  let last = "";
  const screen = new TestBackend(12, 1).render((ui) => {
    ui.text(last);
    if (ui.event) last = ui.event.key ?? ui.event.type;
    ui.key("k");
  });
  assert.equal(
    [screen.press("x").text(), screen.press("k").text(), screen.paste("p").text(), screen.resize(9, 1).text()],
    ["x", "x", "paste", "resize"],
  );
});

test("a shortcut works on any layout, and not from hidden code", () => {
  const got = [];
  const screen = new TestBackend(1, 1).render((ui) => {
    ui.col(() => ui.key("ctrl+s") && got.push("hidden")).hidden();
    if (ui.key("ctrl+s", "G")) got.push("shown");
  });
  screen.press("ctrl+s", "shift+g", "g").driver.simulateInput("\x1b[1099::115;5u");
  assert.equal(got, ["shown", "shown", "shown"]);
});

test("Ctrl+C quits unless the view asks for it", async () => {
  let asks = true;
  const screen = new TestBackend(5, 1).render((ui) => {
    if (asks && ui.key("ctrl+c")) asks = false;
    ui.text(asks ? "one" : "two");
  });
  assert.is(screen.press("ctrl+c").text(), "two");
  assert.not.match(screen.driver.writtenData, "\x1b[?1049l");
  assert.is(await screen.press("ctrl+c").app.done, undefined);
});

test("any run of keys and clicks gives the same state and screen in one read as one at a time", () => {
  const at = (code, end = "M") =>
    fc
      .tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 7 }))
      .map(([x, y]) => `\x1b[<${code};${x};${y}${end}`);
  const wheel = fc
    .tuple(fc.oneof(at(64), at(65)), fc.integer({ min: 1, max: 4 }))
    .map(([tick, count]) => tick.repeat(count));
  const input = fc.oneof(
    fc.constantFrom("a", "b", "m", "d", "\t", "\x1b[Z", "\r", "\x7f", "\x0f", "\x1b[27u", "\x1b[6~", "\x1b[B"),
    at(0),
    at(0, "m"),
    at(35),
    at(32),
    wheel,
  );
  const play = (reads) => {
    const state = { text: "", inner: "", depth: 0, rows: [1, 2, 3, 4, 5, 6, 7, 8] };
    const modals = (ui, level) => {
      if (state.depth <= level) return;
      const dismissed = dialog(ui, `m${level}`, () => {
        const count = ui.state("count", 0);
        if (key(ui, `n${count.value}`).clicked) count.value++;
        state.inner = field(ui, "i", state.inner).value;
        if (ui.key("ctrl+o") && level < 2) state.depth++;
      });
      if (dismissed) state.depth--;
      modals(ui, level + 1);
    };
    const screen = new TestBackend(20, 7).render((ui) => {
      if (ui.key("m", "ctrl+o")) state.depth = 1;
      state.text = field(ui, "t", state.text).value;
      ui.box()
        .grow()
        .scroll()
        .col(() => {
          ui.box()
            .h(2)
            .scroll()
            .col(() => ui.text("1\n2\n3\n4\n5"));
          for (const row of state.rows)
            if (key(ui, `row ${row}`).clicked) state.rows = state.rows.filter((other) => other !== row);
        });
      modals(ui, 0);
    });
    for (const read of reads) screen.driver.simulateInput(read);
    return [state, screen.text(), focused(screen), screen.tree()];
  };
  const property = fc.property(fc.array(input, { maxLength: 30, size: "max" }), (inputs) => {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: each event starts with ESC or is one character
    assert.equal(play([inputs.join("")]), play(inputs.flatMap((one) => one.split(/(?=\x1b)/))));
  });
  fc.assert(property, { seed: 11, numRuns: 200, includeErrorInReport: true });
});

test.run();
