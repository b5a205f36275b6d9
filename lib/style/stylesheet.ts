import { type Color, packColor } from "./color.ts";
import type { Style } from "./style.ts";
import { packUnderline } from "./underline.ts";

/** The line that a box is drawn with. */
export type BorderKind = "single" | "rounded" | "double" | "thick" | "dashed" | "ascii" | "none";

export const BORDER_SIDES = ["top", "right", "bottom", "left"] as const;
/** One side of a border. */
export type BorderSide = (typeof BORDER_SIDES)[number];
/** A border of your own: a character, one cell wide, for each side and corner. */
export type BorderGlyphs = Readonly<Record<BorderSide | `${"top" | "bottom"}${"Left" | "Right"}`, string>>;
/** A colour for each side that is named. */
export type BorderColors = Readonly<Partial<Record<BorderSide, Color>>>;

/** One, two or four sides, as in CSS. */
export type Sides = number | readonly [number, number] | readonly [number, number, number, number];

/** What a stylesheet can set. Each does what the chain's method of that name does. */
export interface Rule extends Style {
  border?: BorderKind | BorderGlyphs;
  borderColor?: Color | BorderColors;
  pad?: Sides;
  margin?: Sides;
  gap?: number;
  w?: number | `${number}%`;
  h?: number | `${number}%`;
}

/** Rules by selector: a role, `.class`, `#id` and `:state` in any mix, as in `"button.danger:focus"`. */
export type Stylesheet = Readonly<Record<string, Rule>>;

/** What a selector can ask about an element. */
export interface Subject {
  role: string;
  id: string;
  classes: readonly string[];
  /** Bit `n` is set for each of {@link STATES} that holds. */
  states: number;
}

/** The states that a selector can name. */
const STATES = ["focus", "focus-within", "hover", "disabled", "checked"];

const PROPERTIES =
  "fg bg bold dim italic underline underlineColor inverse strikethrough border borderColor pad margin gap w h".split(
    " ",
  );
const COMBINATIONS_KEPT = 2048;

interface Selector extends Subject {
  rank: number;
  rule: Rule;
}

/** A stylesheet that is parsed once, and remembers the merged rule for each combination that it has seen. */
export class Cascade {
  private readonly selectors: Selector[];
  /** The ids that some rule names. Others are left out of the cache's keys, so that rows with ids share an entry. */
  private readonly ids: Set<string>;
  private readonly merged = new Map<string, Rule | null>();

  constructor(sheet: Stylesheet) {
    this.selectors = Object.entries(sheet)
      .flatMap(([list, rule]) =>
        list.split(",").map((selector) => parseSelector(selector.trim(), checkRule(list, rule))),
      )
      .sort((a, b) => a.rank - b.rank);
    this.ids = new Set(this.selectors.map(({ id }) => id));
  }

  /** All the rules that match, merged by rank; `null` if none does. */
  resolve({ role, id, classes, states }: Subject): Rule | null {
    const namedId = this.ids.has(id) ? id : "";
    const key = namedId || states || classes.length ? `${role}\n${namedId}\n${states}\n${classes.join("\n")}` : role;
    let rule = this.merged.get(key);
    if (rule === undefined) {
      const matching = this.selectors.filter(
        (selector) =>
          (!selector.role || selector.role === role) &&
          (!selector.id || selector.id === id) &&
          (selector.states & states) === selector.states &&
          selector.classes.every((name) => classes.includes(name)),
      );
      rule = matching.length ? (Object.assign({}, ...matching.map((selector) => selector.rule)) as Rule) : null;
      if (this.merged.size === COMBINATIONS_KEPT) this.merged.clear();
      this.merged.set(key, rule);
    }
    return rule;
  }
}

function parseSelector(text: string, rule: Rule): Selector {
  if (!/^(?:\*|[.#:]?[^\s.#:>+~*[\]]+)(?:[.#:][^\s.#:>+~*[\]]+)*$/.test(text)) {
    throw new SyntaxError(
      `Bad selector "${text}". Write a role, .class, #id and :state with no spaces, as in "button.danger:focus".`,
    );
  }
  const selector = { role: "", id: "", classes: [] as string[], states: 0, rank: 0, rule };
  for (const [, sign, name] of text.matchAll(/([.#:]?)([^.#:*]+)/g)) {
    selector.rank += sign === "#" ? 10_000 : sign ? 100 : 1;
    if (sign === "#") selector.id = name;
    else if (sign === ".") selector.classes.push(name);
    else if (!sign) selector.role = name.toLowerCase();
    else if (STATES.includes(name)) selector.states |= 1 << STATES.indexOf(name);
    else throw new SyntaxError(`Unknown state ":${name}" in "${text}". Write one of :${STATES.join(", :")}.`);
  }
  return selector;
}

function checkRule(selector: string, rule: Rule): Rule {
  const unknown = Object.keys(rule).find((property) => !PROPERTIES.includes(property));
  if (unknown)
    throw new TypeError(`Unknown property "${unknown}" in "${selector}". Write one of ${PROPERTIES.join(", ")}.`);
  const borderColors = typeof rule.borderColor === "object" ? Object.values(rule.borderColor) : [rule.borderColor];
  for (const color of [rule.fg, rule.bg, ...borderColors]) if (color !== undefined) packColor(color);
  packUnderline(rule.underline, rule.underlineColor);
  return rule;
}
