/** The one routing function. It changes nothing: the scene acts on the route that it returns. */
import type { KeyContext } from "./key-listeners.ts";
import { routeKeys } from "./key-router.ts";
import { type MouseContext, routeMouse } from "./mouse-router.ts";
import { inReach } from "./reach.ts";
import { type Input, type Inputs, type Route, toElement } from "./route.ts";

/** All that routing goes by: the last pass as it was laid out, the focus, and what the mouse was doing. */
export type RoutingContext = KeyContext & MouseContext;

/** Where the next input goes. */
export function route(inputs: Inputs, context: RoutingContext): Route {
  const input = inputs.at(0) as Input;
  const { focused } = context;
  if (input.type === "key") return routeKeys(inputs, context);
  if (input.type === "mouse") return routeMouse(inputs, context);
  if (input.type === "command") {
    const calls = context.pass.commands.filter(({ command }) => command.name === input.name);
    const skip = calls.findIndex(({ node }) => inReach(node, context.modal));
    return skip < 0 ? { input, count: 1, to: "nobody", skip: Infinity } : { input, count: 1, to: "shortcut", skip };
  }
  if (input.type === "paste" && focused?.details?.takesText) {
    return { input, count: 1, ...toElement(focused, { text: input.text }) };
  }
  return { input, count: 1, to: "nobody" };
}
