import type { Event } from "../../input/events.ts";
import type { Node } from "../elements/node.ts";
import type { Slot } from "../state/store.ts";
import type { Pointer } from "../ui/widget.ts";

/** Where one event is going. It is decided before the event's pass, from what the last pass declared. */
export class Route {
  readonly event: Event;
  /** How many events of the queue it stands for. */
  count = 1;
  /** An element, a kind of `ui.key`, the library itself, or no one. */
  claimant: Slot | "intercept" | "shortcut" | "builtin" | undefined = undefined;
  /** The claiming element and those around it. */
  readonly path: Slot[] = [];
  /** Whether a `ui.key` or `ui.intercept` has had it. */
  taken = false;
  /** How many of those that ask for its key were out of reach in the last pass. `hidden` may come after a body. */
  passOver = 0;
  /** The key's name, or the text, or the pointer, that the claimant gets. */
  key = "";
  text = "";
  pointer: Pointer | undefined = undefined;
  /** Whether it is a press outside the claiming modal. */
  outside = false;

  constructor(event: Event) {
    this.event = event;
  }

  /** Sends it to an element of the last pass. */
  deliver(node: Node): void {
    this.claimant = node.details?.slot;
    for (let at: Node | undefined = node; at; at = at.parent) if (at.details?.slot) this.path.push(at.details.slot);
  }
}
