/**
 * Painting borders that lie on each other's cells. Each is painted as it would be alone, while the lines that leave each
 * cell are noted. Then every corner and end that another line meets is painted again, as a junction.
 */

import { BOTTOM, contains, intersect, LEFT, type Rect, RIGHT, TOP } from "../../layout/box.ts";
import { junction, LIGHT, weightOf } from "../../screen/box-drawing.ts";
import { INHERIT } from "../../style/color.ts";
import type { BorderGlyphs } from "../../style/stylesheet.ts";
import { symbols } from "../../text/symbols.ts";
import { BORDERS } from "../elements/borders.ts";
import type { Node } from "../elements/node.ts";
import type { Brush } from "./brush.ts";
import type { Frame } from "./frame.ts";
import { paintLines, paintOverLines, sideColor } from "./paint-border.ts";

/** The arms of a cell, in the order that `junction` takes them. The opposite of an arm is `arm ^ 2`. */
const [UP, EAST, DOWN, WEST] = [0, 1, 2, 3];
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];
const CORNERS = ["topLeft", "topRight", "bottomLeft", "bottomRight"] as const;

/** A frame, and the clip that it is painted in. */
interface Member {
  readonly frame: Frame;
  readonly glyphs: BorderGlyphs;
  readonly clip: Rect;
  /** Where members lie on each other, the highest shows. */
  readonly rank: number;
}

/** Where one side of a member ends, or is cut off. */
interface End {
  readonly x: number;
  readonly y: number;
  readonly member: Member;
  /** If no corner is there: the arm that points on past the end. */
  readonly loose: number | undefined;
}

/** The borders within one box that joins them. */
export class JoinedBorders {
  private readonly brush: Brush;
  private readonly members: Member[] = [];
  /** The part of the box that shows. */
  private readonly area: Rect;
  /** For each cell of the area: the weights of its four arms, and from 1, the member that was painted there last. */
  private readonly arms: Uint8Array;
  private readonly owners: Int32Array;
  private readonly ends: End[] = [];
  private readonly root: Node;

  constructor(brush: Brush, root: Node) {
    this.brush = brush;
    this.root = root;
    this.area = intersect(this.clip(), root);
    this.owners = new Int32Array(this.area.width * this.area.height);
    this.arms = new Uint8Array(4 * this.owners.length);
  }

  /** Keeps a frame, to be painted later in the clip of now. */
  add(frame: Frame): void {
    const glyphs = frame.border?.glyphs;
    if (!glyphs) {
      paintOverLines(this.brush, frame);
      return;
    }
    const colored = frame.border.color !== INHERIT || frame.border.sideColors !== undefined;
    const rank = 4 * weightOf(glyphs.top) + (frame.lit ? 2 : Number(colored));
    this.members.push({ frame, glyphs, clip: intersect(this.clip(), this.area), rank });
  }

  /** Paints all that were added. */
  paint(): void {
    const { brush, members, ends } = this;
    members.sort((one, other) => one.rank - other.rank);
    members.forEach((member, index) => {
      brush.within(member.clip, () => paintLines(brush, member.frame));
      this.trace(member, index + 1);
    });
    // For each cell that may be a junction, whether a rounded corner is there.
    const places = new Map<number, boolean>();
    for (const end of ends) {
      const cell = this.cellAt(end.x, end.y);
      places.set(cell, places.get(cell) || (end.loose === undefined && end.member.glyphs === BORDERS.rounded));
      const met = this.reach(end);
      if (met >= 0 && !places.has(met)) places.set(met, false);
    }
    for (const [cell, round] of places) this.paintJunction(cell, round);
    for (const { frame, clip } of members) brush.within(clip, () => paintOverLines(brush, frame));
  }

