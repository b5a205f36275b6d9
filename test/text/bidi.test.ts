import bidiFactory from "bidi-js";
import { safeText, wrapRanges, wrapRuns } from "cellwire";
import { explore, TestBackend } from "cellwire/capture";
import { code, diff, highlighter, markdown } from "cellwire/markdown";
import { dataGrid } from "cellwire/widgets";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { mouse } from "../support/parts.ts";
import { copies } from "../widgets/fields/support.ts";

/** Capitals stand for Hebrew letters, so that an editor shows these tests in the order in which they are written. */
const hebrew = (text) => text.replace(/[A-Z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x58f));
const capitals = (text) => text.replace(/[\u05d0-\u05e9]/g, (one) => String.fromCharCode(one.charCodeAt(0) - 0x58f));
const rows = (screen) => capitals(screen.text()).trimEnd().split("\n");
const draw = (view, width = 30, options = {}) => new TestBackend(width, 12, options).render(view);
const drag = (screen, from, to) => mouse(screen, ["press", ...from], ["drag", ...to], ["release", ...to]);
const inverse = (screen, y) =>
  [...rows(screen)[y]].map((one, x) => (screen.buffer.cell(x, y).inverse ? one : "_")).join("");

/** The rows of one paragraph by the library alone. */
function expectedRows(text, width) {
  const bidi = bidiFactory();
  const levels = bidi.getEmbeddingLevels(text);
  return wrapRanges(text, width).map(({ start, end }) => {
    const order = bidi.getReorderedIndices(text, levels, start, end - 1).slice(start, end);
    return order.map((at) => (levels.levels[at] & 1 && bidi.getMirroredCharacter(text[at])) || text[at]).join("");
  });
}

const word = fc.string({
  unit: fc.constantFrom(...hebrew("ABCDabc019()[]<.,-+$%!\u0628\u0627\u0661\u060c")),
  minLength: 1,
  maxLength: 7,
});
const line = fc.array(word, { minLength: 1, maxLength: 12 }).map((words) => words.join(" "));
const WAYS = {
  text: (ui, text) => ui.text(text),
  "a paragraph": (ui, text) =>
    ui.paragraph(() => text.match(/[\s\S]{1,3}/g).map((part, at) => ui.text(part).bold(at % 2 === 0))),
  "wrapped runs": (ui, text, width) => {
    const lines = wrapRuns([{ text: text.slice(0, 5) }, { text: text.slice(5), bold: true }], width);
    ui.lines({ width, height: () => lines.length, line: (index) => lines[index] });
  },
};

for (const [name, way] of Object.entries(WAYS)) {
  test(`random text in ${name} is ordered as the library orders it, after wrapping`, () => {
    const property = fc.property(
      fc.array(line, { minLength: 1, maxLength: 2 }),
      fc.integer({ min: 4, max: 30 }),
      (lines, width) => {
        const text = lines.join("\n");
        const expected = lines.flatMap((one) => expectedRows(one, width));
        const screen = new TestBackend(width, expected.length).render((ui) => way(ui, text, width));
        assert.equal(screen.text().normalize("NFKC").split("\n"), expected);
      },
    );
    fc.assert(property, { seed: 17, numRuns: Number(process.env.RUNS ?? 150) });
  });
}

test("a row takes its direction from its paragraph, in Markdown and in the cells of a grid too", () => {
  const text = hebrew("ABC (DE) one two!");
  assert.equal(rows(draw((ui) => markdown(ui, `- ${text}`), 11)), ["• (ED) CBA", "  !one two"]);
  const columns = [{ title: "n", w: 9, wrap: true, cell: String }];
  const grid = draw((ui) => dataGrid(ui, "", [text], columns, { row: 0, column: 0 }).h(4));
  assert.equal(rows(grid).slice(1), ["›  (ED) CBA", "   !one two"]);
});

test("a very long paragraph is ordered the same at its end", () => {
  const text = hebrew(`AB ${"one (CD) 12, ".repeat(2000)}end.`);
  const expected = expectedRows(text, 30);
  const screen = draw(
    (ui) =>
      ui
        .box()
        .grow()
        .scroll({ follow: true })
        .col(() => ui.text(text).w(30)),
    31,
  );
  assert.equal(
    screen
      .text()
      .split("\n")
      .map((row) => row.slice(0, 30).trimEnd()),
    expected.slice(-12),
  );
});

