import { fuzzy, queryOf, rankMatches } from "cellwire/kit";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

const rank = (typed, labels) =>
  rankMatches(queryOf(typed), labels.length, (index) => labels[index]).map((index) => labels[index]);

test("a run of letters comes first, then starts of words, then scattered letters", () => {
  const labels = ["coffee", "None", undefined, "openFile", "Öffnen"];
  assert.equal(rank("O f", labels), ["Öffnen", "openFile", "coffee"]);
  assert.equal(rank("", labels), ["coffee", "None", "openFile", "Öffnen"]);
});

test("the ranking has every label with the letters in order, by score and then by place", () => {
  const text = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength });
  fc.assert(
    fc.property(text("abc", 3), fc.array(text("abcAB /", 12), { maxLength: 30 }), (query, labels) => {
      const inOrder = new RegExp([...query].join(".*"), "i");
      const score = (index) => fuzzy(query, labels[index]).score;
      const wanted = [...labels.keys()]
        .filter((index) => inOrder.test(labels[index]))
        .sort((a, b) => score(b) - score(a));
      assert.equal(
        rankMatches(query, labels.length, (index) => labels[index]),
        wanted,
      );
      for (const index of wanted) {
        const letters = fuzzy(query, labels[index]).offsets.map((offset) => labels[index][offset]);
        assert.is(letters.join("").toLowerCase(), query);
      }
    }),
    { seed: 1 },
  );
});

test.run();
