/** What `select` and `multiSelect` share: a field that filters, over the rows that match. */
import {
  type Choice,
  type Context,
  choiceRow,
  fullChoice,
  itemsOf,
  markMatch,
  part,
  queryOf,
  rankMatches,
  showRows,
  textWidth,
} from "../kit/index.ts";
import { listHeight } from "./look.ts";
import type { Question } from "./question.ts";

/** The options of a question with items. */
export interface PickerOptions<Item> {
  /** The label, or `{ label, hint, disabled }`, of an item that is not one itself. */
  itemLabel?(item: Item): Choice;
  /** The most rows that show at once; 8 if left out. */
  maxRows?: number;
  /** Shown in the empty filter; `"Type to filter"` if left out. */
  placeholder?: string;
}

/** Room for the cursor's marker, a box, a space and the scrollbar. */
const ROW_MARGIN = 8;
/** Room for "No matches". */
const LEAST_WIDTH = 16;

/** The items of a question, the filter on them and the cursor. */
export class Picker<Item> {
  readonly items: readonly Item[];
  readonly choices: ReturnType<typeof fullChoice>[];
  /** The indices of the items that match, best first. */
  matches: number[];
  /** The cursor's position in {@link matches}. */
  at: number;
  /** The columns of the widest row, so that hints stay near their labels in a wide window. */
  private readonly width: number;
  private overflows = false;
  private filter = "";
  private query = "";
  private readonly options: PickerOptions<Item>;

  /** `caller` names the function in errors. */
  constructor(caller: string, items: readonly Item[], options: PickerOptions<Item>) {
    const { itemLabel = (item) => item as Choice } = options;
    this.items = Array.from(itemsOf(items, caller));
    this.choices = this.items.map((item) => fullChoice(itemLabel(item)));
    this.matches = [...this.items.keys()];
    this.options = options;
    const widthOf = ({ label, hint }: (typeof this.choices)[number]) => textWidth(hint ? `${label}  ${hint}` : label);
    this.width = this.choices.reduce((widest, choice) => Math.max(widest, widthOf(choice) + ROW_MARGIN), LEAST_WIDTH);
    this.at = this.firstEnabled();
  }

  /** The index of the item under the cursor, if any matches. */
  get current(): number | undefined {
    return this.matches[this.at];
  }

  /** How many items there are, unless all are in view. */
  get tally(): string {
    const total = this.items.length.toLocaleString("en");
    if (this.query) return `${this.matches.length.toLocaleString("en")} of ${total}`;
    return this.overflows ? `${total} items` : "";
  }

  /** Draws the filter and the rows. With `ticked`, each row has a box. */
  draw<Value>(ui: Context, question: Question<Value>, ticked?: Set<number>): { entered: boolean; clicked: boolean } {
    const { title, group } = question;
    const { placeholder = "Type to filter", maxRows } = this.options;
    const before = this.at;
    // The field would take Home and End, and has no use for them while it is empty.
    if (!this.filter && ui.intercept("home")) this.at = 0;
    if (!this.filter && ui.intercept("end")) this.at = this.matches.length - 1;
    const field = ui.textInput("", this.filter, { placeholder }).role("searchbox", "Filter").shrink(0);
    this.search(field.value);
    const { matches, choices, query } = this;
    const draw = (position: number, marker: string, current: boolean, lit: boolean) => {
      const choice = choices[matches[position]];
      const selected = ticked?.has(matches[position]) ?? current;
      const prefix = ticked ? `${marker}[${selected ? "x" : " "}] ` : marker;
      const marked = markMatch(ui, prefix, choice.label, query);
      const row = choiceRow(ui, choice, prefix, lit, marked).role("option", choice.label, {
        selected,
        checked: ticked && selected,
      });
      return selected ? row.fg("primary").defaults() : row;
    };
    const body = part(ui, "listbox", title).maxH(listHeight(ui, maxRows)).maxW(this.width);
    const rows = { owner: group, body, count: matches.length, start: this.at, selection: `${this.at} ${query}`, draw };
    const cursor = showRows(ui, rows, { placeholder: query ? "No matches" : "No items" });
    this.at = cursor.at;
    this.overflows = matches.length > body.viewport.height;
    if (cursor.moved) body.rerun();
    if (field.changed || this.at !== before) question.error = undefined;
    const { error } = question;
    body.respond(choices[matches[this.at]]?.label, { changed: false, error });
    return { entered: field.submitted, clicked: cursor.clicked };
  }

  private firstEnabled(): number {
    return Math.max(
      0,
      this.matches.findIndex((index) => !this.choices[index].disabled),
    );
  }

  private search(filter: string): void {
    const query = queryOf(filter);
    this.filter = filter;
    if (query === this.query) return;
    this.query = query;
    this.matches = rankMatches(query, this.choices.length, (index) => this.choices[index].label);
    this.at = this.firstEnabled();
  }
}
