import {
  type Choice,
  type Command,
  type Context,
  choiceRow,
  type Dismissible,
  derived,
  fullChoice,
  given,
  itemsOf,
  markMatch,
  panel,
  part,
  queryOf,
  rankMatches,
  showRows,
  symbols,
  type WidgetOptions,
} from "cellwire/kit";

/** Options of `commandPalette`. */
export interface CommandPaletteOptions extends WidgetOptions {
  /** Shown in the empty field; `"Type to search…"` if left out. */
  placeholder?: string;
}

/**
 * A modal field that finds commands by some of their letters. `value` is the index of the one under the cursor,
 * or -1. With no `choices` it shows `ui.commands`, and runs the one that is chosen.
 * Stop drawing it once it is `submitted` or `dismissed`.
 */
export function commandPalette(
  ui: Context,
  label: string,
  choices?: readonly Choice[],
  options: CommandPaletteOptions = {},
): Dismissible<number> {
  options = given(options);
  const owner = ui.widget("dialog", label, { ...options, modal: true });
  const kept = owner.state("search", () => ({ text: "", at: 0 })).value;
  panel(owner).borderColor("primary").title(label).float({ side: "top", backdrop: true });
  owner
    .w(64)
    .maxH(16)
    .margin(ui.height >> 3, 0, 0);
  let value = -1;
  let submitted = false;
  let commands = undefined as readonly Command[] | undefined;
  owner.col(() => {
    if (!choices) commands = ui.commands;
    const items =
      commands?.map(({ name, keys }) => ({ label: name, hint: keys[0] })) ?? itemsOf(choices, "commandPalette");
    const { placeholder = symbols("Type to search…") } = options;
    const field = ui.textInput("", kept.text, { placeholder }).role("searchbox", "Search").margin(0, 2);
    if (field.changed) kept.at = 0;
    kept.text = field.value;
    ui.divider();
    const query = queryOf(kept.text);
    const found = derived(ui, owner, [query, items, items.length], () => {
      const labels = Array.from(items, (item: Choice) => fullChoice(item).label);
      return { length: items.length, labels, matches: rankMatches(query, labels.length, (index) => labels[index]) };
    });
    const { labels, matches } = found.value;
    const draw = (position: number, prefix: string, selected: boolean, lit: boolean) => {
      const index = matches[position];
      const label = labels[index];
      if (fullChoice(items[index]).label !== label) found.invalidate();
      const row = choiceRow(ui, items[index], prefix, lit, markMatch(ui, prefix, label, query));
      return row.role("option", label, { selected });
    };
    const body = part(ui, "listbox", "Results");
    const rows = { owner, body, count: matches.length, start: kept.at, selection: `${kept.at} ${query}`, draw };
    const cursor = showRows(ui, rows, { placeholder: "No matches" });
    kept.at = cursor.at;
    value = matches[cursor.at] ?? -1;
    submitted =
      value >= 0 && (field.submitted || cursor.submitted || cursor.clicked) && !fullChoice(items[value]).disabled;
  });
  const dismissed = owner.key("escape") || owner.pressedOutside;
  if (submitted && commands) ui.app.runCommand(commands[value].name);
  return owner.respond(value, { submitted }, { dismissed });
}
