import { COLUMN, KIND } from "../../layout/box.ts";
import { HAS_BODY, Node } from "../elements/node.ts";
import type { Body, Context } from "./primitives.ts";

const MAX_DEPTH = 256;

/** The elements of the pass that is running, or that ran last. */
export class Tree {
  root = new Node(undefined, COLUMN, "");
  /** The root of the pass before. */
  previous = this.root;
  /** The node whose body is running; `undefined` between passes. */
  private open: Node | undefined = undefined;
  private depth = 0;

  /** Whether a pass is running. */
  get building(): boolean {
    return this.open !== undefined;
  }

  /** The node whose body is running. */
  get current(): Node {
    if (this.open === undefined) throw outsidePass();
    return this.open;
  }

  /** Runs a view, and makes what it draws the tree. */
  build(view: Body, ui: Context): void {
    this.previous = this.root;
    this.root = this.open = new Node(undefined, COLUMN, "");
    this.depth = -1;
    try {
      this.fill(this.root, COLUMN, view, ui);
    } finally {
      this.open = undefined;
    }
  }

  /** Adds a node after its siblings. */
  add(kind: number, text: string): Node {
    const parent = this.open;
    if (parent === undefined) throw outsidePass();
    const node = new Node(parent, kind, text);
    if (parent.last === undefined) parent.first = node;
    else parent.last.next = node;
    parent.last = node;
    return node;
  }

  /** Runs a body, so that what it draws goes into `node`. */
  fill(node: Node, kind: number, body: Body, ui: Context): void {
    const outer = this.current;
    if (typeof body !== "function") throw new TypeError("A body is a function. Write ui.row(() => { … }).");
    if (this.depth === MAX_DEPTH) throw new RangeError(`Elements are nested past the limit of ${MAX_DEPTH} deep.`);
    node.bits = (node.bits & ~KIND) | kind | HAS_BODY;
    this.open = node;
    this.depth++;
    try {
      const result: unknown = body(ui);
      if (result instanceof Promise) throw asyncBody(result);
    } finally {
      this.open = outer;
      this.depth--;
    }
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
