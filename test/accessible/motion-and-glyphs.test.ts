import { symbols, truncateText } from "cellwire";
import { explore, TestBackend } from "cellwire/capture";
import * as charts from "cellwire/charts";
import { code, diff, MarkdownStream, markdown } from "cellwire/markdown";
import { select } from "cellwire/prompts";
import { dataGrid, datePicker, numberInput } from "cellwire/widgets";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGallery } from "../../examples/gallery/view.ts";

const ascii = (view, options = {}) => new TestBackend(60, 60, { glyphs: "ascii", ...options }).render(view);
const foreign = (text) => [...new Set(text.match(/[^\n -~]/gu))].join("");

test("with no motion nothing turns, an animation is at its end, and no frame is asked for", () => {
  let target = 0;
  const screen = new TestBackend(40, 4, { motion: false }).render((ui) => {
    ui.spinner("Wait");
    ui.progressBar("Sweep");
    ui.text(`${ui.motion} ${ui.animate("x", target, { from: 50 })}`);
  });
  assert.match(screen.text(), "false 0");
  target = 10;
  screen.app.requestFrame();
  assert.match(screen.text(), /● Wait\nSweep ─+━+─+\nfalse 10/);
  assert.equal(screen.driver.timers, []);
});

test("motion is off for accessible output unless it is asked for", () => {
  const motionWith = (options) => new TestBackend(9, 1, options).render((ui) => ui.text(ui.motion)).text();
  assert.equal([{}, { accessible: true }, { accessible: true, motion: true }].map(motionWith), [
    "true",
    "false",
    "true",
  ]);
});

test("no page of the gallery has a cell beyond ASCII but for the gallery's own text", async () => {
  const own = /◆ cellwire|[↑↓←→“”]|(?<=second )·|● (?=\p{L}|~|$)|(?<=Edit|Delete)…|(?!\p{ASCII})\p{L}/gmu;
  const check = (screen) => assert.is(foreign(screen.text().replace(own, "")), "");
  const screen = new TestBackend(100, 30, { glyphs: "ascii" }).render(createGallery());
  const pages = screen.getAll({ role: "tab" });
  assert.ok(pages.length > 4);
  for (const [at, { name }] of pages.entries()) {
    screen.render(createGallery()).click({ role: "tab", name });
    assert.is(screen.get({ role: "tablist" }).value, at);
    check(screen.press("ctrl+p"));
    check(screen.press("escape"));
    for (let stop = 0; stop < 14; stop++) {
      check(screen.press("tab", "enter").advance(500));
      screen.press("escape");
    }
  }
});

test("Markdown, code and diffs are drawn in ASCII, printed or not", () => {
  const source =
    "# A\n\n## B\n\n> q\n\n- a\n  - b\n    - c\n- [x] d\n\n---\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n<ul><li>e</li></ul>";
  const patch = "diff --git a/a b/b\nrename from a\nrename to b\n--- a/a\n+++ b/b\n@@ -1 +1 @@\n-x\n+x \n";
  const screen = ascii((ui) => {
    markdown(ui, source, { hideHtml: true });
    code(ui, "let a;", { lineNumbers: true });
    diff(ui, patch);
  });
  assert.match(screen.text(), "+---+---+\n| a | b |");
  assert.is(foreign(screen.text()), "");
  const stream = new MarkdownStream();
  const inline = ascii((ui) => markdown(ui, stream, { commit: true }), { mode: "inline" });
  stream.append(source);
  stream.end();
  assert.match(inline.scrollback(), "| a | b |");
  assert.is(foreign(inline.scrollback()), "");
});

test("charts are drawn in ASCII, with and without colour", () => {
  const wave = Array.from({ length: 40 }, (_, at) => Math.sin(at / 4));
  const view = (ui) => {
    charts.sparkline(ui, wave);
    charts.gauge(ui, 0.4);
    charts.gauge(ui, 0.43).h(2);
    charts
      .lineChart(ui, [
        { name: "a", data: wave },
        { name: "b", data: [0, 1] },
      ])
      .h(10);
    charts
      .barChart(ui, [
        { label: "a", value: 2 },
        { label: "b", value: -1.3 },
      ])
      .h(10);
    charts.histogram(ui, wave).h(8);
    charts.heatmap(ui, [wave, wave]).h(6);
  };
  for (const colorDepth of [0, 3]) {
    const text = ascii(view, { colorDepth }).text();
    assert.match(text, "###");
    assert.is(foreign(text), "");
  }
});

test("the larger widgets are drawn in ASCII, however they are used", async () => {
  const rows = Array.from({ length: 40 }, (_, id) => `row ${id} `.repeat(9));
  const columns = ["A", "B", "C"].map((title) => ({ title, cell: (row) => row }));
  const make = () => {
    let at = { row: 0, column: 0 };
    return (ui) => {
      numberInput(ui, "Age", 3);
      datePicker(ui, "Day", "2020-01-01");
      at = dataGrid(ui, "Rows", rows, columns, at, { frozen: 1 }).grow().value;
    };
  };
  // What `explore` types is the user's own.
  const check = (screen) => assert.is(foreign(screen.text()).replace(/[\p{L}\p{M}\p{Emoji}\u200d]/gu, ""), "");
  await explore(make, { glyphs: "ascii", steps: 150, check });
});

test("a prompt is drawn in ASCII", async () => {
  const screen = new TestBackend(40, 8);
  const answer = select("Which?", ["a", "b"], { driver: screen.driver, glyphs: "ascii" });
  assert.match(screen.text(), "* Which?\n| Type to filter\n| > a");
  screen.press("enter");
  await answer;
  assert.is(foreign(screen.driver.writtenData.replace(/\p{Cc}/gu, "")), "");
});

test("an app's own text is never changed, though it has the same characters", () => {
  const own = "─│ ▸ ● … ✓";
  const screen = ascii((ui) =>
    ui
      .box()
      .border()
      .title(own)
      .col(() => {
        ui.text(own);
        ui.list("List", [own], 0);
        ui.textInput("", own);
        ui.select(own, [own], 0);
        markdown(ui, `- ${own}`);
      }),
  );
  assert.is(screen.text().split(own).length - 1, 7);
  assert.is(foreign(screen.text().replaceAll(own, "")), "");
});

test("each app has its own glyphs, also one that runs within another's view or after one that threw", () => {
  const marks = (ui) => ui.text(symbols("▸") + truncateText("abc", 2));
  let inner = "";
  const outer = ascii((ui) => {
    inner = new TestBackend(9, 1).render(marks).text();
    marks(ui);
  });
  assert.equal([inner, outer.text().trim()], ["▸a…", ">a~"]);
  assert.throws(() => ascii(() => JSON.parse("{")));
  assert.is(symbols("▸"), "▸");
  assert.throws(() => ascii(marks, { glyphs: "latin" }), /"latin".*unicode/);
});

test.run();
