import { TestBackend } from "cellwire/capture";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

/** A table that shows each row's index and sorts by its value. Returns what reads the order from the screen. */
function tableOf(values, descending = false) {
  const columns = [{ title: "Row", cell: (row) => row, sortBy: (row) => values[row] }];
  const screen = new TestBackend(12, values.length + 20).render((ui) =>
    ui.table("Values", [...values.keys()], columns, 0, { sort: { column: 0, descending } }),
  );
  return () => {
    screen.app.renderNow();
    return screen.advance(1000).text().match(/\d+/g).map(Number);
  };
}

const sorted = (values) => tableOf(values)().map((row) => values[row]);

/** Each column is written in its right order, with `|` between values. */
const COLUMNS = {
  sizes: [
    "900 KB|40 MB|3 GB",
    "0|512|1023|1.0K|4.0K|1010K|1.0M|9.9M|12G|1.1T",
    "999 B|1 kB|1 KiB|1,001 kB|1000 KiB|1.03 MB|1 MiB|2 GB|2 GiB",
    "900 B|1010 B|1 KB|1010 KB|1 MB",
    "128Mi|900Mi|1Gi",
    "900k|1.2m|512m|1.5g",
    "4,0K|4,25K|4,5K|1,1M",
    "950|1.2K|3.4M|1.1B",
    "80MiB / 8GiB|1.2GiB / 8GiB",
  ],
  durations: [
    "0.15 ms|0.9 ms",
    "900 ms|1,200 ms",
    "800ns|12µs|90 us|3ms|1.5s|59s|1m|1m0.5s|1m 30s|2 min|1h|1h5m|90m|2d3h|1w|3mo|1y",
    "45 seconds ago|3 minutes ago|2 hours ago|1 day, 3 hours ago|2 days ago|3 weeks ago",
    "0:05.25|0:05.5|9:59|59:59|1:00:00|23:00:00|1-00:00:01|2 days, 0:00:00",
    "-1h30m|-5m|10s",
  ],
  rates: [
    "900 B/s|1.5 kB/s|40 Mbps|6 MB/s|1 Gbit/s",
    "30/min|2/s|1.5k/s",
    "100 req/min|9.5 req/s|9.75 req/s|1,200 req/s",
  ],
  "signs, percentages and currencies": [
    "-20 °C|-3 °C|0 °C|4.5 °C",
    "−12.5%|-3%|<0.1%|+0.25%|0.5 %|100%",
    "($2,000.00)|-$1,200.50|$-3|$0.99|$12|$1,200.50|$1.3K|$5M|$2B",
    "−5 €|9,99 €|1 200,50 €|1.300,00 €",
    "USD 90.5|USD 1,000",
  ],
  "separators, decimals and other units": [
    "1e-3|.25|0.5|999|1'000|1\u202f001|1,002|1_003|1,00,000|1.5e6",
    "800 MHz|2.4 GHz",
    "5 mm|2 cm|900 m|1.2 km",
    "500 g|1.2 kg",
    "1 row|900 rows|1,200 rows|1.5k rows",
    "9007199254740992|9007199254740993|9007199254740994",
    "\x1b[31m900 KB\x1b[0m|\x1b[1m40 MB\x1b[0m",
  ],
  "versions, addresses and dates": [
    "1.2.3|1.9.0|1.10.0|1.10.12|2.0.0",
    "1.2|1.9|1.9.1|1.10|1.10.2-beta|2",
    "v1.9|v1.10",
    "9.0.0.1|10.0.0.2|10.0.0.10|10.0.0.10:80|192.168.1.9|192.168.1.100|192.168.100.200",
    "2023-12-31|2024-01-02|2024-01-02 09:00|2024-10-01",
  ],
  "names that start with a number": [".git|1-intro|2|2 Main St|3d-model|10 Broadway|10 tips|README"],
  "a column with gaps": ["-1|3 KB|2 MB||-|n/a"],
};

for (const [name, columns] of Object.entries(COLUMNS)) {
  test(`the order of ${name}`, () => {
    for (const column of columns) assert.is(sorted(column.split("|").reverse()).join("|"), column);
  });
}

test("other text is in the order of Intl.Collator, in small tables and large", () => {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const unit = fc.constantFrom(..."aAáåbBzZßæøłжЯё東あア👍_-.10", "ss", "e\u0301", "é");
  const word = fc.string({ unit, maxLength: 5 }).map((text) => `x${text}`);
  for (const numRuns of [50, 900]) {
    const values = fc.sample(word, { seed: 1, numRuns });
    const rows = [...values.keys()];
    assert.equal(
      tableOf(values)(),
      rows.toSorted((a, b) => compare(values[a], values[b])),
    );
    assert.equal(
      tableOf(values, true)(),
      rows.toSorted((a, b) => compare(values[b], values[a])),
    );
  }
});

const anyValue = fc.constantFrom(
  ...Object.values(COLUMNS).flatMap((columns) => columns.flatMap((column) => column.split("|"))),
  ...[7, -0.5, Infinity, 2n ** 70n, Number.NaN, null],
);

test("a mixed column has one order, however its rows were arranged", () => {
  const property = fc.property(fc.uniqueArray(anyValue, { minLength: 2, maxLength: 40, size: "max" }), (values) => {
    // Only values that tie may change places, and those keep the app's order in both directions.
    const last = values.length - 1;
    const fromReversed = tableOf(values.toReversed(), true)().map((row) => last - row);
    assert.equal(fromReversed.reverse(), tableOf(values)());
  });
  fc.assert(property, { seed: 2, numRuns: 60, includeErrorInReport: true });
});

test("after a few values change, the order is that of a new table", () => {
  const edits = fc.array(fc.tuple(fc.nat(24), anyValue), { maxLength: 4 });
  const property = fc.property(
    fc.array(fc.constantFrom("1.9", "1.10", "5m", "3 MB", "a"), { minLength: 24, maxLength: 24 }),
    edits,
    (start, changes) => {
      const values = [...start];
      const order = tableOf(values);
      for (const [row, value] of changes) {
        values[row] = value;
        assert.equal(order(), tableOf(values)());
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 40, includeErrorInReport: true });
});

test("a version number that arrives later changes how its column is read", () => {
  const values = ["1.9", "1.10", ...Array(20).fill("none")];
  const order = tableOf(values);
  assert.equal(order().slice(0, 2), [1, 0]);
  values[2] = "1.10.1";
  assert.equal(order().slice(0, 3), [0, 1, 2]);
});

test.run();
