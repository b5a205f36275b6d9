import { TestBackend } from "cellwire/capture";
import { code, diff, markdown } from "cellwire/markdown";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { casesOf, unclearErrors } from "../support/wrong-values.ts";

test("a wrong value is drawn, or refused with what to write", () => {
  const cases = {
    ...casesOf(markdown, "[a](b) <i>c</i>\n```\nd", "id label breaks hideHtml lineNumbers showUrls baseUrl"),
    ...casesOf(code, "a", "id label language lineNumbers firstLine"),
    ...casesOf(diff, "-a\n+b", "id label language lineNumbers"),
  };
  assert.equal(unclearErrors(cases), []);
});

test("null is as if left out, and a number serves as a label", () => {
  const options = { language: null, firstLine: null, lineNumbers: true, label: 2024, id: null };
  const screen = new TestBackend(20, 1).render((ui) => code(ui, "a", options));
  screen.assertContains("1 │ a");
  assert.is(screen.get({ role: "code" }).name, "2024");
});

test.run();
