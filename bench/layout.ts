/** A frame of 120 × 40 with joined borders or wrapping, beside the same boxes without. */
import type { Body } from "cellwire";
import { framesOf } from "./charts.ts";
import { measure } from "./measure.ts";
import { times } from "./workloads.ts";

const cells =
  (count: number, joined: boolean): Body =>
  (ui) => {
    const box = ui.box().grow().scroll();
    if (joined) box.joinBorders();
    box.grid(10, () => times(count, (index) => ui.text(index).border()));
  };

const chips =
  (count: number): Body =>
  (ui) =>
    ui
      .box()
      .grow()
      .scroll()
      .flexWrap()
      .gap(0, 1)
      .row(() => times(count, (index) => ui.text(index)));

export async function layout(): Promise<void> {
  await measure({
    "grid of 100 bordered cells": framesOf(cells(100, false)),
    "grid of 100 bordered cells, joined": framesOf(cells(100, true)),
    "grid of 10,000 bordered cells": framesOf(cells(10_000, false)),
    "grid of 10,000 bordered cells, joined": framesOf(cells(10_000, true)),
    "wrapping row of 100": framesOf(chips(100)),
    "wrapping row of 10,000": framesOf(chips(10_000)),
  });
}
