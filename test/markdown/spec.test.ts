import spec from "commonmark-spec";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { drawn, picture, streamed } from "../support/markdown.ts";

const examples = spec.tests.map(({ number, markdown, html }) => ({
  number,
  source: markdown.replaceAll("→", "\t"),
  html: html.replaceAll("→", "\t"),
}));
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

/** The words that a browser shows for the specification's own HTML. */
function visibleWords(html) {
  return html
    .replace(/<[^>]*>/g, " ")
    .replace(/&(?:lt|gt|quot|amp);/g, (entity) => ENTITIES[entity])
    .split(/\s+/)
    .filter(Boolean);
}

test("every example of the specification shows all its words, in order", () => {
  assert.ok(examples.length > 600);
  for (const { number, source, html } of examples) {
    const text = drawn(source, 200, 40).text();
    let at = 0;
    for (const word of visibleWords(html)) {
      at = text.indexOf(word, at);
      assert.ok(at >= 0, `Example ${number} loses ${JSON.stringify(word)}:\n${text.trimEnd()}`);
      at += word.length;
    }
  }
});

test("every example, streamed a character at a time, ends as it is drawn whole", () => {
  for (const { number, source } of examples)
    assert.is(picture(streamed(source, 30, 24)), picture(drawn(source, 30, 24)), `Example ${number}`);
});

test("so do examples run together, a line at a time", () => {
  for (let start = 0; start < examples.length; start += 6) {
    const source = examples
      .slice(start, start + 6)
      .map((example) => example.source)
      .join("");
    const screen = streamed(source.split(/(?<=\n)/), 40, 80, true);
    assert.is(picture(screen), picture(drawn(source, 40, 80)), `From example ${start + 1}`);
  }
});

test.run();
