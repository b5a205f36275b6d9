import { formatDate, readDate } from "cellwire/widgets";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

const LOCALES = "en-US en-GB de fr es pt-BR ca ru uk pl cs fi hu lt tr el he ar-EG ar-SY fa hi bn th vi ja ko zh".split(
  " ",
);
const days = fc
  .date({ min: new Date("1000-01-01Z"), max: new Date("9999-12-31Z"), noInvalidDate: true })
  .map((time) => time.toISOString().slice(0, 10));

test("a date that can mean only one thing is read alike in every locale", () => {
  const texts = [
    "2027-01-25",
    "2027-1-25",
    "2027/1/25",
    "20270125",
    "25 Jan 2027",
    "JANUARY 25th, 2027",
    "25-jan-2027",
  ];
  texts.push(
    "25.1.2027",
    "1/25/2027",
    "Monday, the 25th of January 2027",
    ' "2027‑01‑25"\r\n',
    "٢٠٢٧-٠١-٢٥",
    "25janu2027",
  );
  for (const locale of [undefined, ...LOCALES]) {
    for (const text of texts) assert.equal(readDate(text, { locale }), { value: "2027-01-25" }, `${text} ${locale}`);
  }
});

test("the locale gives the order and the words, in any case and with or without accents", () => {
  for (const [locale, text, value] of [
    ["en-US", "01/02/2024", "2024-01-02"],
    ["en-GB", "01/02/2024", "2024-02-01"],
    ["de", "3. MÄRZ 2024", "2024-03-03"],
    ["fr", "1er fevrier 2024", "2024-02-01"],
    ["es", "mar 2 abr 2024", "2024-04-02"],
    ["ru", "5 мая 2024 г.", "2024-05-05"],
    ["ja", "2024年2月1日", "2024-02-01"],
    [undefined, "3/3/2024", "2024-03-03"],
    [undefined, "Today", "2024-02-29"],
    ["de", "morgen", "2024-03-01"],
    ["fr", "aujourd'hui", "2024-02-29"],
  ]) {
    assert.equal(readDate(text, { locale, today: "2024-02-29" }), { value }, text);
  }
});

test("an error names its cause", () => {
  for (const [text, error] of Object.entries({
    "01/02/2024": "Could be 1 Feb or 2 Jan: write the month's name",
    "1/2/24": "Write the year with four digits",
    "2 Jan": "Add the year",
    "2023-02-29": "February 2023 has 28 days",
    "2023-13-01": "There is no month 13",
    "2 Foo 2027": '"foo" is not the name of a month',
    "2027-01-02T23:00Z": "Leave out the time",
    "Fri 2 Jan 2027": "2 January 2027 is a Saturday",
    "2027": "Enter a day, a month and a year",
  })) {
    assert.equal(readDate(text), { error });
  }
  assert.match(readDate("01/02/2024", { locale: "ja" }).error, "Could be");
  assert.is(readDate("2020-01-01", { min: "2021-05-06", locale: "en-GB" }).error, "Must be 6 May 2021 or later");
  assert.throws(() => formatDate(new Date()), /a Date.*ISO text/);
});

test("any day is read back from how Intl writes it in any locale, and from how a field shows it", () => {
  const styles = [{ month: "numeric" }, { month: "short" }, { month: "long" }].flatMap((style) =>
    LOCALES.map((locale) => {
      const options = { day: "numeric", year: "numeric", timeZone: "UTC", calendar: "gregory", ...style };
      return [locale, new Intl.DateTimeFormat(locale, options)];
    }),
  );
  fc.assert(
    fc.property(days, fc.constantFrom(...styles), (value, [locale, format]) => {
      const text = format.format(new Date(value));
      assert.equal(readDate(text, { locale }), { value }, `${text} in ${locale}`);
      assert.equal(readDate(formatDate(value, { locale }), { locale }), { value });
    }),
    { seed: 1, numRuns: 2500 },
  );
});

test("a day is the same in every time zone", () => {
  const zone = process.env.TZ;
  try {
    for (process.env.TZ of ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Apia"]) {
      assert.is(formatDate("2011-12-30", { locale: "en-AU" }), "30 Dec 2011");
      assert.is(readDate("tomorrow", { today: "2011-12-29" }).value, "2011-12-30");
    }
  } finally {
    if (zone === undefined) delete process.env.TZ;
    else process.env.TZ = zone;
  }
});

test("any text gives a day that exists, or an error", () => {
  const pieces = fc.constantFrom(..."0 1 02 13 31 2024 0000 9999 - / . , jan mar mon today 月 😀".split(" "), " ");
  fc.assert(
    fc.property(fc.string({ unit: pieces }), fc.constantFrom(undefined, ...LOCALES), (text, locale) => {
      const { value, error } = readDate(text, { locale, today: "2024-01-01" });
      assert.ok(error || new Date(value).toISOString().startsWith(value));
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test.run();
