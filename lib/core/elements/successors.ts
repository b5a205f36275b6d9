/**
 * A widget with no id is known by its label, so `ui.textInput(`Name (${count})`, name)` gets a new slot whenever the
 * count changes. After each pass, a new widget that stands where one of its role has gone is given that one's slot.
 */
import { type Node, slotOf } from "./node.ts";
import type { Pass } from "./pass.ts";

/** How many widgets that have gone are passed over in the search for a match, which keeps the search linear. */
const LOOKAHEAD = 16;

/** Hands over the slots of widgets that have been replaced. Returns whether a new one drew without what it now has. */
export function findSuccessors(before: Pass, after: Pass, focused: Node | undefined): boolean {
  const isNew = (node: Node): boolean => slotOf(node).firstPass === after.number;
  const isGone = (node: Node): boolean => slotOf(node).lastPass !== after.number;
  if (!after.widgets.some(isNew) || !before.widgets.some(isGone)) return false;

  // Each run of widgets that have gone, by the remaining widget that comes before the run.
  const runs = new Map<unknown, Node[]>();
  let run: Node[] = [];
  runs.set(undefined, run);
  for (const node of before.widgets) {
    if (isGone(node)) run.push(node);
    else {
      run = [];
      runs.set(slotOf(node), run);
    }
  }
  // Reversed, so that each is used up from its end.
  for (const gone of runs.values()) gone.reverse();

  let inherited = false;
  run = runs.get(undefined) as Node[];
  for (const node of after.widgets) {
    if (!isNew(node)) {
      run = runs.get(slotOf(node)) ?? run;
      continue;
    }
    const match = run.slice(-LOOKAHEAD).findLast((old) => replaces(node, old, focused));
    if (!match) continue;
    const old = slotOf(match);
    run.length = run.lastIndexOf(match);
    old.handOver(slotOf(node));
    inherited ||= old.children !== undefined || old.scroller !== undefined;
  }
  return inherited;
}

function replaces(node: Node, old: Node, focused: Node | undefined): boolean {
  const [slot, oldSlot] = [slotOf(node), slotOf(old)];
  if (slot.role !== oldSlot.role || slot.scope !== oldSlot.scope || node.details?.id || old.details?.id) return false;
  const [widget, oldWidget] = [node.details?.widget, old.details?.widget];
  // Undo in a plain field must never bring back a password.
  if (widget?.secret !== oldWidget?.secret || widget?.modal !== oldWidget?.modal) return false;
  if (!widget?.modal) return true;
  // A dialog with another title is another dialog, unless the field that is being typed in is still there.
  return Boolean(oldSlot.focusWithin && focused?.details?.takesText && slot.children?.has(slotOf(focused).name));
}
