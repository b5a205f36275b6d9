import {
  type Context,
  foldText,
  given,
  graphemes,
  highlight,
  innerMenu,
  itemsOf,
  type MenuChoice,
  type MenuItem,
  part,
  passive,
  type Response,
  textOf,
  type Widget,
  type WidgetOptions,
} from "cellwire/kit";

/** One menu of a menu bar. */
export interface Menu {
  /** Its title in the bar. */
  label: string;
  items: readonly MenuItem[];
  /** The letter that opens it with Alt. If left out, the first of its title that no other menu has; with `""`, none. */
  letter?: string;
}

/** Options of `menuBar`. */
export type MenuBarOptions = Pick<WidgetOptions, "id" | "disabled" | "keymap">;

/**
 * A row of menus, which F10, Alt with a letter, or a click opens. In the pass in which an item is chosen, `submitted` is
 * true and `value` is its label.
 */
export function menuBar(
  ui: Context,
  label: string,
  menus: readonly Menu[],
  options: MenuBarOptions = {},
): Response<string | undefined> & Pick<MenuChoice, "path"> {
  options = given(options);
  menus = itemsOf(menus, "menuBar");
  if (!menus.every((menu) => typeof menu === "object" && menu)) {
    throw new TypeError('menuBar() takes menus with their items. Write [{ label: "File", items: ["Open"] }].');
  }
  const { id, keymap } = options;
  const frame = passive(ui, "", `menuBar ${id ?? label}`, { disabled: options.disabled, scope: true });
  const usable = menus.length > 0 && !frame.disabled;
  const open = frame.state("open", -1);
  const start = usable ? Math.min(open.value, menus.length - 1) : -1;
  const letters = lettersOf(menus);
  let next = start;
  let choice: MenuChoice = { path: [], chosen: undefined };
  frame.shrink(0).col(() => {
    if (usable && ui.command(textOf(label) || "Menu", "f10")) next = 0;
    // While a menu is open the whole bar is the modal, so that the mouse still reaches the other titles.
    const bar = passive(ui, "menubar", label, { id, keymap, modal: start >= 0, scope: true });
    if (start >= 0) {
      if (bar.key("left")) next = (start + menus.length - 1) % menus.length;
      if (bar.key("right")) next = (start + 1) % menus.length;
      if (bar.key("escape", "f10", "tab", "shift+tab") || bar.pressedOutside) next = -1;
    }
    bar.bg("surface").row(() => {
      menus.forEach((menu, at) => {
        const name = textOf(menu.label);
        const title = part(ui, "menuitem", name, { focusOnClick: false });
        // Ahead of the focused widget, or Alt+F would be lost to any text field.
        if (usable && letters[at] && ui.intercept(`alt+${letters[at]}`)) next = at;
        if (title.clicked) next = at === start ? -1 : at;
        else if (start >= 0 && title.pointer?.action === "move") next = at;
        drawTitle(ui, title, name, letters[at], at === start);
        if (at !== start) return;
        const { path, chosen } = innerMenu(ui, name, menu.items, { anchor: title });
        if (path.length === 0) return;
        choice = { path: [at, ...path], chosen };
        next = -1;
      });
    });
    bar.respond(undefined, { changed: false });
  });
  open.value = next;
  if (next !== start) frame.rerun();
  const { path, chosen } = choice;
  return frame.respond(chosen, { changed: false, submitted: path.length > 0 }, { path });
}

/** The letter of each menu, or `""` for one that has none. */
function lettersOf(menus: readonly Menu[]): string[] {
  const letters = menus.map(({ letter }) => textOf(letter).toLowerCase());
  menus.forEach(({ label, letter }, at) => {
    const own = foldText(textOf(label)).match(/[\p{Ll}\d]/gu) ?? [];
    letters[at] = letter === undefined ? (own.find((one) => !letters.includes(one)) ?? "") : letters[at];
  });
  return letters;
}

function drawTitle(ui: Context, title: Widget, label: string, letter: string, open: boolean): void {
  const characters = [...graphemes(label)];
  const at = letter ? characters.findIndex((character) => foldText(character) === letter) : -1;
  title.role("menuitem", label, { expanded: open }).pad(0, 1).shrink();
  if (title.hovered || open) title.fg("primary").bold();
  highlight(title, open).row(() => {
    ui.paragraph(() => {
      for (const [index, character] of characters.entries()) ui.text(character).underline(index === at);
    }).truncate();
  });
}
