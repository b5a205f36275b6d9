/**
 * When the body of a `ui.cached` must run again. Besides its deps, there are three ways:
 *
 * - What changes a slot within it, such as the focus or the end of a task, calls `slot.expire()`.
 * - What the body has only read, such as a `rect`, leaves a check in the pass's `watches`.
 * - What cannot be kept at all, such as a read of the clock, calls `uncache()` while the body runs.
 */
import { COLUMN, type Rect } from "../../layout/box.ts";
import { cacheAround, closest, isDisabled, type Node, type Slot, slotOf } from "../elements/node.ts";
import type { Pass } from "../elements/pass.ts";
import type { Route } from "../input/route.ts";
import { takesFocus } from "../input/tab-stops.ts";
import { sameItems } from "../state/state.ts";
import { expire, type Store } from "../state/store.ts";
import { Cache } from "./cache.ts";

/** What caching needs of the pass that is being built. */
export interface Building<Body> {
  readonly pass: Pass;
  readonly store: Store<Node>;
  readonly now: number;
  readonly building: boolean;
  fill(node: Node, kind: number, body: Body): void;
  /** Gives their slots to the scrolling boxes and searches that have none yet, from these places in their lists on. */
  claimRemaining(firstBox: number, firstSearch: number): void;
  /** All that any body can read of its app. */
  readEnvironment(): unknown[];
}

/** The cached bodies of one view. */
export class Caching<Body> {
  private readonly builder: Building<Body>;
  /** The same array for as long as nothing in it changes; and the pass that last read it, which is -1 before any cache. */
  private environment: readonly unknown[] = [];
  private environmentPass = -1;

  constructor(builder: Building<Body>) {
    this.builder = builder;
  }

  /** Fills a node that has a slot with what a body draws, or with what it last drew if that still stands. */
  fill(node: Node, deps: readonly unknown[], body: Body): void {
    const { pass, store, now } = this.builder;
    const slot = slotOf(node);
    slot.data ??= new Cache();
    const cache = slot.data as Cache;
    if (this.environmentPass !== pass.number) this.updateEnvironment();
    // From the widgets around it, a body inherits being disabled, and whether a caret shows.
    const inherited = (closest(node, isDisabled) ? 1 : 0) | (closest(node, takesFocus)?.details?.slot?.focused ? 2 : 0);
    const same = cache.environment === this.environment && cache.inherited === inherited && sameItems(deps, cache.deps);
    if (cache.attach(node, store) && same && !slot.stale && cache.checksHold(now)) cache.putBack(node, pass, store);
    else {
      cache.deps = [...deps];
      cache.environment = this.environment;
      cache.inherited = inherited;
      this.run(node, cache, body);
    }
  }

  /** Inside a cached body, makes that body run in the next pass too. */
  uncache(): void {
    expire(this.builder.store.cache);
  }

  /** Call this when a body uses an element that is in the cache of this slot, or in none. Another's would miss the use. */
  reachInto(cache: Slot | undefined): void {
    if (cache !== this.builder.store.cache) this.uncache();
  }

  /** Returns what `read` gives. A cached body that is running will run again when it gives something else. */
  watch<Value>(read: () => Value, same: (a: Value, b: Value) => boolean = Object.is): Value {
    const { store, building, pass } = this.builder;
    const value = read();
    if (store.cache && building) pass.watches.push(() => same(read(), value));
    return value;
  }

  /** A slot's place in the last layout, for a body that draws by it. */
  placeOf(slot: Slot): Rect {
    const { store } = this.builder;
    if (!store.cache) return slot.rect;
    return this.watch(() => {
      store.notePlace(slot);
      return slot.rect;
    });
  }

  /** For a function that is called after the pass: one that is then still part of any cached body that is running now. */
  later<Value>(call: (value: Value) => void): (value: Value) => void {
    const { cache } = this.builder.store;
    return cache ? (value) => this.within(cache, () => call(value)) : call;
  }

  /** Marks as stale the bodies that declared a key, a command or a widget that this route goes to. */
  expireListeners(pass: Pass, { path, key, input, to }: Route): void {
    if (this.environmentPass < 0) return;
    path?.[0].expire();
    const calls = [
      ...pass.shortcuts.filter((call) => call.key === key && !path),
      ...pass.commands.filter(({ command }) => input.type === "command" && command.name === input.name),
      ...(to === "nobody" ? pass.eventReaders : []),
    ];
    for (const { node } of calls) expire(cacheAround(node));
  }

  private run(node: Node, cache: Cache, body: Body): void {
    const { builder } = this;
    const { pass } = builder;
    const slot = slotOf(node);
    const [boxes, searches] = [pass.scrollingBoxes.length, pass.searches.length];
    slot.stale = false;
    cache.record(node, pass, () =>
      this.within(slot, () => {
        builder.fill(node, COLUMN, body);
        builder.claimRemaining(boxes, searches);
      }),
    );
  }

  /** Calls a function as part of a cached body. If it throws, what the body has drawn is not whole, and is not kept. */
  private within(cache: Slot, call: () => void): void {
    const { store } = this.builder;
    const outer = store.cache;
    store.cache = cache;
    try {
      call();
    } catch (error) {
      expire(cache);
      throw error;
    } finally {
      store.cache = outer;
    }
  }

  private updateEnvironment(): void {
    const environment = this.builder.readEnvironment();
    if (!sameItems(environment, this.environment)) this.environment = environment;
    this.environmentPass = this.builder.pass.number;
  }
}
