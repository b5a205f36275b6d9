/**
 * One finger on a touch screen, as the mouse events that an app knows. A swipe is the wheel, or a drag if it begins on
 * something that slides; after a long press it is a drag anywhere. A tap is left to the browser, which makes it a click.
 * Nothing here needs a DOM, so the inspector uses it too.
 */
import type { App, MouseEvent } from "../app/driver-kit.ts";
import { internalsOf } from "../app/internals.ts";

/** A place in the app's frame, in columns and rows with their fractions, at a time in milliseconds. */
export interface TouchPoint {
  x: number;
  y: number;
  time: number;
}

type Cell = { x: number; y: number };

const LONG_PRESS_MS = 500;
/** How far one tick of the wheel scrolls, so that the content keeps up with the finger. */
const CELLS_PER_TICK = 3;
/** A row is about as tall as two columns are wide. */
const COLUMNS_PER_ROW = 2;

/** From a finger's touch until it lifts. */
export class Finger {
  /** Whether it came down on something that takes typed text. */
  readonly onField: boolean;
  private readonly app: App;
  private readonly start: TouchPoint;
  private readonly cell: Cell;
  /** Decided at the first move. With `"nothing"`, the app has no use for the swipe. */
  private does: "drag" | "scroll" | "nothing" | undefined = undefined;
  private vertical = false;
  private ticks = 0;
  /** In a drag: the cell that was pressed, and the one that the button is at now. */
  private pressed: Cell;
  private dragged: Cell;

  constructor(app: App, start: TouchPoint) {
    this.app = app;
    this.start = start;
    this.cell = this.pressed = this.dragged = { x: Math.floor(start.x), y: Math.floor(start.y) };
    this.onField = this.routeOf("press", this.cell).path?.[0].node?.details?.takesText === true;
  }

  /** Takes a move that is too far for a tap. Returns whether the app has a use for it. */
  move({ x, y, time }: TouchPoint): boolean {
    const [across, down] = [x - this.start.x, y - this.start.y];
    if (!this.does) this.begin(across, down, time - this.start.time >= LONG_PRESS_MS);
    if (this.does === "scroll") {
      const wanted = Math.round((this.vertical ? down : across) / CELLS_PER_TICK);
      while (this.ticks !== wanted) {
        const sign = Math.sign(wanted - this.ticks);
        this.ticks += sign;
        this.send(this.wheel(sign), this.cell);
      }
    } else if (this.does === "drag") {
      const to = { x: Math.max(0, Math.floor(x) + this.pressed.x - this.cell.x), y: Math.max(0, Math.floor(y)) };
      if (to.x !== this.dragged.x || to.y !== this.dragged.y) this.send("drag", to);
      this.dragged = to;
    }
    return this.does !== "nothing";
  }

  /** Ends the gesture. */
  lift(): void {
    if (this.does === "drag") this.send("release", this.dragged);
  }

  private begin(across: number, down: number, held: boolean): void {
    const { cell } = this;
    this.vertical = Math.abs(down) * COLUMNS_PER_ROW > Math.abs(across);
    // A finger is wider than a column, so one beside a scrollbar or a split's line means that.
    const handle = [0, 1, -1].map((offset) => ({ x: cell.x + offset, y: cell.y })).find((at) => this.slides(at));
    if (handle || held) {
      this.does = "drag";
      this.pressed = this.dragged = handle ?? cell;
      this.send("press", this.pressed);
    } else {
      const { to } = this.routeOf(this.wheel(this.vertical ? down : across), cell);
      this.does = to === "nobody" ? "nothing" : "scroll";
    }
  }

  /** Whether a cell has a scrollbar, a slider or a split's line that moves the way that the finger does. */
  private slides(cell: Cell): boolean {
    const { mouse, path = [] } = this.routeOf("press", cell);
    const thumb = mouse?.grab?.thumb;
    if (thumb) return thumb.vertical === this.vertical;
    const widget = path.find(({ node }) => node?.details?.role)?.node;
    if (!widget) return false;
    const role = widget.details?.role;
    const upright = widget.height * COLUMNS_PER_ROW > widget.width;
    return role === "separator" ? upright !== this.vertical : role === "slider" && upright === this.vertical;
  }

  /** The turn of the wheel that moves the content with the finger. */
  private wheel(distance: number): MouseEvent["action"] {
    if (this.vertical) return distance > 0 ? "scroll_up" : "scroll_down";
    return distance > 0 ? "scroll_left" : "scroll_right";
  }

  private routeOf(action: MouseEvent["action"], cell: Cell) {
    return internalsOf(this.app).routeOf(mouseEvent(action, cell));
  }

  private send(action: MouseEvent["action"], cell: Cell): void {
    internalsOf(this.app).send([mouseEvent(action, cell)], "page");
  }
}

/** What the left button or the wheel does at a cell, with no key held. */
export function mouseEvent(action: MouseEvent["action"], { x, y }: Cell): MouseEvent {
  const button = action.startsWith("scroll") ? {} : { button: "left" as const };
  return { type: "mouse", action, x, y, ...button };
}
