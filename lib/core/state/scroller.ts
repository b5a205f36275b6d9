/** The position of a scrolling box, which outlives the box's element. */
import type { Rect, ScrollState } from "../../layout/box.ts";
import { clampScroll } from "../../layout/scroll.ts";
import { toCells, toRows } from "../values.ts";

/** Options of `scroll`. */
export interface ScrollOptions {
  /** Keeps the end in view as the content grows, unless the user has scrolled away from it. */
  follow?: boolean;
  /** The row to put at the top, whenever this differs from the last pass's. In between, the user may scroll. */
  offset?: number;
  /** Lets text keep its width and scroll sideways, rather than wrap. A child with a `w` too wide does so anyway. */
  horizontal?: boolean;
  /** The content's height, when the body draws only the rows in view: those from `viewport.top` on. */
  rows?: number;
  /** Makes lists and other scrolling boxes inside shorter first, and scrolls only if that is not enough. */
  squeeze?: boolean;
  /** With `false` no scrollbar is drawn, and none takes up room. */
  scrollbar?: boolean;
}

/** What shows of a scrolling box's content, in cells. */
export interface Viewport {
  /** The first row in view. */
  readonly top: number;
  /** The first column in view. */
  readonly left: number;
  /** How many columns and rows are in view. Before the first layout, the screen's. */
  readonly width: number;
  readonly height: number;
  /** How tall the content is. */
  readonly contentHeight: number;
  /** Puts a row at the top, and a column at the left if one is given. `Infinity` is the end. */
  scrollTo(top: number, left?: number): void;
  /** Scrolls as little as it can to show `count` rows from `row`. */
  reveal(row: number, count?: number): void;
}

/** The least move of a window at `position` that shows `from` up to `to`; or their start, if they do not fit. */
function nearest(position: number, size: number, from: number, to: number): number {
  if (from <= position && to >= position + size) return position;
  return Math.min(from, Math.max(position, to - size));
}

/** The position of one scrolling box, from frame to frame. */
export class Scroller implements Viewport {
  readonly state: ScrollState;
  private follow = false;
  private offset: number | undefined = undefined;
  /** What the view read in this pass, to be checked against the layout. */
  private read: Partial<ScrollState> | undefined = undefined;
  /** Rows to show, kept until the frame is over, as the height that they were first fitted to may be wrong. */
  private wanted: [from: number, to: number] | undefined = undefined;
  /** The top before those rows were first fitted, to fit them from again. */
  private unfitted = 0;
  private readonly requestFrame: () => void;

  constructor(viewWidth: number, viewHeight: number, requestFrame: () => void) {
    this.state = {
      left: 0,
      top: 0,
      pinned: false,
      horizontal: false,
      bars: true,
      squeeze: false,
      rows: -1,
      widest: 0,
      gutterRight: 0,
      gutterBottom: 0,
      naturalWidth: 0,
      naturalHeight: 0,
      contentWidth: 0,
      contentHeight: 0,
      viewWidth,
      viewHeight,
    };
    this.requestFrame = requestFrame;
  }

  get top(): number {
    this.clampTop();
    return this.note("top");
  }

  get left(): number {
    return this.note("left");
  }

  get width(): number {
    return this.note("viewWidth");
  }

  get height(): number {
    return this.note("viewHeight");
  }

  get contentHeight(): number {
    return this.note("contentHeight");
  }

  /** Whether there is anywhere to scroll to. */
  get overflows(): boolean {
    return this.state.contentHeight > this.state.viewHeight || this.state.contentWidth > this.state.viewWidth;
  }

  scrollTo(top: number, left = this.state.left): void {
    this.move(toRows(top, "scrollTo", this.state.rows), toCells(left, "scrollTo"));
    this.wanted = undefined;
    this.requestFrame();
  }

