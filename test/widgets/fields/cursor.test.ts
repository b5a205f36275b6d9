import { run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fieldApp } from "./support.ts";

/** Fields with these shapes, then a button. `sent` gives the shapes that were asked for since it was last called. */
function form(shapes, mode) {
  const driver = new MockDriver(20, 6);
  const view = (ui) => {
    for (const [index, cursor] of shapes.entries()) ui[index % 2 ? "textArea" : "textInput"]("", "", { cursor });
    ui.button("Done");
  };
  const app = run(view, { driver, mode });
  const sent = (input) => {
    if (input) driver.simulateInput(input);
    const codes = driver.writtenData.split("\x1b[").flatMap((rest) => /^(\d) q/.exec(rest)?.[1] ?? []);
    driver.clearWrittenData();
    return codes.join();
  };
  return { app, sent };
}

for (const mode of ["fullscreen", "inline"]) {
  test(`${mode}: the shape follows the focus, and is sent only when it changes`, () => {
    const { app, sent } = form(["bar", "underline", undefined, "block"], mode);
    assert.equal(["", "a", "\t", "\t", "\t", "\t"].map(sent), ["6", "", "4", "0", "2", "0"]);
    app.stop();
    assert.is(sent(), "");
  });

  test(`${mode}: the user's shape is back during a suspend and after the end`, async () => {
    const { app, sent } = form(["bar"], mode);
    sent();
    assert.is(await app.suspend(() => sent()), "0");
    app.renderNow();
    assert.is(sent(), "6");
    app.stop();
    assert.is(sent(), "0");
  });

  test(`${mode}: with no shape given, none is ever sent`, () => {
    const { app, sent } = form([undefined, null], mode);
    const typed = sent("a\tb\t");
    app.stop();
    assert.equal([typed, sent()], ["", ""]);
  });
}

test("an unknown shape is an error that lists the shapes", () => {
  assert.throws(() => fieldApp("textInput", "", { options: { cursor: "beam" } }), /block.*underline.*bar/);
});

test.run();
