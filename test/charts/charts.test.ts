import { ColorDepth, themes } from "cellwire";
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

const plain = { colorDepth: ColorDepth.None };
const draw = (width, height, view, options = {}) => new TestBackend(width, height, options).render(view);
const shows = (screen, ...lines) => assert.is(screen.text().trimEnd(), lines.join("\n"));
const valueIn = (screen) => screen.get({ role: "img" }).value;

test("a sparkline spreads its values over its width, and leaves a gap for a missing one", () => {
  shows(
    draw(8, 1, (ui) => sparkline(ui, [0, 1, 2, 3, 4, 5, 6, 7])),
    "▁▂▃▄▅▆▇█",
  );
  shows(
    draw(6, 1, (ui) => sparkline(ui, [0, null, 7])),
    "▁▁  ██",
  );
  shows(
    draw(2, 1, (ui) => sparkline(ui, [0, 7, 0, 0, 0, 0])),
    "█▁",
  );
  shows(
    draw(2, 2, (ui) => sparkline(ui, [0, 1]).h(2)),
    " █",
    "▁█",
  );
});

test("a sparkline can show its latest values alone, on their own scale", () => {
  shows(
    draw(2, 1, (ui) => sparkline(ui, [900, 1, 2], { latest: true })),
    "▁█",
  );
  shows(
    draw(4, 1, (ui) => sparkline(ui, [0, 3], { latest: true, max: 7 })),
    "  ▁▄",
  );
});

test("a gauge shows its label, its share and its value", () => {
  const screen = draw(20, 1, (ui) => gauge(ui, 0.4, { label: "Disk" }));
  shows(screen, "Disk ■■■■······  40%");
  assert.is(screen.get({ role: "meter", name: "Disk" }).value, 0.4);
  shows(
    draw(10, 1, (ui) => gauge(ui, 12, { max: 8, format: (value) => `${value}GB` })),
    "■■■■■ 12GB",
  );
  shows(
    draw(10, 1, (ui) => gauge(ui, Number.NaN)),
    "·····    –",
  );
});

test("a gauge past a threshold changes colour, or is marked without colour", () => {
  const view = (value) => (ui) => gauge(ui, value, { warning: 0.5, error: 0.9 });
  assert.equal(
    [0.2, 0.5, 1].map((value) => draw(15, 1, view(value)).buffer.cell(0, 0).fg),
    ["cyan", "yellow", "red"],
  );
  shows(draw(15, 1, view(1), plain), "■!!■■■■■■■ 100%");
});

test("bars stand on zero, with negative ones below it", () => {
  const bars = [
    { label: "up", value: 3 },
    { label: "down", value: -1 },
    { label: "half", value: 1.5 },
  ];
  shows(
    draw(14, 6, (ui) => barChart(ui, bars)),
    "  3",
    "████       1.5",
    "████      ▄▄▄▄",
    "████  -1  ████",
    "     ████",
    " up  down half",
  );
});

test("bars across have their labels aligned in any script, and say how many do not fit", () => {
  const bars = ["漢字", "b", "c", "d"].map((label, index) => ({ label, value: 8 - index * 3.5 }));
  shows(
    draw(17, 3, (ui) => barChart(ui, bars, { horizontal: true, max: 8 })),
    "漢字   ██████ 8",
    "   b   ███▍ 4.5",
    "+2 more",
  );
});

test("without colour, each series of bars has its own fill", () => {
  const view = (ui) => barChart(ui, [{ label: "Q1", value: [4, 2] }], { series: ["a", "b"], horizontal: true });
  shows(draw(9, 3, view, plain), " █ a  ▒ b", "Q1 ████ 4", "   ▒▒ 2");
});

test("a histogram gives whole numbers a bin each, and keeps values off the bin that ends at them", () => {
  assert.equal(valueIn(draw(40, 8, (ui) => histogram(ui, [1, 2, 2, 3, 3, 3, 6]))).bins, [1, 2, 3, 0, 0, 1]);
  const tenths = valueIn(draw(40, 8, (ui) => histogram(ui, [0.3, 0.7, 1, 5], { min: 0, max: 1, bins: 10 })));
  assert.equal(tenths.bins, [0, 0, 0, 1, 0, 0, 0, 1, 0, 1]);
});

test("a histogram's bars reach their ticks", () => {
  shows(
    draw(18, 6, (ui) => histogram(ui, [0, 1, 1, 1, 1, 2, 2])),
    "4 ┤     ████",
    "  │     ████",
    "2 ┤     ████ ████",
    "  │████ ████ ████",
    "0 ┴┬─────────┬────",
    "   0         2",
  );
});

test("a line chart has round ticks on rows an equal way apart, and its line passes through them", () => {
  shows(
    draw(15, 7, (ui) => lineChart(ui, [0, 10, 20])),
    "20 ┤         ⢀⠤",
    "   │       ⡠⠔⠁",
    "10 ┤    ⢀⠤⠊",
    "   │ ⢀⡠⠊⠁",
    " 0 ┤⠔⠁",
    "   └┬─────────┬",
    "    0         2",
  );
});

