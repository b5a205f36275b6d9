import { type Context, graphemes, type WidgetOptions } from "../core/index.ts";
import type { Dismissible } from "./modal.ts";
import { derived } from "./shared/derived.ts";
import { fuzzy } from "./shared/fuzzy.ts";
import { type Choice, expand, foldText, panel, part } from "./shared/parts.ts";
import { choiceRow, showRows } from "./shared/rows.ts";

/** Options of `commandPalette`. */
export interface CommandPaletteOptions extends WidgetOptions {
  /** Shown in the empty field; `"Type to search…"` if left out. */
  placeholder?: string;
}

/**
 * A modal field that finds commands by some of their letters. `value` is the index in `items` of the one under the
 * cursor, or -1. Stop drawing it once it is `submitted` or `dismissed`.
 */
export function commandPalette(
  this: Context,
  label: string,
  items: readonly Choice[],
  options: CommandPaletteOptions = {},
): Dismissible<number> {
  const owner = this.widget("dialog", label, { ...options, modal: true });
  const kept = owner.state("search", () => ({ text: "", at: 0 })).value;
  panel(owner).borderColor("primary").title(label).float({ side: "top", backdrop: true });
  owner
    .w(64)
    .maxH(16)
    .margin(this.height >> 3, 0, 0);
  let value = -1;
  let submitted = false;
  owner.col(() => {
    const { placeholder = "Type to search…" } = options;
    const field = this.textInput("", kept.text, { placeholder }).role("searchbox", "Search").margin(0, 2);
    if (field.changed) kept.at = 0;
    kept.text = field.value;
    this.divider();
    const query = foldText(kept.text).replaceAll(" ", "");
    const found = derived(this, owner, [query, items, items.length], () => {
      const matches = [];
      for (let index = 0; index < items.length; index++) {
        const { label } = expand(items[index]);
        const match = query ? fuzzy(query, label) : { score: 0, offsets: [] };
        if (match) matches.push({ index, label, score: match.score, offsets: match.offsets });
      }
      return { length: items.length, matches: matches.sort((a, b) => b.score - a.score) };
    });
    const { matches } = found.value;
    const draw = (position: number, prefix: string, selected: boolean, lit: boolean) => {
      const { index, label, offsets } = matches[position];
      if (expand(items[index]).label !== label) found.invalidate();
      const letters = (): void => {
        this.text(prefix);
        let offset = 0;
        for (const letter of graphemes(label)) {
          const text = this.text(letter);
          if (offsets.includes(offset)) text.fg("primary").bold().underline().class("match").defaults();
          offset += foldText(letter).length;
        }
      };
      return choiceRow(this, items[index], prefix, lit, query ? letters : undefined).role("option", label, {
        selected,
      });
    };
    const body = part(this, "listbox", "Results");
    const rows = { owner, body, count: matches.length, start: kept.at, selection: `${kept.at} ${query}`, draw };
    const cursor = showRows(this, rows, { placeholder: "No matches" });
    kept.at = cursor.at;
    value = matches[cursor.at]?.index ?? -1;
    submitted = value >= 0 && (field.submitted || cursor.submitted || cursor.clicked) && !expand(items[value]).disabled;
  });
  const dismissed = owner.key("escape") || owner.pressedOutside;
  return Object.assign(owner.respond(value, { submitted }), { dismissed });
}
