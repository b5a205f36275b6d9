import { type Context, type Response, textWidth } from "../core/index.ts";
import { derived } from "./shared/derived.ts";
import { clampIndex } from "./shared/parts.ts";
import { choiceRow, locate, type RowsOptions, type RowsResponse, showRows } from "./shared/rows.ts";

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

/** What `tree` returns. `value` is the selected node's path: an `id`, or else a label, for each level. */
export type TreeResponse<Item> = Response<string[]> &
  RowsResponse & {
    /** The selected node. */
    readonly item: Item | undefined;
    /** The branch that the user opened in this pass: the moment to load its children. */
    readonly opened: Item | undefined;
  };

/** A node that shows, with enough of its surroundings to tell whether they have changed. */
interface Row {
  item: TreeItem;
  parent: Row | undefined;
  index: number;
  siblings: number;
  depth: number;
  /** Its own part of the path, and the whole as one string. */
  name: string;
  key: string;
  /** How many children follow it; -1 if it is closed or a leaf. */
  open: number;
}

/** More rows than this are too many arguments for one call. */
const MOST_SPLICED = 10_000;

const nameOf = (item: TreeItem): string => item.id ?? item.label;
const pathOf = (row: Row | undefined): string[] => (row ? [...pathOf(row.parent), row.name] : []);

/** Nodes that open and close: by ← and →, Space, or a click on the arrow. Pass `[]` as the path to begin. */
export function tree<Item extends TreeItem>(
  this: Context,
  label: string,
  roots: readonly Item[],
  path: readonly string[],
  options: RowsOptions = {},
): TreeResponse<Item> {
  const body = this.widget("tree", label, options);
  const kept = body.state("tree", () => ({ toggled: new Map<string, boolean>(), changes: 0, key: "", at: 0 })).value;
  const openCount = ({ children, expanded }: TreeItem, key: string): number =>
    children && (kept.toggled.get(key) ?? expanded) ? children.length : -1;
  const given = path.map((name) => `\0${name}`).join("");
  // A path that the app has chosen opens the way to its node.
  if (given !== kept.key) {
    kept.changes++;
    for (let end = given.indexOf("\0", 1); end > 0; end = given.indexOf("\0", end + 1))
      kept.toggled.set(given.slice(0, end), true);
  }
  const flatten = (items: readonly TreeItem[], parent: Row | undefined, rows: Row[]): Row[] => {
    const depth = parent ? parent.depth + 1 : 0;
    items.forEach((item, index) => {
      const name = nameOf(item);
      const key = `${parent?.key ?? ""}\0${name}`;
      const row = { item, parent, index, siblings: items.length, depth, name, key, open: openCount(item, key) };
      rows.push(row);
      if (row.open > 0) flatten(item.children as TreeItem[], row, rows);
    });
    return rows;
  };
  const holds = ({ item, parent, index, siblings, name, key, open }: Row): boolean => {
    const items = parent ? parent.item.children : roots;
    return (
      items?.[index] === item && items.length === siblings && nameOf(item) === name && openCount(item, key) === open
    );
  };
  const current = (row: Row | undefined): boolean => !row || (holds(row) && current(row.parent));
  const flat = derived<Row[]>(this, body, [roots.length, kept.changes], (last) =>
    last?.length && last.every(holds) ? last : flatten(roots, undefined, []),
  );
  const rows = flat.value;

  const start = clampIndex(given ? locate(rows, kept.at, given, ({ key }) => key) : 0, rows.length);
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean) => {
    const { item, depth, open } = rows[position];
    const { label, hint, children } = item;
    const arrow = !children ? "  " : open < 0 ? "▸ " : "▾ ";
    const facts = { selected, expanded: children && open >= 0, value: pathOf(rows[position]) };
    return choiceRow(this, { label, hint }, prefix + "  ".repeat(depth) + arrow, lit).role("treeitem", label, facts);
  };
  const prepare = (top: number, end: number): void => {
    if (!current(rows[start]) || !rows.slice(top, end).every(current)) flat.invalidate();
  };
  const cursor = showRows(this, { body, count: rows.length, start, selection: given, prepare, draw }, options);

  const before = rows[start];
  let row = rows[cursor.at] as Row | undefined;
  let opened: Item | undefined;
  const [left, right, space] = [body.key("left"), body.key("right"), body.key("space")];
  kept.at = cursor.at;
  if (row) {
    const { item, open, depth } = row;
    const arrowAt = (body.pointer?.x ?? 0) - textWidth(options.marker ?? "› ") - 2 * depth;
    const onArrow = cursor.clicked && arrowAt >= 0 && arrowAt < 2;
    if (item.children && (space || onArrow || cursor.submitted || (open < 0 ? right : left))) {
      kept.toggled.set(row.key, open < 0);
      // Only this branch's rows are replaced, so that the cost does not follow the size of the tree.
      const added = open < 0 ? flatten(item.children, row, []) : [];
      let end = cursor.at + 1;
      while (rows[end]?.depth > depth) end++;
      if (added.length > MOST_SPLICED) kept.changes++;
      else {
        rows.splice(cursor.at + 1, end - cursor.at - 1, ...added);
        row.open = openCount(item, row.key);
      }
      if (open < 0) opened = item as Item;
    } else if (left) row = row.parent ?? row;
    else if (right && open > 0) row = rows[cursor.at + 1];
  }
  kept.key = row?.key ?? "";
  const outcome = { changed: row !== before, submitted: cursor.submitted };
  return Object.assign(body.respond(pathOf(row), outcome), {
    item: row?.item as Item | undefined,
    opened,
    menuAt: cursor.menuAt,
  });
}
