/**
 * A widget with no id is known by its label, so `ui.textInput(`Name (${count})`, name)` gets a new slot whenever the
 * count changes. After each pass, a new widget that stands where one of its role has gone is given that one's slot.
 */

import type { Store } from "../state/store.ts";
import type { Node, Slot } from "./node.ts";
import type { Pass } from "./pass.ts";
import type { WidgetTraits } from "./traits.ts";

/** How many widgets that have gone are passed over in the search for a match, which keeps the search linear. */
const LOOKAHEAD = 16;

/**
 * Hands over the slots of widgets that have been replaced. `typedIn` is the field that has the focus, if one has.
 * Returns whether a new widget drew without what it now has.
 */
export function findSuccessors(before: Pass, after: Pass, typedIn: Slot | undefined, store: Store<Node>): boolean {
  if (store.lastCreated !== after.number) return false;
  const isNew = (slot: Slot): boolean => slot.firstPass === after.number;
  const isGone = (slot: Slot): boolean => slot.lastPass !== after.number;
  const [old, now] = [before.slots.filter(isWidget), after.slots.filter(isWidget)];
  if (!now.some(isNew) || !old.some(isGone)) return false;

  // Each run of widgets that have gone, by the remaining widget that comes before the run.
  const runs = new Map<unknown, Slot[]>();
  let run: Slot[] = [];
  runs.set(undefined, run);
  for (const slot of old) {
    if (isGone(slot)) run.push(slot);
    else {
      run = [];
      runs.set(slot, run);
    }
  }
  // Reversed, so that each is used up from its end.
  for (const gone of runs.values()) gone.reverse();

  let inherited = false;
  run = runs.get(undefined) as Slot[];
  for (const slot of now) {
    if (!isNew(slot)) {
      run = runs.get(slot) ?? run;
      continue;
    }
    const match = run.slice(-LOOKAHEAD).findLast((gone) => replaces(slot, gone, typedIn));
    if (!match) continue;
    run.length = run.lastIndexOf(match);
    store.notePlace(match);
    match.handOver(slot);
    inherited ||= match.children !== undefined || match.scroller !== undefined;
  }
  return inherited;
}

function traitsOf(slot: Slot): WidgetTraits {
  return slot.traits as WidgetTraits;
}

function isWidget(slot: Slot): boolean {
  return slot.traits !== undefined && (traitsOf(slot).focusable || traitsOf(slot).modal);
}

function replaces(slot: Slot, old: Slot, typedIn: Slot | undefined): boolean {
  const [widget, oldWidget] = [traitsOf(slot), traitsOf(old)];
  if (slot.role !== old.role || slot.scope !== old.scope || widget.hasId || oldWidget.hasId) return false;
  // Undo in a plain field must never bring back a password.
  if (widget.secret !== oldWidget.secret || widget.modal !== oldWidget.modal) return false;
  if (!widget.modal) return true;
  // A dialog with another title is another dialog, unless the field that is being typed in is still there.
  return Boolean(old.focusWithin && typedIn && slot.children?.has(typedIn.name));
}
