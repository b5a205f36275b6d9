import {
  type Context,
  choiceRow,
  clampIndex,
  derived,
  type Element,
  findRow,
  fullChoice,
  given,
  itemsOf,
  type Response,
  type RowsOptions,
  type RowsResponse,
  showRows,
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
const DEEPEST = 10_000;

const nameOf = (item: TreeItem): string => String(item.id ?? fullChoice(item).label);

/** A row and its ancestors, from the root down. Loops stand in for recursion here, as a tree may be of any depth. */
function lineage(row: Row | undefined): Row[] {
  const rows: Row[] = [];
  for (let at = row; at; at = at.parent) rows.push(at);
  return rows.reverse();
}

const pathOf = (row: Row | undefined): string[] => lineage(row).map(({ name }) => name);

/** Nodes that open and close: by ← and →, Space, or a click on the arrow. Pass `[]` as the path to begin. */
export function tree<Item extends TreeItem>(
  ui: Context,
  label: string,
  roots: readonly Item[],
  path: readonly string[],
  options: RowsOptions = {},
): TreeResponse<Item> {
  options = given(options);
  roots = itemsOf(roots, "tree");
  const body = ui.widget("tree", label, options);
  const kept = body.state("tree", () => ({ toggled: new Map<string, boolean>(), changes: 0, key: "", at: 0 })).value;
  const openCount = ({ children, expanded }: TreeItem, key: string): number =>
    children && (kept.toggled.get(key) ?? expanded) ? children.length : -1;
  const wanted = itemsOf(path, "tree")
    .map((name) => `\0${name}`)
    .join("");
  // A path that the app has chosen opens the way to its node.
  if (wanted !== kept.key) {
    kept.changes++;
    for (let end = wanted.indexOf("\0", 1); end > 0; end = wanted.indexOf("\0", end + 1))
      kept.toggled.set(wanted.slice(0, end), true);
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
      const key = `${parent?.key ?? ""}\0${name}`;
      const depth = parent ? parent.depth + 1 : 0;
      if (depth === DEEPEST)
        throw new RangeError("A tree is open past the limit of 10,000 levels. Does a node hold itself?");
      const row = { item, parent, index, siblings: items.length, depth, name, key, open: openCount(item, key) };
      rows.push(row);
      if (row.open > 0) waiting.push({ items: item.children as TreeItem[], parent: row, index: 0 });
    }
    return rows;
  };
  const holds = ({ item, parent, index, siblings, name, key, open }: Row): boolean => {
    const items = parent ? parent.item.children : roots;
    return (
      items?.[index] === item && items.length === siblings && nameOf(item) === name && openCount(item, key) === open
    );
  };
  const current = (row: Row | undefined): boolean => lineage(row).every(holds);
  const flat = derived<Row[]>(ui, body, [roots.length, kept.changes], (last) =>
    last?.length && last.every(holds) ? last : flatten(roots, undefined),
  );
  const rows = flat.value;

  const start = clampIndex(wanted ? findRow(rows, kept.at, wanted, ({ key }) => key) : 0, rows.length);
  // Past half the width, deeper levels are indented no further, so that their names still show.
  const indentOf = (depth: number): number => 2 * Math.min(depth, Math.max(4, ui.width >> 2));
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const { item, depth, open } = rows[position];
    const { label, hint, children } = item;
    const arrow = !children ? "  " : open < 0 ? "▸ " : "▾ ";
    const facts = { selected, expanded: children && open >= 0, value: pathOf(rows[position]) };
    return choiceRow(ui, { label, hint }, prefix + " ".repeat(indentOf(depth)) + arrow, lit).role(
      "treeitem",
      label,
      facts,
    );
  };
  const prepare = (top: number, end: number): void => {
    if (!current(rows[start]) || !rows.slice(top, end).every(current)) flat.invalidate();
  };
  const cursor = showRows(ui, { body, count: rows.length, start, selection: wanted, prepare, draw }, options);

  const before = rows[start];
  let row = rows[cursor.at] as Row | undefined;
  let opened: Item | undefined;
  const [left, right, space] = [body.key("left"), body.key("right"), body.key("space")];
  kept.at = cursor.at;
  if (row) {
    const { item, open, depth } = row;
    const arrowAt = (body.pointer?.x ?? 0) - textWidth(options.marker ?? "› ") - indentOf(depth);
    const onArrow = cursor.clicked && arrowAt >= 0 && arrowAt < 2;
    if (item.children && (space || onArrow || cursor.submitted || (open < 0 ? right : left))) {
      kept.toggled.set(row.key, open < 0);
      // Only this branch's rows are replaced, so that the cost does not follow the size of the tree.
      const added = open < 0 ? flatten(item.children, row) : [];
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
  return body.respond(pathOf(row), outcome, {
    item: row?.item as Item | undefined,
    opened,
    menuAt: cursor.menuAt,
  });
}
