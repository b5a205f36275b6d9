import { TestBackend } from "cellwire/capture";
import { code, diff, markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { mouse } from "../support/parts.ts";
import { lines, numbered } from "../widgets/support.ts";

const searching =
  (body, query, current = 0) =>
  (ui) => {
    const box = ui.box().grow().scroll().find(query, current).col(body);
    ui.text(`${box.matches} found`);
  };
/** The text of the cells that have a style, row after row. */
function styled(screen, name) {
  const { buffer } = screen;
  const cells = Array.from({ length: buffer.width * buffer.height }, (_, at) =>
    buffer.cell(at % buffer.width, Math.floor(at / buffer.width)),
  );
  return cells.map((cell) => (cell[name] && cell.inverse ? cell.text : "")).join("");
}

test("matches are counted and marked in text, Markdown, code and diffs, in any case, but not in what is hidden", () => {
  const body = (ui) => {
    ui.text("漢 a Needle");
    ui.ansi("nee\x1b[1mdle");
    ui.text("needle").hidden();
    markdown(ui, "- **nee**dle\n\n| a |\n|---|\n| NEEDLE |");
    code(ui, "needle(1)", { language: "js", lineNumbers: true });
    diff(ui, "--- a\n+++ b\n@@ -1 +1 @@\n-needle\n+other\n");
  };
  const screen = new TestBackend(30, 24).render(searching(body, "needle", 3)).assertContains("6 found");
  assert.equal(
    [styled(screen, "inverse"), styled(screen, "underline")],
    ["NeedleneedleneedleNEEDLEneedleneedle", "NEEDLE"],
  );
});

test("a query is plain text, with accents composed or not, and an empty one finds nothing", () => {
  const found = (query) =>
    lines(new TestBackend(30, 2).render(searching((ui) => ui.text("a.c (abc) cafe\u0301"), query)))[1];
  assert.equal(["a.c", "(abc", "café", ""].map(found), ["1 found", "1 found", "1 found", "0 found"]);
});

test("it scrolls to the current match, going round, and then lets the user scroll", () => {
  const body = (ui) => markdown(ui, numbered(200).join("\n\n"));
  const screen = new TestBackend(20, 5).render(searching(body, "item 15", 4)).assertContains("item 153");
  screen
    .render(searching(body, "item 15", -1))
    .assertContains("item 159")
    .assertContains("11 found");
  mouse(screen, ["scroll_up", 1, 1], ["scroll_up", 1, 1]).assertNotContains("item 159");
});

test("a float is not marked by the matches beneath it", () => {
  const screen = new TestBackend(20, 2).render((ui) => {
    ui.text("match").find("match");
    ui.text("ov").float({ anchor: { x: 0, y: 0 } });
  });
  assert.is(styled(screen, "inverse"), "tch");
});

test("at any width, each match is found across wraps and marked whole", () => {
  const words = fc.array(fc.constantFrom("red", "fox", "well-known", "漢字", "averyveryverylongword"), {
    minLength: 2,
    maxLength: 12,
  });
  const kinds = [
    (ui, text) => ui.text(text),
    (ui, text) => markdown(ui, `> 1. ${text}`),
    (ui, text) => code(ui, `  ${text}`),
  ];
  const property = fc.property(
    words,
    fc.nat(),
    fc.integer({ min: 12, max: 40 }),
    fc.constantFrom(...kinds),
    (all, at, width, draw) => {
      const query = all
        .slice(at % (all.length - 1))
        .slice(0, 2)
        .join(" ");
      const count = all.join(" ").split(query).length - 1;
      const screen = new TestBackend(width, 60).render(searching((ui) => draw(ui, all.join(" ")), query));
      screen.assertContains(`${count} found`);
      assert.is(styled(screen, "inverse").replaceAll(" ", ""), query.replaceAll(" ", "").repeat(count));
    },
  );
  fc.assert(property, { seed: 4, numRuns: 150, includeErrorInReport: true });
});

test.run();
