/** The rows under a combo box or a file picker. The focus stays in the field, whose text narrows them. */
import {
  type Choice,
  type Context,
  choiceRow,
  type Element,
  foldText,
  fullChoice,
  line,
  markMatch,
  panel,
  part,
  queryOf,
  rankMatches,
  showRows,
  symbols,
} from "cellwire/kit";
import type { TypedField } from "./typed-field.ts";

/** The rows to show. */
export interface Suggestions {
  count: number;
  choiceAt(position: number): Choice;
  /** What has been typed. Its letters are marked in each row. */
  query: string;
  /** Where the cursor starts, and goes back to whenever one of `deps` changes. */
  first: number;
  deps: readonly unknown[];
  /** What is shown when there are no rows. */
  placeholder: string;
  /** A faint line under the rows. */
  note?: string;
  /** Puts the rows in the layout, where they would otherwise float. */
  inline?: boolean;
}

const MOST_ROWS = 10;
/** The columns that inline rows ask for, and the fewest that floating rows take. */
const INLINE_WIDTH = 52;
const NARROWEST = 28;

/** The items that have the letters of `query`, the best first. An item that is the query comes before all others. */
export function bestMatches<Item>(
  items: readonly Item[],
  query: string,
  nameOf: (item: Item) => string,
): readonly Item[] {
  const letters = queryOf(query);
  if (!letters) return items;
  const ranked = rankMatches(letters, items.length, (index) => nameOf(items[index])).map((index) => items[index]);
  const same = new Set(named(ranked, query, nameOf));
  return same.size === 0 ? ranked : [...same, ...ranked.filter((item) => !same.has(item))];
}

/** A name without its letter case, accents and extra spaces. Most names need only the first. */
function loose(name: string): string {
  if (!/[^ -~]| {2}/.test(name)) return name.toLowerCase().trim();
  return foldText(name).replace(/\s+/g, " ").replaceAll("’", "'").trim();
}

/** The first item with exactly this name, or else all that differ from it only in letter case, accents and spacing. */
export function named<Item>(items: readonly Item[], name: string, nameOf: (item: Item) => string): Item[] {
  const exact = items.find((item) => nameOf(item) === name);
  if (exact !== undefined) return [exact];

  const wanted = loose(name);
  // Folding every name is slow. Accents and stray spaces can make a name only so much longer than the one wanted.
  const longest = 3 * wanted.length + 4;
  return items.filter((item) => nameOf(item).length <= longest && loose(nameOf(item)) === wanted);
}

/** The error for text that names two items equally well. */
export function ambiguous(one: string, other: string): { error: string } {
  return { error: `Could be "${one}" or "${other}": choose one` };
}

/** Draws the rows. `at` is the cursor's position, or -1; `moved` is whether the user has put it there. */
export function suggestions<Value>(
  ui: Context,
  field: TypedField<Value>,
  rows: Suggestions,
): { at: number; moved: boolean; clicked: boolean } {
  const { count, choiceAt, first, deps, note, inline } = rows;
  const { widget: owner } = field;
  const kept = ui.memo("cursor", deps, () => ({ at: first, moved: false }));
  const letters = queryOf(rows.query);
  const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
    const choice = fullChoice(choiceAt(position));
    const row = choiceRow(ui, choice, prefix, lit, markMatch(ui, prefix, choice.label, letters));
    return row.role("option", choice.label, { selected });
  };
  let clicked = false;
  const fill = (): void => {
    if (inline) ui.divider();
    const body = part(ui, "listbox", "Suggestions", { focusOnClick: false });
    if (inline) body.grow();
    else body.maxH(MOST_ROWS);
    const disabled = (position: number): boolean | undefined => fullChoice(choiceAt(position)).disabled;
    const list = { owner, body, count, start: kept.at, selection: kept, disabled, draw };
    const cursor = showRows(ui, list, { placeholder: rows.placeholder });
    kept.at = cursor.at;
    kept.moved ||= cursor.moved;
    // The second press of a double click would land on a row that the first has only just brought there.
    clicked = cursor.clicked && body.pointer?.count === 1;
    if (body.clicked) owner.focus();
    if (note) line(ui, `  ${note}`, "note", "muted").shrink(0);
  };
  // The size is the same whatever the rows are, or a dialog around them would jump with each key.
  const box = part(ui, "", "suggestions", { focusOnClick: false });
  if (inline)
    box
      .h(MOST_ROWS + 2)
      .grow()
      .shrink()
      .row(() => ui.box().w(INLINE_WIDTH).grow().shrink().col(fill));
  else {
    panel(box).float({ anchor: field.input, layer: 1 }).margin(0, 0, 0, field.indent);
    box.w(Math.max(NARROWEST, field.input.measure().width - field.indent)).col(fill);
  }
  return { at: kept.at, moved: kept.moved, clicked };
}

/**
 * Opens a field's rows on an edit, ↓ or its button, and closes them on Escape. Call it after the input. Returns whether
 * to draw the rows: not in the pass that opens them, as the key that did so must not also move in them.
 */
export function openOnDemand<Value>(field: TypedField<Value>, buttonName: string): boolean {
  const { widget, draft } = field;
  const wasOpen = draft.open;
  if (field.button(buttonName, symbols("▾"))) draft.open = !wasOpen;
  if (wasOpen ? widget.key("escape") : widget.key("down", "alt+down") || field.edited) draft.open = !wasOpen;
  return wasOpen && draft.open;
}
