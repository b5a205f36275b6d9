/** The questions that are answered by choosing among items. */
import { given, itemsOf, symbols } from "../kit/index.ts";
import { Picker, type PickerOptions } from "./picker.ts";
import { Question, type QuestionOptions } from "./question.ts";

/** Options of {@link select}. */
export interface SelectOptions<Item> extends QuestionOptions<Item>, PickerOptions<Item> {
  /** The item that the cursor starts on. */
  initial?: Item;
}

/** Options of {@link multiSelect}. */
export interface MultiSelectOptions<Item> extends QuestionOptions<Item[]>, PickerOptions<Item> {
  /** The items that start ticked. */
  initial?: readonly Item[];
  /** Refuses an answer with no items. */
  required?: boolean;
}

/** How many of the chosen items the answer's line names. */
const MOST_NAMED = 6;

const joinHints = (...hints: string[]): string => hints.filter(Boolean).join(symbols(" · "));

/** Asks for one of the items, and resolves to that item. Typing filters them. */
export async function select<const Item>(
  title: string,
  items: readonly Item[],
  options?: SelectOptions<NoInfer<Item>>,
): Promise<Item> {
  options = given(options, "itemLabel");
  const picker = new Picker("select", items, options);
  const { choices } = picker;
  if (choices.every(({ disabled }) => disabled)) throw new RangeError(`The question "${title}" has no item to choose.`);
  const initial = options.initial === undefined ? -1 : picker.items.indexOf(options.initial);
  if (initial >= 0) picker.at = initial;
  return new Question<Item>(title, options, {
    draw(ui, question) {
      const { entered, clicked } = picker.draw(ui, question);
      const { current } = picker;
      if (!(entered || clicked) || current === undefined) return;
      if (choices[current].disabled) question.refuse(`${choices[current].label} cannot be chosen`);
      else question.submit(ui, picker.items[current]);
    },
    format: (item) => choices[picker.items.indexOf(item)].label,
    hint: () => joinHints(picker.tally, symbols("↑↓ move"), "enter choose"),
  }).ask();
}

/** Asks for any number of the items, and resolves to them in their own order. Typing filters them. */
export async function multiSelect<const Item>(
  title: string,
  items: readonly Item[],
  options?: MultiSelectOptions<NoInfer<Item>>,
): Promise<Item[]> {
  options = given(options, "itemLabel");
  const { required } = options;
  const picker = new Picker("multiSelect", items, options);
  const { choices } = picker;
  const initial = new Set(itemsOf(options.initial, "multiSelect"));
  const ticked = new Set(picker.matches.filter((index) => initial.has(picker.items[index])));
  const inOrder = (): number[] => [...ticked].sort((a, b) => a - b);

  /** Ticks these items, or unticks them if all are ticked. */
  function toggle(indices: number[]): void {
    const enabled = indices.filter((index) => !choices[index].disabled);
    const tick = enabled.some((index) => !ticked.has(index));
    for (const index of enabled) ticked[tick ? "add" : "delete"](index);
  }

  return new Question<Item[]>(title, options, {
    draw(ui, question) {
      const { entered, clicked } = picker.draw(ui, question, ticked);
      const { current, matches } = picker;
      const one = ui.intercept("space", "tab") || clicked;
      const all = ui.intercept("ctrl+a");
      if (all || (one && current !== undefined)) {
        toggle(all ? matches : [current as number]);
        question.error = undefined;
        question.group.rerun();
      }
      if (!entered) return;
      const chosen = inOrder().map((index) => picker.items[index]);
      if (required && chosen.length === 0) question.refuse("Tick at least one, with Space");
      else question.submit(ui, chosen);
    },
    format() {
      const indices = inOrder();
      const names = indices.slice(0, MOST_NAMED).map((index) => choices[index].label);
      const rest = indices.length - names.length;
      return (names.join(", ") || "none") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : "");
    },
    hint() {
      const count = ticked.size > 0 ? `${ticked.size.toLocaleString("en")} ticked` : "";
      return joinHints(count, picker.tally, "space tick", "ctrl+a all", "enter done");
    },
  }).ask();
}
