import { TestBackend } from "cellwire/capture";
import * as assert from "uvu/assert";

/** Asserts the text of a view on a screen of this size. */
export const shows = (width, height, view, ...lines) =>
  assert.is(new TestBackend(width, height).render(view).text(), lines.join("\n"));
