import { type App, type Body, type RunOptions, run } from "cellwire";
import { MockDriver } from "cellwire/capture";
import { views as markdownViews } from "./markdown-view.ts";
import { views as otherViews, type Views } from "./views.ts";
import { type ScreenName, type StateOf, times, type Workload, workloads } from "./workloads.ts";

/** A `MockDriver` that counts bytes rather than keeping them, so that a long run measures only the library. */
export class CountingDriver extends MockDriver {
  bytes = 0;

  override write(bytes: Uint8Array): void {
    this.bytes += bytes.length;
  }
}

/** An app whose frames a benchmark draws one by one. */
export interface Stage {
  app: App;
  driver: CountingDriver;
  /** Draws the next frame. */
  next(): void;
}

/** Runs a view that is told the number of its frame. */
export function stage(
  width: number,
  height: number,
  view: (...values: [...Parameters<Body>, number]) => void,
  options: RunOptions = {},
): Stage {
  const driver = new CountingDriver(width, height);
  let frame = 0;
  const app = run((ui) => view(ui, frame), { ...options, driver });
  driver.flush();
  return {
    app,
    driver,
    next() {
      frame++;
      app.renderNow();
      driver.flush();
    },
  };
}

const views: Views<ScreenName> = { ...otherViews, ...markdownViews };

/** Runs one of the race's screens, going round its frames. */
export function stageScreen<Name extends ScreenName>(name: Name, options?: RunOptions): Stage {
  const workload = workloads[name] as Workload<StateOf<Name>>;
  const states = times(workload.frames, workload.state);
  const { cols, rows, key } = workload;
  const staged = stage(cols, rows, (ui, frame) => views[name](ui, states[frame % states.length]), options);
  if (!key) return staged;
  const keys = times(workload.frames, (frame) => key(frame + 1));
  let typed = 0;
  return { ...staged, next: () => staged.driver.simulateInput(keys[typed++ % keys.length]) };
}
