/** A popup that completes the word being typed in a field, which keeps the focus. */
import {
  type Context,
  choiceRow,
  derived,
  type Element,
  type FieldResponse,
  fullChoice,
  given,
  highlight,
  itemsOf,
  markMatch,
  panel,
  queryOf,
  showRows,
  textWidth,
} from "cellwire/kit";
import { match, offerFor } from "./offer.ts";
import type { Completion, CompletionItems, CompletionsOptions, CompletionsResponse } from "./types.ts";
import { insertion, signsOf, type Word, withoutTrigger, wordAtCaret } from "./word.ts";

const MOST_ROWS = 8;
/** This many items decide the popup's width. */
const SAMPLED = 200;
/** The columns before a label: the border and the marker. */
const INSET = 3;

/** What the popup remembers between passes. */
class Popup {
  /** The cursor's position, and the word whose items it is among. */
  at = 0;
  word = "";
  /** The start of the word for which Escape closed the popup, or -1. */
  dismissedAt = -1;
  /** The caret's offset after a `partial` item was accepted, where the popup stays open without typing; or -1. */
  goesOnAt = -1;
  /** The width of the widest row since it opened. */
  widest = 0;
}

/**
 * Offers items for the word that is being typed in `field`. Up and Down choose, Tab, Enter or a click accepts, and
 * Escape closes. Call it in every pass, after the field.
 */
export function completions<Item extends Completion>(
  ui: Context,
  field: FieldResponse,
  items: CompletionItems<Item>,
  options: CompletionsOptions = {},
): CompletionsResponse<Item> {
  if (typeof field?.run !== "function")
    throw new TypeError("completions() takes a field's response. Write completions(ui, ui.textInput(…), items).");
  const { id, label = "Completions", atStart, filter = true, trigger } = given(options);
  const body = ui.widget("listbox", label, { id, tabStop: false, focusOnClick: false });
  const kept = body.state("popup", () => new Popup()).value;
  const source = typeof items === "function" || !items ? items : itemsOf(items, "completions");
  if (field.caretIndex !== kept.goesOnAt) kept.goesOnAt = -1;
  const active = field.focused && (field.typing || kept.goesOnAt >= 0);
  const triggers = active ? (trigger === undefined ? signsOf(source) : [trigger].flat()) : [];
  const word = active ? wordAtCaret(field, triggers) : undefined;
  const closed = (value?: Item): CompletionsResponse<Item> => {
    kept.word = "";
    kept.widest = 0;
    return body.hidden().respond(value, { changed: false, submitted: value !== undefined }, { open: false });
  };
  if (word?.start !== kept.dismissedAt) kept.dismissedAt = -1;
  if (!word || kept.dismissedAt >= 0 || (atStart && word.start > 0)) return closed();

  const offer = offerFor(ui, body, source, word);
  const typed = word.trigger + word.text;
  const { found } = derived(ui, body, [typed, filter, offer.items, offer.items.length], () => ({
    length: offer.items.length,
    found: match(offer.items, word, filter, typeof source === "function" ? [] : triggers),
  })).value;
  const itemAt = (position: number): Item => offer.items[found[position]];
  // A plain word that is complete needs no popup, so Enter can submit it.
  const complete = found.length === 1 && insertion(itemAt(0), word) === typed;
  if (found.length === 0 ? !offer.status : complete) return closed();
  if (ui.intercept("escape")) {
    kept.dismissedAt = word.start;
    return closed();
  }

  if (typed !== kept.word) kept.at = 0;
  kept.word = typed;
  const count = found.length;
  if (count > 0 && ui.intercept("down")) kept.at = (kept.at + 1) % count;
  if (count > 0 && ui.intercept("up")) kept.at = (kept.at + count - 1) % count;
  // With nothing to accept yet, Enter is the field's, but Tab must not take the focus away.
  const accepts = ui.intercept("tab") || (count > 0 && ui.intercept("enter"));

  const disabled = (position: number): boolean | undefined => fullChoice(itemAt(position)).disabled;
  const draw = (position: number, prefix: string, selected: boolean): Element =>
    drawRow(ui, itemAt(position), word, prefix, selected);
  const rows = { body, count, start: kept.at, selection: `${kept.at} ${typed}`, disabled, draw };
  const cursor = showRows(ui, rows, { placeholder: offer.status });
  if (cursor.moved) body.rerun();
  kept.at = Math.max(0, cursor.at);
  const item = count > 0 ? itemAt(kept.at) : undefined;
  if (item !== undefined && (accepts || cursor.clicked) && !disabled(kept.at)) {
    const text = insertion(item, word);
    // A space that is there already is stepped over.
    const spaced = text.endsWith(" ") && field.value[field.caretIndex] === " ";
    field.replace(word.start, field.caretIndex + Number(spaced), text);
    kept.goesOnAt = typeof item === "object" && item.partial ? field.caretIndex : -1;
    return closed(item);
  }

  // It never narrows while it is open, so that its edge holds still as the word grows.
  for (let position = 0; position < Math.min(count, SAMPLED); position++) {
    const { label, hint } = fullChoice(itemAt(position));
    kept.widest = Math.max(kept.widest, textWidth(hint ? `${label}  ${hint}` : label));
  }
  const shown = item === undefined ? undefined : fullChoice(item).label;
  // The labels stand under the word that they complete.
  panel(body)
    .float({ anchor: "caret", offset: { x: -INSET - textWidth(shown?.startsWith(word.trigger) ? typed : word.text) } })
    .minW(Math.min(kept.widest + INSET + 3, ui.width))
    .maxH(MOST_ROWS + 2);
  return body.respond(item, { value: shown, changed: false }, { open: true });
}

/** A row, with its matched letters marked. The selected one is lit, as the keys act on it though the field has the focus. */
function drawRow(ui: Context, item: Completion, word: Word, prefix: string, selected: boolean): Element {
  const { label } = fullChoice(item);
  const name = withoutTrigger(label, word);
  const marked = markMatch(ui, prefix + label.slice(0, label.length - name.length), name, queryOf(word.text));
  const row = choiceRow(ui, item, prefix, selected, marked);
  return highlight(row, selected).role("option", label, { selected });
}
