import { TestBackend } from "cellwire/capture";
import {
  barChart,
  brailleCanvas,
  gauge,
  heatmap,
  histogram,
  lineChart,
  scatterChart,
  sparkline,
} from "cellwire/charts";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { casesOf, unclearErrors } from "../support/wrong-values.ts";

const shown = (view) => new TestBackend(40, 12).render(view).text();

test("a wrong value is drawn, or refused with what to write", () => {
  const cases = {
    ...casesOf(barChart, [{ label: "a", value: [1, 2] }], "label horizontal series colors max format"),
    ...casesOf(brailleCanvas, () => {}, "label"),
    ...casesOf(gauge, 0.5, "label min max format color warning error"),
    ...casesOf(heatmap, [[1, 2]], "label rows columns colors legend format min max version"),
    ...casesOf(histogram, [1, 2, 3], "label bins color min max format"),
    ...casesOf(lineChart, [1, 2, 3], "label x y axes legend version"),
    ...casesOf(sparkline, [1, 2, 3], "label latest color min max"),
    bar: (ui, value) => barChart(ui, [value]),
    row: (ui, value) => heatmap(ui, [[1], value]),
    series: (ui, value) => lineChart(ui, [{ data: [1] }, value]),
    dots: (ui, value) =>
      brailleCanvas(ui, (dots) => {
        dots.line(0, value, value, 3);
        dots.circle(value, 3, value);
        dots.rect(1, 1, value, value);
        dots.text(value, 0, value);
        dots.text(0, 0, value);
      }),
  };
  for (const key of ["label", "value", "color"])
    cases[`bar ${key}`] = (ui, value) => barChart(ui, [{ label: "a", value: 1, [key]: value }]);
  for (const key of ["name", "data", "x", "color"])
    cases[`series ${key}`] = (ui, value) => scatterChart(ui, [{ data: [1], [key]: value }]);
  for (const key of ["min", "max", "format"])
    cases[`axis ${key}`] = (ui, value) => lineChart(ui, [1, 2], { y: { [key]: value } });
  assert.equal(unclearErrors(cases), []);
});

test("null and NaN are as if left out", () => {
  for (const none of [null, Number.NaN]) {
    const options = { min: none, max: none, warning: none, error: none, format: none, label: none, bins: none };
    assert.is(
      shown((ui) => gauge(ui, 0.5, options)),
      shown((ui) => gauge(ui, 0.5)),
    );
    assert.is(
      shown((ui) => histogram(ui, [1, 2], options)),
      shown((ui) => histogram(ui, [1, 2])),
    );
  }
});

test("a number serves as a name, and a limit in quotes is refused", () => {
  assert.match(
    shown((ui) => heatmap(ui, [[1, 2]], { rows: [2024], columns: [7, null] })),
    /2024[\s\S]*7/,
  );
  assert.throws(() => shown((ui) => gauge(ui, 50, { max: "100" })), /string for max\. Write a number/);
});

test.run();
