/**
 * What one call of `ui.cached` keeps. A body leaves three things: nodes, slots, and entries in the lists of the pass. A
 * cache keeps all three, and in later passes puts them back in place of running the body.
 */

import { EDITED, HAS_BODY, HOLDS_CACHE, type Node, scrollerOf } from "../elements/node.ts";
import type { Pass } from "../elements/pass.ts";
import type { Store } from "../state/store.ts";

/** The lists of a pass that a body adds to. */
const LISTS = [
  "scrollingBoxes",
  "searches",
  "slots",
  "shortcuts",
  "commands",
  "autoFocused",
  "modals",
  "keymapOwners",
  "measured",
  "commandsRead",
  "eventReaders",
  "alarms",
  "watches",
] as const satisfies (keyof Pass)[];

type Lists = { [Name in (typeof LISTS)[number]]?: Pass[Name] };
/** What else a body sets on a pass. */
type Flags = Pick<Pass, "caret" | "hasWidgets" | "hasSecret">;

const NO_FLAGS: Flags = { caret: undefined, hasWidgets: false, hasSecret: false };

/** The last run of one body. It lives in the slot of its `ui.cached`. */
export class Cache {
  /** The values that the body ran with: its deps, and what it got from its app and from the widgets around it. */
  deps: readonly unknown[] = [];
  environment: unknown = undefined;
  inherited = 0;
  /** The node that holds the body's nodes, and the first and last of those. */
  private host: Node | undefined = undefined;
  private first: Node | undefined = undefined;
  private last: Node | undefined = undefined;
  private lastPass = -1;
  /** `undefined` if the body added to no list, as is usual. */
  private lists: Lists | undefined = undefined;
  private flags = NO_FLAGS;

  /** Makes `node` the host for this pass. Returns whether the last pass had this cache too. */
  attach(node: Node, store: Store<Node>): boolean {
    const continuous = this.lastPass === store.pass - 1;
    this.lastPass = store.pass;
    node.bits |= HAS_BODY | HOLDS_CACHE;
    if (node !== this.host || !continuous) this.moveTo(node, store);
    return continuous;
  }

  /** Whether no alarm of the body's is due, and all that it read is as it was. */
  checksHold(now: number): boolean {
    if (!this.lists) return true;
    const { alarms, watches, scrollingBoxes } = this.lists;
    if (alarms?.some((time) => time <= now) || watches?.some((holds) => !holds())) return false;
    return !scrollingBoxes?.some((node) => scrollerOf(node)?.stale);
  }

  /** Adds to a pass all that the body would. */
  putBack(node: Node, pass: Pass, store: Store<Node>): void {
    const { lists } = this;
    node.first = this.first;
    node.last = this.last;
    node.unused = undefined;
    addFlags(pass, this.flags);
    if (!lists) return;
    for (const name in lists) {
      const list: unknown[] = pass[name as keyof Lists];
      for (const item of lists[name as keyof Lists] ?? []) list.push(item);
    }
    if (lists.slots) store.keep(lists.slots);
  }

  /** Calls `run`, which has the body fill `node`, and keeps what that adds to the pass. */
  record(node: Node, pass: Pass, run: () => void): void {
    const starts = LISTS.map((name) => pass[name].length);
    const outer = flagsOf(pass);
    Object.assign(pass, NO_FLAGS);
    node.unused = this.first;
    try {
      run();
    } finally {
      this.first = node.first;
      this.last = node.last;
      this.lists = undefined;
      LISTS.forEach((name, index) => {
        if (pass[name].length > starts[index]) this.lists = { ...this.lists, [name]: pass[name].slice(starts[index]) };
      });
      this.flags = flagsOf(pass);
      addFlags(Object.assign(pass, outer), this.flags);
    }
  }

  /** Hands the body's nodes to another host, as elements have come or gone before it. */
  private moveTo(node: Node, store: Store<Node>): void {
    const { slots = [], shortcuts = [], commands = [], commandsRead = [], eventReaders = [] } = this.lists ?? {};
    // A place on the screen is counted through the parents, so it must be read before they change.
    for (const slot of slots) store.notePlace(slot);
    for (let child = this.first; child; child = child.next) child.parent = node;
    for (const calls of [shortcuts, commands, commandsRead, eventReaders])
      for (const call of calls) if (call.node === this.host) call.node = node;
    this.host = node;
    node.bits |= EDITED;
  }
}

function flagsOf({ caret, hasWidgets, hasSecret }: Pass): Flags {
  return { caret, hasWidgets, hasSecret };
}

function addFlags(pass: Pass, { caret, hasWidgets, hasSecret }: Flags): void {
  pass.caret = caret ?? pass.caret;
  pass.hasWidgets ||= hasWidgets;
  pass.hasSecret ||= hasSecret;
}
