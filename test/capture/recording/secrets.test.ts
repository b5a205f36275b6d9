/** A recording keeps a typed character only if something that is not secret took it. */
import { record, TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

function recorded(view) {
  const screen = new TestBackend(40, 6).render(view);
  const lines = [];
  record(screen.app, (line) => lines.push(line));
  const events = () => lines.slice(1).map((line) => JSON.parse(line));
  const input = () =>
    events()
      .flatMap(([, code, data]) => (code === "i" ? data : []))
      .join("");
  return { screen, input, cast: () => lines.join("") };
}

test("keys that follow a move of the focus to a password, in the same read, are masked", () => {
  let [card, pin] = ["", ""];
  const { screen, input } = recorded((ui) => {
    const field = ui.textInput("Card", card);
    card = field.value;
    if (field.changed && card.length === 4) ui.focus("Pin");
    pin = ui.textInput("Pin", pin, { password: true }).value;
  });
  screen.type("12349876");
  assert.equal([card, pin, input()], ["1234", "9876", "1234****"]);
});

test("a field that has just become a password is masked, drawn yet or not, with a frame asked for or not", () => {
  for (const asks of [true, false]) {
    let password = false;
    const { screen, input } = recorded((ui) => ui.textInput("Key", "", { password }));
    screen.driver.backedUp = true;
    password = true;
    if (asks) screen.app.requestFrame();
    screen.paste("abc");
    assert.is(input(), "\x1b[200~***\x1b[201~");
  }
});

test("keys typed at a disabled password are masked, even if the view reads ui.event", () => {
  const { screen, input } = recorded((ui) => {
    ui.textInput("Pin", "", { password: true, disabled: true });
    ui.text(ui.event?.type ?? "");
  });
  screen.type("abc");
  assert.is(input(), "***");
});

test("keys that a shortcut, a sequence or a reader of ui.event takes are kept", () => {
  const shortcuts = recorded((ui) => ui.key("q", "g g"));
  shortcuts.screen.type("qxgg");
  const game = recorded((ui) => ui.text(ui.event?.type ?? ""));
  game.screen.type("wasd");
  assert.equal([shortcuts.input(), game.input()], ["q*gg", "wasd"]);
});

test("whatever the keys, pastes, focus moves and pending frames, only what a plain field took is recorded", () => {
  const change = fc.record({
    field: fc.nat(2),
    option: fc.constantFrom("password", "disabled", "readOnly", "gone"),
    asks: fc.boolean(),
  });
  const step = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.record({ read: fc.array(fc.constantFrom("key", "key", "paste", "\t"), { maxLength: 8 }) }),
    },
    fc.record({ change }),
    fc.record({ focus: fc.nat(2) }),
    fc.record({ backedUp: fc.boolean() }),
  );
  const property = fc.property(fc.array(step, { maxLength: 25, size: "max" }), (steps) => {
    const fields = [false, true, false].map((password) => ({ text: "", password }));
    const shown = new Set();
    let wanted: string | undefined;
    const { screen, cast } = recorded((ui) => {
      if (wanted) ui.focus(wanted);
      wanted = undefined;
      fields.forEach((field, at) => {
        if (field.gone) return;
        const { value, changed } = ui.textInput(`f${at}`, field.text, field);
        if (!field.password) for (const character of value) shown.add(character);
        if (changed && value.length % 3 === 0) ui.focus(`f${(at + 1) % 3}`);
        field.text = value;
      });
      ui.button("OK");
    });
    // Each character is typed once only, so it can be traced.
    const typed = [];
    const fresh = () => typed[typed.push(String.fromCodePoint(0x4e00 + typed.length)) - 1];
    const bytes = { key: fresh, paste: () => `\x1b[200~${fresh()}${fresh()}\x1b[201~`, "\t": () => "\t" };
    for (const { read, change, focus, backedUp } of steps) {
      if (read) screen.driver.simulateInput(read.map((kind) => bytes[kind]()).join(""));
      if (change) {
        const field = fields[change.field];
        field[change.option] = !field[change.option];
        if (change.option === "password") field.text = "";
      }
      if (focus !== undefined) wanted = `f${focus}`;
      if (change?.asks || wanted) screen.app.requestFrame();
      if (backedUp) screen.driver.backedUp = true;
      else if (backedUp === false) screen.driver.drain();
    }
    const file = cast();
    assert.equal(
      typed.filter((one) => file.includes(one)),
      typed.filter((one) => shown.has(one)),
    );
  });
  fc.assert(property, { seed: 13, numRuns: Number(process.env.RUNS ?? 200), includeErrorInReport: true });
});

test.run();
