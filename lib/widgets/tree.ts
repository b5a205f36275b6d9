import {
  type Branch,
  type Context,
  choiceRow,
  clampIndex,
  derived,
  type Element,
  faint,
  findRow,
  fullChoice,
  given,
  itemsOf,
  OpenBranches,
  type Response,
  type RowsOptions,
  type RowsResponse,
  showRows,
  sideBySide,
  symbols,
  textWidth,
} from "cellwire/kit";

/** A node of a `tree`. */
export interface TreeItem {
  /** What is shown, and its name. */
  label: string;
  /** What stands for it in a path, if its label may change or a sibling may have the same. */
  id?: string;
  /** Faint text at the end of its row. */
  hint?: string;
  /** Makes it a branch, even if empty. */
  children?: readonly TreeItem[];
  /** Whether it is open until the user says otherwise. */
  expanded?: boolean;
}

/** Options of `tree`. */
export interface TreeOptions extends RowsOptions {
  /** The paths of all the open branches, for an app that owns them: pass the response's `expanded` back. */
  expanded?: readonly (readonly string[])[];
}

/** What `tree` returns. `value` is the selected node's path: an `id`, or else a label, for each level. */
export type TreeResponse<Item> = Response<string[]> &
  RowsResponse & {
    /** The selected node. */
    readonly item: Item | undefined;
    /** The branch that the user opened in this pass: the moment to load its children. */
    readonly opened: Item | undefined;
    /** The option `expanded` after this pass's event. Without that option it is empty. */
    readonly expanded: string[][];
  };

/** A node that shows, with enough of its surroundings to tell whether they have changed. */
interface Row {
  item: TreeItem;
  parent: Row | undefined;
  index: number;
  siblings: number;
  depth: number;
  /** Its own part of the path. */
  name: string;
  /** What is remembered of it. */
  branch: Branch | undefined;
  /** How many children follow it; -1 if it is closed or a leaf. */
  open: number;
}

/** More rows than this are too many arguments for one call. */
const MOST_SPLICED = 10_000;
const DEEPEST = 10_000;

const nameOf = (item: TreeItem): string => String(item.id ?? fullChoice(item).label);

/** A row and its ancestors, from the root down. Loops stand in for recursion here, as a tree may be of any depth. */
function lineage(row: Row | undefined): Row[] {
  const rows: Row[] = [];
  for (let at = row; at; at = at.parent) rows.push(at);
  return rows.reverse();
}

const pathOf = (row: Row | undefined): string[] => lineage(row).map(({ name }) => name);

/** Whether a row is the node at the first `length` names of a path. */
function isAt(row: Row, path: readonly string[], length: number): boolean {
  if (row.depth !== length - 1) return false;
  for (let at: Row | undefined = row; at; at = at.parent) if (at.name !== path[at.depth]) return false;
  return true;
}

/** Where the node at a path is, or the closed branch that hides it. If it has gone: `last`, where it was. */
function findPath(rows: readonly Row[], last: number, path: readonly string[]): number {
  const leadsThere = (row: Row): boolean =>
    row.depth < path.length && isAt(row, path, row.open < 0 && row.item.children ? row.depth + 1 : path.length);
  return clampIndex(path.length > 0 ? findRow(rows, last, true, leadsThere) : 0, rows.length);
}

/** The lines that join a row to its ancestors, two cells for each of the nearest `levels`. */
function guides(row: Row, levels: number): string {
  let text = "";
  for (let at = row; at.parent && text.length < 2 * levels; at = at.parent) {
    const isLast = at.index === at.siblings - 1;
    text = symbols(at === row ? (isLast ? "└─" : "├─") : isLast ? "  " : "│ ") + text;
  }
  return text;
}

