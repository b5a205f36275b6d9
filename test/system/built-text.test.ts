/** The build swaps the Unicode libraries' tables for cheaper ones, which must change no result. */
import * as source from "cellwire";
import { test } from "uvu";
import * as assert from "uvu/assert";
import * as built from "../../dist/index.js";

test("the built package splits, measures and wraps every code point as the source does", () => {
  for (let first = 0; first < 0x110000; first += 256) {
    const text = source.safeText(String.fromCodePoint(...Array.from({ length: 256 }, (_, at) => first + at)));
    const results = ({ graphemes, textWidth, wrapRanges }) =>
      JSON.stringify([graphemes(text), textWidth(text), wrapRanges(text, 23)]);
    assert.ok(results(built) === results(source), `from U+${first.toString(16)}`);
  }
});

test.run();
