/**
 * When a view wants to be drawn again. `ui.every(100)` and `ui.animate` say so in every pass, so their alarm lapses when
 * they are no longer called; `ui.requestFrame(100)` sets one that stays until its time.
 */
import type { Storage } from "./store.ts";

const ALARMS_KEPT = 1024;

/** The times at which a view has asked to be drawn again. */
export class Alarms {
  /** The earliest that `every` and `animate` need. They say so again in every pass. */
  private standing = Infinity;
  /** The earliest that a frame's last pass asked for. Only that is kept, or each extra frame would start a loop. */
  private repeating = Infinity;
  /** Asked for once, by an event's pass or by a callback; in order. */
  private once: number[] = [];
  /** Asked for in the pass that is running, before it is known whether that is the last. */
  private asked: number[] = [];

  /** The time of the next alarm, or `Infinity`. */
  get next(): number {
    return Math.min(this.standing, this.repeating, this.once.length > 0 ? this.once[0] : Infinity);
  }

  /** Starts a pass at `now`, which answers every alarm up to then. */
  begin(now: number): void {
    this.standing = Infinity;
    if (this.repeating <= now) this.repeating = Infinity;
    if (this.asked.length > 0) for (const time of this.asked.splice(0)) if (time > now) this.add(time);
    if (this.once.length > 0 && this.once[0] <= now) this.once = this.once.filter((time) => time > now);
  }

  /** Ends a frame's last pass. */
  end(): void {
    if (this.asked.length > 0) for (const time of this.asked.splice(0)) this.repeating = Math.min(this.repeating, time);
  }

  /** Sets an alarm from within a pass. */
  ask(time: number): void {
    this.asked.push(time);
  }

  /** Sets an alarm that must be kept whatever others there are. */
  add(time: number): void {
    const { once } = this;
    const after = once.findLastIndex((other) => other <= time);
    if (once[after] === time) return;
    once.splice(after + 1, 0, time);
    // Past the limit, the last alarm but one is answered a little late, by the last.
    if (once.length > ALARMS_KEPT) once.splice(-2, 1);
  }

  /** Sets an alarm that lapses unless the next pass sets it again. */
  keep(time: number): void {
    this.standing = Math.min(this.standing, time);
  }
}

/** Whether the slot's interval has come round, and when it next will. Ticks that were missed are not made up. */
export function everyIn(slot: Storage, interval: number, now: number): { ticked: boolean; due: number } {
  let due = (slot.data as number | undefined) ?? now + interval;
  const ticked = now >= due;
  if (ticked) due += interval * (Math.floor((now - due) / interval) + 1);
  slot.data = due;
  return { ticked, due };
}
