/** The role/name tree: a frame as a screen reader, a test or an agent would want it. */
import {
  areaFor,
  contentRect,
  FLOATING,
  HIDDEN,
  intersect,
  isText,
  KIND,
  LINES,
  OUT_OF_FLOW,
  overhangs,
  PLACED,
  type Rect,
} from "../../layout/box.ts";
import { safeText } from "../../text/safe.ts";
import { closest, contentOrigin, modalOf, type Node } from "./node.ts";
import type { Command } from "./pass.ts";
import { rowCount, textRow } from "./text-rows.ts";
import type { Facts } from "./traits.ts";

/** One element of `app.tree()`. Boxes that only lay out are left out, and their children moved up. */
export interface TreeNode extends Facts {
  /** An ARIA role name, or `"text"`. */
  role: string;
  /** A widget's label, a box's title, or a text itself. */
  name: string;
  id: string | undefined;
  classes: string[];
  /** The part of it that shows: of no width or height if it is scrolled out of view. */
  region: Rect;
  /** The text inside a widget that is one thing, such as a button or a row. */
  text?: string;
  focused: boolean;
  disabled: boolean;
  /** Set on a password, whose value is left out. */
  secret?: true;
  /** Set while a modal keeps input from it. */
  blocked?: true;
  /** The parts of its region that floats hide, if any do. */
  covered?: Rect[];
  /** On the root: the commands in reach, if there are any. */
  commands?: Command[];
  children: TreeNode[];
}

/** Roles whose texts are their look rather than their content. */
const ONE_THING = new Set(
  "button checkbox switch radio slider spinbutton textbox combobox option menuitem tab treeitem row cell gridcell columnheader progressbar meter separator img".split(
    " ",
  ),
);

/** The most rows that are read aloud of those that scrolled past between two frames. */
const MOST_PASSED = 1000;
/** A plain text of more rows than this is read aloud only as far as it is in view. */
const LONGEST_WHOLE = 100;

/** A node's role; `""` for a box that only lays out. */
export function roleOf(node: Node): string {
  const { details } = node;
  // A widget with an empty role is only a part of another.
  if (details?.role || details?.widget) return details.role;
  if (!node.parent) return "application";
  if (isText(node.bits & KIND)) return "text";
  if (details?.title || details?.scrollOptions) return "region";
  return details?.id || details?.classes.length ? "group" : "";
}

/** For each source of lines, how many rows it had when it was last read. */
export type Reached = WeakMap<object, number>;

/** What lies around and over the elements. */
interface Stage {
  /** Set to have each text as it is read aloud: in `text`, unwrapped and without decoration. */
  reached?: Reached;
  screen: Rect;
  /** From the bottom up. */
  floats: readonly Node[];
  modal: Node | undefined;
}

/** The tree of a laid-out frame. */
export function describe(root: Node, stage: Stage): TreeNode {
  const found: TreeNode[] = [];
  collect(root, stage.screen, stage, found, undefined);
  return found[0];
}

/** `texts` gathers the plain texts, when they are inside something that is one thing. */
function collect(node: Node, outer: Rect, stage: Stage, into: TreeNode[], texts: string[] | undefined): void {
  if (node.bits & HIDDEN || (node.bits & FLOATING && !(node.bits & PLACED))) return;
  const floats = (node.bits & FLOATING) !== 0;
  const { details } = node;
  const role = roleOf(node);
  const { x, y, width, height } = node;
  const region = intersect(floats ? stage.screen : outer, { x, y, width, height });
  const inner = intersect(region, contentRect(node, x, y));
  const textual = isText(node.bits & KIND);
  const content = !textual ? "" : stage.reached ? spokenText(node, inner, stage.reached) : textOf(node, inner);
  if (textual) texts?.push(content);
  if (role === "text" && !details?.id && !details?.classes.length && (texts || !content.trim())) return;

  const children = role ? [] : into;
  const own = ONE_THING.has(role) ? [] : undefined;
  const gathering = own ?? (floats ? undefined : texts);
  if (textual) collectLinks(node, region, children);
  // A view that asks for the tree has not drawn all of it again yet. The rest is as the last pass left it.
  for (let child = textual ? undefined : (node.first ?? node.unused); child; ) {
    const area = overhangs(child.spec) ? intersect(region, areaFor(node, child)) : inner;
    collect(child, area, stage, children, gathering);
    child = child === node.last ? node.unused : child.next;
  }
  if (!role) return;
  const entry = entryFor(node, role, content, region, children);
  if (stage.reached && textual && !own) entry.text = content;
  if (own) {
    texts?.push(...own);
    const text = [content, ...own]
      .map((piece) => piece.trim())
      .filter(Boolean)
      .join(" ");
    if (text && !details?.widget?.secret) entry.text = text;
  }
  if (stage.floats.length > 0 || stage.modal) markObstacles(entry, node, stage);
  into.push(entry);
}

