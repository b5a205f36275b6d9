/** Who gets the mouse: the topmost visible element that listens, by the last layout. */
import type { MouseEvent } from "../../input/events.ts";
import { contains } from "../../layout/box.ts";
import type { Layers } from "../elements/layers.ts";
import { container, contentOrigin, type Node, type Slot, scrollerOf, slotOf } from "../elements/node.ts";
import type { Pass } from "../elements/pass.ts";
import { scrollbarOf } from "../elements/scrollbar.ts";
import type { Scroller } from "../state/scroller.ts";
import { inLayer } from "./reach.ts";
import { type Destination, type Input, type Inputs, type MouseMemory, type Route, toElement } from "./route.ts";

const DOUBLE_CLICK_MS = 400;
const CELLS_PER_TICK = 3;

/** What the routing of the mouse goes by. */
export interface MouseContext {
  readonly pass: Pass;
  readonly layers: Layers;
  /** The modal that has the input, if there is one. */
  readonly modal: Slot | undefined;
  readonly mouse: MouseMemory;
  /** While the held button is selecting text: the box that the wheel then scrolls. */
  readonly selecting: Node | undefined;
  readonly now: number;
}

type Grab = NonNullable<MouseMemory["grab"]>;

/** Routes the mouse event that is next, with those after it that only continue it. */
export function routeMouse(inputs: Inputs, context: MouseContext): Route {
  const count = runLength(inputs);
  const input = inputs.at(count - 1) as MouseEvent;
  const { x, y, action } = input;
  const mouse = { ...context.mouse, position: { x, y }, wheeled: undefined };
  const target = elementAt(mouse.position, context);
  // A tick at a time, so that the selection reads each row as it goes by.
  if (context.selecting && action.startsWith("scroll")) {
    return { input, mouse, ...wheel(input, 1, context.selecting, mouse, context), count: 1 };
  }
  if (action.startsWith("scroll")) return { input, mouse, count, ...wheel(input, count, target, mouse, context) };
  if (action === "press") return { input, count, ...press(input, target, mouse, context) };
  if (action === "move") return { input, count, mouse, ...toListener(input, under(target, listens), 0) };
  const grab = action === "release" ? undefined : mouse.grab;
  return { input, count, mouse: { ...mouse, grab }, ...drag(input, mouse.grab, context) };
}

/** The element at a cell, unless a modal blocks it. */
export function elementAt(
  { x, y }: { x: number; y: number },
  { pass, layers, modal }: Pick<MouseContext, "pass" | "layers" | "modal">,
): Node | undefined {
  const node = layers.hit(pass.root, x, y);
  return inLayer(node, modal) ? node : undefined;
}

/** How many events are routed as one: motion, of which only the last matters, or equal ticks of the wheel. */
function runLength(inputs: Inputs): number {
  const first = inputs.at(0) as MouseEvent;
  if (first.action === "press" || first.action === "release") return 1;
  const joins = (next: Input | undefined): boolean =>
    next?.type === "mouse" &&
    next.action === first.action &&
    (!first.action.startsWith("scroll") || (next.x === first.x && next.y === first.y && next.shift === first.shift));
  let count = 1;
  while (joins(inputs.at(count))) count++;
  return count;
}

function press(event: MouseEvent, target: Node | undefined, before: MouseMemory, context: MouseContext): Destination {
  const { modal, now } = context;
  const { x, y, button = "left" } = event;
  const last = before.lastPress;
  const repeats = last && x === last.x && y === last.y && now - last.time < DOUBLE_CLICK_MS;
  const count = repeats ? (last.count % 3) + 1 : 1;
  const mouse = { ...before, grab: undefined, lastPress: { x, y, time: now, count } };
  if (!target) return modal?.node ? toElement(modal.node, { outside: true, mouse }) : { to: "nobody", mouse };

  const listener = under(target, listens);
  const pressed = listener?.details?.widget?.disabled ? undefined : target;
  const thumb = button === "left" ? thumbAt(target, x, y) : undefined;
  if (thumb) return { ...drag(event, thumb, context), pressed, mouse: { ...mouse, grab: thumb } };
  if (listener) {
    return { ...toListener(event, listener, count), pressed, mouse: { ...mouse, grab: { slot: slotOf(listener) } } };
  }
  return {
    to: "nobody",
    pressed,
    mouse,
    effect: button === "left" ? { type: "start selection", target, clicks: count } : undefined,
  };
}

