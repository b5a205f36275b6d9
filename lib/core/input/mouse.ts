/** Who gets the mouse: the topmost visible element that listens, by the last layout. */

import type { Event, MouseEvent } from "../../input/events.ts";
import { contains } from "../../layout/box.ts";
import { container, contentOrigin, type Node } from "../elements/node.ts";
import { scrollbarOf } from "../elements/scrollbar.ts";
import { scrollerOf } from "../elements/scrolling.ts";
import type { Scene } from "../scene.ts";
import { sameItems } from "../state/state.ts";
import type { Slot } from "../state/store.ts";
import type { Route } from "./route.ts";

const DOUBLE_CLICK_MS = 400;
const CELLS_PER_TICK = 3;

/** What a held button is moving: a widget, or a scrollbar's thumb held `grip` cells from its start. */
interface Grab {
  slot: Slot;
  thumb?: { vertical: boolean; grip: number };
}

/** Like `closest`, but a float is the end: what it covers does not get the mouse. */
function under(node: Node, test: (node: Node) => unknown): Node | undefined {
  let at: Node | undefined = node;
  while (at && !test(at)) at = container(at);
  return at;
}

/** The mouse of one app. */
export class Mouse {
  private position: { x: number; y: number } | undefined = undefined;
  private hovered: Slot[] = [];
  private grab: Grab | undefined = undefined;
  /** The box that the wheel is turning. It keeps the wheel though another scrolls under the mouse. */
  private turning: Slot | undefined = undefined;
  private lastPress = { x: -1, y: -1, time: 0, count: 0 };
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Routes the mouse event at `at` in the queue, with those after it that only continue it. */
  route(route: Route, queue: readonly Event[], at: number): void {
    const event = route.event as MouseEvent;
    const { x, y, action } = event;
    const wheel = action.startsWith("scroll");
    if (!wheel || x !== this.position?.x || y !== this.position.y) this.turning = undefined;
    this.position = { x, y };
    const target = this.target();
    if (wheel) {
      let ticks = 1;
      while (sameTick(event, queue[at + ticks])) ticks++;
      if (target) this.wheel(route, event, target, ticks);
    } else if (action === "press") this.press(route, event, target);
    else if (action !== "move") this.drag(route, event);
    else if (target) this.deliver(route, event, under(target, listens), 0);
    this.updateHover();
  }

  /** Marks what is under the mouse. Returns whether that has changed. */
  updateHover(): boolean {
    if (!this.position) return false;
    const hovered: Slot[] = [];
    for (let node = this.target(); node; node = container(node)) {
      if (node.details?.slot && !node.details.widget?.disabled) hovered.push(node.details.slot);
    }
    if (sameItems(hovered, this.hovered)) return false;
    for (const slot of this.hovered) slot.hovered = false;
    for (const slot of hovered) slot.hovered = true;
    this.hovered = hovered;
    return true;
  }

  /** The element under the mouse, unless a modal blocks it. */
  private target(): Node | undefined {
    const { layers, tree, focus } = this.scene;
    const node = this.position && layers.hit(tree.root, this.position.x, this.position.y);
    return node && focus.inTopLayer(node) ? node : undefined;
  }

  private press(route: Route, event: MouseEvent, target: Node | undefined): void {
    const { focus, selection, now } = this.scene;
    const { x, y, button = "left" } = event;
    const last = this.lastPress;
    const again = x === last.x && y === last.y && now - last.time < DOUBLE_CLICK_MS;
    this.lastPress = { x, y, time: now, count: again ? (last.count % 3) + 1 : 1 };
    this.grab = undefined;
    if (!target) {
      if (focus.modal?.node) route.deliver(focus.modal.node);
      route.outside = true;
      return;
    }
    const listener = under(target, listens);
    if (!listener?.details?.widget?.disabled) focus.press(target);
    if (button === "left" && this.grabThumb(target, x, y)) this.drag(route, event);
    else if (listener) {
      this.grab = { slot: listener.details?.slot as Slot };
      this.deliver(route, event, listener, this.lastPress.count);
    } else if (button === "left") selection.begin(target, x, y);
  }