  private clip(): Rect {
    const { left, top, right, bottom } = this.brush.surface;
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  /** -1 outside the area. */
  private cellAt(x: number, y: number): number {
    const { area } = this;
    return contains(area, x, y) ? (y - area.y) * area.width + x - area.x : -1;
  }

  /** Notes the arms and the ends of a member's sides. */
  private trace(member: Member, owner: number): void {
    const { x, y, width, height, spec } = member.frame.node;
    const { glyphs, clip } = member;
    const side = (whole: Rect, glyph: string, forward: number, startSide: number, endSide: number): void => {
      const part = intersect(whole, clip);
      const count = part.width * part.height;
      const weight = weightOf(glyph);
      for (let step = 0; step < count; step++) {
        const column = part.x + step * STEP_X[forward];
        const row = part.y + step * STEP_Y[forward];
        const cell = this.cellAt(column, row);
        const isStart = column === whole.x && row === whole.y;
        const isEnd = column === whole.x + whole.width - 1 && row === whole.y + whole.height - 1;
        this.owners[cell] = owner;
        if (!isStart && (step > 0 || this.leaves(column, row, forward ^ 2))) this.addArm(cell, forward ^ 2, weight);
        if (!isEnd && (step < count - 1 || this.leaves(column, row, forward))) this.addArm(cell, forward, weight);
        if (step === 0)
          this.ends.push({
            x: column,
            y: row,
            member,
            loose: isStart && spec.border & startSide ? undefined : forward ^ 2,
          });
        if (step === count - 1)
          this.ends.push({ x: column, y: row, member, loose: isEnd && spec.border & endSide ? undefined : forward });
      }
    };
    if (spec.border & TOP) side({ x, y, width, height: 1 }, glyphs.top, EAST, LEFT, RIGHT);
    if (spec.border & BOTTOM) side({ x, y: y + height - 1, width, height: 1 }, glyphs.bottom, EAST, LEFT, RIGHT);
    if (spec.border & LEFT) side({ x, y, width: 1, height }, glyphs.left, DOWN, TOP, BOTTOM);
    if (spec.border & RIGHT) side({ x: x + width - 1, y, width: 1, height }, glyphs.right, DOWN, TOP, BOTTOM);
  }

  /** Whether a line that is cut off at a cell should be seen to go on: out of view, but not through the outer border. */
  private leaves(x: number, y: number, arm: number): boolean {
    const { root } = this;
    const [nextX, nextY] = [x + STEP_X[arm], y + STEP_Y[arm]];
    if (root.scroll) return true;
    return this.cellAt(nextX, nextY) < 0 && (contains(root, nextX, nextY) || !(root.spec.border & (1 << arm)));
  }

  private addArm(cell: number, arm: number, weight: number): void {
    this.arms[4 * cell + arm] = Math.max(this.arms[4 * cell + arm], weight);
  }

  /** Joins a loose end to a line that passes right beyond it. Returns the cell where the two then meet, or -1. */
  private reach({ x, y, member, loose }: End): number {
    if (loose === undefined) return -1;
    const next = { x: x + STEP_X[loose], y: y + STEP_Y[loose] };
    const [cell, beyond] = [this.cellAt(x, y), this.cellAt(next.x, next.y)];
    const isCrossed = (at: number): boolean => this.arms[4 * at + (loose ^ 1)] + this.arms[4 * at + (loose ^ 3)] > 0;
    if (beyond < 0 || isCrossed(cell) || !isCrossed(beyond)) return -1;
    const weight = weightOf(loose === UP || loose === DOWN ? member.glyphs.left : member.glyphs.top);
    this.addArm(cell, loose, weight);
    this.addArm(beyond, loose ^ 2, weight);
    return beyond;
  }

  private paintJunction(cell: number, round: boolean): void {
    const { area, arms: all } = this;
    const x = area.x + (cell % area.width);
    const y = area.y + Math.floor(cell / area.width);
    const arms = [all[4 * cell], all[4 * cell + 1], all[4 * cell + 2], all[4 * cell + 3]];
    // Along a straight line, what was painted there is right.
    if (!(arms[UP] || arms[DOWN]) || !(arms[EAST] || arms[WEST])) return;
    const { frame, glyphs } = this.members[this.owners[cell] - 1];
    const { node, line } = frame;
    const isCorner = !(arms[UP] && arms[DOWN]) && !(arms[EAST] && arms[WEST]);
    const corner = CORNERS[(arms[UP] ? 2 : 0) + (arms[WEST] ? 1 : 0)];
    const weight = weightOf(glyphs.top);
    let glyph = glyphs.top < "\x7f" ? "+" : junction(arms);
    if (isCorner && arms.every((arm) => arm === 0 || arm === weight)) {
      glyph = (round && weight === LIGHT && glyph !== "+" ? BORDERS.rounded : glyphs)[corner];
    }
    const onTop = y === node.y && node.spec.border & TOP;
    const onBottom = y === node.y + node.height - 1 && node.spec.border & BOTTOM;
    const side = onTop ? "top" : onBottom ? "bottom" : x === node.x ? "left" : "right";
    this.brush.surface.text(x, y, symbols(glyph), 1, sideColor(this.brush, frame, side), line.bg, line.flags);
  }
}
