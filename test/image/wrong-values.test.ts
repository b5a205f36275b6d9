import { decodeImage, image } from "cellwire/image";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { casesOf, unclearErrors } from "../support/wrong-values.ts";

test("a wrong value is drawn, or refused with what to write", () => {
  const red = { width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) };
  const cases = {
    ...casesOf(image, red, "label align protocol tmux version"),
    pane: (ui, value) => image(ui, red, { protocol: "kitty", tmux: { left: value, top: 0 } }),
    file: (_, value) => decodeImage(value),
  };
  for (const key of Object.keys(red)) cases[key] = (ui, value) => image(ui, { ...red, [key]: value });
  assert.equal(unclearErrors(cases), []);
});

test("a file's bytes may come in any view", () => {
  assert.throws(() => decodeImage(new DataView(new TextEncoder().encode("..GIF89a").buffer, 2)), /is GIF/);
});

test.run();
