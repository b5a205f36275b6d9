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
  type Response,
  rankMatches,
  showRows,
  symbols,
  textOf,
  textWidth,
  type Widget,
} from "cellwire/kit";

/** Something to offer: its label, or an object that says more. */
export type Completion =
  | string
  | {
      /** What is shown and matched. */
      label: string;
      /** Faint text at the end of its row. */
      hint?: string;
      /** What replaces the word and its trigger. If left out: the label, with any trigger before and a space after. */
      insert?: string;
      /** Adds no space and keeps the popup open once it is accepted, as for a folder. */
      partial?: boolean;
      /** Makes it faint, and keeps it from being accepted. */
      disabled?: boolean;
    };

/** What a function that gives completions is told, besides the word. */
export interface CompletionRequest {
  /** What stands before the word, such as `"@"`; `""` for a plain word. */
  readonly trigger: string;
  /** Aborted when a promise's result is no longer wanted. */
  readonly signal: AbortSignal;
}

/** The items to offer, or a function of the typed word. `undefined`, or a pending promise, means that they are loading. */
export type CompletionItems<Item> =
  | readonly Item[]
  | undefined
  | ((word: string, request: CompletionRequest) => readonly Item[] | undefined | Promise<readonly Item[]>);

/** Options of `completions`. */
export interface CompletionsOptions {
  /** Tells it from another that is drawn only at times. */
  id?: string | number;
  /** What opens it at the start of a word, such as `"@"`. If left out: the sign that a list's labels start with, if any. */
  trigger?: string | readonly string[];
  /** Completes only the first word of the text, as for a slash command. */
  atStart?: boolean;
  /** With `false` every item is shown, in its order: for a function that has done the matching. */
  filter?: boolean;
  /** Its name in the tree; `"Completions"` if left out. */
  label?: string;
}

/** What `completions` returns. `value` is the item under the cursor, which was accepted if `submitted` is true. */
export type CompletionsResponse<Item> = Response<Item | undefined> & {
  /** Whether the popup shows. */
  readonly open: boolean;
};

/** The word before the caret. `start` is where its trigger is. */
interface Word {
  start: number;
  trigger: string;
  text: string;
}

/** The items for a word, as they stand in this pass. */
interface Offer<Item> {
  items: readonly Item[];
  /** What to show if none of them matches: that more are loading, or why they could not. */
  status?: string;
}

const LONGEST_WORD = 256;
const MOST_ROWS = 8;
/** This many items decide the popup's width, and which signs a list's labels start with. */
const SAMPLED = 200;
const SIGNS = ["/", "@", "#", ":", "$", "!"];
/** The columns before a label: the border and the marker. */
const INSET = 3;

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
  const kept = body.state("popup", () => ({ at: 0, word: "", dismissedAt: -1, goesOnAt: -1, widest: 0 })).value;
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

/** The signs that a list's labels start with, if all of them start with one. */
function signsOf(source: CompletionItems<Completion>): string[] {
  if (typeof source !== "object") return [];
  const signs = new Set(source.slice(0, SAMPLED).map((item) => fullChoice(item).label[0]));
  return [...signs].every((sign) => SIGNS.includes(sign)) ? [...signs] : [];
}

/** What is being typed: all since a trigger that follows a space or a bracket, or with no triggers a run of letters. */
function wordAtCaret({ value, caretIndex }: FieldResponse, triggers: readonly string[]): Word | undefined {
  const before = value.slice(Math.max(0, caretIndex - LONGEST_WORD), caretIndex);
  const unbroken = before.split(/\s/).pop() as string;
  if (unbroken.length === LONGEST_WORD) return undefined;
  for (let at = 0; at < unbroken.length; at++) {
    if (at > 0 && !/[([{"'`]/.test(unbroken[at - 1])) continue;
    const trigger = triggers.find((one) => one && unbroken.startsWith(one, at));
    if (trigger)
      return { start: caretIndex - unbroken.length + at, trigger, text: unbroken.slice(at + trigger.length) };
  }
  if (triggers.length > 0 && !triggers.includes("")) return undefined;
  const text = unbroken.split(/[^\p{L}\p{N}\p{M}_]/u).pop() as string;
  return text ? { start: caretIndex - text.length, trigger: "", text } : undefined;
}

/** Asks for a word's items. A function is called in every pass, but only once for a word if it gives a promise. */
function offerFor<Item>(ui: Context, body: Widget, source: CompletionItems<Item>, word: Word): Offer<Item> {
  const { trigger, text } = word;
  const start = () => ({
    trigger,
    text,
    controller: new AbortController(),
    promise: undefined as Promise<readonly Item[]> | undefined,
  });
  const request = body.state("request", start);
  if (request.value.text !== text || request.value.trigger !== trigger) request.value = start();
  const { controller, promise } = request.value;
  const answer =
    typeof source === "function" ? (promise ?? source(text, { trigger, signal: controller.signal })) : source;
  let items: readonly Item[] | undefined;
  if (answer instanceof Promise) {
    request.value.promise = answer;
    const wait = (signal: AbortSignal): Promise<readonly Item[]> => {
      signal.addEventListener("abort", () => controller.abort());
      return answer;
    };
    const task = ui.task("completions", wait, { deps: [answer] });
    if (task.error) return { items: [], status: `${symbols("✗")} ${task.error.message}` };
    items = task.pending ? undefined : (task.value ?? []);
  } else items = answer;
  // The last word's items stand in while the next are loading, so that the popup does not flicker.
  const last = body.state(`last ${trigger}`, [] as readonly Item[]);
  if (items) last.value = itemsOf(items, "completions");
  return { items: last.value, status: items ? undefined : symbols("Loading…") };
}

/** The indices of the items that match a word, the best first. One that starts with another of `triggers` is that one's. */
function match(items: readonly Completion[], word: Word, filter: boolean, triggers: readonly string[]): number[] {
  const others = triggers.filter((one) => one && one !== word.trigger);
  return rankMatches(filter ? queryOf(word.text) : "", items.length, (index) => {
    const { label } = fullChoice(items[index]);
    return others.some((one) => label.startsWith(one)) ? undefined : withoutTrigger(label, word);
  });
}

function withoutTrigger(label: string, { trigger }: Word): string {
  return label.startsWith(trigger) ? label.slice(trigger.length) : label;
}

/** What replaces the word when an item is accepted. */
function insertion(item: Completion, { trigger }: Word): string {
  const { label, insert, partial }: Exclude<Completion, string> = fullChoice(item);
  if (insert !== undefined) return textOf(insert);
  return (label.startsWith(trigger) ? "" : trigger) + label + (trigger && !partial ? " " : "");
}

/** A row, with its matched letters marked. The selected one is lit, as the keys act on it though the field has the focus. */
function drawRow(ui: Context, item: Completion, word: Word, prefix: string, selected: boolean): Element {
  const { label } = fullChoice(item);
  const name = withoutTrigger(label, word);
  const marked = markMatch(ui, prefix + label.slice(0, label.length - name.length), name, queryOf(word.text));
  const row = choiceRow(ui, item, prefix, selected, marked);
  return highlight(row, selected).role("option", label, { selected });
}
