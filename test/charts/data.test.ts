import { TestBackend } from "cellwire/capture";
import { barChart, gauge, heatmap, histogram, lineChart, scatterChart, sparkline } from "cellwire/charts";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";

const bars = (data) => Array.from(data, (value, index) => ({ label: `bar ${index}`, value: [value, data[0]] }));
const CHARTS = {
  sparkline: (ui, data, options) => sparkline(ui, data, options),
  gauge: (ui, data, options) => gauge(ui, data[0], { label: "Gauge", ...options }),
  "bar chart": (ui, data, options) => barChart(ui, bars(data), { series: ["a", "b"], ...options }),
  "bar chart across": (ui, data, options) => barChart(ui, bars(data), { horizontal: true, ...options }),
  histogram: (ui, data, options) => histogram(ui, data, options),
  "line chart": (ui, data, options) => lineChart(ui, [{ name: "a", data }, { data }], { y: options, ...options }),
  "scatter chart": (ui, data, options) => scatterChart(ui, [{ data, x: data }], { x: options, ...options }),
  heatmap: (ui, data, options) => heatmap(ui, [data, [], data], { rows: ["a"], columns: ["b"], ...options }),
};

const EXTREMES = [0, -0, 1, -1, 0.1, 5e-324, -5e-324, 1e15, 1e15 + 1, 2 ** 53, Number.MAX_VALUE, -Number.MAX_VALUE];
const value = fc.oneof(
  fc.double(),
  fc.integer({ min: -9, max: 9 }),
  fc.constantFrom(...EXTREMES, null, Number.NaN, Infinity, -Infinity),
);
const bound = fc.oneof(
  fc.constant({}),
  fc.constant({}),
  fc.record({ min: fc.constantFrom(0, -3.3) }),
  fc.record({ max: fc.constantFrom(0, 7, 1e308) }),
);

for (const [name, chart] of Object.entries(CHARTS)) {
  test(`a ${name} draws any numbers in any size, with a summary that is plain data`, () => {
    const check = (data, options, width, height, colorDepth) => {
      const screen = new TestBackend(width, height, { colorDepth }).render((ui) => chart(ui, data, options));
      assert.not.match(screen.text(), /NaN|Infinity|undefined/);
      JSON.stringify(screen.tree(), (_, part) => {
        assert.ok(typeof part !== "number" || Number.isFinite(part));
        return part;
      });
    };
    const lists = fc.oneof(fc.array(value, { maxLength: 3 }), fc.array(value));
    fc.assert(fc.property(lists, bound, fc.nat(60), fc.nat(20), fc.nat(3), check), { seed: 6, numRuns: 300 });
  });

  test(`a ${name} of an array that is changed in place looks as if newly drawn`, () => {
    const edit = fc.tuple(fc.constantFrom("push", "roll", "set", "pop"), fc.nat(), fc.option(fc.nat(50)));
    const check = (edits) => {
      const data = Array.from({ length: 40 }, (_, index) => (index * 7) % 23);
      const view = (ui) => chart(ui, data, {});
      const screen = new TestBackend(60, 12, { colorDepth: 0 }).render(view);
      for (const [kind, place, sample] of edits) {
        if (kind === "push" || kind === "roll") data.push(sample);
        if (kind === "roll") data.shift();
        if (kind === "set") data[place % data.length] = sample;
        if (kind === "pop") data.pop();
        const fresh = new TestBackend(60, 12, { colorDepth: 0 }).render(view);
        assert.equal([screen.render(view).text(), screen.tree()], [fresh.text(), fresh.tree()]);
      }
    };
    fc.assert(fc.property(fc.array(edit), check), { seed: 6, numRuns: 10 });
  });
}

test("the highest and lowest of any numbers are inside a line chart, and its ticks all differ", () => {
  const finite = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.constantFrom(...EXTREMES),
    fc.integer(),
  );
  const check = (first, second, height) => {
    const lines = new TestBackend(60, height)
      .render((ui) => lineChart(ui, [first, second]))
      .text()
      .split("\n");
    const plot = lines.slice(0, -2).map((line) => line.padEnd(60).split(/[│┤]/)[1]);
    for (const column of [0, -1]) assert.ok(plot.some((row) => row.at(column) !== " "));
    const labels = lines.join("\n").match(/\S+(?= ┤)/g);
    assert.ok(labels.length > 1 && new Set(labels).size === labels.length, labels.join());
  };
  fc.assert(fc.property(finite, finite, fc.integer({ min: 5, max: 30 }), check), { seed: 6, numRuns: 400 });
});

test("a histogram counts every value once", () => {
  const check = (data) => {
    const { bins, count } = new TestBackend(40, 8).render((ui) => histogram(ui, data)).get({ role: "img" }).value;
    assert.equal(
      [bins.reduce((sum, more) => sum + more), count],
      new Array(2).fill(data.filter(Number.isFinite).length),
    );
  };
  fc.assert(fc.property(fc.array(value), check), { seed: 6, numRuns: 300 });
});

test("one array may be refilled between two charts of a pass", () => {
  const scratch = [0, 0];
  const screen = new TestBackend(2, 2).render((ui) => {
    for (const rising of [0, 1]) sparkline(ui, Object.assign(scratch, [1 - rising, rising]));
  });
  assert.is(screen.text(), "█▁\n▁█");
});

test("data is not read while its version stays the same, or if it is frozen", () => {
  let reads = 0;
  const counted = (data) =>
    new Proxy(data, {
      get(target, key) {
        if (key === "1") reads++;
        return target[key];
      },
    });
  const readsOfSecond = (data, ...versions) => {
    const screen = new TestBackend(20, 5);
    for (const version of versions) {
      reads = 0;
      screen.render((ui) => lineChart(ui, data, { version }));
    }
    return reads;
  };
  assert.is(readsOfSecond(counted([1, 2]), 7, 7), 0);
  assert.is(readsOfSecond(counted(Object.freeze([1, 2])), undefined, undefined), 0);
  assert.ok(readsOfSecond(counted([1, 2]), 7, 8) > 0);
  assert.ok(readsOfSecond(counted([1, 2]), undefined, undefined) > 0);
});

test.run();
