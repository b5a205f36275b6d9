/** Finding elements in the tree, and a cell to point at in one: the same for tests, the inspector and the command. */
import type { TreeNode } from "../lib/core/index.ts";
import { contains } from "../lib/layout/box.ts";
import { inertJSON } from "../lib/screen/serialize/json.ts";
import { assertionError } from "./assertion-error.ts";

/** What to find. Every field that is given must match; a RegExp matches any part. */
export interface Query {
  /** An ARIA role name, such as `"button"`. */
  role?: string;
  /** The whole label, title or text. */
  name?: string | RegExp;
  id?: string | number;
  /** Part of the text that it shows. The innermost element that shows it is found. */
  text?: string | RegExp;
}

/** The fields of a {@link Query}. */
export const QUERY_FIELDS = ["role", "name", "id", "text"];
const CANDIDATES_LISTED = 30;

/** A node and all within it, in order. */
export function flatten(node: TreeNode, found: TreeNode[] = []): TreeNode[] {
  found.push(node);
  for (const child of node.children) flatten(child, found);
  return found;
}

/** Throws for a malformed query. */
export function checkQuery(query: Query): void {
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
  if (given.length === 0 || given.some(([field]) => !QUERY_FIELDS.includes(field))) {
    throw new TypeError('A query has some of role, name, id and text, as in { role: "button", name: "Save" }.');
  }
  for (const [field, value] of given) {
    const fits = field === "id" ? typeof value === "number" : field !== "role" && value instanceof RegExp;
    if (!fits && typeof value !== "string") throw new TypeError(`A query's ${field} must be a string.`);
  }
}

/** Every element that matches. */
export function findAll(tree: TreeNode, query: Query): TreeNode[] {
  checkQuery(query);
  const { role, name, id, text } = query;
  const holds = (shown: string, part: string | RegExp): boolean =>
    part instanceof RegExp ? shown.search(part) >= 0 : shown.includes(part);
  const matches = flatten(tree).filter(
    (node) =>
      (role === undefined || node.role === role) &&
      (id === undefined || node.id === String(id)) &&
      (name === undefined || (name instanceof RegExp ? holds(node.name, name) : node.name === name)) &&
      (text === undefined || holds(node.name, text) || holds(node.text ?? "", text)),
  );
  if (text === undefined) return matches;
  const matched = new Set(matches);
  return matches.filter((node) => !node.children.some((child) => flatten(child).some((inner) => matched.has(inner))));
}

/** The one element that matches. None, or several, is an error that lists the candidates. */
export function findOne(tree: TreeNode, query: Query): TreeNode {
  let matches = findAll(tree, query);
  // A label drawn beside a widget, or inside it, is not what a name alone is after.
  const named = matches.filter(({ role }) => role !== "text");
  if (query.text === undefined && named.length > 0) matches = named;
  // Nor is what lies behind a modal, when the modal has a match.
  if (matches.some(({ blocked }) => !blocked)) matches = matches.filter(({ blocked }) => !blocked);
  if (matches.length === 1) return matches[0];
  const all = flatten(tree).slice(1);
  const sameRole = all.filter(({ role }) => role === query.role);
  const candidates = [matches, sameRole, all].find(({ length }) => length > 0) ?? [];
  const lines = candidates.slice(0, CANDIDATES_LISTED).map((node) => `  ${summarize(node)}`);
  if (candidates.length > lines.length) lines.push(`  and ${candidates.length - lines.length} more`);
  const asked = showQuery(query);
  const problem =
    matches.length === 0 ? `Nothing matches ${asked}. There is:` : `${matches.length} elements match ${asked}:`;
  throw assertionError([problem, ...(lines.length > 0 ? lines : ["  nothing"])].join("\n"));
}

/** A query as a message shows it. */
export function showQuery(query: Query): string {
  return JSON.stringify(query, (_, value) => (value instanceof RegExp ? String(value) : value));
}

function summarize({ role, name, id, region }: TreeNode): string {
  const label = inertJSON(name.length > 60 ? `${name.slice(0, 60)}…` : name);
  return `${role} ${label}${id === undefined ? "" : ` id ${inertJSON(id)}`} at ${region.x},${region.y}`;
}

/** A cell at which the pointer reaches the one element that matches: its middle, or the nearest that is not covered. */
export function pointAt(tree: TreeNode, query: Query): { x: number; y: number } {
  const node = findOne(tree, query);
  const { x, y, width, height } = node.region;
  const unreachable = (why: string): Error => assertionError(`Cannot reach ${summarize(node)}: ${why}`);
  if (node.blocked) {
    const dialog = flatten(tree).findLast(({ role, blocked }) => role.endsWith("dialog") && !blocked);
    throw unreachable(`${dialog ? summarize(dialog) : "a modal"} blocks it. Close that first.`);
  }
  if (width === 0 || height === 0) throw unreachable("it is out of view. Scroll to it first.");
  const middle = { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
  // The nearest free cell is the middle, or is on the middle's row or column or just past the edge of a cover.
  const covers = node.covered ?? [];
  const columns = [middle.x, ...covers.flatMap((cover) => [cover.x - 1, cover.x + cover.width])];
  const rows = [middle.y, ...covers.flatMap((cover) => [cover.y - 1, cover.y + cover.height])];
  const distance = (cell: typeof middle): number => Math.hypot(cell.x - middle.x, cell.y - middle.y);
  const [nearest] = rows
    .flatMap((row) => columns.map((column) => ({ x: column, y: row })))
    .filter((cell) => contains(node.region, cell.x, cell.y) && !covers.some((cover) => contains(cover, cell.x, cell.y)))
    .sort((one, other) => distance(one) - distance(other));
  if (!nearest) throw unreachable("something that floats covers it. Close that first.");
  return nearest;
}