  reveal(row: number, count = 1): void {
    const from = toRows(row, "reveal", this.state.rows);
    if (!this.wanted) this.unfitted = this.state.top;
    this.wanted = [from, from + toCells(count, "reveal")];
    this.showRows(...this.wanted);
    this.requestFrame();
  }

  /** Takes this pass's options. */
  configure({
    follow = false,
    offset,
    horizontal = false,
    scrollbar = true,
    squeeze = false,
    rows,
  }: ScrollOptions): void {
    const { state } = this;
    if (follow !== this.follow) state.pinned = this.follow = follow;
    state.rows = rows === undefined ? -1 : toRows(rows, "scroll");
    if (offset !== this.offset && offset !== undefined) this.move(toRows(offset, "scroll", state.rows), state.left);
    this.offset = offset;
    state.horizontal = horizontal;
    state.bars = scrollbar;
    state.squeeze = squeeze;
    if (rows !== undefined) state.contentHeight = state.rows;
    this.read = undefined;
  }

  /** How many rows, or columns, it can move in a direction before the content ends. */
  room(vertical: boolean, direction: number): number {
    const { top, left, contentHeight, viewHeight, contentWidth, viewWidth } = this.state;
    if (direction < 0) return vertical ? top : left;
    return Math.max(0, vertical ? contentHeight - viewHeight - top : contentWidth - viewWidth - left);
  }

  /** A new scroller of the same size, at the start. */
  blank(): Scroller {
    return new Scroller(this.state.viewWidth, this.state.viewHeight, this.requestFrame);
  }

  /** A new scroller at the same position. */
  copy(): Scroller {
    const copy = this.blank();
    Object.assign(copy.state, this.state);
    copy.follow = this.follow;
    copy.offset = this.offset;
    return copy;
  }

  /** Moves by some rows and columns, within the last layout. Returns whether it could. */
  scrollBy(rows: number, columns: number): boolean {
    const { state } = this;
    const { top, left, pinned } = state;
    this.move(top + rows, left + columns);
    clampScroll(state);
    state.pinned = this.follow && (state.top >= state.contentHeight - state.viewHeight || (pinned && rows === 0));
    return state.top !== top || state.left !== left;
  }

  /** Scrolls a rectangle of the content into view. Returns whether that moved it. */
  show({ x, y, width, height }: Rect): boolean {
    const { state } = this;
    const rows = state.rows < 0 ? nearest(state.top, state.viewHeight, y, y + height) - state.top : 0;
    return this.scrollBy(rows, nearest(state.left, state.viewWidth, x, x + width) - state.left);
  }

  /** After a layout. Returns whether it has moved, so that the content must be placed again. */
  settle(): boolean {
    const { state } = this;
    const { top } = state;
    if (this.wanted) {
      state.top = this.unfitted;
      this.showRows(...this.wanted);
    }
    clampScroll(state);
    state.pinned = this.follow && state.top >= state.contentHeight - state.viewHeight;
    return state.top !== top;
  }

  /** Whether the view drew by something that the layout has changed. */
  get stale(): boolean {
    for (const name in this.read) if (this.read[name as "top"] !== this.state[name as "top"]) return true;
    return false;
  }

  /** Ends a frame. */
  end(): void {
    this.wanted = undefined;
  }

  private showRows(from: number, to: number): void {
    const { state } = this;
    this.clampTop();
    const top = nearest(state.top, state.viewHeight, from, to);
    if (top !== state.top) this.move(top, state.left);
  }

  /** With `rows`, the content's height is known before the layout. Its width is not, so `left` waits for that. */
  private clampTop(): void {
    const { state } = this;
    const { left } = state;
    if (state.rows >= 0) clampScroll(state);
    state.left = left;
  }

  private move(top: number, left: number): void {
    this.state.top = top;
    this.state.left = left;
    this.state.pinned = false;
  }

  private note(name: "top" | "left" | "viewWidth" | "viewHeight" | "contentHeight"): number {
    this.read ??= {};
    this.read[name] = this.state[name];
    return this.state[name];
  }
}
