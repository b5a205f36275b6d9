/** The floating choices of a select, a menu and a menu bar. */
import {
  type Context,
  type Element,
  type FloatOptions,
  symbols,
  textWidth,
  type Widget,
  type WidgetOptions,
} from "../core/index.ts";
import type { Dismissible } from "./dialog.ts";
import { faint, panel, passive, rule } from "./parts.ts";
import { choiceRow, showRows } from "./row-list.ts";
import { type Choice, clampIndex, foldText, fullChoice, itemsOf } from "./values.ts";

/** An item of a menu in its full form. */
export interface MenuEntry {
  /** What is shown, and its name in the tree. If left out, the name of its command. */
  label?: string;
  /** Faint text at the end of its row. If left out, the first key of its command. */
  hint?: string;
  /** Makes it faint, and keeps it from being chosen. */
  disabled?: boolean;
  /** Shows a tick before it. The app changes this when the item is chosen. */
  checked?: boolean;
  /** The name of a `ui.command` that choosing it runs. It is disabled while that command is out of reach. */
  command?: string;
  /** The submenu that it opens. */
  items?: readonly MenuItem[];
  /** Makes it a line between groups of items. */
  separator?: boolean;
}

/** An item of a menu: its label, or an object that says more. */
export type MenuItem = Choice | MenuEntry;

/** What a menu adds to its response, in the pass in which an item is chosen. */
export interface MenuChoice {
  /** The index of the item in each menu, from the outermost to its own. Empty if none was chosen. */
  readonly path: readonly number[];
  /** The item's label. */
  readonly chosen: string | undefined;
}

/** A popup is as wide as the widest of this many choices, or as those in view. */
const MEASURED = 200;
const NOTHING: MenuChoice = { path: [], chosen: undefined };

/** The choices of a menu or a select, floating and holding the focus. A letter goes to the next that starts with it. */
export function popup(
  ui: Context,
  role: "menu" | "listbox",
  label: string,
  items: readonly MenuItem[],
  start: number,
  anchor: FloatOptions["anchor"],
  options?: WidgetOptions,
): Dismissible<number> & MenuChoice {
  const body = ui.widget(role, label, { ...options, modal: true, pointer: true }).float({ anchor });
  const { at, path, chosen } = showChoices(ui, body, role, items, start);
  const dismissed = body.key("escape", "tab", "shift+tab") || body.pressedOutside;
  const outcome = { value: at, changed: false, submitted: path.length > 0 };
  return body.respond(path[0] ?? -1, outcome, { dismissed, path, chosen });
}

/** A menu that floats within a modal and takes its focus, as a submenu or a menu of a bar does. */
export function innerMenu(
  ui: Context,
  label: string,
  items: readonly MenuItem[],
  place: FloatOptions,
): MenuChoice & { body: Widget } {
  const body = ui.widget("menu", label, { id: label, autoFocus: true }).float({ layer: 1, ...place });
  const { at, path, chosen } = showChoices(ui, body, "menu", itemsOf(items, "menu"), 0);
  body.respond(at, { changed: false, submitted: path.length > 0 });
  return { body, path, chosen };
}

type FullEntry = MenuEntry & { label: string };

/** A choice of a select, which may be the app's own object: its other properties mean nothing here. */
function optionOf(choice: Choice): FullEntry {
  const { label, hint, disabled } = fullChoice(choice);
  return { label, hint, disabled };
}

/** An item with its label, and with what its command says of it. */
function entryOf(ui: Context, item: MenuItem): FullEntry {
  if (typeof item !== "object" || !item) return fullChoice(item);
  const entry: MenuEntry = item;
  if (entry.separator) return { label: "", separator: true, disabled: true };
  if (typeof entry.command !== "string") return { ...fullChoice(item as Choice), command: undefined };
  const command = ui.commands.find(({ name }) => name === entry.command);
  const { label = entry.command, hint = command?.keys[0], disabled } = entry;
  return { ...entry, label, hint, disabled: disabled || !command };
}

/** The nearest position to `at` that holds no separator, looking first in one direction. */
function pastSeparators(
  entryAt: (position: number) => FullEntry,
  count: number,
  at: number,
  direction: number,
): number {
  for (const step of [direction, -direction]) {
    for (let next = at; next >= 0 && next < count; next += step) if (!entryAt(next).separator) return next;
  }
  return at;
}

