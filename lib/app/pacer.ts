import type { Driver } from "./driver.ts";

/** Decides when the next frame may be, and keeps the one timer that an app has for it. */
export class Pacer {
  /** When the last frame began. */
  last = -Infinity;
  private readonly driver: Driver;
  private readonly interval: number;
  private readonly fire: () => void;
  private timerAt = Infinity;
  private cancel: (() => void) | undefined = undefined;

  constructor(driver: Driver, maxFps: number, due: () => void) {
    if (!(maxFps > 0)) throw new RangeError(`maxFps is ${maxFps}. Write a number above 0, or Infinity for no cap.`);
    this.driver = driver;
    // A virtual clock must move between the frames of an animation, or advancing it would never end.
    this.interval = Math.max(1000 / maxFps, driver.virtual ? 1 : 0);
    this.fire = () => {
      this.timerAt = Infinity;
      this.cancel = undefined;
      due();
    };
  }

  /** Whether a frame at `now` keeps within `maxFps`. */
  allows(now: number): boolean {
    return this.driver.virtual === true || now >= this.last + this.interval;
  }

  /** The soonest that a frame wanted at `time` may be. On a virtual clock only "as soon as possible" is held back. */
  earliest(time: number): number {
    return this.driver.virtual && time > this.last ? time : Math.max(time, this.last + this.interval);
  }

  /** Sets the timer for `time`; `Infinity` leaves none. */
  wakeAt(time: number): void {
    if (time === this.timerAt) return;
    this.cancel?.();
    this.timerAt = time;
    this.cancel =
      time === Infinity ? undefined : this.driver.setTimer(this.fire, Math.max(0, time - this.driver.now()));
  }
}
