/** What a key does when the view has no use for it. */
import { closest, type Node, type Slot, scrollerOf } from "../elements/node.ts";
import type { Pass } from "../elements/pass.ts";
import type { Scroller } from "../state/scroller.ts";
import { inLayer, inReach } from "./reach.ts";
import type { Effect } from "./route.ts";

const EFFECTS = new Map<string, Effect>([
  ["tab", { type: "step", direction: 1 }],
  ["shift+tab", { type: "step", direction: -1 }],
  ["ctrl+c", { type: "interrupt" }],
  ["ctrl+z", { type: "suspend" }],
]);

const FAR = Number.MAX_SAFE_INTEGER;
const MOVES = new Map<string, (page: number) => [rows: number, columns: number]>([
  ["up", () => [-1, 0]],
  ["down", () => [1, 0]],
  ["left", () => [0, -4]],
  ["right", () => [0, 4]],
  ["pageup", (page) => [-page, 0]],
  ["pagedown", (page) => [page, 0]],
  ["home", () => [-FAR, -FAR]],
  ["end", () => [FAR, 0]],
]);

interface Context {
  readonly pass: Pass;
  readonly focused: Node | undefined;
  readonly modal: Slot | undefined;
}

/** The library's own use for a key, if it has one now. */
export function defaultFor(key: string, context: Context): Effect | undefined {
  return EFFECTS.get(key) ?? scrollFor(key, context);
}

/** An arrow or page key scrolls the box around the focus. A page key, or any with no focus, scrolls the first there is. */
function scrollFor(key: string, { pass, focused, modal }: Context): Effect | undefined {
  const move = MOVES.get(key);
  if (!move) return undefined;
  const overflows = (node: Node): boolean => scrollerOf(node)?.overflows === true && inLayer(node, modal);
  const effectOn = (node: Node): Effect & { type: "scroll" } => {
    const scroller = scrollerOf(node) as Scroller;
    const [rows, columns] = move(Math.max(1, scroller.state.viewHeight - 1));
    return { type: "scroll", scroller, rows, columns };
  };
  const canMove = (node: Node): boolean => {
    const { scroller, rows, columns } = effectOn(node);
    return (rows !== 0 && scroller.room(true, rows) > 0) || (columns !== 0 && scroller.room(false, columns) > 0);
  };
  let box = closest(focused, (node) => overflows(node) && canMove(node)) ?? closest(focused, overflows);
  if (!box && (focused === modal?.node || key.startsWith("page"))) {
    box = pass.scrollingBoxes.find((node) => !node.details?.widget && overflows(node) && inReach(node, modal));
  }
  return box && effectOn(box);
}