/** Nodes that open and close: by ← and →, Space, or a click on the arrow. Pass `[]` as the path to begin. */
export function tree<Item extends TreeItem>(
  ui: Context,
  label: string,
  roots: readonly Item[],
  path: readonly string[],
  options: TreeOptions = {},
): TreeResponse<Item> {
  options = given(options);
  roots = itemsOf(roots, "tree");
  const body = ui.widget("tree", label, options);
  const kept = body.state("tree", () => ({ branches: new OpenBranches(), changes: 0, returned: "", at: 0 })).value;
  const { branches } = kept;
  if (branches.accept(options.expanded)) kept.changes++;
  const branchOf = (parent: Row | undefined, name: string): Branch | undefined =>
    (parent ? parent.branch : branches.top)?.children?.get(name);
  const openCount = ({ children, expanded }: TreeItem, branch: Branch | undefined): number =>
    children && (branch?.open ?? (expanded && !branches.paths)) ? children.length : -1;
  const wanted = itemsOf(path, "tree").map(String);
  const selection = JSON.stringify(wanted);
  // A path that the app has chosen opens the way to its node.
  if (selection !== kept.returned) {
    kept.changes++;
    branches.openWayTo(wanted);
  }
  const flatten = (items: readonly TreeItem[], parent: Row | undefined): Row[] => {
    const rows: Row[] = [];
    const waiting = [{ items, parent, index: 0 }];
    for (let level = waiting.at(-1); level; level = waiting.at(-1)) {
      const { items, parent } = level;
      const index = level.index++;
      if (index === items.length) {
        waiting.pop();
        continue;
      }
      const item = items[index];
      if (typeof item !== "object" || !item)
        throw new TypeError(`A tree's node is ${item}. Write { label, children }.`);
      const name = nameOf(item);
      const branch = branchOf(parent, name);
      const depth = parent ? parent.depth + 1 : 0;
      if (depth === DEEPEST)
        throw new RangeError("A tree is open past the limit of 10,000 levels. Does a node hold itself?");
      const row = { item, parent, index, siblings: items.length, depth, name, branch, open: openCount(item, branch) };
      rows.push(row);
      if (row.open > 0) waiting.push({ items: item.children as TreeItem[], parent: row, index: 0 });
    }
    return rows;
  };
  const holds = ({ item, parent, index, siblings, name, branch, open }: Row): boolean => {
    const items = parent ? parent.item.children : roots;
    return (
      items?.[index] === item &&
      items.length === siblings &&
      nameOf(item) === name &&
      branchOf(parent, name) === branch &&
      openCount(item, branch) === open
    );
  };
  const current = (row: Row | undefined): boolean => lineage(row).every(holds);
  const flat = derived<Row[]>(ui, body, [roots.length, kept.changes], (last) =>
    last?.length && last.every(holds) ? last : flatten(roots, undefined),
  );
  const rows = flat.value;

  const start = findPath(rows, kept.at, wanted);
  // Past half the width, deeper levels are indented no further, so that their names still show.
  const levels = Math.max(4, ui.width >> 2);
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const row = rows[position];
    const { label, hint, children } = row.item;
    const arrow = !children ? "  " : row.open < 0 ? symbols("▸ ") : symbols("▾ ");
    const guided = (): void => {
      if (selected) ui.text(prefix).bidi("apart");
      const lines = ui.text((selected ? "" : prefix) + guides(row, levels) + (children ? "" : symbols("─ ")));
      lines.bidi("apart");
      if (!lit) lines.fg(faint(ui)).bold(false).defaults();
      sideBySide(ui, children ? arrow : "", label);
    };
    const facts = { selected, expanded: children && row.open >= 0, value: pathOf(row) };
    return choiceRow(ui, { label, hint }, prefix + arrow, lit, row.parent && guided).role("treeitem", label, facts);
  };
  const prepare = (top: number, end: number): void => {
    if (!current(rows[start]) || !rows.slice(top, end).every(current)) flat.invalidate();
  };
  const cursor = showRows(ui, { body, count: rows.length, start, selection, prepare, draw }, options);

  const before = rows[start];
  let row = rows[cursor.at] as Row | undefined;
  let opened: Item | undefined;
  const [left, right, space] = [body.key("left"), body.key("right"), body.key("space")];
  kept.at = cursor.at;
  if (row) {
    const { item, open, depth } = row;
    const arrowAt = (body.pointer?.x ?? 0) - textWidth(options.marker ?? symbols("› ")) - 2 * Math.min(depth, levels);
    const onArrow = cursor.clicked && arrowAt >= 0 && arrowAt < 2;
    if (item.children && (space || onArrow || cursor.submitted || (open < 0 ? right : left))) {
      branches.set(pathOf(row), open < 0);
      for (const one of lineage(row)) one.branch = branchOf(one.parent, one.name);
      // Only this branch's rows are replaced, so that the cost does not follow the size of the tree.
      const added = open < 0 ? flatten(item.children, row) : [];
      let end = cursor.at + 1;
      while (rows[end]?.depth > depth) end++;
      if (added.length > MOST_SPLICED) kept.changes++;
      else {
        rows.splice(cursor.at + 1, end - cursor.at - 1, ...added);
        row.open = openCount(item, row.branch);
      }
      if (open < 0) opened = item as Item;
    } else if (left) row = row.parent ?? row;
    else if (right && open > 0) row = rows[cursor.at + 1];
  }
  const value = pathOf(row);
  kept.returned = JSON.stringify(value);
  const outcome = { changed: row !== before, submitted: cursor.submitted };
  return body.respond(value, outcome, {
    item: row?.item as Item | undefined,
    opened,
    expanded: (branches.paths ?? []) as string[][],
    menuAt: cursor.menuAt,
  });
}
