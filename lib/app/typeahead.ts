/**
 * Keys and pastes that an app read but ended too soon to handle. With `one\rtwo\r` in one read, the first app quits at
 * the first Enter, and `two\r` waits in the driver's `typeahead` for the next app.
 */
import type { Observer } from "../core/ui/app.ts";
import type { Event } from "../input/events.ts";

/** Whether an event still means the same to another app. A click or a resize does not. */
export function isTyped(event: Event): boolean {
  return event.type === "key" || event.type === "paste";
}

/** Follows which of the typed events that an app has received are still to be handled. */
export class Unhandled implements Observer {
  private received: Event[] = [];
  private handled = 0;

  add(events: readonly Event[]): void {
    for (const event of events) if (isTyped(event)) this.received.push(event);
  }

  /** Ctrl+C may overtake a long queue. It then discards the events before it, as it does in a terminal. */
  event(event: Event): void {
    if (!isTyped(event)) return;
    this.handled = Math.max(this.handled, this.received.indexOf(event, this.handled) + 1);
    if (this.handled === this.received.length) this.take();
  }

  take(): Event[] {
    const rest = this.received.slice(this.handled);
    this.received = [];
    this.handled = 0;
    return rest;
  }
}
