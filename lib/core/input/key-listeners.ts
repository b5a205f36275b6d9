/**
 * Who wants a key. The listeners are asked in order, and the first that wants the key has it: intercepts, the focused
 * widget, the boxes around that, shortcuts, and last the library's defaults.
 */
import type { CompiledKeymap } from "../../input/keymap.ts";
import { continues } from "../../input/keys.ts";
import type { Node, Slot } from "../elements/node.ts";
import type { Pass, Shortcut } from "../elements/pass.ts";
import { defaultFor } from "./key-defaults.ts";
import { inReach } from "./reach.ts";
import { type Destination, toElement } from "./route.ts";

/** What the routing of keys goes by. */
export interface KeyContext {
  readonly pass: Pass;
  readonly focused: Node | undefined;
  /** The modal that has the input, if there is one. */
  readonly modal: Slot | undefined;
  /** Whether a dialog is waiting for typing to pause. */
  readonly dialogWaits: boolean;
  /** The `keymap` option of `run`. */
  readonly keymap: CompiledKeymap | undefined;
}

/** All the calls of one kind, or an element. */
type Listener = Shortcut["kind"] | Node;

/** A destination, and how many listeners come before the one that it is. */
export interface Claim {
  readonly destination: Destination;
  readonly rank: number;
  /** Whether the key is being typed into a field, where no keymap applies. */
  readonly typing?: boolean;
}

/** Whether an element asked for a key in its pass. */
export function asksFor({ details }: Node, key: string): boolean {
  return Boolean(details?.keys?.includes(key) || details?.tables?.some((table) => table.values.has(key)));
}

/** The ranks of the first two listeners. */
const INTERCEPTS = 0;
const FOCUSED = 1;

/** What listens for keys after a pass, in order. */
export class Listeners {
  readonly context: KeyContext;
  private readonly listeners: Listener[] = ["intercept"];

  constructor(context: KeyContext) {
    this.context = context;
    for (let node = context.focused; node; node = node.details?.widget?.modal ? undefined : node.parent) {
      if (node.details?.slot) this.listeners.push(node);
    }
    this.listeners.push("shortcut");
  }

  /** Who wants a key or sequence. `text` is what it types. */
  claim(keys: string, text: string | undefined): Claim | undefined {
    const { focused } = this.context;
    const asked = this.asked(keys);
    if (asked?.rank === INTERCEPTS) return asked;
    const byName = asked?.rank === FOCUSED;
    if (focused?.details?.widget?.takesAll) {
      const [key = keys] = this.standsFor(keys);
      if (key === keys && keys.includes(" ") && !byName) return undefined;
      return {
        destination: toElement(focused, { key, text: key === keys && !byName ? text : undefined }),
        rank: FOCUSED,
      };
    }
    if (text !== undefined && focused?.details?.takesText) {
      return { destination: toElement(focused, byName ? { key: keys } : { text }), rank: FOCUSED, typing: true };
    }
    const mapped = this.standsFor(keys);
    for (const key of mapped) {
      const claim = this.asked(key);
      if (claim) return claim;
    }
    if (asked) return asked;
    for (const key of [...mapped, keys]) {
      const effect = defaultFor(key, this.context);
      if (effect) return { destination: { to: "nobody", key: keys, skip: this.skip(keys), effect }, rank: Infinity };
    }
    return undefined;
  }

  /** Whether a longer sequence that begins with these keys is wanted, by a listener that `claim` does not come before. */
  awaitMore(keys: string, claim: Claim | undefined): boolean {
    const rank = claim?.rank ?? Infinity;
    if (this.listeners.some((listener, at) => at <= rank && this.wantsMore(listener, keys))) return true;
    if (rank === INTERCEPTS || claim?.typing) return false;
    return this.keymaps().some((keymap) => keymap.continuing(keys).some((longer) => this.claim(longer, undefined)));
  }

  /** The number of calls for a key that come before the first one in reach of a kind; or all of them. */
  skip(key: string, kind?: Shortcut["kind"]): number {
    const { pass, modal } = this.context;
    const calls = pass.shortcuts.filter((call) => call.key === key);
    return kind ? calls.findIndex((call) => call.kind === kind && inReach(call.node, modal)) : calls.length;
  }

  /** The first listener that asked for exactly this key. */
  private asked(key: string): Claim | undefined {
    const rank = this.listeners.findIndex((listener) =>
      typeof listener === "string" ? this.called(listener, (other) => other === key) : asksFor(listener, key),
    );
    if (rank < 0) return undefined;
    const listener = this.listeners[rank];
    if (typeof listener !== "string") return { destination: toElement(listener, { key }), rank };
    return { destination: { to: listener, key, skip: this.skip(key, listener) }, rank };
  }

  private wantsMore(listener: Listener, keys: string): boolean {
    const longer = (sequence: string): boolean => continues(sequence, keys);
    if (typeof listener === "string") return this.called(listener, longer);
    const { details } = listener;
    return Boolean(details?.keys?.some(longer) || details?.tables?.some((table) => table.continuing(keys).length));
  }

  private called(kind: Shortcut["kind"], wanted: (key: string) => boolean): boolean {
    const { pass, modal } = this.context;
    return pass.shortcuts.some((call) => call.kind === kind && wanted(call.key) && inReach(call.node, modal));
  }

  /** The keys that the keymaps make of a key, those of the innermost keymap first. */
  private standsFor(keys: string): string[] {
    return this.keymaps().flatMap((keymap) => keymap.values.get(keys) ?? []);
  }

  /** The keymaps around the focus, innermost first. With nothing focused, all that are in reach. */
  private keymaps(): CompiledKeymap[] {
    const { pass, focused, modal, keymap } = this.context;
    const owners: Node[] = [];
    if (focused?.details?.widget?.takesAll) return focused.details.keymap ? [focused.details.keymap] : [];
    if (pass.keymapOwners.length > 0) {
      if (focused === modal?.node) owners.push(...pass.keymapOwners.filter((node) => inReach(node, modal)).reverse());
      for (let node = focused; node; node = node.parent) owners.push(node);
    }
    return [...owners.map((node) => node.details?.keymap), keymap].filter((one) => one !== undefined);
  }
}
