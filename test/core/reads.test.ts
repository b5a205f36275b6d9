/** How input is cut into reads never changes the result. */
import { keymaps } from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

/** What an app may make of a field's new text. Each returns the text to keep. */
const OWNERS = {
  keeps: (text) => text,
  trims: (text) => text.trim(),
  rejects: (text, old) => (/\d/.test(text) ? old : text),
  limits: (text) => text.slice(0, 5),
  transforms: (text) => text.toUpperCase(),
  splits(text, _, { log }) {
    if (text.includes(",")) log.push(["tag", text.slice(0, text.indexOf(","))]);
    return text.slice(text.indexOf(",") + 1);
  },
  movesFocus(text, old, { ui, next }) {
    if (text !== old && text.length % 3 === 0) ui.focus(next);
    return text;
  },
  opensDialog(text, _, { state }) {
    if (text.includes("@")) state.open = "dialog";
    return text.replace("@", "");
  },
  asks(text, _, { state }) {
    if (text.includes("?")) state.open = "confirm";
    return text.replace("?", "");
  },
};

const fields = fc.array(
  fc.record({
    kind: fc.constantFrom("textInput", "textArea"),
    owner: fc.constantFrom(...Object.keys(OWNERS)),
    password: fc.boolean(),
    counts: fc.boolean(),
  }),
  { minLength: 1, maxLength: 3 },
);

const LETTERS = [..."aagjyn1 ,,@?漢\u0301"];
const KEYS = [
  ..."\t\r\x7f\x01\x15\x17\x19\x1f\x10\x18\x13",
  ..."[Z [A [B [D [1;2D [27u a".split(" ").map((rest) => `\x1b${rest}`),
];
const inputs = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...LETTERS) },
    { weight: 3, arbitrary: fc.constantFrom(...KEYS) },
    fc.constantFrom("\x1b[200~b, c\n1\x1b[201~", "\x1b[<0;9;1M\x1b[<0;9;1m", "\x1b[<0;4;4M", "\x1b[<35;3;3M"),
  ),
  { maxLength: 60, size: "max" },
);

function play(specs, reads) {
  const state = { texts: specs.map(() => ""), inner: "", index: 0, open: "" };
  const log = [];
  const screen = new TestBackend(30, 10, { keymap: keymaps.vim }).render((ui) => {
    specs.forEach(({ kind, owner, password, counts }, at) => {
      const old = state.texts[at];
      const field = ui[kind](counts ? `f${at} ${old.length}` : `f${at}`, old, { password });
      const { changed, submitted, value, selection } = field.maxH(3);
      if (changed || submitted) log.push([at, changed, submitted, value, selection]);
      state.texts[at] = OWNERS[owner](value, old, {
        ui,
        state,
        log,
        next: at + 1 < specs.length ? `f${at + 1}` : "List",
      });
    });
    state.index = ui.list("List", ["a", "b", "c"], state.index).value;
    if (ui.command("Save", "ctrl+x ctrl+s")) log.push(["save", ...state.texts]);
    if (ui.command("Palette", "ctrl+p")) state.open = "palette";
    if (ui.intercept("y n")) log.push("y n");
    if (ui.key("g", "a")) log.push("shortcut");
    if (ui.event) log.push(ui.event);
    const open = {
      palette: () => ui.commandPalette("Commands"),
      confirm: () => ui.confirm("Sure?", ""),
      dialog: () =>
        ui.modal("Mention", () => {
          state.inner = ui.textInput("Who", state.inner).value.trim();
        }),
    }[state.open]?.();
    if (open?.submitted || open?.dismissed) {
      log.push([state.open, open.value]);
      state.open = "";
    }
  });
  for (const read of reads) screen.driver.simulateInput(read);
  screen.advance(500);
  return { state, log, text: screen.text(), cursor: screen.buffer.cursor, tree: screen.tree() };
}

test("random forms of real fields end with the same state, screen and side effects, however input is cut", () => {
  const property = fc.property(fields, inputs, fc.integer({ min: 1, max: 9 }), (specs, pieces, size) => {
    const bytes = new TextEncoder().encode(pieces.join(""));
    const cut = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.slice(at * size, (at + 1) * size),
    );
    const whole = play(specs, [bytes]);
    assert.equal(play(specs, pieces), whole);
    assert.equal(play(specs, cut), whole);
  });
  fc.assert(property, { seed: 12, numRuns: Number(process.env.RUNS ?? 120), includeErrorInReport: true });
});

test("up to 256 waiting keys get a pass each, and more are one edit that ends at the first other key", () => {
  const changes = (typed) => {
    const lengths = [];
    let text = "";
    new TestBackend(20, 1)
      .render((ui) => {
        const field = ui.textInput("", text);
        if (field.changed) lengths.push(field.value.length);
        text = ui.intercept("!") ? "" : field.value;
      })
      .type(typed);
    return lengths;
  };
  assert.is(changes("a".repeat(256)).length, 256);
  assert.equal(changes(`${"a".repeat(257)}!bc`), [257, 1, 2]);
});

test("once a frame is asked for, the view runs before the next event is routed", () => {
  for (const ask of [(screen) => screen.app.requestFrame(), (screen) => screen.app.requestFrame(5)]) {
    let editing = false;
    let text = "";
    const got = [];
    const screen = new TestBackend(20, 1).render((ui) => {
      if (ui.key("q")) got.push("quit");
      if (editing) text = ui.textInput("", text).value;
    });
    screen.driver.backedUp = true;
    editing = true;
    ask(screen);
    screen.driver.now = () => 5;
    screen.driver.simulateKey("q");
    assert.equal([text, got], ["q", []]);
  }
});

test.run();
