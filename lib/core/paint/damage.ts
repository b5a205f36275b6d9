/** Which rows of the screen a frame has to paint. The others stay as the last frame painted them. */
import {
  contentRect,
  firstInView,
  HOLDS_REPAINT,
  isText,
  KIND,
  LINES,
  nextInView,
  OUT_OF_FLOW,
  REPAINT,
} from "../../layout/box.ts";
import { closest, contentOrigin, type Node } from "../elements/node.ts";
import { sameItems } from "../state/state.ts";

/** Reads the marks that comparing and layout have left on the nodes. */
export class Damage {
  private rows = new Uint8Array(0);

  /** For each of the frame's rows, 1 if it has changed. The answer is valid until the next call. */
  find(root: Node, floats: readonly Node[], height: number): Uint8Array {
    if (this.rows.length !== height) this.rows = new Uint8Array(height);
    this.mark(0, height, 0);
    for (const float of floats) {
      // A float inherits its style, though it lies outside the boxes around it.
      if (closest(float, ({ bits }) => bits & REPAINT)) float.bits |= REPAINT;
    }
    for (const float of floats) this.visit(float, float.top, 0, height);
    this.visit(root, root.top, 0, height);
    return this.rows;
  }

  /** A loop, as `fill` costs more than a row or two do. */
  private mark(top: number, bottom: number, changed: number): void {
    for (let y = top; y < bottom; y++) this.rows[y] = changed;
  }

  /** Notes the changes at and within a node that lies at row `y`, and shows only from `clipTop` up to `clipBottom`. */
  private visit(node: Node, y: number, clipTop: number, clipBottom: number): void {
    const { bits, spec } = node;
    const top = Math.max(clipTop, y);
    const bottom = Math.min(clipBottom, y + node.height);
    node.bits = bits & ~(REPAINT | HOLDS_REPAINT);
    // What is out of view comes into it only by a move, which marks a box around it.
    if (bits === node.bits || top >= bottom) return;
    if ((bits & (REPAINT | KIND)) === LINES && this.markLines(node, y, top, bottom)) return;
    if (bits & REPAINT || isText(bits & KIND) || bottom - top === 1) {
      // A joined line can change a junction beyond its own box.
      if (spec.joined || (spec.border && node.parent?.spec.joined)) this.mark(0, this.rows.length, 1);
      else this.mark(top, bottom, 1);
      return;
    }
    const origin = y - node.scrolled;
    const last = node.settled?.at(bottom - origin);
    for (let child = firstInView(node, top - origin); child; child = nextInView(node, child, last)) {
      if (child.bits & (REPAINT | HOLDS_REPAINT) && !(child.bits & OUT_OF_FLOW))
        this.visit(child, origin + child.top, top, bottom);
    }
  }

  /** Marks the rows on which an immutable source has other lines than were painted. Returns false if that cannot be told. */
  private markLines(node: Node, y: number, top: number, bottom: number): boolean {
    const { source, details } = node;
    if (!source?.immutable || !details?.painted) return false;
    const { height, lines } = details.painted;
    const room = node.scroll?.contentWidth ?? contentRect(node, 0, y).width;
    if (room <= 0 || source.height(room) !== height) return false;
    const origin = contentOrigin(node, 0, y).y;
    for (let row = Math.max(top, origin), end = Math.min(bottom, origin + height); row < end; row++) {
      const line = source.line(row - origin, room);
      const last = lines[row];
      if (line !== last && !(last && sameItems(line, last))) this.rows[row] = 1;
    }
    return true;
  }
}
