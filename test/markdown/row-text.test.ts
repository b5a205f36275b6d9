import { TestBackend } from "cellwire/capture";
import { code, diff, MarkdownStream, markdown } from "cellwire/markdown";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { documents } from "../support/markdown.ts";

/** The line source that `draw` gives to `ui.lines`, in each frame. */
function sourceOf(draw) {
  const found = { source: undefined, screen: undefined };
  found.screen = new TestBackend(80, 5).render((ui) => {
    const spy = Object.create(ui);
    spy.lines = (source) => {
      found.source = source;
      return ui.lines(source);
    };
    draw(spy);
  });
  return found;
}

/** The lines that some rows say, as a copy joins them, without the empty ones. */
function joined(source, width, top = 0, end = source.height(width)) {
  let text = "";
  for (let row = top; row < end; row++) {
    const runs = source.line(row, width).filter((run) => !run.decoration);
    text += (runs[0]?.continues ?? "\n") + runs.map((run) => run.text).join("");
  }
  return text.split("\n").filter(Boolean);
}

function assertSections(source, width) {
  const height = source.height(width);
  const sections = source.sections(width);
  assert.is(source.sections(width), sections);
  sections.forEach(({ top, text }, index) => {
    const said = joined(source, width, top, sections[index + 1]?.top ?? height);
    if (text !== undefined) assert.equal(text.split("\n").filter(Boolean), said);
  });
  assert.is(sections[0]?.top ?? height, 0);
}

test("wrapped Markdown joins into its lines, with bullets and without bars, indents or rules", () => {
  const text =
    "# A title\n\n> - one two three four five\n\n---\n\n```\n  let a = b + c + d;\n```\n\n|a|b|\n|-|-|\n|1|2|";
  const { source } = sourceOf((ui) => markdown(ui, text, { lineNumbers: true }));
  assert.equal(joined(source, 18), ["A title", "• one two three four five", "  let a = b + c + d;", "a │ b", "1 │ 2"]);
});

test("code and diffs join into their lines at any width, whatever spaces those have", () => {
  const line = fc
    .array(fc.constantFrom(" ", "        ", "word", "漢字", "(x)"), { minLength: 1 })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), fc.integer({ min: 3, max: 40 }), (lines, width) => {
      const added = lines.map((text) => `+${text}`);
      for (const [draw, expected] of [
        [(ui) => code(ui, lines.join("\n"), { language: "ts", lineNumbers: true }), lines],
        [(ui) => diff(ui, `@@ -0,0 +1 @@\n${added.join("\n")}`), ["@@ -0,0 +1 @@", ...added]],
      ]) {
        const { source } = sourceOf(draw);
        assert.equal(joined(source, width), expected);
        assertSections(source, width);
        for (let row = 0; row < source.height(width); row++)
          for (const run of source.line(row, width)) assert.is(run.code === true, run.continues !== undefined);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the sections of a diff side by side say what its rows do", () => {
  const patch = `--- a/a.ts\n+++ b/a.ts\n@@ -1,2 +1,2 @@\n same\n-  ${"old ".repeat(20)}\n+new\n+more`;
  assertSections(sourceOf((ui) => diff(ui, patch, { sideBySide: true })).source, 70);
});

test("the sections of a growing document say what its rows do", () => {
  fc.assert(
    fc.property(documents, fc.integer({ min: 4, max: 40 }), (text, width) => {
      const stream = new MarkdownStream();
      const { source, screen } = sourceOf((ui) => markdown(ui, stream));
      for (const piece of text.match(/.{1,30}/gs) ?? []) {
        stream.append(piece);
        screen.app.renderNow();
        assertSections(source, width);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.run();
