import type { Event } from "../input/events.ts";
import { contains, PLACED } from "../layout/box.ts";
import { Surface } from "../screen/surface.ts";
import type { ColorDepth } from "../style/depth.ts";
import type { Cascade } from "../style/stylesheet.ts";
import type { Theme } from "../style/theme.ts";
import { AnsiCache } from "./content/ansi.ts";
import { caretRect, Layers } from "./elements/layers.ts";
import { clipTo, selectedIn } from "./elements/node.ts";
import { Scrolling } from "./elements/scrolling.ts";
import { describe, type TreeNode } from "./elements/semantics.ts";
import { Focus } from "./input/focus.ts";
import { asksFor, Keys } from "./input/key-router.ts";
import { Mouse, supersededMotion } from "./input/mouse.ts";
import { Route } from "./input/route.ts";
import { Selection } from "./input/selection.ts";
import { Painter } from "./paint/painter.ts";
import { Alarms } from "./state/alarms.ts";
import { type Slot, Store } from "./state/store.ts";
import { Tasks } from "./state/tasks.ts";
import type { App } from "./ui/app.ts";
import { Tree } from "./ui/builder.ts";
import { applyStylesheet } from "./ui/cascade.ts";
import type { Body, Context } from "./ui/primitives.ts";

/** How often the view, or the layout, may run again for one event before it is taken as it is. */
const MAX_REPEATS = 8;

/** What a scene needs to know of its app, which changes it as the terminal or its settings change. */
export interface Host {
  readonly app: App;
  width: number;
  height: number;
  theme: Theme;
  /** The theme's colours, packed. */
  palette: readonly number[];
  cascade: Cascade | undefined;
  colorDepth: ColorDepth;
  /** Ctrl+C. */
  interrupt(): void;
  /** Ctrl+Z. */
  background(): void;
  /** Ends the app with an error. */
  fail(error: unknown): void;
}

/** A view's elements, state and input, and the order in which passes and layouts run. */
export class Scene {
  readonly host: Host;
  readonly ui: Context;
  readonly tree = new Tree();
  readonly store = new Store();
  readonly layers = new Layers();
  readonly alarms = new Alarms();
  readonly ansi = new AnsiCache();
  readonly focus = new Focus(this);
  readonly keys = new Keys(this);
  readonly scrolling = new Scrolling(this);
  readonly selection = new Selection(this);
  readonly tasks: Tasks;
  private readonly mouse = new Mouse(this);
  /** The most rows that a frame as tall as its content may have; `undefined` if it fills the screen. */
  limit: number | undefined = undefined;
  now = 0;
  /** The event of the pass that is running. */
  route: Route | undefined = undefined;
  /** How many events the last {@link handle} took, even if the view then threw. */
  handled = 0;
  /** Set during a pass to have another follow. */
  again = false;
  /** The elements whose size this pass drew by. */
  measured: Slot[] = [];

  /** Asks for a frame, unless a pass is running and so one is on its way. */
  readonly requestFrame = (): void => {
    if (!this.tree.building) this.host.app.requestFrame();
  };

  constructor(host: Host, ui: Context, _options?: object) {
    ui.scene = this;
    this.host = host;
    this.ui = ui;
    this.tasks = new Tasks({ refresh: () => this.refresh(), fail: (error) => host.fail(error) });
  }

  /** Has the view run again: after the pass that is running, or else in a new frame. */
  refresh(): void {
    this.again = true;
    this.requestFrame();
  }

  /** Has the view run again, as the theme, the stylesheet or the colour depth has changed. */
  restyle(): void {
    this.refresh();
  }

  /** The tasks and spawned work that have not ended. */
  get running(): { name: string; over: Promise<void> }[] {
    return [...this.tasks.running.values()];
  }

  /** Whether the mouse has selected text. */
  get hasSelection(): boolean {
    return this.selection.shown;
  }

  /** Whether the focused widget takes a key. */
  focusTakes(key: string): boolean {
    return this.focus.node !== undefined && asksFor(this.focus.node, key);
  }

  /** Paints a body by itself, as tall as it is. */
  paintApart(body: Body): Surface {
    const scene = new Scene(this.host, this.ui);
    const surface = new Surface();
    scene.limit = Infinity;
    scene.now = this.now;
    scene.focus.enabled = false;
    try {
      scene.update(body);
      scene.paintLayers(surface);
    } finally {
      this.ui.scene = this;
      scene.dispose();
    }
    return surface;
  }

  /** The slot for something that the running body keeps. */
  slot(kind: string, id: string): Slot {
    return this.store.claim(this.store.scopeOf(this.tree.current), kind, id);
  }

