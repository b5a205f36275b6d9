import { ansi256, colorChannels, rgb } from "cellwire";
import { test } from "uvu";
import * as assert from "uvu/assert";

test("a colour gives its channels, unless the theme or the terminal chooses it", () => {
  assert.equal(colorChannels("#d77757"), [215, 119, 87]);
  assert.equal(colorChannels(rgb(1, 2, 3)), [1, 2, 3]);
  assert.equal(colorChannels(ansi256(173)), [215, 135, 95]);
  for (const color of ["default", "red", ansi256(3), "primary"]) assert.is(colorChannels(color), undefined);
});

test.run();
