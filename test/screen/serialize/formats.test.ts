import {
  ansi256,
  renderBufferToHTML,
  renderBufferToJSON,
  renderBufferToSVG,
  renderBufferToText,
  renderTreeToJSON,
  textWidth,
  themes,
} from "cellwire";
import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { hostile, signUp } from "../../capture/form.ts";
import { drawTree, randomTree } from "../../support/random-views.ts";

const show = (view, width = 20, height = 3, options = {}) => new TestBackend(width, height, options).render(view);
const unescaped = (markup) =>
  markup.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
const tagsOf = (markup) => [...new Set(Array.from(markup.matchAll(/<([a-z]+)/g), ([, name]) => name))].sort();

test("JSON gives each row's spans, with only what differs from plain text", () => {
  const { buffer } = show(
    (ui) =>
      ui.row(() => {
        ui.text("漢a").fg("red").bg(ansi256(17)).bold();
        ui.link("b", "https://example.com").underline(false).fg("#010203");
      }),
    6,
    1,
  );
  assert.equal(JSON.parse(renderBufferToJSON(buffer)), {
    width: 6,
    height: 1,
    cursor: null,
    lines: ["漢ab"],
    rows: [
      [
        { x: 0, width: 3, text: "漢a", fg: "red", bg: "ansi256(17)", bold: true },
        { x: 3, width: 1, text: "b", fg: "#010203", link: "https://example.com" },
        { x: 4, width: 2, text: "  " },
      ],
    ],
  });
});

test("on random screens, HTML and JSON hold the text, and SVG puts each piece on its cells", () => {
  const check = (tree) => {
    const { buffer } = show((ui) => drawTree(ui, tree), 24, 8);
    const trimmed = (text) => text.replace(/ +$/gm, "");
    const html = renderBufferToHTML(buffer).replace(/<style>.*?<\/style>|<[^>]*>/g, "");
    assert.is(trimmed(unescaped(html)), renderBufferToText(buffer));
    const { rows } = JSON.parse(renderBufferToJSON(buffer));
    assert.is(trimmed(rows.map((row) => row.map(({ text }) => text).join("")).join("\n")), renderBufferToText(buffer));
    const pieces = renderBufferToSVG(buffer).matchAll(/<text x="([\d.]+)[^"]*" y="(\d+)"([^>]*)>([^<]*)/g);
    let placed = "";
    for (const [, left, baseline, attributes, content] of pieces) {
      const x = attributes.includes("middle") ? Math.ceil(left / 9) - 1 : left / 9;
      assert.ok(unescaped(content).startsWith(buffer.cell(x, Math.floor(baseline / 18)).text || "half a cell"));
      placed += unescaped(content);
    }
    const letters = (text) => text.replace(/[ \n\u2500-\u259f\u2800-\u28ff]/g, "");
    assert.is(letters(placed), letters(renderBufferToText(buffer)));
  };
  fc.assert(fc.property(randomTree(), check), { seed: 5, numRuns: 150 });
});

