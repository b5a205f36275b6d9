/** What has been said of the focused widget, so that a key is answered with only what it changed. */
import type { TreeNode } from "../../core/elements/semantics.ts";
import { phrasesOf, sentence } from "./phrases.ts";

/** A widget's phrases, but for the text of a field, which is echoed as it is typed. */
const unechoed = (node: TreeNode): string[] =>
  phrasesOf(node.caret === undefined ? node : { ...node, value: undefined, valueText: undefined, caret: undefined });

export class HeardFocus {
  private phrases: string[] = [];

  /** Whether the widget is a field of which nothing is new but its text. */
  onlyTextChanged(node: TreeNode): boolean {
    return node.caret !== undefined && String(unechoed(node)) === String(this.phrases);
  }

  /** The `whole` widget, or else the phrases that have changed. */
  say(node: TreeNode, whole: boolean): string {
    const phrases = unechoed(node);
    const before = this.phrases;
    this.phrases = phrases;
    if (whole) return sentence(phrasesOf(node));
    const changed = phrases.filter((phrase) => !before.includes(phrase));
    const isError = (phrase: string): boolean => phrase.startsWith("error: ");
    if (before.some(isError) && !phrases.some(isError)) changed.push("no error");
    if (before.includes("selected") && changed.length === 0 && !phrases.includes("selected"))
      changed.push("not selected");
    // On another item, its state and cells are news even where they are the same as the last one's.
    const onAnother = node.role !== "grid" && changed.some((phrase) => /^[\d,]+ of [\d,]+$/.test(phrase));
    const ofItem = phrases
      .slice(node.name ? 2 : 1)
      .filter((one) => !one.startsWith("sorted by") || changed.includes(one));
    return sentence(onAnother ? ofItem : changed);
  }
}
