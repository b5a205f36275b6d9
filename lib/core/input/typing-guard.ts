/**
 * Keeps typing from answering a dialog. Someone is typing "yes, and then…" into a field when a task opens "Delete all
 * files?". The dialog is drawn at once, but gets no input until the typing has paused.
 */
import { type Node, type Slot, slotOf } from "../elements/node.ts";

const PAUSE_MS = 500;

/** Which of the modals that are drawn may have the input. */
export class TypingGuard {
  /** When the typing will have paused, if no more keys come. */
  pauseAt = -Infinity;
  /** Whether a modal is waiting for that. */
  holding = false;
  private admitted: Slot[] = [];

  /** Before a key's pass. What the key itself opens is the user's doing, and does not wait. */
  beforeKey(now: number): void {
    this.pauseAt = this.holding ? now + PAUSE_MS : -Infinity;
  }

  /** After a key has gone to a field, without submitting it. */
  typed(now: number): void {
    this.pauseAt = now + PAUSE_MS;
  }

  /** Ends the typing at once, as a click does. */
  stop(): void {
    this.pauseAt = -Infinity;
  }

  /** Of the modals that a pass shows, those that need not wait. */
  admit(modals: Node[], now: number): Node[] {
    const wasAdmitted = (node: Node): boolean => this.admitted.some((slot) => slot.current === slotOf(node));
    const admitted = now < this.pauseAt ? modals.filter(wasAdmitted) : modals;
    this.admitted = admitted.map(slotOf);
    this.holding = admitted.length < modals.length;
    return admitted;
  }
}