test("a row of any length shows its start in order", () => {
  const text = hebrew(`x ${"AB 1$ ".repeat(50_000)}`);
  const screen = draw((ui) => ui.lines({ width: 30, height: () => 1, line: () => [{ text }] }));
  assert.match(rows(screen)[0], /^x.* BA 1\$ BA /);
});

test("an app with such text survives random use, and each diff equals a first paint", async () => {
  const start = hebrew("AB (cd) \u0628\u064e\u0627 12 漢 EF GH ij");
  const makeView = () => {
    let [input, area] = [start, `${start}\n${start}`];
    return (ui) => {
      input = ui.textInput(hebrew("AB"), input, { ghost: hebrew("GH") }).value;
      area = ui.textArea(hebrew("CD"), area, { lineNumbers: true, ghost: hebrew("GH") }).value;
      ui.select("pick", [start, input], 0);
      markdown(ui, `- ${area}`).find(hebrew("B"));
    };
  };
  await explore(makeView, { seed: 17, steps: Number(process.env.RUNS ?? 150) });
});

test("Arabic letters join across styles, keep their marks, and part at a non-joiner", () => {
  const shown = (...parts) => [
    ...draw((ui) => ui.paragraph(() => parts.map((part) => ui.text(part))))
      .text()
      .trim(),
  ];
  assert.equal(shown("\u0633\u0644", "\u0627\u0645"), ["\ufee1", "\ufe8e", "\ufee0", "\ufeb3"]);
  assert.equal(shown("\u0628\u064e\u0628"), ["\ufe90", "\ufe91", "\u064e"]);
  assert.equal(shown("\u0645\u06cc\u200c\u067e\u06a9"), ["\ufb8f", "\ufb58", "\ufbfd", "\ufee3"]);
});

test("emoji, wide letters and scripts past U+FFFF move whole", () => {
  assert.equal(rows(draw((ui) => ui.text(hebrew("AB 👍🏽 漢字 \u{1e900}\u{1e901}")))), [
    "\u{1e901}\u{1e900} 漢字 👍🏽 BA",
  ]);
});

test("titles, markers, labels and columns stay where they are", () => {
  const columns = [0, 1].map((at) => ({ title: hebrew("TU"), w: 4, cell: (row) => row[at] }));
  const data = [
    [hebrew("AB"), hebrew("CD!")],
    [{ text: hebrew("EF"), bold: true }, 12],
  ];
  const screen = draw((ui) => {
    ui.box()
      .border()
      .title(hebrew("AB 1"))
      .col(() => ui.textInput(hebrew("CD"), "ok"));
    ui.list("list", [hebrew("EF.")], 0, { marker: "> " }).h(1);
    ui.table("table", data, columns, 0).h(3);
    ui.text(hebrew("ABCDEFGHIJ KLMNOPQRST")).truncate();
    markdown(ui, hebrew("|AB|CD|\n|-|-|"));
  }, 16);
  assert.equal(rows(screen).slice(0, 10), [
    "┌─ 1 BA ───────┐",
    "│DC ok         │",
    "└──────────────┘",
    "> .FE",
    "  UT   UT",
    "› BA   !DC",
    "  FE   12",
    "…NMLK JIHGFEDCBA",
    "╭────┬────╮",
    "│ BA │ DC │",
  ]);
  assert.ok(screen.get({ role: "option", name: hebrew("EF.") }));
});

test("letters in a string or comment do not move the code around them", () => {
  const source = hebrew('f("AB CD", 1) > ["EF", 2] // GH 3');
  const shown = 'f("DC BA", 1) > ["FE", 2] // HG 3';
  const views = [
    (ui) => code(ui, source, { language: "js" }),
    (ui) => code(ui, source),
    (ui) => diff(ui, `@@ -1 +1 @@\n-x\n+${source}\n`),
    (ui) => markdown(ui, `${hebrew("AB")} \`${source}\` ${hebrew("CD")}`),
    (ui) => ui.textArea("", source, { highlight: highlighter("js") }),
    (ui) => ui.text(source).bidi("code"),
  ];
  for (const view of views) assert.match(rows(draw(view, 60)).join("\n"), shown);
  assert.match(
    rows(draw((ui) => diff(ui, hebrew("@@ -1 +1 @@\n-AB = 1\n+AB = 2\n")))).join("\n"),
    /-BA = 1\n.*\+BA = 2/,
  );
});

