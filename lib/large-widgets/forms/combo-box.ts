import { type Choice, type Context, derived, fullChoice, given, itemsOf, textOf } from "cellwire/kit";
import { ambiguous, bestMatches, named, openOnDemand, suggestions } from "./suggestions.ts";
import { TypedField, type TypedFieldOptions, type TypedResponse } from "./typed-field.ts";
import { type Reading, unquote } from "./typed-text.ts";

/** Options of `comboBox`. */
export interface ComboBoxOptions extends TypedFieldOptions {
  /** Allows text that is not one of the items. */
  custom?: boolean;
}

const labelOf = (item: Choice): string => fullChoice(item).label;

/** A field that narrows a list of items as you type. `value` is the label of one, or `undefined`. */
export function comboBox(
  ui: Context,
  label: string,
  items: readonly Choice[],
  value: string | undefined,
  options: ComboBoxOptions = {},
): TypedResponse<string> {
  options = given(options);
  items = itemsOf(items, "comboBox");
  const field = new TypedField(ui, label, textOf(value) || undefined, options, { role: "combobox", format: String });
  const { widget, draft } = field;
  let showsRows = false;
  return field.draw({
    parts() {
      showsRows = openOnDemand(field, "Show choices");
    },
    below() {
      if (!showsRows) return;
      // Opened on a value, the rows are all the items; once the text is edited, those that match it.
      const query = draft.editing || field.edited ? unquote(draft.text).trim() : "";
      const { rows, first } = derived(ui, widget, [query, items, items.length], () => {
        const matches = bestMatches(items, query, labelOf);
        const isNew = options.custom && query && named(matches, query, labelOf).length === 0;
        const current = query ? 0 : items.findIndex((item) => labelOf(item) === draft.text);
        const rows = isNew ? [{ label: query, hint: "new" }, ...matches] : matches;
        return { length: items.length, rows, first: Math.max(0, current) };
      }).value;
      const choiceAt = (position: number): Choice => rows[position];
      const list = { count: rows.length, choiceAt, query, first, deps: [query, rows.length > 0] };
      const { at, moved, clicked } = suggestions(ui, field, { ...list, placeholder: "No matches" });
      // Enter in a field that has just been emptied leaves it empty.
      const entered = draft.entered && (moved || query !== "" || !draft.editing);
      if (at < 0 || !(clicked || entered)) return;
      if (fullChoice(rows[at]).disabled) draft.entered = false;
      else field.pick(labelOf(rows[at]));
    },
    read(text) {
      // Only text that has been typed is checked: the app's own value may be of items that are still to come.
      if (!draft.editing && !field.edited) return { value: text };
      return ui.memo("reading", [text, items, items.length, options.custom], () => readChoice(text, items, options));
    },
  });
}

function readChoice(text: string, items: readonly Choice[], { custom }: ComboBoxOptions): Reading<string> {
  const bare = unquote(text).trim();
  const exact = named(items, text, labelOf);
  const found = exact.length > 0 || bare === text ? exact : named(items, bare, labelOf);
  const labels = [...new Set(found.map(labelOf))];
  if (labels.length > 1) return ambiguous(labels[0], labels[1]);
  if (labels.length === 0) return custom ? { value: bare } : { error: `"${bare}" is not one of the choices` };
  return fullChoice(found[0]).disabled ? { error: `"${labels[0]}" cannot be chosen` } : { value: labels[0] };
}
