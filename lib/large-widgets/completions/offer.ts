/** Gets the items for a word from the app, and ranks them. */
import { type Context, fullChoice, itemsOf, queryOf, rankMatches, symbols, type Widget } from "cellwire/kit";
import type { Completion, CompletionItems } from "./types.ts";
import { type Word, withoutTrigger } from "./word.ts";

/** The items for a word, as they stand in this pass. */
interface Offer<Item> {
  items: readonly Item[];
  /** What to show if none of them matches: that more are loading, or why they could not. */
  status?: string;
}

/** Asks for a word's items. A function is called in every pass, but only once for a word if it gives a promise. */
export function offerFor<Item>(ui: Context, body: Widget, source: CompletionItems<Item>, word: Word): Offer<Item> {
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
export function match(
  items: readonly Completion[],
  word: Word,
  filter: boolean,
  triggers: readonly string[],
): number[] {
  const others = triggers.filter((one) => one && one !== word.trigger);
  return rankMatches(filter ? queryOf(word.text) : "", items.length, (index) => {
    const { label } = fullChoice(items[index]);
    return others.some((one) => label.startsWith(one)) ? undefined : withoutTrigger(label, word);
  });
}
