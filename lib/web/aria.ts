/** The role tree in ARIA's terms: what each node's element is to have, before any element is made. */
import type { TreeNode } from "../app/driver-kit.ts";

/** One element of the mirror. */
export interface AriaNode {
  /** Tells it from its siblings, from one tree to the next. */
  key: string;
  attributes: Record<string, string | number | boolean | undefined>;
  /** Its text, which comes before its children. */
  text: string;
  children: AriaNode[];
  /** The node that it stands for, if any. */
  source?: TreeNode;
}

const roles = (names: string): Set<string> => new Set(names.split(" "));
const FIELDS = roles("textbox searchbox combobox");
const RANGES = roles("slider spinbutton progressbar meter separator");
const CHECKED = roles("checkbox switch radio menuitemcheckbox");
const CELLS = roles("cell gridcell columnheader");
/** Roles whose texts are only their look. */
const LEAVES = new Set([
  ...FIELDS,
  ...RANGES,
  ...CHECKED,
  ...CELLS,
  ...roles("button link option menuitem tab treeitem img"),
]);
/** What such a leaf may have opened, which becomes its sibling. */
const POPUPS = roles("listbox menu dialog grid tooltip");

/** What shows of these nodes and is not behind a modal. */
export function ariaNodes(nodes: TreeNode[]): AriaNode[] {
  return nodes.filter(shows).flatMap((node) => {
    const leaf = LEAVES.has(node.role);
    const inner = leaf ? [] : childrenOf(node);
    const attributes = attributesOf(node);
    // An element is replaced when a list's row or a button becomes another, so that the change of focus is noticed.
    const key = `${node.role} ${node.id ?? (leaf || node.role === "row" ? node.name : "")}`;
    const own = { key, attributes, text: textOf(node, inner), children: inner, source: node };
    return leaf ? [own, ...ariaNodes(popupsIn(node))] : [own];
  });
}

/** The node that keys act on: the focused widget, or the item in it that the cursor is on. */
export function activeNode(nodes: AriaNode[]): AriaNode | undefined {
  const all = (list: AriaNode[]): AriaNode[] => list.flatMap((node) => [node, ...all(node.children)]);
  const focused = all(nodes).findLast(({ source }) => source?.focused);
  const items = all(focused?.children ?? []);
  return items.findLast(({ source }) => source?.position) ?? items.find(({ source }) => source?.selected) ?? focused;
}

function shows({ blocked, region, focused, children }: TreeNode): boolean {
  return !blocked && ((region.width > 0 && region.height > 0) || focused || children.some(shows));
}

function popupsIn({ children }: TreeNode): TreeNode[] {
  return children.flatMap((child) => (POPUPS.has(child.role) || child.focused ? [child] : popupsIn(child)));
}

function childrenOf({ role, value, children }: TreeNode): AriaNode[] {
  if (role === "row" && Array.isArray(value))
    return value.map((text) => ({ key: "cell", attributes: { role: "cell" }, text: String(text), children: [] }));
  const nodes = ariaNodes(children);
  if (role !== "table" && role !== "grid") return nodes;
  // ARIA has no cell outside a row, so those that are drawn on one line are given one.
  const grouped: AriaNode[] = [];
  let line: number | undefined;
  for (const node of nodes) {
    const y = CELLS.has(node.source?.role ?? "") ? node.source?.region.y : undefined;
    if (y === undefined) grouped.push(node);
    else if (y === line) grouped[grouped.length - 1].children.push(node);
    else grouped.push({ key: "line", attributes: { role: "row" }, text: "", children: [node] });
    line = y;
  }
  return grouped;
}

function textOf({ role, name, text, value, valueText, secret }: TreeNode, children: AriaNode[]): string {
  if (FIELDS.has(role)) return secret ? "" : (valueText ?? String(value ?? ""));
  if (role === "text" || CELLS.has(role)) return name;
  return LEAVES.has(role) || children.length > 0 ? "" : (text ?? "");
}

function attributesOf(node: TreeNode): AriaNode["attributes"] {
  const { name, value, selected, error } = node;
  if (node.role === "text") return {};
  const role = node.role === "menuitem" && typeof value === "boolean" ? "menuitemcheckbox" : node.role;
  const ranges = RANGES.has(role) && typeof value === "number";
  return {
    // The live regions say what is new. An element with one of these roles would say it again, or at every change.
    role: role === "alert" ? "group" : role,
    // Chromium gives no value to a combobox that cannot have the focus.
    tabindex: role === "combobox" ? -1 : undefined,
    "aria-roledescription": role === "alert" ? role : undefined,
    "aria-live": role === "status" || role === "log" ? "off" : undefined,
    "aria-label": (name === node.text && !LEAVES.has(role) ? "" : name) || undefined,
    "aria-description": [node.secret && "password", error].filter(Boolean).join(", ") || undefined,
    "aria-invalid": error ? true : undefined,
    "aria-disabled": node.disabled || undefined,
    "aria-expanded": node.expanded,
    "aria-checked": CHECKED.has(role) ? Boolean(value ?? selected) : node.checked,
    "aria-selected": CHECKED.has(role) || role === "menuitem" ? undefined : selected,
    "aria-valuenow": ranges ? value : undefined,
    // The tree has no ends of a range, and a browser would hold the value between 0 and 100.
    "aria-valuemin": ranges ? Math.min(0, value) : undefined,
    "aria-valuemax": ranges ? Math.max(role === "progressbar" || role === "separator" ? 1 : 100, value) : undefined,
    "aria-valuetext": RANGES.has(role) ? node.valueText : undefined,
    "aria-posinset": node.position,
    "aria-setsize": node.setSize,
    "aria-placeholder": node.placeholder || undefined,
    "aria-busy": node.busy,
    "aria-modal": role === "dialog" || role === "alertdialog" || undefined,
  };
}
