/** When to speak of something that changes by itself, such as a clock, a progress bar or a log. */

/** A change is said once it has stood for this many milliseconds. */
export const SETTLED_MS = 300;
/** A flood is over after this long without a change. */
export const QUIET_MS = 2000;
/** A flood that goes on is summed up after this long, and then half as often each time. */
const FIRST_SUMMARY_MS = 5000;
const RAREST_SUMMARY_MS = 60_000;

/** The changes of one source. */
export class Pace {
  /** Whether something came and went unsaid. */
  missed = false;
  private changedAt = -Infinity;
  /** When the oldest change that has not been said was made. */
  private waitingSince = Infinity;
  private patience = FIRST_SUMMARY_MS;
  /** How many more times it may speak before its changes count as a flood. */
  private turns: number;

  constructor(turns: number) {
    this.turns = turns;
  }

  get flooding(): boolean {
    return this.turns <= 0;
  }

  /** When its changes are to be said. */
  get due(): number {
    return Math.min(this.changedAt + (this.flooding ? QUIET_MS : SETTLED_MS), this.waitingSince + this.patience);
  }

  /** Whether it has been quiet for so long that its next change starts afresh. */
  isOver(now: number): boolean {
    return now - this.changedAt > QUIET_MS;
  }

  changed(now: number): void {
    this.changedAt = now;
    this.waitingSince = Math.min(this.waitingSince, now);
  }

  spoke(now: number): void {
    if (now >= this.waitingSince + this.patience) {
      this.patience = Math.min(2 * this.patience, RAREST_SUMMARY_MS);
      this.turns = 0;
    }
    this.turns--;
    this.waitingSince = Infinity;
    this.missed = false;
  }
}
