import { cacheAround, EDITED, HAS_BODY, HOLDS_CACHE, type Node, scrollerOf, slotOf } from "../elements/node.ts";
import type { Pass } from "../elements/pass.ts";
import type { Route } from "../input/route.ts";
import { sameItems } from "../state/state.ts";
import { expire, type Store } from "../state/store.ts";

/** The lists of a pass that a body adds to. */
const LISTS = [
  "slots",
  "shortcuts",
  "commands",
  "autoFocused",
  "modals",
  "scrollingBoxes",
  "keymapOwners",
  "searches",
  "measured",
  "commandsRead",
  "eventReaders",
  "alarms",
  "watches",
] as const satisfies (keyof Pass)[];

type Lists = { [Name in (typeof LISTS)[number]]?: Pass[Name] };

/** What a cache needs of the pass that is being built. */
export interface Building {
  readonly pass: Pass;
  readonly store: Store<Node>;
  readonly now: number;
  /** Gives their slots to the scrolling boxes and searches that have none yet, from these places in their lists on. */
  claimRemaining(firstBox: number, firstSearch: number): void;
}

/** What one call of `ui.cached` keeps, in its slot. */
export class Cache {
  /** The values that the body last ran with. */
  private inputs: readonly unknown[] = [];
  /** The node that held the body's nodes, in which pass, and the first and last of those. */
  private host: Node | undefined = undefined;
  private lastPass = -1;
  private first: Node | undefined = undefined;
  private last: Node | undefined = undefined;
  private lists: Lists = {};
  private flags: Pick<Pass, "caret" | "hasWidgets" | "hasSecret"> = NOTHING;

  /** Fills `node`, whose slot holds this cache. `fill` runs the body, and is called only if `inputs` or something within it has changed. */
  draw(building: Building, node: Node, inputs: readonly unknown[], fill: () => void): void {
    const { pass } = building;
    const slot = slotOf(node);
    const continuous = this.lastPass === pass.number - 1;
    if (node !== this.host || !continuous) this.moveTo(node, building.store);
    const stands = continuous && !slot.stale && sameItems(inputs, this.inputs) && this.checksHold(building.now);
    this.lastPass = pass.number;
    node.bits |= HAS_BODY | HOLDS_CACHE;
    if (stands) this.putBack(building, node);
    else {
      this.inputs = inputs;
      this.record(building, node, fill);
    }
  }

  private checksHold(now: number): boolean {
    const { alarms, watches, scrollingBoxes } = this.lists;
    if (alarms?.some((time) => time <= now) || watches?.some((holds) => !holds())) return false;
    return !scrollingBoxes?.some((node) => scrollerOf(node)?.stale);
  }

  /** Hands the body's nodes to another host, as elements have come or gone before it. */
  private moveTo(node: Node, store: Store<Node>): void {
    const { slots = [], shortcuts = [], commands = [], commandsRead = [], eventReaders = [] } = this.lists;
    // A place on the screen is counted through the parents, so it must be read before they change.
    for (const slot of slots) store.notePlace(slot);
    for (let child = this.first; child; child = child.next) child.parent = node;
    for (const calls of [shortcuts, commands, commandsRead, eventReaders])
      for (const call of calls) if (call.node === this.host) call.node = node;
    this.host = node;
    node.bits |= EDITED;
  }

  private putBack({ pass, store }: Building, node: Node): void {
    const { lists } = this;
    node.first = this.first;
    node.last = this.last;
    node.unused = undefined;
    for (const name in lists) {
      const list: unknown[] = pass[name as keyof Lists];
      for (const item of lists[name as keyof Lists] ?? []) list.push(item);
    }
    if (lists.slots) store.keep(lists.slots);
    addFlags(pass, this.flags);
  }

  private record(building: Building, node: Node, fill: () => void): void {
    const { pass, store } = building;
    const slot = slotOf(node);
    const starts = LISTS.map((name) => pass[name].length);
    const { caret, hasWidgets, hasSecret } = pass;
    const outer = store.cache;
    Object.assign(pass, NOTHING);
    node.unused = this.first;
    slot.stale = false;
    store.cache = slot;
    try {
      fill();
      building.claimRemaining(starts[LISTS.indexOf("scrollingBoxes")], starts[LISTS.indexOf("searches")]);
    } catch (error) {
      expire(slot);
      throw error;
    } finally {
      store.cache = outer;
      this.first = node.first;
      this.last = node.last;
      this.lists = {};
      LISTS.forEach((name, index) => {
        if (pass[name].length > starts[index]) this.lists[name] = pass[name].slice(starts[index]) as never;
      });
      this.flags = { caret: pass.caret, hasWidgets: pass.hasWidgets, hasSecret: pass.hasSecret };
      Object.assign(pass, { caret, hasWidgets, hasSecret });
      addFlags(pass, this.flags);
    }
  }
}

const NOTHING = { caret: undefined, hasWidgets: false, hasSecret: false };

function addFlags(pass: Pass, { caret, hasWidgets, hasSecret }: Cache["flags"]): void {
  pass.caret = caret ?? pass.caret;
  pass.hasWidgets ||= hasWidgets;
  pass.hasSecret ||= hasSecret;
}

/** Has the cached bodies run again that a route concerns, by what they declared in a pass. */
export function expireListeners(pass: Pass, { path, key, input, to }: Route): void {
  path?.[0].expire();
  const calls = [
    ...pass.shortcuts.filter((call) => call.key === key && !path),
    ...pass.commands.filter(({ command }) => input.type === "command" && command.name === input.name),
    ...(to === "nobody" ? pass.eventReaders : []),
  ];
  for (const { node } of calls) expire(cacheAround(node));
}