  private grabThumb(target: Node, x: number, y: number): boolean {
    for (const vertical of [true, false]) {
      const bar = scrollbarOf(target, vertical);
      if (!bar || !contains(bar.track, x, y)) continue;
      const offset = (vertical ? y - bar.track.y : x - bar.track.x) - bar.start;
      const grip = offset >= 0 && offset < bar.length ? offset : bar.length >> 1;
      this.grab = { slot: target.details?.slot as Slot, thumb: { vertical, grip } };
    }
    return this.grab !== undefined;
  }

  private drag(route: Route, event: MouseEvent): void {
    const { grab } = this;
    const node = grab?.slot.node;
    if (event.action === "release") this.grab = undefined;
    if (!grab) {
      if (this.scene.selection.extend(event.x, event.y, event.action === "release")) route.claimant = "builtin";
    } else if (node && grab.thumb) {
      const { vertical, grip } = grab.thumb;
      const bar = scrollbarOf(node, vertical);
      route.claimant = "builtin";
      if (!bar || bar.travel === 0) return;
      const start = (vertical ? event.y - bar.track.y : event.x - bar.track.x) - grip;
      if (start === bar.start && event.action !== "drag") return;
      const distance = Math.round((start * bar.last) / bar.travel) - bar.position;
      scrollerOf(node)?.scrollBy(vertical ? distance : 0, vertical ? 0 : distance);
    } else if (node && this.scene.focus.inTopLayer(node)) this.deliver(route, event, node, 0);
  }

  private wheel(route: Route, event: MouseEvent, target: Node, ticks: number): void {
    const sideways = event.shift || event.action === "scroll_left" || event.action === "scroll_right";
    const sign = event.action === "scroll_up" || event.action === "scroll_left" ? -1 : 1;
    const turn = (node: Node): boolean => {
      const scroller = scrollerOf(node);
      if (!scroller) return false;
      const { viewWidth, viewHeight } = scroller.state;
      const step = sign * Math.max(1, Math.min(CELLS_PER_TICK, (sideways ? viewWidth : viewHeight) - 1));
      return scroller.scrollBy(sideways ? 0 : step, sideways ? step : 0);
    };
    const takesWheel = (node: Node): boolean => Boolean(node.details?.widget?.wheel && !node.details.widget.disabled);
    const held = this.turning?.node;
    const node =
      held && this.scene.focus.inTopLayer(held) && turn(held)
        ? held
        : under(target, (at) => takesWheel(at) || turn(at));
    if (!node) return;
    if (takesWheel(node)) {
      route.count = ticks;
      this.deliver(route, event, node, ticks);
      return;
    }
    // Ticks past the end stay in the queue, for the box around this one.
    while (route.count < ticks && turn(node)) route.count++;
    route.claimant = "builtin";
    this.turning = node.details?.slot;
  }

  private deliver(route: Route, event: MouseEvent, node: Node | undefined, count: number): void {
    if (!node) return;
    const { type: _, ...facts } = event;
    const origin = contentOrigin(node);
    route.deliver(node);
    route.pointer = { button: "left", ...facts, x: event.x - origin.x, y: event.y - origin.y, count };
  }
}

function listens({ details }: Node): boolean {
  return details?.widget?.pointer === true;
}

function sameTick(event: MouseEvent, next: Event | undefined): boolean {
  return (
    next?.type === "mouse" &&
    next.action === event.action &&
    next.x === event.x &&
    next.y === event.y &&
    next.shift === event.shift
  );
}

/** How many events from `at` on are motion that the next one makes pointless. */
export function supersededMotion(queue: readonly Event[], at: number): number {
  const first = queue[at];
  if (first.type !== "mouse" || (first.action !== "move" && first.action !== "drag")) return 0;
  let count = 0;
  for (
    let next = queue[at + 1];
    next?.type === "mouse" && next.action === first.action;
    next = queue[at + ++count + 1]
  );
  return count;
}
