import type { Body } from "../../lib/core/index.ts";
import { beginGesture } from "../gestures.ts";
import { TestBackend, type TestOptions } from "../test-backend.ts";
import { type Cast, FORMAT_VERSION, readCast, type Setup } from "./cast.ts";

/** Long enough for a lone ESC, which only other recorders write, to become the Escape key. */
const ESCAPE_WAIT_MS = 50;

/**
 * Runs a recording's input and resizes against a view, each at its time on the virtual clock, and returns the screen
 * as it is at the recording's end. `cast` is the content of the file. `options` override those that it states.
 */
export function replay(cast: string | Uint8Array, view: Body, options: TestOptions = {}): TestBackend {
  const { screen, steps } = prepare(readCast(cast), view, options);
  for (const step of steps) step();
  return screen;
}

/** {@link replay} for a view with tasks: it waits for them before each input, as the person who made it did. */
export async function replayAsync(
  cast: string | Uint8Array,
  view: Body,
  options: TestOptions = {},
): Promise<TestBackend> {
  const { screen, steps } = prepare(readCast(cast), view, options);
  for (const step of steps) {
    await screen.settle();
    step();
  }
  return screen.settle();
}

function prepare(cast: Cast, view: Body, options: TestOptions): { screen: TestBackend; steps: (() => void)[] } {
  const { version, mode, theme, capabilities, clock = 0 }: Setup = cast.setup ?? { version: FORMAT_VERSION };
  if (version > FORMAT_VERSION) {
    throw new Error(
      `The recording is in format ${version}, and this release reads up to ${FORMAT_VERSION}. Update cellwire.`,
    );
  }
  const screen = new TestBackend(cast.width, cast.height, {
    mode,
    theme,
    ...options,
    capabilities: { ...capabilities, ...options.capabilities },
  });
  const { driver } = screen.advance(clock).render(view);
  const advanceTo = (time: number): void => {
    driver.advance(Math.max(0, clock + time - driver.now()));
    // Only the screen is wanted, and a long recording would otherwise pile up all its frames.
    driver.clearWrittenData();
  };
  const inputs = cast.events.filter(({ code }) => code === "i" || code === "r" || code === "g");
  const steps = inputs.map(({ time, code, data, size }) => (): void => {
    advanceTo(time);
    if (size) driver.simulateResize(size.width, size.height);
    else if (code === "g") beginGesture(screen.app);
    else driver.simulateInput(data);
  });
  const last = inputs.at(-1);
  const escapeAt = last?.data.endsWith("\x1b") ? last.time + ESCAPE_WAIT_MS : 0;
  steps.push(() => advanceTo(Math.max(cast.events.at(-1)?.time ?? 0, escapeAt)));
  return { screen, steps };
}
