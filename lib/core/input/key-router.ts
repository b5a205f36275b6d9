/** Turns the keys that are waiting into one route: a key, a sequence such as `g g`, or a wait for the rest of one. */

import type { KeyEvent } from "../../input/events.ts";
import { baseKeyName, keyName } from "../../input/keys.ts";
import { type Claim, type KeyContext, Listeners } from "./key-listeners.ts";
import { readsEvent } from "./reach.ts";
import { type Inputs, isInterrupt, isPassive, type Route } from "./route.ts";

/** More printable keys than this, all waiting for one field, are one edit: a paste from a terminal that marks none. */
const LONGEST_TYPED = 256;

/** Routes the key that is next, with those after it that make a sequence. */
export function routeKeys(inputs: Inputs, context: KeyContext): Route {
  const first = inputs.at(0) as KeyEvent;
  const name = keyName(first);
  // The field has gone from under the typist, whose keys must not press whatever has the focus now.
  if (context.dialogWaits && !context.focused?.details?.takesText && !isInterrupt(first)) {
    return { input: first, count: 1, to: "library" };
  }
  const listeners = new Listeners(context);
  const found = match(inputs, listeners, keyName);
  if (found?.text !== undefined) return withBurst(found, inputs, listeners);
  // On another layout, the key in the same place on a US keyboard stands in.
  const usName = (event: KeyEvent): string => baseKeyName(event) ?? keyName(event);
  const other = found ?? (first.baseKey === undefined ? undefined : match(inputs, listeners, usName));
  return other ?? { input: first, count: 1, to: "nobody", key: name, skip: listeners.skip(name) };
}

/** The longest run of waiting keys that something wants; or a wait, if the next key may make a longer one. */
function match(inputs: Inputs, listeners: Listeners, nameOf: (event: KeyEvent) => string): Route | undefined {
  let input = inputs.at(0) as KeyEvent;
  let keys = nameOf(input);
  let route: Route | undefined;
  let best: Claim | undefined;
  for (let count = 1; ; count++) {
    const claim = listeners.claim(keys, count === 1 ? input.text : undefined);
    if (claim) {
      best = claim;
      route = { input, count, ...claim.destination };
    }
    if (!listeners.awaitMore(keys, best)) return route;
    const next = inputs.at(count);
    if (next?.type !== "key") {
      if (inputs.waited || (next && !isPassive(next))) return route;
      const { pass, modal } = listeners.context;
      return { input, count, to: "sequence", ambiguous: route !== undefined || readsEvent(pass, modal) };
    }
    input = next;
    keys += ` ${nameOf(next)}`;
  }
}

/** Adds to a typed key those that wait behind it, if they are too many for a pass each. */
function withBurst(route: Route, inputs: Inputs, listeners: Listeners): Route {
  if (inputs.at(LONGEST_TYPED)?.type !== "key" || listeners.context.focused?.details?.widget?.takesAll) return route;
  let text = "";
  let count = 0;
  const typed = new Set<string>();
  for (let next = inputs.at(0); next?.type === "key" && next.text !== undefined; next = inputs.at(++count)) {
    if (!typed.has(next.text)) {
      const name = keyName(next);
      const claim = listeners.claim(name, next.text);
      if (count > 0 && (claim?.destination.text === undefined || listeners.awaitMore(name, claim))) break;
      typed.add(next.text);
    }
    text += next.text;
  }
  return count > LONGEST_TYPED ? { ...route, text, count } : route;
}