/** Says what stands between an element and the user. What is inside an element does not. */
function markObstacles(entry: TreeNode, node: Node, { floats, modal }: Stage): void {
  const isInside = (inner: Node): boolean => closest(inner, (at) => at === node) !== undefined;
  if (modal && modalOf(node) !== modal && !isInside(modal)) entry.blocked = true;
  const above = floats.slice(floats.indexOf(closest(node, ({ bits }) => bits & FLOATING) as Node) + 1);
  const covered = above
    .map((float) => intersect(entry.region, float))
    .filter(({ width, height }, index) => width > 0 && height > 0 && !isInside(above[index]));
  if (covered.length > 0) entry.covered = covered;
}

function entryFor({ details }: Node, role: string, content: string, region: Rect, children: TreeNode[]): TreeNode {
  const entry: TreeNode = {
    role,
    name: safeText(details?.name || details?.title || content),
    id: details?.id || undefined,
    classes: [...(details?.classes ?? [])],
    region,
    value: details?.value,
    ...details?.facts,
    focused: details?.slot?.focused ?? false,
    disabled: Boolean(details?.widget?.disabled || details?.facts?.disabled),
    children,
  };
  if (details?.widget?.secret)
    Object.assign(entry, { value: undefined, valueText: undefined, caret: undefined, secret: true });
  return entry;
}

/** What has a role inside a paragraph has no box of its own, so it is given the paragraph's. */
function collectLinks(parent: Node, region: Rect, into: TreeNode[]): void {
  for (let node = parent.first; node; node = node.next) {
    if (node.bits & OUT_OF_FLOW) continue;
    if (node.details?.role) into.push(entryFor(node, node.details.role, node.text, region, []));
    else collectLinks(node, region, into);
  }
}

/** Of a long text, the whole lines that are in view, and those that were added and scrolled past since it was last read. */
function spokenText(node: Node, visible: Rect, reached: Reached): string {
  const source = node.source;
  const count = rowCount(node);
  if (!source && count <= LONGEST_WHOLE) return node.text;
  const before = (source && reached.get(source)) ?? count;
  if (source) reached.set(source, count);
  if (visible.width === 0 || visible.height === 0) return "";
  let first = visible.y - contentOrigin(node).y;
  const end = Math.min(count, first + visible.height);
  if (count > before && end === count) first = Math.max(0, first - MOST_PASSED, Math.min(first, before - 1));
  while (first > 0 && first < end && textRow(node, first).continues !== undefined) first--;
  let text = "";
  for (let index = first; index < count; index++) {
    const row = textRow(node, index);
    if (index >= end && row.continues === undefined) break;
    text += (index === first ? "" : (row.continues ?? "\n")) + row.text;
  }
  return text;
}

/** Of `ui.lines`, only the lines in view. */
function textOf(node: Node, visible: Rect): string {
  const source = node.source;
  if ((node.bits & KIND) !== LINES || !source) return node.text;
  if (visible.width === 0) return "";
  const width = node.scroll?.contentWidth ?? contentRect(node).width;
  const first = visible.y - contentOrigin(node).y;
  const count = Math.max(0, Math.min(visible.height, source.height(width) - first));
  return Array.from({ length: count }, (_, index) =>
    source
      .line(first + index, width)
      .map(({ text }) => text)
      .join(""),
  ).join("\n");
}
