/** What `ui` and its elements write to while the view runs: the pass that is being recorded, and the app's slots. */
import { COLUMN, KIND } from "../../layout/box.ts";
import type { ColorDepth } from "../../style/depth.ts";
import type { Cascade } from "../../style/stylesheet.ts";
import type { Theme } from "../../style/theme.ts";
import { AnsiCache } from "../content/ansi.ts";
import { cacheAround, HAS_BODY, type Node, type Slot, scopeOf } from "../elements/node.ts";
import { emptyPass, type Pass, type Reason, requestPass } from "../elements/pass.ts";
import { Search } from "../elements/search.ts";
import { UNNAMED_BOX } from "../elements/unnamed-boxes.ts";
import type { Focus } from "../input/focus.ts";
import { findReachable } from "../input/reach.ts";
import type { Route } from "../input/route.ts";
import { Alarms } from "../state/alarms.ts";
import { Scroller } from "../state/scroller.ts";
import { Store } from "../state/store.ts";
import { type JobRunner, Tasks } from "../state/tasks.ts";
import type { App } from "./app.ts";
import { Caching } from "./caching.ts";
import type { Body, Context } from "./primitives.ts";

const MAX_DEPTH = 256;

/** What a view can read of its app, which keeps it up to date. */
export interface Surroundings {
  readonly app: App;
  width: number;
  height: number;
  theme: Theme;
  cascade: Cascade | undefined;
  colorDepth: ColorDepth;
  readonly bidi: boolean;
  readonly motion: boolean;
  /** Resolves after some milliseconds on the driver's clock, or rejects when the signal is aborted. */
  sleep(ms: number, signal: AbortSignal | undefined): Promise<void>;
  readonly runJob?: JobRunner;
  /** Ends the app with an error. */
  fail(error: unknown): void;
}

/** What a builder is made with. */
export interface BuilderParts {
  readonly ui: Context;
  readonly surroundings: Surroundings;
  readonly focus: Pick<Focus, "modal" | "slot" | "wanted">;
  /** The keys that replace those which the view gives its commands. */
  readonly bindings: ReadonlyMap<string, readonly string[]>;
  /** Tells the view's author of a mistake that is no reason to end the app. */
  warn(message: string): void;
}

/** Records the passes of one view. */
export class Builder implements BuilderParts {
  readonly ui: Context;
  readonly surroundings: Surroundings;
  readonly focus: BuilderParts["focus"];
  readonly bindings: BuilderParts["bindings"];
  readonly warn: BuilderParts["warn"];
  readonly store = new Store<Node>();
  readonly alarms = new Alarms();
  readonly ansi = new AnsiCache();
  readonly tasks: Tasks;
  readonly caching: Caching<Body> = new Caching(this);
  /** When the frame began. */
  now = 0;
  /** Whether this frame is the last. */
  final = false;
  /** Whether this is a body given to `app.print`. */
  printing = false;
  /** The pass that is running, or that ran last. */
  pass = emptyPass();
  /** The pass before that. */
  lastPass = this.pass;
  /** Where the input of the running pass goes, if that pass has one. */
  route: Route | undefined = undefined;
  /** The node whose body is running; `undefined` between passes. */
  private open: Node | undefined = undefined;
  private depth = 0;

  /** Asks for a frame, unless a pass is running and so one is on its way. */
  readonly requestFrame = (): void => {
    if (this.building) this.caching.uncache();
    else this.surroundings.app.requestFrame();
  };

  constructor({ ui, surroundings, focus, bindings, warn }: BuilderParts) {
    this.ui = ui;
    this.surroundings = surroundings;
    this.focus = focus;
    this.bindings = bindings;
    this.warn = warn;
    this.tasks = new Tasks({
      refresh: () => this.repeat("task"),
      fail: (error) => surroundings.fail(error),
      runJob: surroundings.runJob,
    });
  }

  /** Whether a pass is running. */
  get building(): boolean {
    return this.open !== undefined;
  }

  /** The node whose body is running. */
  get current(): Node {
    if (this.open === undefined) throw outsidePass();
    return this.open;
  }

  /** Runs a view, and returns the record of what it drew. */
  build(view: Body, route: Route | undefined): Pass {
    const { store } = this;
    const { root } = this.pass;
    if (route) this.caching.expireListeners(this.pass, route);
    store.begin();
    this.alarms.begin(this.now);
    root.restart(COLUMN, "");
    const pass = emptyPass(store.pass, root, store.claimed);
    this.lastPass = this.pass;
    this.pass = pass;
    this.route = route;
    this.open = root;
    this.depth = -1;
    try {
      this.fill(root, COLUMN, view);
    } finally {
      this.open = this.route = undefined;
    }
    this.claimRemaining();
    for (const time of pass.alarms) this.alarms.keep(time);
    if (pass.commands.length + pass.modals.length > 0) pass.reachable = findReachable(pass);
    // What a body drew for an input is true in this pass alone.
    if (route) this.caching.expireListeners(pass, route);
    return pass;
  }

