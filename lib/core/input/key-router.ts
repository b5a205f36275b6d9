/** Who gets a key: an intercept, the focused widget, the boxes around it, a shortcut, then the defaults. */
import type { Event, KeyEvent } from "../../input/events.ts";
import { baseKeyName, canonicalKey, keyName } from "../../input/keys.ts";
import { isHidden, type Node } from "../elements/node.ts";
import type { Scene } from "../scene.ts";
import type { Slot } from "../state/store.ts";
import type { Route } from "./route.ts";

interface Declaration {
  kind: "intercept" | "shortcut";
  name: string;
  /** The box whose body asked. */
  node: Node;
}

/** Each table of bindings, by the names that the router uses. */
const tables = new WeakMap<object, Map<string, unknown>>();

/** Whether an element asked for a key in its pass. */
export function asksFor({ details }: Node, name: string): boolean {
  return Boolean(details?.keys?.includes(name) || details?.tables?.some((table) => table.has(name)));
}

/** The keys that a view asks for, and the routing of the next key by them. */
export class Keys {
  /** Set by `retype`: how many keys to take singly. */
  takenBack = 0;
  /** How many of the next keys are typed one at a time. */
  private singles = 0;
  private declared: Declaration[] = [];
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Starts a pass. */
  begin(): void {
    if (this.declared.length > 0) this.declared = [];
  }

  /** `ui.key` and `ui.intercept`. */
  shortcut(kind: Declaration["kind"], names: string[]): boolean {
    const { route, tree } = this.scene;
    const node = tree.current;
    let pressed = false;
    for (const given of names) {
      const name = canonicalKey(given);
      this.declared.push({ kind, name, node });
      if (route?.key !== name || route.passOver-- > 0) continue;
      // A key that no one had asked for goes to the first that asks now.
      if (!route.taken && (route.claimant ?? kind) === kind && this.reaches(node)) {
        route.claimant = kind;
        route.taken = pressed = true;
      }
    }
    return pressed;
  }

  /** `key` on a widget or a box. */
  takes(slot: Slot, names: string[]): boolean {
    const { route } = this.scene;
    const details = slot.node?.details;
    let pressed = false;
    for (const given of names) {
      const name = canonicalKey(given);
      // A pass follows any move of the focus, so the others need not be written down.
      if (slot.focusWithin && details) {
        details.keys ??= [];
        details.keys.push(name);
      }
      if (route?.key === name && route.claimant === slot) pressed = true;
    }
    return pressed && !details?.widget?.disabled;
  }

  /** `binding` on a widget. */
  bound<Action>(slot: Slot, table: Readonly<Record<string, Action>>): Action | undefined {
    const { route } = this.scene;
    const details = slot.node?.details;
    if (!details || !slot.focusWithin) return undefined;
    let actions = tables.get(table);
    if (!actions) {
      actions = new Map(Object.entries(table).map(([name, action]) => [canonicalKey(name), action]));
      tables.set(table, actions);
    }
    details.tables ??= [];
    details.tables.push(actions);
    return route?.claimant === slot && !details.widget?.disabled ? (actions.get(route.key) as Action) : undefined;
  }

  /** Whether input gets to code in this box. */
  reaches(node: Node): boolean {
    return this.scene.focus.inTopLayer(node) && !isHidden(node);
  }

  /** Routes the key at `at` in the queue. Those after it join it while they would all be typed into one widget. */
  route(route: Route, queue: readonly Event[], at: number): void {
    const event = route.event as KeyEvent;
    const focused = this.scene.focus.node;
    const single = this.singles > 0 && this.singles--;
    this.takenBack = 0;
    route.key = keyName(event);
    if (focused && this.types(event, focused)) {
      route.deliver(focused);
      route.key = "";
      route.text = event.text as string;
      for (
        let next = queue[at + 1];
        !single && next?.type === "key" && this.types(next, focused);
        next = queue[at + ++route.count]
      ) {
        route.text += next.text;
      }
      return;
    }
    const base = baseKeyName(event);
    // On another layout, the key in the same place on a US keyboard stands in, for the defaults too.
    if (!this.claim(route, route.key) && base !== undefined) {
      route.key = base;
      this.claim(route, base);
    }
  }

  /** After a route's passes: whether it was a run of keys that must be typed again. */
  retypes({ text, count }: Route): boolean {
    if (!this.takenBack || !text || count === 1) return false;
    this.singles = Math.min(count, this.takenBack);
    return true;
  }

  /** Does what a key does when the view has no use for it. Returns whether that was anything. */
  applyDefault(name: string): boolean {
    const { focus, host, scrolling } = this.scene;
    if (name === "tab" || name === "shift+tab") focus.step(name === "tab" ? 1 : -1);
    else if (name === "ctrl+c") host.interrupt();
    else if (name === "ctrl+z") host.background();
    else return scrolling.key(name);
    return true;
  }

  private types(event: KeyEvent, node: Node): boolean {
    if (event.text === undefined || !node.details?.takesText) return false;
    const name = keyName(event);
    return !asksFor(node, name) && !this.asked("intercept", name);
  }

  private claim(route: Route, name: string): boolean {
    if (this.asked("intercept", name)) route.claimant = "intercept";
    for (
      let node = this.scene.focus.node;
      node && !route.claimant;
      node = node.details?.widget?.modal ? undefined : node.parent
    ) {
      if (asksFor(node, name)) route.deliver(node);
    }
    if (!route.claimant && this.asked("shortcut", name)) route.claimant = "shortcut";
    const asking = this.declared.filter((one) => one.name === name);
    const first = asking.findIndex(({ kind, node }) => kind === route.claimant && this.reaches(node));
    route.passOver = first < 0 ? asking.length : first;
    return route.claimant !== undefined;
  }

  private asked(kind: Declaration["kind"], name: string): boolean {
    return this.declared.some((one) => one.name === name && one.kind === kind && this.reaches(one.node));
  }
}
