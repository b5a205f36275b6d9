import { inertJSON } from "./json.ts";

/** A node of `app.tree()`, as far as the serialisers read it. */
export interface Outlined {
  role: string;
  name: string;
  id?: string | undefined;
  classes: string[];
  region: { x: number; y: number; width: number; height: number };
  children: Outlined[];
}

/** Facts that a reader of the outline has from its other lines, or from the screen. */
const FOR_LISTENERS = new Set("valueText checked position setSize column caret placeholder secret busy".split(" "));

/** The tree from `app.tree()` as JSON text. */
export function renderTreeToJSON(tree: Outlined): string {
  return inertJSON(tree);
}

/**
 * The tree from `app.tree()`, a node a line, indented by depth:
 * `textbox "Name" #name .wide value="Ada" focused @2,1 20x1`.
 */
export function renderTreeToOutline(tree: Outlined): string {
  return outlineOf(tree)
    .map(({ line }) => line)
    .join("\n");
}

/** Each line of the outline, with the region of its node. */
export function outlineOf(tree: Outlined): { line: string; region: Outlined["region"] }[] {
  const lines: ReturnType<typeof outlineOf> = [];
  const visit = ({ role, name, id, classes, region, children, ...facts }: Outlined, indent: string): void => {
    const words = [word(role)];
    if (name) words.push(inertJSON(name));
    if (id !== undefined) words.push(`#${word(id)}`);
    for (const each of classes) words.push(`.${word(each)}`);
    for (const [key, value] of Object.entries(facts)) {
      // False is worth saying of a checkbox or a closed branch, but not of all that lacks the focus.
      if (value === undefined || (value === false && key !== "value" && key !== "expanded")) continue;
      if (FOR_LISTENERS.has(key)) continue;
      if (key === "text" && !addsWords(String(value), name, Reflect.get(facts, "value"))) continue;
      words.push((value === true && key !== "value") || key === "covered" ? key : `${key}=${inertJSON(value)}`);
    }
    const { x, y, width, height } = region;
    words.push(width > 0 && height > 0 ? `@${x},${y} ${width}x${height}` : "offscreen");
    lines.push({ line: indent + words.join(" "), region });
    for (const child of children) {
      // The marks and labels inside a widget would only repeat its line.
      const isPart = "text" in facts && child.role === "text" && child.id === undefined;
      if (!isPart && !isDecoration(child)) visit(child, `${indent}  `);
    }
  };
  visit(tree, "");
  return lines;
}

/** Patterns with Unicode properties are built at their first use: as literals they would cost every app's start. */
const patterns = new Map<string, RegExp>();

function matches(source: string, text: string): boolean {
  if (!patterns.has(source)) patterns.set(source, new RegExp(source, "u"));
  return (patterns.get(source) as RegExp).test(text);
}

/** Whether a node is a text of nothing but lines, blocks or separating dots, such as a lone `│`. A `✓` is not. */
function isDecoration({ role, name, id, classes, children }: Outlined): boolean {
  const plain = role === "text" && id === undefined && classes.length === 0 && children.length === 0;
  return plain && /^(?:[\s\u2500-\u259f·|]+|[-=_]{3,})$/.test(name);
}

/** Whether a widget's text says more than its name and value: `[ Save ]` does not. */
function addsWords(text: string, name: string, value: unknown): boolean {
  return matches("[\\p{L}\\p{N}]", text.replace(name, "").replace(typeof value === "string" ? value : "", ""));
}

/** Quoted if need be, so that no id or class can pass for another line or field. */
function word(text: string): string {
  return matches("^[\\p{L}\\p{N}_:/-]+$", text) ? text : inertJSON(text);
}
