import { formatNumber, readNumber } from "cellwire/widgets";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

const LOCALES = [undefined, ..."en de fr es de-CH en-IN ar-EG fa he sv bn mr my ru pt-PT zh-u-nu-hanidec".split(" ")];

test("a number that can mean only one thing is read alike in every locale", () => {
  const numbers = {
    "1,200.5": 1200.5,
    "1.200,5": 1200.5,
    "1 200,5": 1200.5,
    "1\u202f200": 1200,
    "1'200.50": 1200.5,
    "1_000_000": 1e6,
    "1,234,567": 1234567,
    "1.234.567": 1234567,
    "12,34,567": 1234567,
    "1,5": 1.5,
    "0,125": 0.125,
    "1234,567": 1234.567,
    ".5": 0.5,
    "5.": 5,
    "007": 7,
    "−5": -5,
    "– 5": -5,
    "+5": 5,
    "-0": 0,
    "2E3": 2000,
    "1,5e−3": 0.0015,
    "١٬٢٣٤٫٥": 1234.5,
    "१२३": 123,
    "－１２．５": -12.5,
    ' "42" \r\n': 42,
    "“42”": 42,
    "\ufeff\u200e-42": -42,
  };
  for (const locale of LOCALES) {
    for (const [text, value] of Object.entries(numbers)) assert.equal(readNumber(text, { locale }), { value }, text);
  }
});

test("the locale decides one mark before three digits, and where it cannot, the error says what to write", () => {
  assert.is(readNumber("1,234", { locale: "en" }).value, 1234);
  assert.is(readNumber("1,234", { locale: "de_DE.UTF-8" }).value, 1.234);
  assert.is(readNumber("1.234", { locale: "de" }).value, 1234);
  assert.is(readNumber("1.234").value, 1.234);
  assert.is(readNumber("1,234").error, '"," could mark thousands or decimals: write 1234 or 1.234');
  assert.is(readNumber("1.234", { locale: "fr" }).error, '"." could mark thousands or decimals: write 1234 or 1,234');
});

test("an error names its cause", () => {
  const errors = {
    "": "Enter a number",
    "-": "Enter a number",
    Infinity: "Enter a number",
    "12 kg": '"kg" is not part of a number',
    "0x10": '"x" is not part of a number',
    "5²": '"²" is not part of a number',
    "5-": "A sign goes once",
    "1,23,4": "separators are out of place",
    "1 2": "separators are out of place",
    "1.2.3": "separators are out of place",
    "1e999": "too large",
    "1e-999": "too close to zero",
    "9007199254740993": "too many digits",
  };
  for (const [text, error] of Object.entries(errors)) assert.match(readNumber(text).error, error);
  assert.is(readNumber("1.5", { integer: true }).error, "Must be a whole number");
  assert.is(readNumber("-1", { min: 0 }).error, "Must be at least 0");
  assert.is(readNumber("2000", { max: 1000.5, locale: "de" }).error, "Must be at most 1.000,5");
  assert.throws(() => readNumber("1", { locale: "xx" }), /"xx" is not known/);
});

test("any number, written for any locale, is read back as itself", () => {
  const numbers = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.integer({ min: -2e6, max: 2e6 }).map((whole) => whole / 1000),
    fc.maxSafeInteger(),
  );
  fc.assert(
    fc.property(numbers, fc.constantFrom(...LOCALES), fc.nat(4), (value, locale, decimals) => {
      assert.equal(readNumber(formatNumber(value, { locale, decimals }), { locale }), { value: value || 0 });
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("any text gives a finite number or an error", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0011259.,,  '-+e٫٣\n\u2028x😀") });
  fc.assert(
    fc.property(text, fc.constantFrom(...LOCALES), (typed, locale) => {
      const { value, error } = readNumber(typed, { locale });
      assert.is(Number.isFinite(value), !error);
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test.run();