/** A press on a scrollbar holds its thumb: where it was pressed, or else by its middle. */
function thumbAt(node: Node, x: number, y: number): Grab | undefined {
  for (const vertical of [false, true]) {
    const bar = scrollbarOf(node, vertical);
    if (!bar || !contains(bar.track, x, y)) continue;
    const offset = (vertical ? y - bar.track.y : x - bar.track.x) - bar.start;
    const grip = offset >= 0 && offset < bar.length ? offset : bar.length >> 1;
    return { slot: slotOf(node), thumb: { vertical, grip } };
  }
  return undefined;
}

function drag(event: MouseEvent, grab: Grab | undefined, { modal, selecting, mouse }: MouseContext): Destination {
  if (!grab) {
    if (!selecting) return { to: "nobody" };
    const moved = event.action === "drag" || event.x !== mouse.lastPress?.x || event.y !== mouse.lastPress.y;
    return { to: moved ? "library" : "nobody", effect: { type: "extend selection" } };
  }
  const { node } = grab.slot.current;
  if (!node) return { to: "nobody" };
  if (!grab.thumb) return toListener(event, inLayer(node, modal) ? node : undefined, 0);

  const { vertical, grip } = grab.thumb;
  const bar = scrollbarOf(node, vertical);
  if (!bar || bar.travel === 0) return { to: "library" };
  const start = (vertical ? event.y - bar.track.y : event.x - bar.track.x) - grip;
  if (start === bar.start && event.action !== "drag") return { to: "library" };
  return scroll(scrollerOf(node) as Scroller, vertical, Math.round((start * bar.last) / bar.travel) - bar.position);
}

function wheel(
  event: MouseEvent,
  ticks: number,
  target: Node | undefined,
  mouse: MouseMemory,
  context: MouseContext,
): Destination & { count?: number } {
  const vertical = !event.shift && (event.action === "scroll_up" || event.action === "scroll_down");
  const direction = event.action === "scroll_up" || event.action === "scroll_left" ? -1 : 1;
  const roomIn = (node: Node): number => scrollerOf(node)?.room(vertical, direction) ?? 0;
  const takesWheel = (node: Node): boolean => Boolean(node.details?.widget?.wheel && !node.details.widget.disabled);
  const { position, wheeled } = context.mouse;
  const last = event.x === position?.x && event.y === position.y ? wheeled?.current.node : undefined;
  const node =
    target && last && inLayer(last, context.modal) && roomIn(last) > 0
      ? last
      : under(target, (at) => takesWheel(at) || roomIn(at) > 0 || at === context.selecting);
  if (!node || (!takesWheel(node) && roomIn(node) === 0)) return { to: "nobody", count: 1 };
  if (takesWheel(node)) return toListener(event, node, ticks);

  const scroller = scrollerOf(node) as Scroller;
  const { viewWidth, viewHeight } = scroller.state;
  const step = Math.max(1, Math.min(CELLS_PER_TICK, (vertical ? viewHeight : viewWidth) - 1));
  // Ticks past the end stay in the queue, for the box around this one.
  const count = Math.min(ticks, Math.ceil(roomIn(node) / step));
  return { ...scroll(scroller, vertical, direction * step * count), count, mouse: { ...mouse, wheeled: slotOf(node) } };
}

function scroll(scroller: Scroller, vertical: boolean, cells: number): Destination {
  const [rows, columns] = vertical ? [cells, 0] : [0, cells];
  return { to: "library", effect: { type: "scroll", scroller, rows, columns } };
}

function toListener(event: MouseEvent, node: Node | undefined, count: number): Destination {
  if (!node) return { to: "nobody" };
  const { type: _, ...facts } = event;
  const origin = contentOrigin(node);
  return toElement(node, {
    pointer: { button: "left", ...facts, x: event.x - origin.x, y: event.y - origin.y, count },
  });
}

/** Like `closest`, but it stops at a float: what a float covers does not get the mouse. */
function under(node: Node | undefined, test: (node: Node) => unknown): Node | undefined {
  let at = node;
  while (at && !test(at)) at = container(at);
  return at;
}

function listens({ details }: Node): boolean {
  return details?.widget?.pointer === true;
}
