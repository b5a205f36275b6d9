/** Which of a pass's declarations input can get to: those in the top layer that are not hidden. */

import { isHidden, modalOf, type Node, type Slot, slotOf } from "../elements/node.ts";
import { type Command, type Pass, type Reachable, shownModals } from "../elements/pass.ts";

/** Whether an element is in a layer. A layer is a modal's slot, or `undefined` for the screen. */
export function inLayer(node: Node, layer: Slot | undefined): boolean {
  return modalOf(node)?.details?.slot === layer;
}

/** Whether input gets to the code in a box while `layer` is on top. */
export function inReach(node: Node, layer: Slot | undefined): boolean {
  return inLayer(node, layer) && !isHidden(node);
}

/** What input can reach of a pass that has just ended. */
export function findReachable(pass: Pass): Reachable {
  const commands = pass.commands
    .filter(({ node }) => !isHidden(node))
    .map(({ command, node }) => ({ command, layer: modalOf(node)?.details?.slot }));
  return { commands, modals: shownModals(pass).map(slotOf) };
}

/** Whether a pass read `ui.event` where input reaches, and so may use any key. */
export function readsEvent(pass: Pass, layer: Slot | undefined): boolean {
  return pass.eventReaders.some(({ node }) => inReach(node, layer));
}

/** The commands in reach while `top` is the top layer. Of two with one name, the first counts. */
export function commandsIn({ reachable }: Pass, top: Slot | undefined): Command[] {
  const found = new Map<string, Command>();
  for (const { command, layer } of reachable.commands) {
    if (!found.has(command.name) && layer === top) found.set(command.name, command);
  }
  return [...found.values()];
}

/**
 * `ui.commands`, for the code in a box. Inside a modal that has no commands of its own, such as a palette or a help
 * page, they are those of the layer beneath it.
 */
export function commandsFor(node: Node, pass: Pass, top: Slot | undefined): Command[] {
  const modal = modalOf(node)?.details?.slot;
  const own = commandsIn(pass, modal ?? top);
  if (!modal || own.length > 0) return own;
  const { modals } = pass.reachable;
  const at = modals.indexOf(modal);
  return commandsIn(pass, at < 0 ? top : modals[at - 1]);
}

/** Whether two lists of commands are alike. */
export function sameCommands(a: readonly Command[], b: readonly Command[]): boolean {
  return a.length === b.length && a.every(({ name, keys }, at) => name === b[at].name && `${keys}` === `${b[at].keys}`);
}
