/** Finding elements in the tree and acting on them: the same for tests, the inspector and the command. */
import type { Event, TreeNode } from "../lib/core/index.ts";
import { assertionError } from "./failure.ts";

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

const FIELDS = ["role", "name", "id", "text"];
const CANDIDATES_LISTED = 30;

/** A node and all within it, in order. */
export function flatten(node: TreeNode, found: TreeNode[] = []): TreeNode[] {
  found.push(node);
  for (const child of node.children) flatten(child, found);
  return found;
}

/** Every element that matches. */
export function findAll(tree: TreeNode, query: Query): TreeNode[] {
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
  if (given.length === 0 || given.some(([field]) => !FIELDS.includes(field))) {
    throw new TypeError('A query has some of role, name, id and text, as in { role: "button", name: "Save" }.');
  }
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
  if (matches.length === 1) return matches[0];
  const all = flatten(tree).slice(1);
  const sameRole = all.filter(({ role }) => role === query.role);
  const candidates = [matches, sameRole, all].find(({ length }) => length > 0) ?? [];
  const lines = candidates.slice(0, CANDIDATES_LISTED).map((node) => `  ${summarize(node)}`);
  if (candidates.length > lines.length) lines.push(`  and ${candidates.length - lines.length} more`);
  const asked = JSON.stringify(query, (_, value) => (value instanceof RegExp ? String(value) : value));
  const problem =
    matches.length === 0 ? `Nothing matches ${asked}. There is:` : `${matches.length} elements match ${asked}:`;
  throw assertionError([problem, ...(lines.length > 0 ? lines : ["  nothing"])].join("\n"));
}

function summarize({ role, name, id, region }: TreeNode): string {
  const label = JSON.stringify(name.length > 60 ? `${name.slice(0, 60)}…` : name);
  return `${role} ${label}${id === undefined ? "" : ` id ${JSON.stringify(id)}`} at ${region.x},${region.y}`;
}

/** The press and release that click the one element that matches, in its middle. */
export function clickEvents(tree: TreeNode, query: Query): Event[] {
  const node = findOne(tree, query);
  const { x, y, width, height } = node.region;
  if (width === 0 || height === 0)
    throw assertionError(`Cannot click ${summarize(node)}: it is out of view. Scroll to it first.`);
  const at = { type: "mouse", x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1), button: "left" } as const;
  return [
    { ...at, action: "press" },
    { ...at, action: "release" },
  ];
}

/** The keys that type `text`. A line end is Enter, and a tab is Tab. */
export function typingEvents(text: string): Event[] {
  const names: Record<string, string | undefined> = { "\n": "enter", "\t": "tab" };
  return [...text.replace(/\r\n?/g, "\n")].map((character) => ({ type: "key", key: names[character] ?? character }));
}
