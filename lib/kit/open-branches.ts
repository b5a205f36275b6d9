/** Which branches of a tree are open. They are kept as a tree of names, so that memory follows their number at any depth. */
import { itemsOf } from "./values.ts";

/** The names from a root down to a node. */
type Path = readonly string[];

/** What is remembered of a node. Only nodes that were opened or closed, and their ancestors, have one. */
export interface Branch {
  open?: boolean;
  children?: Map<string, Branch>;
}

/** A branch's child of that name, made if need be. */
function childOf(parent: Branch, name: string): Branch {
  parent.children ??= new Map();
  const child = parent.children.get(name) ?? {};
  parent.children.set(name, child);
  return child;
}

const samePath = (one: Path, other: Path): boolean =>
  one.length === other.length && one.every((name, depth) => String(name) === String(other[depth]));

/** The open branches of one tree, whether it keeps them itself or the app passes them in each pass. */
export class OpenBranches {
  /** Stands above the roots. */
  top: Branch = {};
  /** If the app owns the open branches: their paths, after any change. */
  paths: readonly Path[] | undefined = undefined;
  /** A copy of `paths`, which the app may change in place. */
  private copy: Path[] | undefined = undefined;

  /** Takes the app's paths, if it passes any. Returns whether they differ from those in force. */
  accept(paths: readonly Path[] | undefined): boolean {
    const given = paths && itemsOf(paths, "expanded");
    const { copy } = this;
    this.paths = given;
    if (
      given?.length === copy?.length &&
      (given ?? []).every((path, at) => samePath(itemsOf(path, "expanded"), (copy as Path[])[at]))
    )
      return false;
    this.top = {};
    this.copy = given?.map((path) => itemsOf(path, "expanded").map(String));
    for (const path of this.copy ?? []) path.reduce(childOf, this.top).open = true;
    return true;
  }

  /** Opens or closes the node at a path. */
  set(path: Path, open: boolean): void {
    path.reduce(childOf, this.top).open = open;
    if (this.copy) this.publish(open ? [...this.copy, path] : this.copy.filter((one) => !samePath(one, path)));
  }

  /** Opens the ancestors of the node at a path. */
  openWayTo(path: Path): void {
    const opened: Path[] = [];
    let branch = this.top;
    for (let depth = 0; depth < path.length - 1; depth++) {
      branch = childOf(branch, path[depth]);
      if (this.copy && !branch.open) opened.push(path.slice(0, depth + 1));
      branch.open = true;
    }
    if (this.copy && opened.length > 0) this.publish([...this.copy, ...opened]);
  }

  private publish(paths: Path[]): void {
    this.copy = paths;
    this.paths = paths.map((path) => [...path]);
  }
}
