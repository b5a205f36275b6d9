import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fieldApp, marked } from "./support.ts";

const GRAPHEMES = ["a", "b", " ", "漢", "e\u0301", "\u{1f469}\u200d\u{1f4bb}", "🇯🇵"];
const clusters = (extra, maxLength) => fc.array(fc.constantFrom(...GRAPHEMES, ...extra), { maxLength, size: "max" });

/** An editor on a list of graphemes, with a copy of it for each step of undo. */
class Model {
  undos = [];
  redos = [];
  run = "";

  constructor(text) {
    this.now = { text, anchor: text.length, caret: text.length };
  }

  edit(inserted, run, reach = 0) {
    const { text, anchor, caret } = this.now;
    const other = anchor === caret ? Math.max(0, Math.min(text.length, caret + reach)) : anchor;
    const [from, to] = [Math.min(other, caret), Math.max(other, caret)];
    if (from === to && inserted.length === 0) return;
    if (!run || run !== this.run) this.undos.push(this.now);
    const end = from + inserted.length;
    this.now = { text: text.toSpliced(from, to - from, ...inserted), anchor: end, caret: end };
    this.redos = [];
    this.run = run;
  }

  /** Replaces some graphemes, as a step of its own. */
  replace(from, to, inserted) {
    const { text, anchor, caret } = this.now;
    const follow = (index) => (index < from ? index : Math.max(index, to) - (to - from) + inserted.length);
    if (text.slice(from, to).join("") !== inserted.join("")) {
      this.undos.push(this.now);
      this.redos = [];
    }
    this.now = { text: text.toSpliced(from, to - from, ...inserted), anchor: follow(anchor), caret: follow(caret) };
    this.run = "";
  }

  /** Does what a key does, as a step of its own. */
  perform(key) {
    this.run = "";
    this.press(key);
    this.run = "";
  }

  offset(index) {
    return this.now.text.slice(0, index).join("").length;
  }

  press(key) {
    const { text, anchor, caret } = this.now;
    if (key === "backspace" || key === "delete") return this.edit([], "delete", key === "delete" ? 1 : -1);
    if (key === "ctrl+_" || key === "meta+z") {
      const [source, target] = key === "meta+z" ? [this.redos, this.undos] : [this.undos, this.redos];
      if (source.length === 0) return;
      target.push(this.now);
      this.now = source.pop();
    } else {
      const extend = key.startsWith("shift+");
      const collapses = !extend && anchor !== caret;
      const target = {
        left: collapses ? Math.min(anchor, caret) : Math.max(0, caret - 1),
        right: collapses ? Math.max(anchor, caret) : Math.min(text.length, caret + 1),
        home: text.slice(0, caret).lastIndexOf("\n") + 1,
        end: [...text, "\n"].indexOf("\n", caret),
        "ctrl+home": 0,
      }[key.replace("shift+", "")];
      this.now = { text, anchor: extend ? anchor : target, caret: target };
    }
    this.run = "";
  }

  get marked() {
    const { text, anchor, caret } = this.now;
    const [start, end] = [anchor, caret].sort((a, b) => a - b).map((index) => this.offset(index));
    return marked({ text: text.join(""), field: { selection: { start, end } } });
  }
}

const ACTIONS = {
  left: "left",
  right: "right",
  home: "lineStart",
  end: "lineEnd",
  "shift+left": "selectLeft",
  "shift+right": "selectRight",
  "shift+home": "selectLineStart",
  "shift+end": "selectLineEnd",
  "ctrl+home": "textStart",
  backspace: "deleteLeft",
  delete: "deleteRight",
  "ctrl+_": "undo",
  "meta+z": "redo",
};
const keys = fc.constantFrom(...Object.keys(ACTIONS));

/** An atomic span, which the model takes for one more grapheme. */
const ATOM = "<x 漢 y>";
const spans = (text) =>
  [...text.matchAll(new RegExp(ATOM, "g"))].map(({ index }) => ({
    start: index,
    end: index + ATOM.length,
    atomic: true,
  }));