  /** `ui.event`. What the view makes of it is not known, so a pass follows as if it were claimed. */
  unclaimedEvent(): Event | undefined {
    const { route } = this;
    if (!route || route.claimant) return undefined;
    const { type } = route.event;
    if (type !== "resize" && type !== "focus" && !this.keys.reaches(this.tree.current)) return undefined;
    this.again = true;
    return route.event;
  }

  /** Runs the view with no event, and lays it out. */
  update(view: Body): void {
    this.pass(view);
    this.settle(view);
  }

  /**
   * Gives the event at `at` its pass, with any that join it. The scene is settled and laid out after
   * each, just as if a frame had been drawn, which is why it never matters how input is cut into reads.
   */
  handle(view: Body, queue: readonly Event[], at: number): void {
    const skipped = supersededMotion(queue, at);
    const route = new Route(queue[at + skipped]);
    const { event } = route;
    const focused = this.focus.node;
    if (
      event.type === "mouse" ? event.action === "press" || event.action.startsWith("scroll") : event.type !== "focus"
    ) {
      this.selection.clear();
    }
    if (event.type === "key") this.keys.route(route, queue, at);
    else if (event.type === "mouse") this.mouse.route(route, queue, at + skipped);
    else if (event.type === "paste" && focused?.details?.takesText) {
      route.deliver(focused);
      route.text = event.text;
    }
    if (event.type !== "mouse" && route.claimant === focused?.details?.slot && focused) this.focus.reveal = true;
    this.route = route;
    this.handled = skipped + route.count;
    try {
      this.pass(view);
    } finally {
      this.route = undefined;
    }
    if (route.claimant || (route.key && this.keys.applyDefault(route.key))) this.again = true;
    this.settle(view);
    if (this.keys.retypes(route)) this.handled = 0;
  }

  /** Paints the frame, with any selection and caret. */
  paint(surface: Surface): void {
    this.paintLayers(surface);
    this.selection.paint(surface);
    const { caret } = this.focus;
    if (!caret || !(caret.node.bits & PLACED)) return;
    const cell = caretRect(caret);
    const covered = !contains(clipTo(caret.node, cell), cell.x, cell.y) || !surface.shows(cell.x, cell.y);
    if (covered) return;
    surface.caretX = cell.x;
    surface.caretY = cell.y;
  }

  /** Paints the elements alone. */
  paintLayers(surface: Surface): void {
    const { host, layers } = this;
    surface.begin(host.width, layers.height, host.colorDepth);
    new Painter(surface, host.palette).paint(this.tree.root, layers.floats);
  }

  /** The role/name tree of the last layout. */
  describe(): TreeNode {
    const screen = { x: 0, y: 0, width: this.host.width, height: this.layers.height };
    return describe(this.tree.root, { screen, floats: this.layers.floats, modal: this.focus.modal?.node });
  }

  /** Forgets all state, which aborts every task. */
  dispose(): void {
    this.store.begin();
    this.store.sweep();
  }

  private pass(view: Body): void {
    this.again = false;
    if (this.measured.length > 0) this.measured = [];
    this.store.begin();
    this.alarms.begin(this.now);
    this.focus.begin();
    this.keys.begin();
    this.scrolling.begin();
    this.tree.build(view, this.ui);
    this.scrolling.attach();
    if (this.focus.resolve()) this.again = true;
  }

  /** Runs passes and layouts until the view has seen all that it draws by. */
  private settle(view: Body): void {
    for (let repeats = 0; ; repeats++) {
      const last = repeats === MAX_REPEATS;
      if (!this.again || last) {
        this.layOut();
        if (!(this.mouse.updateHover() || this.misread()) || last) break;
      }
      this.pass(view);
    }
    this.store.sweep();
    this.alarms.end();
    this.focus.end();
    this.scrolling.end();
  }

  private layOut(): void {
    const { host, tree, focus, scrolling } = this;
    if (host.cascade) applyStylesheet(host.cascade, tree.root, this);
    for (let repeats = 0; ; repeats++) {
      this.layers.arrange(tree.root, host.width, host.height, this.limit, focus.caret);
      if (repeats === MAX_REPEATS || !(scrolling.adjust() || this.revealFocus())) break;
    }
  }

  private revealFocus(): boolean {
    const { focus } = this;
    if (!focus.reveal) return false;
    focus.reveal = false;
    const { node, caret } = focus;
    if (!node) return false;
    // A widget that scrolls its own rows keeps its caret in view itself.
    if (caret && node.height > 3) return this.scrolling.show(node.parent, caretRect(caret));
    return this.scrolling.show(node.parent, node, selectedIn(node));
  }

  private misread(): boolean {
    for (const { node, rect } of this.measured) {
      if (node && node.bits & PLACED && (node.width !== rect.width || node.height !== rect.height)) return true;
    }
    return this.scrolling.misread;
  }
}
