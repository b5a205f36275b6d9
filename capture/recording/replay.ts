import type { Body } from "../../lib/core/index.ts";
import { beginGesture } from "../gestures.ts";
import { nextTurn } from "../real-time.ts";
import { advanceTo, passTimeTo } from "../settle.ts";
import { TestBackend, type TestOptions } from "../test-backend.ts";
import { type Cast, FORMAT_VERSION, isInput, readCast, type Setup } from "./cast.ts";
import { TaskOrder } from "./task-order.ts";
import { Verifier } from "./verify.ts";

/** Long enough for a lone ESC, which only other recorders write, to become the Escape key. */
const ESCAPE_WAIT_MS = 50;

/** Options of a replay. Those of a `TestBackend` override what the recording states. */
export interface ReplayOptions extends TestOptions {
  /** Fails at the first screen that differs from the recorded one. */
  verify?: boolean;
}

/**
 * Runs a recording's input and resizes against a view, each at its time on the virtual clock, and returns the screen
 * as it is at the recording's end. `cast` is the content of the file.
 */
export function replay(cast: string | Uint8Array, view: Body, options: ReplayOptions = {}): TestBackend {
  const player = new Player(readCast(cast), options);
  player.screen.render(view);
  for (const index of player.cast.events.keys()) player.play(index);
  return player.finish();
}

/** {@link replay} for a view with tasks: each ends at its place among the inputs, however long its work takes now. */
export async function replayAsync(
  cast: string | Uint8Array,
  view: Body,
  options: ReplayOptions = {},
): Promise<TestBackend> {
  const player = new Player(readCast(cast), options);
  const { screen } = player;
  const { driver } = screen;
  const { events, setup } = player.cast;
  // A recording that does not say when its tasks ended is taken to have waited for them.
  const order = setup?.tasks ? new TaskOrder(driver) : undefined;
  // While it is watched, the driver keeps an app's error for the next call to rethrow.
  const unwatch = driver.watch(() => {});
  try {
    screen.render(view);
    for (const [index, event] of events.entries()) {
      const { time, code, data } = event;
      if (isInput(event) || code === "t" || options.verify) {
        await (!order && isInput(event) ? screen.settle() : nextTurn());
        await passTimeTo(driver, player.clock + time);
      }
      if (code === "t" && order) await order.end(data).then(nextTurn);
      player.play(index);
    }
    await nextTurn();
    await passTimeTo(driver, player.endTime);
    player.finish();
    order?.release();
    return order ? screen : await screen.settle();
  } finally {
    unwatch();
  }
}

/** A recording, and the backend that it is played on. */
class Player {
  readonly cast: Cast;
  readonly screen: TestBackend;
  /** The virtual time at the recording's start. */
  readonly clock: number;
  private readonly verifier: Verifier | undefined;

  constructor(cast: Cast, { verify, ...options }: ReplayOptions) {
    const setup: Setup = cast.setup ?? { version: FORMAT_VERSION };
    const { version, mode, theme, accessible, motion, glyphs, bidi, capabilities, clock = 0 } = setup;
    if (version > FORMAT_VERSION) {
      throw new Error(
        `The recording is in format ${version}, and this release reads up to ${FORMAT_VERSION}. Update cellwire.`,
      );
    }
    if (verify && accessible)
      throw new Error("A recording of accessible output has no screens to verify. Replay it without verify.");
    this.cast = cast;
    this.clock = clock;
    this.screen = new TestBackend(cast.width, cast.height, {
      mode,
      theme,
      accessible,
      motion,
      glyphs,
      bidi,
      ...options,
      capabilities: { ...capabilities, ...options.capabilities },
    }).advance(clock);
    this.verifier = verify ? new Verifier(cast, this.screen) : undefined;
  }

  /** The virtual time at the recording's end. */
  get endTime(): number {
    const { events } = this.cast;
    const last = events.findLast(isInput);
    const escapeAt = last?.data.endsWith("\x1b") ? last.time + ESCAPE_WAIT_MS : 0;
    return this.clock + Math.max(events.at(-1)?.time ?? 0, escapeAt);
  }

  /** Deals with one event, at its time. */
  play(index: number): void {
    const { screen, verifier } = this;
    const { time, code, data, size } = this.cast.events[index];
    if (size || code === "i" || verifier) this.advanceTo(this.clock + time);
    if (size) screen.driver.simulateResize(size.width, size.height);
    else if (code === "i") screen.driver.simulateInput(data);
    else if (code === "g") beginGesture(screen.app);
    verifier?.after(index);
  }

  /** Moves on to the recording's end. */
  finish(): TestBackend {
    this.advanceTo(this.endTime);
    return this.screen;
  }

  private advanceTo(time: number): void {
    const { driver } = this.screen;
    advanceTo(driver, time);
    // Only the screen is wanted, and a long recording would otherwise pile up all its frames.
    driver.clearWrittenData();
  }
}