test("a missing value breaks a line, and a scatter chart joins nothing", () => {
  const options = { axes: false };
  shows(
    draw(4, 1, (ui) => lineChart(ui, [0, 0, 0, null, null, 1, 1, 1], options)),
    "⣀⡀⠈⠉",
  );
  shows(
    draw(4, 1, (ui) => scatterChart(ui, [{ x: [0, 7], data: [0, 1] }], options)),
    "⡀  ⠈",
  );
});

test("tick labels have just the digits that tell them apart", () => {
  const labels = (data) =>
    draw(40, 7, (ui) => lineChart(ui, data))
      .text()
      .match(/\S+(?= ┤)/g)
      .join(" ");
  assert.is(labels([0.1, 0.3]), "0.3 0.2 0.1");
  assert.is(labels([-2e6, 2e6]), "2M 0 -2M");
  assert.is(labels([1_000_000, 1_000_002]), "1000002 1000001 1000000");
  assert.is(labels([0, 2e-300]), "2e-300 1e-300 0");
  assert.is(labels([0, 4e300]), "4e300 2e300 0");
});

test("series take the theme's colours, and without colour a shape each, even where they coincide", () => {
  const series = [
    { name: "in", data: [1, 1] },
    { name: "out", data: [1, 1] },
  ];
  const { buffer } = draw(30, 8, (ui) => lineChart(ui, series), { theme: "nord" });
  const colors = [...buffer.line(0).matchAll(/━━/g)].map(({ index }) => buffer.cell(index, 0).fg);
  assert.equal(colors, [themes.nord.primary, themes.nord.secondary]);
  const [legend, ...plot] = draw(30, 8, (ui) => lineChart(ui, series), plain)
    .text()
    .split("\n");
  assert.is(legend.trim(), "─●─ in  ─×─ out");
  assert.match(plot.join(), /●.*×.*●.*×/);
});

test("a line of a million points keeps a peak and a trough of one point each", () => {
  const data = new Float64Array(1_000_000);
  data[250_001] = 1;
  data[750_003] = -1;
  const { buffer } = draw(80, 9, (ui) => lineChart(ui, data, { axes: false }));
  assert.equal([buffer.line(0).search(/\S/), buffer.line(8).search(/\S/)], [20, 59]);
});

test("a heatmap blends the theme's colours, or shades without them", () => {
  const view = (ui) =>
    heatmap(
      ui,
      [
        [0, 1, 2],
        [3, null, 4],
      ],
      { rows: ["a", "b"], columns: ["x", "y", "z"] },
    );
  shows(draw(11, 4, view, plain), "a ···░░░▒▒▒", "b ▓▓▓   ███", "  x  y  z", "0 ··░▒▓██ 4");
  const { buffer } = draw(11, 4, view, { theme: "dark" });
  assert.equal([buffer.cell(2, 0).bg, buffer.cell(10, 1).bg], [themes.dark.surface, themes.dark.primary]);
});

test("a braille canvas draws shapes and text, and clips what is far outside", () => {
  shows(
    draw(3, 1, (ui) => brailleCanvas(ui, (dots) => dots.rect(0, 0, 6, 4))),
    "⣏⣉⣹",
  );
  shows(
    draw(3, 2, (ui) => brailleCanvas(ui, (dots) => dots.circle(2, 2, 2))),
    "⡎⠉⡆",
    "⠈⠉",
  );
  const far = (dots) => {
    dots.line(-1e15, 0, 1e15, 0);
    dots.line(Number.NaN, 0, Infinity, 3);
    dots.circle(0, 0, 1e15);
    dots.text(2, 0, "a\x1b[2J");
  };
  shows(
    draw(3, 1, (ui) => brailleCanvas(ui, far)),
    "⠉a⠉",
  );
});

test("a chart gives its data's summary in the tree", () => {
  const screen = draw(30, 8, (ui) => lineChart(ui, [{ name: "cpu", data: [4, Infinity, 1, null] }], { label: "Load" }));
  const summary = { name: "cpu", count: 2, missing: 2, min: 1, max: 4, mean: 2.5, last: 1 };
  assert.equal(screen.get({ role: "img", name: "Load" }).value, [summary]);
});

test("a chart has a height of its own where its box has none", () => {
  const screen = draw(40, 30, (ui) => lineChart(ui, [1, 2]), { mode: "inline" });
  assert.is(screen.buffer.height, 12);
  shows(
    draw(11, 3, (ui) => lineChart(ui, [])),
    "",
    "  No data",
  );
});

test("a mistake says what to write instead", () => {
  const fails = (view, message) => assert.throws(() => draw(20, 5, view), message);
  fails((ui) => sparkline(ui, ["1"]), /Write Number\(value\)/);
  fails((ui) => lineChart(ui, undefined), /Write an array/);
  fails((ui) => lineChart(ui, [{ x: 1, y: 2 }]), /Write \{ name, data/);
  fails((ui) => lineChart(ui, [{ x: [1], data: [1, 2] }]), /one x for each value/);
  fails((ui) => lineChart(ui, [1], { y: { min: 2, max: 1 } }), /above its max/);
  fails((ui) => barChart(ui, [1]), /Write \{ label/);
  fails((ui) => histogram(ui, [1], { bins: 1e9 }), /from 1 to 10,000/);
});

test.run();
