/** A tree as a flat list of things to say, in reading order. */
import type { TreeNode } from "../../core/elements/semantics.ts";
import {
  COLLECTIONS,
  CONTROLS,
  itemPhrases,
  itemsIn,
  keysPhrase,
  phrasesOf,
  sentence,
  tidy,
  within,
} from "./phrases.ts";

/** One widget, one line of output, or one sentence of a text. */
export interface Passage {
  text: string;
  /** An `"alert"` is said at once. `"prose"` is a document's, and is never summed up. */
  kind: "alert" | "prose" | "text" | "widget";
  /** Where it is: the roles and names of what lies around it. */
  path: string;
  node: TreeNode;
  /** Whether it is on the same line as the passage before it. */
  continues?: boolean;
  /** In an item of a list: how its text starts, which tells it from the same words in another item. */
  after?: string;
  /** On the last passage of a text, which may yet grow: that whole text. */
  ends?: string;
}

/** Roles whose text keeps its lines and indentation. */
const VERBATIM = new Set(["document", "code", "figure", "log"]);
/** Roles whose name may change while what they hold stays the same. */
const RENAMED = new Set(["listitem", "document", "region"]);
const ALERTS = new Set(["alert", "alertdialog", "dialog", "tooltip"]);
const SENTENCE_END = /(?<=[^\d\s][.!?]["')”]? )(?=[^\s\p{Ll}])|(?<=[。！？])/u;

/** The passages of what shows. With `whole`, a collection has all its rows that show, and not only the current one. */
export function passagesOf(tree: TreeNode, whole = false): Passage[] {
  const found: Passage[] = [];
  const add = (node: TreeNode, path: string, kind: Passage["kind"], text: string): void => {
    if (text) found.push({ text, kind, path, node });
  };

  function addText(node: TreeNode, path: string, text: string, verbatim: boolean): void {
    const kind = node.role === "document" ? "prose" : "text";
    const start = found.length;
    for (const line of text.split("\n")) {
      const kept = verbatim ? line.trimEnd() : tidy(line);
      (verbatim && kind !== "prose" ? [kept] : kept.split(SENTENCE_END)).forEach((piece, at) => {
        if (piece.trim()) found.push({ text: piece.trimEnd(), kind, path, node, continues: at > 0 });
      });
    }
    if (kind === "text" && path.includes("/listitem "))
      for (const passage of found.slice(start + 1)) passage.after = found[start].text;
    if (found.length > start) found[found.length - 1].ends = text;
  }

  function visitChildren({ children }: TreeNode, path: string, verbatim: boolean): void {
    for (let at = 0; at < children.length; at++) {
      const node = children[at];
      if (!shows(node) || (node.role === "text" && !node.focused && !tidy(node.name))) continue;
      if (node.role !== "text" || node.focused) visit(node, path, verbatim);
      else {
        // Texts side by side are one line, as a label and its number are.
        let text = node.name;
        while (children[at + 1]?.role === "text" && children[at + 1].region.y === node.region.y)
          text += ` ${children[++at].name}`;
        addText(node, path, text, verbatim);
        visitChildren(node, path, verbatim);
      }
    }
  }

  function visit(node: TreeNode, outer: string, verbatim: boolean): void {
    const { role, name, value, text } = node;
    const path = `${outer}/${role} ${node.id ?? (RENAMED.has(role) ? "" : name)}`;
    if (CONTROLS.has(role) || COLLECTIONS.has(role)) {
      add(node, path, "widget", sentence(phrasesOf(node)));
      if (whole && COLLECTIONS.has(role) && role !== "menubar")
        for (const item of itemsIn(node)) add(item, path, "text", sentence(itemPhrases(item, node)));
      // Such as the popup of a select, and a grid's editor and notices.
      for (const inner of within(node, standsAlone)) visit(inner, path, false);
    } else if (role === "separator")
      add(node, path, "text", value === undefined ? tidy(name) : sentence(phrasesOf(node)));
    else if (role === "note" && value) add(node, path, "text", labelled(name, keysPhrase(Object.entries(value))));
    else if (role === "status" || role === "alert" || role === "tooltip") {
      const drawn = tidy(within(node, (inner) => inner.role === "text").reduce((all, one) => `${all} ${one.name}`, ""));
      const words = sentence([drawn || tidy(name), typeof value === "string" && !drawn.endsWith(value) ? value : ""]);
      const urgent = role !== "status" || node.classes.includes("toast");
      add(
        node,
        outer,
        urgent ? "alert" : "text",
        labelled(role === "alert" ? "Alert" : node.classes.includes("warning") ? "Warning" : "", words),
      );
      for (const inner of within(node, (one) => CONTROLS.has(one.role) && one.name !== name)) visit(inner, path, false);
    } else {
      // A text with a role and no label has itself for a name.
      const isText = text !== undefined && text === name;
      const silent = isText || !name || role === "listitem" || node.children.some(isToast);
      const title = role === "group" && name ? tidy(name) : sentence(phrasesOf(isText ? { ...node, name: "" } : node));
      if (!silent || node.focused) add(node, path, ALERTS.has(role) ? "alert" : "widget", title);
      if (text) addText(node, path, text, VERBATIM.has(role));
      visitChildren(node, path, verbatim || role === "log");
    }
  }

  visitChildren(tree, "", false);
  return withoutRepeats(found);
}

/** Passages as lines, with the sentences of a line together again. */
export function linesOf(passages: readonly Passage[]): string[] {
  const lines: string[] = [];
  passages.forEach(({ text, continues, node }, at) => {
    if (continues && passages[at - 1]?.node === node) lines[lines.length - 1] += ` ${text}`;
    else lines.push(text);
  });
  return lines;
}

const shows = ({ region, focused, children }: TreeNode): boolean =>
  (region.width > 0 && region.height > 0) || focused || children.some(shows);
const isToast = ({ classes }: TreeNode): boolean => classes.includes("toast");
const standsAlone = ({ role, focused }: TreeNode): boolean =>
  focused || COLLECTIONS.has(role) || role === "alert" || role === "status";
const labelled = (label: string, words: string): string => (label && words ? `${label}: ${words}` : words);

/** Leaves out a label or an error that is drawn beside a widget, as the widget says it too. */
function withoutRepeats(passages: Passage[]): Passage[] {
  const widgets = passages.filter(({ node }) => CONTROLS.has(node.role) || COLLECTIONS.has(node.role));
  const names = new Set(widgets.map(({ node }) => tidy(node.name)));
  const errors = new Set(widgets.map(({ node }) => node.error));
  return passages.filter(({ text, node }, at) => {
    if (node.role === "alert") return !errors.has(node.name);
    if (node.role === "group") return !names.has(text) && passages[at + 1]?.text !== text;
    return node.role !== "text" || !(node.classes.length > 0 && names.has(tidy(node.name)));
  });
}
