/** Which typing must stay out of recordings. A character is kept only if something that is not secret took it. */

import { closest, type Node, type Slot } from "../elements/node.ts";
import type { Pass } from "../elements/pass.ts";
import { readsEvent } from "./reach.ts";
import type { Route } from "./route.ts";

/** Whether an element is, or is in, a secret widget. */
export function isSecret(node: Node | undefined): boolean {
  return closest(node, ({ details }) => details?.widget?.secret) !== undefined;
}

/** After a route's pass: whether its input has text that went to a secret widget, or to nothing. `modal` had the input. */
export function hidesText({ input, to, path, text }: Route, pass: Pass, modal: Slot | undefined): boolean {
  if (!("text" in input) || input.text === undefined) return false;
  if (path) {
    // In this very pass the widget may have become secret, gone, or stopped taking text.
    const { node, lastPass } = path[0];
    const took = lastPass === pass.number && !node?.details?.widget?.disabled && (!text || node?.details?.takesText);
    return !took || isSecret(node);
  }
  // Beside a password field, what no one asked for by name may have been meant for that field.
  return to !== "sequence" && !pass.shortcutFired && !(to === "nobody" && readsEvent(pass, modal) && !pass.hasSecret);
}