test("markup, script links and escape sequences on the screen stay inert in every format", () => {
  const screen = show(hostile, 100, 10);
  const outputs = [screen.text(), screen.html(), screen.svg({ title: "</title><script>" }), screen.outline()];
  for (const output of [...outputs, renderBufferToJSON(screen.buffer), renderTreeToJSON(screen.tree())]) {
    assert.not.match(output.replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
  assert.equal(tagsOf(outputs[1]), ["a", "i", "path", "pre", "span", "style", "svg"]);
  assert.equal(tagsOf(outputs[2]), ["a", "g", "path", "rect", "svg", "text", "title"]);
  for (const markup of outputs.slice(1, 3)) {
    assert.equal(markup.match(/href="[^"]*"/g), ['href="https://example.com/&quot;onmouseover=&quot;window.ran=1"']);
    assert.not.match(markup, "\uffff");
  }
  assert.not.match(screen.outline(), /^ *button/m);
});

test("pictures show the theme's colours, and the ground gives the terminal's own", () => {
  const view = (ui) => {
    ui.text("a").fg("primary");
    ui.text("b").fg("red");
    ui.text("c").inverse();
  };
  const themed = show(view, 20, 9, { theme: "dracula" });
  assert.match(themed.svg(), new RegExp(`<rect[^>]*fill="${themes.dracula.background}"`));
  assert.match(themed.svg(), `fill="${themes.dracula.primary}">a<`);
  assert.match(themed.html(), `color:${themes.dracula.primary}`);
  const plain = show(view, 20, 9);
  assert.match(plain.svg(), /<rect[^>]*"#16181d".*"#f7706a">b<.*"#16181d">c</);
  assert.match(plain.svg({ ground: "light" }), /<rect[^>]*"#ffffff".*"#cf222e">b<.*"#ffffff">c</);
  assert.throws(() => plain.html({ ground: "blue" }), /Write "dark" or "light"/);
  assert.throws(() => plain.svg({ padding: Number.NaN }), /padding is NaN/);
});

test("a border of any size is four unbroken rectangles", () => {
  const svg = show((ui) => ui.box().border("single").w(200).h(50), 200, 50).svg();
  const sides = svg.match(/M[^z]*z/g).filter((side) => /h\d{4}|v\d{3}/.test(side));
  assert.is(sides.length, 4);
  assert.ok(svg.length < 700, `${svg.length} bytes`);
});

test("every box, block, braille and sextant glyph is drawn, each unlike the others", () => {
  const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const codes = [...range(0x2500, 0x259f), ...range(0x2801, 0x28ff), ...range(0x1fb00, 0x1fb3b)];
  const pictures = codes.map((code) => show((ui) => ui.text(String.fromCodePoint(code)), 1, 1).svg());
  assert.ok(pictures.every((svg) => svg.includes("<path") && !/<text|NaN|undefined/.test(svg)));
  assert.is(new Set(pictures).size, codes.length);
});

test("wide text keeps its columns", () => {
  const line = "a漢字👩‍💻b";
  const screen = show((ui) => ui.text(line), textWidth(line), 1);
  assert.equal(screen.svg().match(/<text x="[^"]*/g), ['<text x="0', '<text x="18 36', '<text x="54', '<text x="63']);
  assert.match(screen.html(), 'a<i class="wide">漢</i><i class="wide">字</i><i class="wide">👩‍💻</i>b');
});

test("an empty screen serialises", () => {
  const screen = show(() => {}, 0, 0);
  assert.match(screen.svg({ padding: 0 }), 'viewBox="0 0 0 0"');
  assert.match(screen.html({ page: true }), /^<!doctype html><meta charset="utf-8">.*<\/pre>$/);
  assert.equal(JSON.parse(renderBufferToJSON(screen.buffer)).rows, []);
});

test("the outline has roles, names, ids, classes, values, focus and regions, and no password", () => {
  const screen = show(signUp().view, 30, 5).type("Ada\thunter2");
  const lines = screen.outline().split("\n");
  assert.is(lines[0], "application @0,0 30x5");
  assert.match(lines[1], /^ {2}textbox "Name" value="Ada".* @0,0 30x1$/);
  assert.match(screen.outline(), /^ {2}textbox "Password" focused @0,1 30x1$/m);
  assert.match(screen.outline(), /^ {2}button "Submit" #submit \.primary .*@0,2 \d+x1$/m);
  assert.equal(JSON.parse(renderTreeToJSON(screen.tree())).children[0].value, "Ada");
});

test("the outline leaves out a widget's own parts, which the JSON keeps", () => {
  const screen = show((ui) => ui.widget("switch", "Sound").row(() => ui.text("Sound: on").class("label")));
  assert.is(screen.outline(), 'application @0,0 20x3\n  switch "Sound" focused text="Sound: on" @0,0 20x1');
  assert.equal(JSON.parse(renderTreeToJSON(screen.tree())).children[0].children[0].classes, ["label"]);
});

test.run();
