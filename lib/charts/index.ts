/** `cellwire/charts`: functions that take `ui`, draw a chart to the size of its box, and return its element. */
export type { AxisOptions } from "./axes.ts";
export { type Bar, type BarChartOptions, barChart } from "./bar-chart.ts";
export { brailleCanvas } from "./braille-canvas.ts";
export type { ChartOptions, DataOptions } from "./chart.ts";
export type { Dots } from "./dots.ts";
export { type GaugeOptions, gauge } from "./gauge.ts";
export { type HeatmapOptions, heatmap } from "./heatmap.ts";
export { type HistogramOptions, histogram } from "./histogram.ts";
export { lineChart, type PlotOptions, type Series, scatterChart } from "./plot.ts";
export type { Summary, Values } from "./samples.ts";
export { type SparklineOptions, sparkline } from "./sparkline.ts";
