import { graphemes, safeText, wrapPoint, wrapRanges } from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { LineBreaker } from "linebreak";
import { test } from "uvu";
import * as assert from "uvu/assert";

const wrap = (text, width) => wrapRanges(text, width).map(({ start, end }) => text.slice(start, end));
const rowsOf = (screen) => screen.text().trimEnd().split("\n");
const inText = (text, width) => rowsOf(new TestBackend(width, 12).render((ui) => ui.text(text)));
/** A text area keeps its last column for the scrollbar. */
const inField = (text, width, options?) =>
  rowsOf(new TestBackend(width + 1, 12).render((ui) => ui.textArea("", text, options)));

const CASES = {
  "after a hyphen, a dash or a slash": [
    ["a state-of-the-art-solution", 20, "a state-of-the-art-|solution"],
    ["/usr/local/share/applications/editor", 20, "/usr/local/share/|applications/editor"],
    ["wait—what now", 7, "wait—|what|now"],
  ],
  "never at a no-break space, or inside a number": [
    ["aa 第1\u00a0章です", 8, "aa 第|1\u00a0章です"],
    ["a 10\u202fkm x", 6, "a|10\u202fkm|x"],
    ["owes -1,200.50%", 12, "owes|-1,200.50%"],
    ["on 2024/01/02", 11, "on|2024/01/02"],
  ],
  "never between punctuation and its word": [
    ["il dit « oui » !", 12, "il dit|« oui » !"],
    ["ちょっとまって", 5, "ちょ|っと|まっ|て"],
    ["これはちょっと", 9, "これは|ちょっと"],
    ["他说「你好」", 7, "他说|「你|好」"],
  ],
  "between the words of Thai, Lao, Khmer and Burmese": [
    ["การเขียนโปรแกรม", 8, "การเขียน|โปรแกรม"],
    ["ພາສາລາວງ່າຍ", 8, "ພາສາລາວ|ງ່າຍ"],
    ["ភាសាខ្មែរ", 5, "ភាសា|ខ្មែរ"],
    ["ကျွန်တော်ကျောင်းသွားမယ်", 9, "ကျွန်တော်|ကျောင်းသွား|မယ်"],
  ],
  "between Korean words, and at a space where nothing else is allowed": [
    ["한국어 API를 씁니다", 11, "한국어|API를|씁니다"],
    ["rm .aaa .bbb", 10, "rm .aaa|.bbb"],
  ],
};

for (const [name, cases] of Object.entries(CASES)) {
  test(`text and fields break ${name}`, () => {
    for (const [text, width, lines] of cases) {
      assert.is(inText(text, width).join("|"), lines);
      assert.is(inField(text, width).join("|"), lines);
    }
  });
}

test("a password wraps where it is full, whatever it holds", () => {
  assert.equal(inField("ab cd-ef gh", 5, { password: true }), ["•••••", "•••••", "•"]);
});

test("a long Thai paragraph breaks only between its words", () => {
  const words = ["การ", "เขียน", "โปรแกรม", "ภาษา", "ข้อมูล"];
  const text = Array.from({ length: 2000 }, (_, index) => words[(index * index) % 5]).join("");
  const wholeWords = new RegExp(`^(${words.join("|")})+$`);
  for (const width of [9, 40, 400]) for (const line of wrap(text, width)) assert.match(line, wholeWords);
});

/** Holds `wrapPoint`, at every limit, to the breaks that the library finds in the whole text. */
function agreesWithLibrary(text) {
  const allowed = new Set([...new LineBreaker(text)].map(({ position }) => position));
  let limit = 0;
  let last = 0;
  for (const cluster of graphemes(text)) {
    limit += cluster.length;
    if (allowed.has(limit)) last = limit;
    const point = wrapPoint(text, 0, limit);
    if (last > 0) assert.is(point, last);
    else assert.ok(point === limit || text[point - 1] === " ");
  }
}

test("ASCII breaks where the library says", () => {
  const character = fc.oneof(
    fc.constantFrom(..."a1   -/.$("),
    fc.integer({ min: 0x20, max: 0x7e }).map((code) => String.fromCharCode(code)),
  );
  const property = fc.property(fc.string({ unit: character, maxLength: 30, size: "max" }), agreesWithLibrary);
  fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 3000), includeErrorInReport: true });
});

test("each character of the alphabets breaks where the library says", () => {
  for (let code = 0xa0; code < 0x530; code++)
    agreesWithLibrary(safeText("a _a_(_)_ -_/_1_%_".replaceAll("_", String.fromCharCode(code))));
});

test("mixed scripts break where the library says", () => {
  const unit = fc.constantFrom(...'az1  -/.$%(")«»“”—\u00a0жאのっ漢。「」👍', "🇯🇵", "e\u0301", " \u0301", "word");
  const property = fc.property(fc.string({ unit, maxLength: 30, size: "max" }), (text) =>
    agreesWithLibrary(safeText(text)),
  );
  fc.assert(property, { seed: 2, numRuns: Number(process.env.RUNS ?? 1000), includeErrorInReport: true });
});

test("an edit in a field wraps the rows before it again, as far back as the dictionary looks", () => {
  const piece = fc.constantFrom("การ", "เขียน", "โปร", "แกรม", "ตา", "กลม", "-", "(", " ", "1", "$");
  const pieces = fc.array(piece, { maxLength: 8 }).map((parts) => parts.join(""));
  const property = fc.property(pieces, pieces, fc.integer({ min: 2, max: 9 }), (first, typed, width) => {
    let text = first;
    const screen = new TestBackend(width + 1, 60).render((ui) => {
      text = ui.textArea("", text).value;
    });
    screen.press("ctrl+end");
    for (const character of typed) screen.type(character);
    assert.is(screen.text(), new TestBackend(width + 1, 60).render((ui) => ui.textArea("", first + typed)).text());
  });
  fc.assert(property, { seed: 3, numRuns: 60, includeErrorInReport: true });
});

test.run();