  /** Has the view run again: after the pass that is running, or else in a new frame. */
  repeat(reason: Reason): void {
    if (this.building) requestPass(this.pass, reason);
    this.requestFrame();
  }

  /** Adds a node after its siblings. */
  add(kind: number, text: string): Node {
    if (this.open === undefined) throw outsidePass();
    return this.open.append(kind, text);
  }

  /** Runs a body, so that what it draws goes into `node`. */
  fill(node: Node, kind: number, body: Body): void {
    const outer = this.current;
    if (typeof body !== "function") throw new TypeError("A body is a function. Write ui.row(() => { … }).");
    if (this.depth === MAX_DEPTH) throw new RangeError(`Elements are nested past the limit of ${MAX_DEPTH} deep.`);
    if (this.store.cache) this.caching.reachInto(cacheAround(node));
    node.bits = (node.bits & ~KIND) | kind | HAS_BODY;
    this.open = node;
    this.depth++;
    try {
      const result: unknown = body(this.ui);
      if (result instanceof Promise) throw asyncBody(result);
    } finally {
      this.open = outer;
      this.depth--;
    }
  }

  /** The slot for something that the running body keeps, such as a state or a task. */
  slot(kind: string, id: string): Slot {
    return this.store.claim(scopeOf(this.current) ?? this.store.root, kind, id);
  }

  /** Gives an element its slot. */
  identify(node: Node, role: string, name: string): Slot {
    const details = node.ownDetails();
    const slot = this.store.claim(scopeOf(node.parent) ?? this.store.root, role, name);
    slot.node = node;
    details.slot = slot;
    if (details.id && (slot.eldest !== slot || slot.hasNamesake) && this.sharesId(slot)) {
      this.warn(`Two elements have the id "${name}". Give each its own, or put each in a box with an id of its own.`);
    }
    return slot;
  }

  /** The scroller of an element that has called `scroll`. It is found on first need, as an `id` may follow that call. */
  scrollerFor(node: Node): Scroller {
    const options = node.details?.scrollOptions;
    if (!options) throw new Error("Only a scrolling box has a viewport. Write ui.box().scroll().viewport.");
    const slot = node.details?.slot ?? this.identify(node, UNNAMED_BOX, "");
    slot.scroller ??= new Scroller(this.surroundings.width, this.surroundings.height, this.requestFrame);
    if (!node.scroll) {
      slot.scroller.configure(options);
      node.ownDetails().scroll = slot.scroller.state;
    }
    return slot.scroller;
  }

  /** How many matches the last layout found in an element. */
  matchesIn(node: Node): number {
    for (const call of this.pass.searches) if (!call.search) this.caching.reachInto(cacheAround(call.node.parent));
    this.attachSearches(0);
    const search = this.pass.searches.find((call) => call.node === node)?.search;
    if (!search) throw new Error("Only a box that is searched has matches. Write box.find(query).matches.");
    search.read = true;
    return this.caching.watch(() => search.count);
  }

  /** Asks for the focus to go to an element, or to whichever this frame draws with an id or label. */
  requestFocus(target: Slot | string): void {
    this.focus.wanted = target;
    this.requestFrame();
  }

  /** Gives their slots to the scrolling boxes and searches that have none yet, from these places in their lists on. */
  claimRemaining(firstBox = 0, firstSearch = 0): void {
    const { scrollingBoxes } = this.pass;
    for (let at = firstBox; at < scrollingBoxes.length; at++)
      if (!scrollingBoxes[at].scroll) this.scrollerFor(scrollingBoxes[at]);
    this.attachSearches(firstSearch);
  }

  /** All that any body can read of its app. */
  readEnvironment(): unknown[] {
    const { app, width, height, theme, cascade, colorDepth, motion } = this.surroundings;
    const terminal = [app.mode, app.interrupted, ...Object.values(app.capabilities)];
    return [width, height, theme, cascade, colorDepth, motion, this.final, ...terminal];
  }

  /** Gives each call of `find` so far what it kept from the last pass. */
  private attachSearches(first: number): void {
    const { searches } = this.pass;
    for (let at = first; at < searches.length; at++) {
      const call = searches[at];
      if (call.search) continue;
      const slot = this.store.claim(scopeOf(call.node) ?? this.store.root, "find", "");
      slot.data ??= new Search();
      call.search = slot.data as Search;
      call.search.set(call.query, call.current);
    }
  }

  private sharesId(slot: Slot): boolean {
    for (const other of slot.scope.get(slot.name) as Slot[]) {
      if (other !== slot && other.lastPass === slot.lastPass && other.node?.details?.id) return true;
    }
    return false;
  }
}

function outsidePass(): Error {
  return new Error(
    "ui was used outside a pass, as from a callback or after an await. " +
      "Store the data there, call ui.requestFrame(), and draw it from the view.",
  );
}

function asyncBody(running: Promise<unknown>): Error {
  // The rest of it fails when it next draws, which would only hide this error.
  running.catch(() => {});
  return new TypeError(
    'A view or body cannot be async. Write const data = ui.task("data", () => load()), and draw data.value.',
  );
}