for (const [kind, extra] of [
  ["textInput", ["\t", ATOM]],
  ["textArea", ["\t", "\n", ATOM]],
]) {
  test(`${kind} edits as a list of graphemes and atomic spans does, by keys, run and replace`, () => {
    const step = fc.oneof(
      { weight: 4, arbitrary: fc.record({ key: keys }) },
      { weight: 2, arbitrary: fc.record({ run: keys }) },
      fc.record({ replace: fc.tuple(fc.nat(60), fc.nat(3), clusters(extra, 3)) }),
      fc.record({ type: clusters([], 4).filter((typed) => typed.length > 0) }),
      fc.record({ paste: clusters(extra, 30) }),
    );
    const property = fc.property(
      clusters(extra, 60),
      fc.array(step, { maxLength: 40, size: "max" }),
      (start, steps) => {
        const model = new Model(start);
        const app = fieldApp(kind, start.join(""), { width: 12, height: 3, options: { spans } });
        for (const { key, run, replace, type, paste } of steps) {
          const { field } = app;
          if (key) {
            model.press(key);
            app.screen.press(key);
          } else if (run) {
            model.perform(run);
            field.run(ACTIONS[run]);
          } else if (replace) {
            const [from, to] = [replace[0], replace[0] + replace[1]].map((at) => Math.min(at, model.now.text.length));
            field.replace(model.offset(from), model.offset(to), replace[2].join(""));
            model.replace(from, to, replace[2]);
          } else {
            model.edit(type ?? paste, type ? "type" : "");
            app.screen[type ? "type" : "paste"]((type ?? paste).join(""));
          }
          if (run || replace) assert.is(marked({ text: field.value, field }), model.marked);
          app.screen.advance(0);
          assert.is(marked(app), model.marked);
          const { x, y } = app.screen.buffer.cursor;
          const under = model.now.text[model.now.caret];
          assert.is(app.screen.buffer.cell(x, y).text, under === ATOM ? "<" : under?.trim() || " ");
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 150) });
  });
}

const BYTES = [
  ..."ab 1漢\r\n\x7f\x01\x05\x0b\x15\x17\x19\x1f\u0301\u200d👩🇯",
  ..."[A [B [C [D [1;2D [1;2A [1;5D [1;5H [5~ [3~ z d [<0;3;1M [<32;6;2M [<32;1;9M [<0;1;1m [<64;2;2M"
    .split(" ")
    .map((rest) => `\x1b${rest}`),
  "\x1b[200~pasted\ttext that wraps\r\nover rows\x1b[201~",
  "word ",
  "unbrokenunbroken",
];
const inputs = fc.array(fc.constantFrom(...BYTES), { maxLength: 60, size: "max" });
const OWNERS = {
  keeps: (value) => value,
  rejects: (value, old) => (value.includes("1") ? old : value),
  transforms: (value) => value.toUpperCase(),
};

for (const kind of ["textInput", "textArea"]) {
  for (const [name, own] of Object.entries(OWNERS)) {
    test(`${kind} of an app that ${name}: text, screen and undo steps are the same however input is cut`, () => {
      const outcome = (reads) => {
        const app = fieldApp(kind, "", { width: 12, height: 3, own });
        for (const read of reads) app.screen.driver.simulateInput(read);
        const seen = [app.screen.text(), app.screen.buffer.cursor, app.submitted, marked(app)];
        for (let step = 0; step < 8; step++) seen.push(app.screen.press("ctrl+_") && marked(app));
        return seen;
      };
      const bytesOf = (text) => Array.from(new TextEncoder().encode(text), (byte) => Uint8Array.of(byte));
      const property = fc.property(inputs, (pieces) =>
        assert.equal(outcome([pieces.join("")]), outcome(bytesOf(pieces.join("")))),
      );
      fc.assert(property, { seed: 2, numRuns: 100 });
    });
  }
}

test("rows wrapped edit by edit are those of the same text wrapped afresh", () => {
  const start = fc.array(fc.constantFrom("word ", "漢字", "\r\n", "\t", "x".repeat(400), "ab ".repeat(200)), {
    maxLength: 14,
    size: "max",
  });
  const steps = fc.array(
    fc.tuple(fc.nat(4000), fc.nat(30), fc.constantFrom("a", " ", "\n", "\u0301", "long ".repeat(9))),
    { maxLength: 10 },
  );
  const pages = (app) => {
    const seen = [];
    app.screen.press("ctrl+home");
    for (; app.field.caretIndex < app.text.length; app.screen.press("pagedown")) seen.push(app.field.caretIndex);
    return seen;
  };
  const property = fc.property(start, steps, (pieces, edits) => {
    const app = fieldApp("textArea", pieces.join(""));
    for (const [offset, length, text] of edits) {
      app.field.select(offset % (app.text.length + 1), (offset % (app.text.length + 1)) + length);
      app.screen.paste(text);
    }
    assert.equal(pages(app), pages(fieldApp("textArea", app.text)));
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test.run();
