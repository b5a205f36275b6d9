/** One widget in words: `["Region", "combo box", "Frankfurt", "collapsed"]`. A listener hears the name first. */
import type { TreeNode } from "../../core/elements/semantics.ts";

/** The roles that are not said by their ARIA name. */
const ROLE_WORDS: Record<string, string> = {
  textbox: "edit",
  searchbox: "search",
  combobox: "combo box",
  spinbutton: "number",
  listbox: "list",
  radiogroup: "radio group",
  tablist: "tabs",
  progressbar: "progress",
  menubar: "menu bar",
  img: "image",
  alertdialog: "alert dialog",
  menuitem: "menu",
  separator: "splitter",
};
const roles = (names: string): Set<string> => new Set(names.split(" "));
/** Widgets that hold items, of which one is current. */
export const COLLECTIONS = roles("listbox menu menubar radiogroup tablist tree table grid");
/** Widgets that are said as one thing, whatever is drawn inside. */
export const CONTROLS = roles(
  "button checkbox switch slider textbox searchbox combobox spinbutton progressbar meter img link",
);
/** Roles whose value is only what their app gets back. */
const VALUELESS = roles("button dialog alertdialog form group list log figure");
const ITEMS = roles("option menuitem radio tab treeitem row cell");
/** Lines, blocks, shapes and spinner frames: what a view draws with, and a speech synthesiser would name one by one. */
const DRAWING = /[\u2500-\u25ff\u2800-\u28ff❯]/g;
const ARROWS: Record<string, string> = { "↑": "up", "↓": "down", "←": "left", "→": "right" };
/** The most characters of a value that are said. */
const LONGEST_VALUE = 400;

/** Text without its drawing and padding. */
export const tidy = (text: string): string =>
  text
    .replace(DRAWING, " ")
    .replace(/\s+/g, " ")
    .replace(/(?<=[.?!:]) ,| (?=, )/g, "")
    .trim();

/** Phrases as one line. */
export const sentence = (phrases: readonly string[]): string =>
  phrases.reduce((line, next) => (line && next ? line + (/[.?!:]$/.test(line) ? " " : ", ") + next : line + next), "");

/** The nodes within `node` that pass a test, in order, without looking inside those. */
export function within(node: TreeNode, test: (node: TreeNode) => unknown): TreeNode[] {
  return node.children.flatMap((child) => (test(child) ? [child] : within(child, test)));
}

/** A collection's items, as far as they are drawn. */
export const itemsIn = (node: TreeNode): TreeNode[] =>
  within(node, ({ role }) => ITEMS.has(role) || COLLECTIONS.has(role)).filter(
    ({ role, children }) => ITEMS.has(role) && !children.some(isHeader),
  );

const isHeader = ({ role }: TreeNode): boolean => role === "columnheader";
const counted = (count: number): string => count.toLocaleString("en");

/** A widget's name, role, value, state and error. Of a collection, its current item and that item's place too. */
export function phrasesOf(node: TreeNode): string[] {
  const { role, name, expanded, disabled, error } = node;
  return [
    tidy(name),
    node.secret ? "password" : role === "text" ? "" : (ROLE_WORDS[role] ?? role),
    ...(COLLECTIONS.has(role) ? currentOf(node) : [valueWords(node)]),
    openness(expanded),
    disabled ? "unavailable" : "",
    error ? `error: ${error}` : "",
  ].filter(Boolean);
}

