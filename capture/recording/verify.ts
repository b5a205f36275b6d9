import { assertionError } from "../assertion-error.ts";
import { Emulator, emulatedStyle } from "../emulator.ts";
import { differences, type Grid, gridOf, textOfRow } from "../grid.ts";
import { quoted } from "../screen-messages.ts";
import type { TestBackend } from "../test-backend.ts";
import { type Cast, isInput } from "./cast.ts";

/** On a real clock, an input that no output follows within this long has changed nothing. */
const FRAME_DELAY_MS = 250;

/** Plays a recording's output on an emulator, and compares each of its screens with the replay's. */
export class Verifier {
  private readonly cast: Cast;
  private readonly screen: TestBackend;
  private readonly recorded: Emulator;
  /** Whether the emulator has been drawn on since it was last blanked, and since it was last compared. */
  private painted = false;
  private changed = false;
  private wasFullscreen = false;

  constructor(cast: Cast, screen: TestBackend) {
    if (cast.setup?.capabilities?.terminal === false || !cast.events.some(({ code }) => code === "o")) {
      throw new Error("The recording holds no screens to verify. Record the app on a terminal or a TestBackend.");
    }
    this.cast = cast;
    this.screen = screen;
    this.recorded = new Emulator(cast.width, cast.height);
  }

  /** Call it once the replay has dealt with the event at `index`. Throws if a screen is complete there and differs. */
  after(index: number): void {
    const { events, realClock } = this.cast;
    const { time, code, data, size } = events[index];
    const next = events[index + 1];
    if (size) {
      this.recorded.resize(size.width, size.height);
      this.painted = this.changed = false;
    }
    if (code === "o" && this.recorded.write(data)) this.painted = this.changed = true;
    this.wasFullscreen ||= this.recorded.onAlternateScreen;
    const wholeFrame = this.changed && !(next?.code === "o" && next.time === time);
    const quietFor = next ? next.time - time : Number(!realClock);
    const ignoredInput = code === "i" && this.painted && quietFor > (realClock ? FRAME_DELAY_MS : 0);
    if (wholeFrame || ignoredInput) this.compare(index);
  }

  private compare(index: number): void {
    const { screen, recorded } = this;
    const { app } = screen;
    this.changed = false;
    // The recorded app has ended, or has lent its terminal.
    if (app.mode === "fullscreen" && this.wasFullscreen && !recorded.onAlternateScreen) return;
    // An animation must be drawn for the very time of the recorded frame.
    if (app.lastFrame.time < screen.driver.now()) app.renderNow();
    const replayed = gridOf(screen.buffer, emulatedStyle);
    const expected = recorded.onAlternateScreen ? recorded.rows : this.liveArea(replayed);
    const cells = differences(expected, replayed, ["recorded", "replayed"]);
    if (!cells) return;
    const { events } = this.cast;
    const inputs = events.slice(0, index + 1).filter(isInput).length;
    throw assertionError(
      `The replay differs from the recording at ${events[index].time / 1000} s, after ${inputs} of its inputs:\n${cells}\n` +
        `Recorded:\n${quoted(expected.map(textOfRow).join("\n"))}\nReplayed:\n${quoted(screen.text())}`,
    );
  }

  /** An inline app's rows: the last on the screen. If the app has printed, the rows above them may be that. */
  private liveArea(replayed: Grid): Grid {
    const used = (rows: Grid): number => rows.findLastIndex((row) => textOfRow(row) !== "") + 1;
    const { rows } = this.recorded;
    const top = Math.max(0, used(rows) - used(replayed));
    return rows.slice(this.screen.scrollback() || used(rows.slice(0, top)) === 0 ? top : 0);
  }
}
