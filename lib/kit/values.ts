/** Reading what an app passes to a widget. A wrong value gets its obvious meaning, or an error that says what to write. */

/** Something to choose: its label, or an object that says more. */
export type Choice =
  | string
  | number
  | {
      /** What is shown, and its name in the tree. */
      label: string;
      /** Faint text at the end of its row, such as a shortcut. */
      hint?: string;
      /** Makes it faint, and keeps a menu or a command palette from running it. */
      disabled?: boolean;
    };

/** A choice in its full form. */
export function fullChoice(choice: Choice): Exclude<Choice, string | number> {
  if (typeof choice !== "object" || !choice) return { label: textOf(choice) };
  if (typeof choice.label === "string") return choice;
  if (choice.label === undefined) {
    throw new TypeError('An item has no label. Write "text" or { label }, or give a list itemLabel.');
  }
  return { ...choice, label: textOf(choice.label) };
}

/** A widget's options, in which `null` and `NaN` count as left out. Those named in `callbacks` must be functions. */
export function given<Options extends object>(
  options: Options | undefined,
  ...callbacks: (keyof Options & string)[]
): Options {
  for (const name of callbacks) if (options?.[name]) checkCallback(options[name], name);
  for (const name in options) {
    if (isBlank(options[name]))
      return Object.fromEntries(Object.entries(options).filter(([, one]) => !isBlank(one))) as Options;
  }
  return options ?? ({} as Options);
}

function isBlank(value: unknown): boolean {
  return value === null || Number.isNaN(value);
}

const NO_ITEMS: readonly never[] = [];

/** The items passed to a widget, which `name` names in an error. Items that have not come yet are none. */
export function itemsOf<Item>(items: readonly Item[] | undefined, name: string): readonly Item[] {
  if (items === undefined || items === null) return NO_ITEMS;
  if (typeof items === "object" && typeof items.length === "number") return items;
  throw new TypeError(`${name}() got ${typeof items} where it takes an array. Write [a, b], or [...set] for a Set.`);
}

/** A label or other text, for which a number will do. Text that has not come yet is empty. */
export function textOf(value: unknown): string {
  return String(value ?? "");
}

/** Throws unless a callback is a function. `name` says which it is. */
export function checkCallback(callback: unknown, name: string): void {
  if (typeof callback === "function") return;
  throw new TypeError(`${name} is ${callback}, not a function. Write ${name}: (value) => ….`);
}

/** A number within two others. `NaN` is the lower; the upper wins if they cross. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Number.isNaN(+value) ? low : Math.max(value, low), high);
}

/** An index into `count` things; -1 if there are none. */
export function clampIndex(index: number, count: number): number {
  return clamp(Math.floor(index), 0, count - 1);
}

/** Text without letter case or accents, as the command palette matches it: for a filter of your own. */
export function foldText(text: string): string {
  return (/[^\n -~]/.test(text) ? text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "") : text).toLowerCase();
}