/** An item's label, hint and state. A row has each cell after the title of its column. */
export function itemPhrases(item: TreeNode, collection: TreeNode): string[] {
  const { role, name, value, text = "", disabled, error } = item;
  const checked = item.checked ?? (typeof value === "boolean" ? value : undefined);
  const cells = within(item, (cell) => cell.role === "gridcell").map((cell) => cell.name);
  const texts = role === "row" && Array.isArray(value) ? value : cells;
  const titles = within(collection, isHeader);
  // What is drawn after the label is a hint, such as a price or a key.
  const hint = text.includes(name) && role !== "cell" ? tidy(text.slice(text.indexOf(name) + name.length)) : "";
  return [
    ...(texts.length > 0 ? texts.map((cell, at) => titled(titles[at]?.name, cell)) : [tidy(name), hint]),
    checked === undefined ? "" : checked ? "checked" : "not checked",
    role === "menuitem" && item.expanded !== undefined ? "submenu" : openness(item.expanded),
    role === "treeitem" && Array.isArray(value) ? `level ${value.length}` : "",
    disabled && !collection.disabled ? "unavailable" : "",
    error ? `error: ${error}` : "",
  ];
}

/** Keys and what they do. */
export function keysPhrase(pairs: readonly (readonly [keys: string, action: unknown])[]): string {
  const spelled = (keys: string): string => keys.replace(/[←-↓]/g, (arrow) => ` ${ARROWS[arrow]} `);
  return pairs.map(([keys, action]) => tidy(`${spelled(keys)}: ${action}`).replace(" :", ":")).join("; ");
}

const openness = (expanded: boolean | undefined): string =>
  expanded === undefined ? "" : expanded ? "expanded" : "collapsed";

const titled = (title: string | undefined, cell: string): string =>
  (title ? `${tidy(title)}: ` : "") + (tidy(cell) || "blank");

function currentOf(collection: TreeNode): string[] {
  const items = itemsIn(collection);
  const sorted = within(collection, isHeader).find(({ value }) => value);
  const order = sorted ? `sorted by ${sorted.name} ${sorted.value}` : "";
  const item = items.find(({ position }) => position) ?? items.find(({ selected }) => selected);
  if (items.length === 0) return [within(collection, ({ role }) => role === "text").map(({ name }) => tidy(name))[0]];
  if (!item) return [order, collection.role === "menubar" ? sentence(items.map(({ name }) => name)) : ""];
  const { position = items.indexOf(item) + 1, setSize = items.length } = item;
  const place = item.role === "cell" ? "" : `${counted(position)} of ${counted(setSize)}`;
  const [cell] = within(item, (node) => node.role === "gridcell" && node.position);
  if (!cell) return [order, ...itemPhrases(item, collection), place];
  return [
    order,
    titled(cell.column, cell.name || item.name),
    `row ${place}`,
    `column ${cell.position} of ${cell.setSize}`,
    item.selected ? "selected" : "",
    item.error ? `error: ${item.error}` : "",
  ];
}

function valueWords(node: TreeNode): string {
  const { role, value, valueText, placeholder } = node;
  if (node.secret) return "";
  if (role === "checkbox") return value ? "checked" : "not checked";
  if (role === "switch") return value ? "on" : "off";
  if (VALUELESS.has(role)) return "";
  if (valueText === undefined && (role === "progressbar" || role === "separator"))
    return typeof value === "number" ? `${Math.floor(value * 100 + 1e-9)}%` : "busy";
  const text = valueText ?? dataWords(value);
  if (text === "") return node.caret === undefined ? "" : sentence(["blank", placeholder ?? ""]);
  const line = text.slice(0, LONGEST_VALUE).replace(/\s+/g, " ");
  return text.length > LONGEST_VALUE ? `${line}... ${counted(text.length)} characters` : line;
}

/** Plain data, such as a chart's summary, in words. */
function dataWords(value: unknown, depth = 0): string {
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (value === undefined || value === null || depth > 3) return "";
  if (typeof value !== "object") return String(value);
  const entries = Array.isArray(value) ? value.slice(0, 50).map((one) => ["", one]) : Object.entries(value);
  const words = entries.map(([key, one]) => [key === "name" || key === "label" ? "" : key, dataWords(one, depth + 1)]);
  return sentence(words.map(([key, text]) => text && `${key} ${text}`.trim()));
}
