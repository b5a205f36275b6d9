/**
 * A view's side of routing. A call such as `ui.key("q")` does two things: it writes down that the view wants the key,
 * for the next route, and it says whether this pass's route brings that key.
 */

import type { Event } from "../../input/events.ts";
import { keyTable } from "../../input/key-table.ts";
import { canonicalKey } from "../../input/keys.ts";
import type { Node, Slot } from "../elements/node.ts";
import { type Command, type Pass, requestPass, type Shortcut } from "../elements/pass.ts";
import { inReach } from "./reach.ts";
import type { Route } from "./route.ts";

/** The pass that is running. */
export interface Running {
  readonly pass: Pass;
  readonly route: Route | undefined;
  /** The node whose body is running. */
  readonly current: Node;
  readonly focus: { readonly modal: Slot | undefined };
}

/** `ui.key` and `ui.intercept`. */
export function declareShortcut(running: Running, kind: Shortcut["kind"], names: readonly string[]): boolean {
  const { pass, route, current: node } = running;
  let pressed = false;
  for (const name of names) {
    const key = canonicalKey(name);
    pass.shortcuts.push({ kind, key, node });
    // A key that nobody had asked for goes to the first that asks now.
    if (route?.key !== key || (route.to !== kind && route.to !== "nobody")) continue;
    pressed = fires(running, pass.shortcuts.filter((call) => call.key === key).length) || pressed;
  }
  return pressed;
}

/** `ui.command`. */
export function declareCommand(running: Running, command: Command): boolean {
  const { pass, route, current: node } = running;
  const { name } = command;
  pass.commands.push({ command, node });
  const pressed = declareShortcut(running, "shortcut", command.keys);
  if (route?.input.type !== "command" || route.input.name !== name) return pressed;
  return fires(running, pass.commands.filter((call) => call.command.name === name).length);
}

/** Whether the input goes to a call, which is number `calls` of those in this pass that ask for it. */
function fires({ pass, route, current, focus }: Running, calls: number): boolean {
  if (pass.shortcutFired || calls <= (route?.skip ?? 0) || !inReach(current, focus.modal)) return false;
  pass.shortcutFired = true;
  return true;
}

/** `key` on a widget or a box. */
export function declareKeys(route: Route | undefined, slot: Slot, names: readonly string[]): boolean {
  const details = slot.node?.details;
  let pressed = false;
  for (const name of names) {
    const key = canonicalKey(name);
    // A pass follows any move of the focus, so the keys of other elements need not be written down.
    if (slot.focusWithin && details) {
      details.keys ??= [];
      details.keys.push(key);
    }
    if (route?.key === key && route.path?.[0] === slot) pressed = true;
  }
  return pressed && !details?.widget?.disabled;
}

/** `binding` on a widget. */
export function declareTable<Action>(
  route: Route | undefined,
  slot: Slot,
  actions: Readonly<Record<string, Action>>,
): Action | undefined {
  const table = keyTable(actions);
  const details = slot.node?.details;
  if (!details || !slot.focusWithin) return undefined;
  details.tables ??= [];
  details.tables.push(table);
  return route?.path?.[0] === slot && !details.widget?.disabled ? table.values.get(route.key ?? "") : undefined;
}

/** `ui.event`. What the view makes of an event is not known, so a pass follows as if it were claimed. */
export function unclaimedEvent(running: Running): Event | undefined {
  const { pass, route } = running;
  const reached = inReach(running.current, running.focus.modal);
  pass.eventReaders.push({ node: running.current });
  if (route?.to !== "nobody" || pass.shortcutFired || route.input.type === "command") return undefined;
  if (!reached && route.input.type !== "resize" && route.input.type !== "focus") return undefined;
  requestPass(pass, "event");
  return route.input;
}

/** The `bindings` option of `run`: for a command's name, the key or keys that replace its own. */
export type Bindings = Readonly<Record<string, string | readonly string[]>>;

/** Checks the keys of some bindings. */
export function readBindings(bindings: Bindings): Map<string, readonly string[]> {
  const read = new Map<string, readonly string[]>();
  for (const [name, given] of Object.entries(bindings)) {
    const keys = [given].flat();
    try {
      for (const key of keys) canonicalKey(key);
    } catch (error) {
      throw new Error(`In the binding of ${JSON.stringify(name)}: ${(error as Error).message}`);
    }
    read.set(name, keys);
  }
  return read;
}