/** Fills a floating widget with choices, and with any submenu that is open. Runs the command of a chosen item. */
function showChoices(
  ui: Context,
  body: Widget,
  role: "menu" | "listbox",
  items: readonly MenuItem[],
  first: number,
): MenuChoice & { at: number } {
  const kept = body.state("menu", () => ({ at: first, open: false })).value;
  const count = items.length;
  let result = { ...NOTHING, at: -1 };
  // Inside the body, `ui.commands` are those of the layer beneath the menu.
  body.col(() => {
    const entryAt = (position: number): FullEntry =>
      role === "menu" ? entryOf(ui, items[position]) : optionOf(items[position] as Choice);
    const measured = Array.from({ length: Math.min(count, MEASURED) }, (_, position) => entryAt(position));
    const ticks = measured.some(({ checked }) => checked !== undefined);
    const widths = measured.map(({ label, hint, items }) =>
      textWidth(label + (items ? symbols("  ▸") : hint ? `  ${hint}` : "")),
    );
    panel(body)
      .minW(Math.max(0, ...widths) + (ticks ? 7 : 5))
      .maxH(role === "menu" ? 22 : 14);

    const before = pastSeparators(entryAt, count, clampIndex(kept.at, count), 1);
    let start = before;
    for (const letter of body.typed) {
      const from = start;
      for (let step = count; step > 0; step--) {
        const at = (from + step + count) % count;
        if (foldText(entryAt(at).label).startsWith(foldText(letter))) start = at;
      }
    }
    const { pointer } = body;
    const { top, height } = body.scroll({ rows: count || 1 }).viewport;
    const under = pointer && pointer.y >= 0 && pointer.y < Math.min(height, count - top) ? top + pointer.y : -1;
    const onSeparator = under >= 0 && entryAt(under).separator;
    const hovers = role === "menu" && pointer?.action === "move" && under >= 0 && !onSeparator;
    if (hovers) start = under;

    let anchor: Element = body;
    const draw = (position: number, prefix: string, selected: boolean, lit: boolean): Element => {
      const entry = entryAt(position);
      if (entry.separator) return rule(ui.box().fg(faint(ui)).role("separator"), false, false).defaults();
      const { label, disabled, checked } = entry;
      const rowRole = role === "menu" ? "menuitem" : "option";
      const row = passive(ui, rowRole, label, { disabled });
      row.role(rowRole, label, { selected, value: checked, ...(entry.items && { expanded: selected && kept.open }) });
      if (row.hovered && role === "listbox") row.fg("primary").defaults();
      if (selected) anchor = row;
      const tick = !ticks ? "" : checked ? symbols("✓ ") : "  ";
      return row.col(() => choiceRow(ui, entry.items ? { ...entry, hint: symbols("▸") } : entry, prefix + tick, lit));
    };
    const cursor = showRows(ui, { body, count, start, draw }, {});
    const at = onSeparator ? start : pastSeparators(entryAt, count, cursor.at, cursor.at < start ? -1 : 1);
    kept.at = at;
    result.at = at;
    const entry = at < 0 ? undefined : entryAt(at);
    const pressed = (body.key("space") || cursor.clicked || cursor.submitted) && !onSeparator;
    if (at !== before) kept.open = false;
    if (!entry || entry.disabled) return;
    if (!entry.items) {
      if (pressed) result = { at, path: [at], chosen: entry.label };
      if (pressed && entry.command) ui.app.runCommand(entry.command);
      return;
    }
    // Once the submenu is open, → is left for a menu bar.
    if ((!kept.open && body.key("right")) || pressed || hovers) kept.open = true;
    if (!kept.open) return;
    const submenu = innerMenu(ui, entry.label, entry.items, { anchor, side: "right" });
    // Its first row is level with the item, and its border beside this one's.
    submenu.body.margin(-1, 1, 0);
    if (submenu.path.length > 0) result = { at, path: [at, ...submenu.path], chosen: submenu.chosen };
    if (submenu.body.key("left", "escape")) kept.open = false;
  });
  return result;
}
