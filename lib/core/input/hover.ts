import { container, type Node, type Slot } from "../elements/node.ts";
import { sameItems } from "../state/state.ts";

/** Which elements are under the mouse. */
export class Hover {
  private slots: Slot[] = [];

  /** Marks an element and those around it, and no others. Returns whether that changed any. */
  moveTo(target: Node | undefined): boolean {
    const slots: Slot[] = [];
    for (let node = target; node; node = container(node)) {
      if (node.details?.slot && !node.details.widget?.disabled) slots.push(node.details.slot);
    }
    if (sameItems(slots, this.slots)) return false;
    for (const slot of this.slots) slot.current.hovered = false;
    for (const slot of slots) slot.hovered = true;
    for (const slot of [...this.slots, ...slots]) slot.current.expire();
    this.slots = slots;
    return true;
  }
}
