/** The inputs that are waiting for their passes, and the keys that are waiting for the rest of a sequence. */
import type { Slot } from "../elements/node.ts";
import { type Input, type Inputs, isInterrupt, isPassive, type Route } from "./route.ts";

/** How long a key that means something by itself waits for a sequence that it also begins. */
const SEQUENCE_MS = 500;
/** Ctrl+C goes ahead of inputs that have been waiting this long. */
const STUCK_MS = 250;

/** The queue of one app. */
export class InputQueue implements Inputs {
  /** When the held keys are to be routed as they are; `Infinity` if none is, or they mean nothing by themselves. */
  deadline = Infinity;
  /** The inputs from `next` on are waiting. */
  private inputs: Input[] = [];
  private next = 0;
  private since = 0;
  /** How many keys at the front have waited in vain. Until they are routed, the router sees nothing behind them. */
  private late = 0;
  /** The keys that began a sequence, and what had the focus then. */
  private held: Input[] = [];
  private heldFor: Slot | undefined = undefined;
  /** The keys that have been held, and so have been returned by {@link take} already. */
  private readonly taken = new WeakSet<Input>();

  /** Whether an input is waiting. Held keys do not count. */
  get pending(): boolean {
    return this.next < this.inputs.length;
  }

  get waited(): boolean {
    return this.late > 0;
  }

  at(index: number): Input | undefined {
    return this.waited && index >= this.late ? undefined : this.inputs[this.next + index];
  }

  /** Adds an event after the others. */
  add(input: Input, now: number): void {
    const { inputs, pending } = this;
    if (!pending) this.since = now;
    if (pending && input.type === "resize" && inputs.at(-1)?.type === "resize") inputs[inputs.length - 1] = input;
    else if (now - this.since > STUCK_MS && isInterrupt(input)) this.insert(0, [input]);
    else inputs.push(input);
  }

  /** Adds a command ahead of the events, as the event that led to it came before them. */
  addCommand(name: string, now: number): void {
    if (!this.pending) this.since = now;
    if (this.waited) this.late++;
    let index = 0;
    while (this.at(index)?.type === "command") index++;
    this.insert(index, [{ type: "command", name }]);
  }

  /**
   * Before each route: puts the held keys back in front if their wait is over, or the next input may continue them or
   * break them off. They are dropped if the focus has moved by itself, as they were meant for something else.
   */
  prepare(now: number, focus: Slot | undefined): void {
    if (this.held.length === 0) return;
    const next = this.at(0);
    if (focus === this.heldFor?.current) {
      if (now >= this.deadline) this.late = this.held.length;
      else if (!next || isPassive(next)) return;
      this.insert(0, this.held);
    }
    this.held = [];
    this.deadline = Infinity;
  }

  /** Removes the inputs that a route uses, and returns those that have not been returned before. */
  take(route: Route, now: number, focus: Slot | undefined): Input[] {
    const used = this.inputs.slice(this.next, this.next + route.count);
    const fresh = used.filter((input) => !this.taken.has(input));
    this.next += route.count;
    this.late = Math.max(0, this.late - route.count);
    // What is done with is let go of now and then, even if the queue never empties.
    if (this.next > this.inputs.length / 2) {
      this.inputs = this.inputs.slice(this.next);
      this.next = 0;
    }
    if (route.to === "sequence") {
      this.held = used;
      this.heldFor = focus;
      this.deadline = route.ambiguous ? now + SEQUENCE_MS : Infinity;
      for (const input of used) this.taken.add(input);
    }
    return fresh;
  }

  /** Removes and returns all that is waiting. */
  clear(): Input[] {
    const waiting = this.inputs.slice(this.next);
    this.inputs = [];
    this.next = 0;
    return waiting;
  }

  private insert(index: number, inputs: Input[]): void {
    this.inputs.splice(this.next + index, 0, ...inputs);
  }
}