test("direction controls reorder nothing", () => {
  const text = hebrew("a\u202ebc \u2067AB\u200f 1");
  const view = (shown) => (ui) => ui.row(() => [ui.text(shown), ui.text(" next")]);
  assert.equal(rows(draw(view(text))), ["abc 1 BA next"]);
  assert.is(draw(view(text)).text(), draw(view(safeText(text))).text());
});

test("find marks the cells that show a match", () => {
  const screen = draw((ui) =>
    ui
      .box()
      .find(hebrew("BC o"))
      .col(() => ui.text(hebrew("ABC one DE"))),
  );
  assert.is(inverse(screen, 0), "___o__ CB_");
});

test("the mouse selects and copies in the order of the source", () => {
  const text = hebrew("ABC (DE) \u0628\u0627 FG");
  const select = (from, to) =>
    drag(
      draw((ui) => ui.text(text), 9),
      from,
      to,
    );
  const part = select([6, 0], [2, 0]);
  assert.equal([copies(part), inverse(part, 0)], [[hebrew("BC (D")], "__D) CB_"]);
  assert.equal(copies(select([8, 0], [0, 1])), [text]);
  assert.equal(copies(select([8, 0], [8, 5])), [text]);
});

for (const kind of ["textInput", "textArea"]) {
  test(`in a ${kind}, the caret, arrows, clicks and the selection follow the text`, () => {
    let value = "";
    const screen = draw((ui) => {
      value = ui[kind]("", value).value;
    });
    screen.type(hebrew("ABC 12"));
    assert.equal([rows(screen), screen.buffer.cursor.x], [[" 12 CBA"], 0]);
    assert.is(screen.press("home").buffer.cursor.x, 6);
    assert.is(screen.press("left").buffer.cursor.x, 5);
    assert.is(inverse(screen.press("shift+left"), 0), "_____B_");
    mouse(screen, ["press", 4, 0], ["release", 4, 0]);
    assert.is(capitals(screen.type(hebrew("Z")) && value), "ABZC 12");
  });

  test(`ghost text in a ${kind} goes on to the left, and a password gives no direction away`, () => {
    const ghosted = draw((ui) => ui[kind]("", hebrew("AB"), { ghost: hebrew("CD") })).press("end");
    assert.equal([rows(ghosted)[0].trim(), rows(ghosted)[0][ghosted.buffer.cursor.x]], ["DCBA", "C"]);
    assert.is(draw((ui) => ui[kind]("", hebrew("AB"), { password: true })).press("end").buffer.cursor.x, 2);
  });
}

test("a text area orders each row as a part of its line", () => {
  const screen = draw((ui) => ui.textArea("", hebrew("ABC DEF one two!\nend AB")), 11);
  assert.equal(rows(screen), [" FED CBA", " !one two", "end BA"]);
});

test("with bidi off, and in a pipe, text keeps the order of its source", () => {
  const view = (ui) => [ui.text(hebrew("AB (C)")), ui.textInput("", hebrew("DE"))];
  for (const options of [{ bidi: false }, { capabilities: { terminal: false } }]) {
    const screen = draw(view, 30, options);
    assert.equal(rows(screen), ["AB (C)", "DE"]);
    assert.not.match(screen.driver.writtenData, "\x1b[8");
  }
});

/** The changes of the terminal's mode, and the Hebrew between them. */
const modes = ({ driver }) =>
  capitals(
    driver.writtenData
      .split("\x1b")
      .join("")
      .match(/\[8[hl]|[\u05d0-\u05e9]+/g)
      ?.join(" ") ?? "",
  );

test("the terminal is told not to reorder from the first such text, until the app leaves or pauses", async () => {
  let text = "plain";
  const screen = draw((ui) => ui.text(text));
  assert.is(modes(screen), "");
  text = hebrew("AB");
  screen.app.renderNow();
  await screen.app.suspend(() => assert.is(modes(screen), "[8l BA [8h"));
  screen.app.print(hebrew("CD"));
  screen.app.stop();
  assert.match(modes(screen), /^\[8l BA \[8h \[8l( BA)+ \[8h CD$/);
});

test("a printed string is left to the terminal, and a printed body is ordered", () => {
  const screen = draw((ui) => ui.text(hebrew("AB")), 30, { mode: "inline" });
  screen.app.print(hebrew("CD"));
  screen.app.print((ui) => ui.text(hebrew("EF")));
  screen.app.stop();
  assert.match(modes(screen), /^\[8l BA \[8h CD .*\[8l FE \[8h \[8l BA \[8h$/);
});

test.run();
