/**
 * The layout settings of a box. A spec never changes: `pad(1)` takes a box from one spec to another. Boxes whose
 * settings were made in the same steps get the very same spec, so a box has to compare one reference to know that its
 * settings are as they were, and a thousand equal rows share one object.
 */
import type { Cut } from "../text/wrap.ts";

/** Where children sit across a box's direction. */
export type Align = "stretch" | "start" | "center" | "end";
/** Where children sit along it. */
export type Justify = "start" | "center" | "end" | "space-between" | "space-around" | "space-evenly";

/** A length is cells from 0 up, {@link AUTO}, or below that a percentage. */
export const AUTO = -1;

/** A column of a grid: a length, and a share of what is left if `grow` is not 0. */
export interface Track {
  readonly length: number;
  readonly grow: number;
}

/** All that a view can set about a box's layout, apart from its width and height. */
export interface Settings {
  minW: number;
  maxW: number;
  minH: number;
  maxH: number;
  grow: number;
  /** Whether it grows from its content's size, rather than from 0. */
  growsFromContent: boolean;
  /** Below 0 when not asked for. */
  shrink: number;
  /** Whether it grows unless it is given a size: for content that has none of its own. */
  fills: boolean;
  /** Whether it keeps its own size in a parent that stretches its children. */
  hugs: boolean;
  /** The sides that have a border. */
  border: number;
  /** The sides of the border that take no room from the content, because the children's borders lie on them. */
  overlaid: number;
  padTop: number;
  padRight: number;
  padBottom: number;
  padLeft: number;
  marginTop: number;
  marginRight: number;
  marginBottom: number;
  marginLeft: number;
  rowGap: number;
  columnGap: number;
  align: Align;
  alignSelf: Align | undefined;
  alignContent: Justify | "stretch";
  justify: Justify;
  reverse: boolean;
  wrap: boolean | "reverse";
  tracks: readonly Track[] | undefined;
  /** Whether the box has a `scroll` state. */
  scrolls: boolean;
  cut: Cut;
  /** 0 for the usual size. */
  tabSize: number;
  /** What `joinBorders` was given. */
  join: boolean | undefined;
  /** Set by joining: the spec as the view left it. */
  unjoined: Spec | undefined;
  /** Set by joining: whether its children join all their borders, or only those along its own sides. */
  joined: "all" | "outer" | undefined;
  /** Set by joining: the sides on which its outermost cells are also a line of another box. */
  shared: number;
  /** Set by joining: the sides whose margin was made 1 less to lie on a line, and 1 more to keep off one. */
  pulled: number;
  pushed: number;
}

/** Settings, and the steps that led to them. */
export interface Spec extends Readonly<Settings> {
  /** The spec that it was made from, by giving the setting `changed` this `value`. */
  readonly from: Spec | undefined;
  readonly changed: keyof Settings | undefined;
  readonly value: unknown;
  /** The specs that follow {@link PLAIN} on the way here, this one last. */
  readonly steps: Spec[];
}

const DEFAULTS: Spec = {
  from: undefined,
  changed: undefined,
  value: undefined,
  steps: [],
  minW: 0,
  maxW: AUTO,
  minH: 0,
  maxH: AUTO,
  grow: 0,
  growsFromContent: false,
  shrink: -1,
  fills: false,
  hugs: false,
  border: 0,
  overlaid: 0,
  padTop: 0,
  padRight: 0,
  padBottom: 0,
  padLeft: 0,
  marginTop: 0,
  marginRight: 0,
  marginBottom: 0,
  marginLeft: 0,
  rowGap: 0,
  columnGap: 0,
  align: "stretch",
  alignSelf: undefined,
  alignContent: "start",
  justify: "start",
  reverse: false,
  wrap: false,
  tracks: undefined,
  scrolls: false,
  cut: "end",
  tabSize: 0,
  join: undefined,
  unjoined: undefined,
  joined: undefined,
  shared: 0,
  pulled: 0,
  pushed: 0,
};

/** The spec of a box that has set nothing. It is a copy, as all others are, so that the engine gives all one shape. */
export const PLAIN: Spec = copyOf(DEFAULTS);

const SPECS_KEPT = 2048;
/** The specs that have been made from each spec. */
const variants = new Map<Spec, Spec[]>();
let made = 0;

/** `spec` with one setting changed. The answer is looked for first among the steps of `likely`, the box's last spec. */
export function vary<Name extends keyof Settings>(spec: Spec, name: Name, value: Settings[Name], likely: Spec): Spec {
  const { steps } = likely;
  const index = spec.steps.length;
  if (index < steps.length) {
    const step = steps[index];
    if (step.from === spec && step.changed === name && step.value === value) return step;
  }
  return variantOf(spec, name, value);
}

function variantOf(spec: Spec, name: keyof Settings, value: unknown): Spec {
  const known = variants.get(spec) ?? [];
  for (const variant of known) if (variant.changed === name && variant.value === value) return variant;
  const variant = Object.assign(copyOf(spec), {
    from: spec,
    changed: name,
    value,
    steps: [...spec.steps],
    [name]: value,
  });
  variant.steps.push(variant);
  known.push(variant);
  variants.set(spec, known);
  if (++made % SPECS_KEPT === 0) variants.clear();
  return variant;
}

function copyOf(spec: Spec): Spec {
  return { ...spec };
}
