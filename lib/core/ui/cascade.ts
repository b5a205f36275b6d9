/** Applying a stylesheet: its rules beat a widget's defaults, and lose to the chain. */
import { HIDDEN, KIND, TEXT } from "../../layout/box.ts";
import { FLAG_NAMES } from "../../style/style.ts";
import type { Cascade, Rule, Sides, Subject } from "../../style/stylesheet.ts";
import {
  DRAWN,
  type Node,
  SET_BG,
  SET_BORDER,
  SET_BORDER_COLOR,
  SET_FG,
  SET_GAP,
  SET_H,
  SET_MARGIN,
  SET_PAD,
  SET_UNDERLINE_COLOR,
  SET_W,
} from "../elements/node.ts";
import { roleOf } from "../elements/semantics.ts";
import type { Builder } from "./builder.ts";
import { type Element, elementOf } from "./element.ts";

const NO_CLASSES: readonly string[] = [];

/** Styles a node and all within it. */
export function applyStylesheet(cascade: Cascade, node: Node, builder: Builder): void {
  const rule = cascade.resolve(subjectOf(node));
  if (rule) applyRule(elementOf(node, builder), rule, node.chained);
  // Children that have not been drawn again are those of a cached body, and have their styles.
  for (let child = node.first; child && child.bits & DRAWN; child = child.next) {
    // The plain texts of a paragraph are parts of one text, which has been styled.
    const part = (node.bits & KIND) > TEXT && !standsOut(child);
    if (!(child.bits & HIDDEN) && !part) applyStylesheet(cascade, child, builder);
  }
}

function standsOut({ details }: Node): boolean {
  return Boolean(details && (details.role || details.id || details.classes.length > 0 || details.appearance));
}

function subjectOf(node: Node): Subject {
  const { details } = node;
  if (!details) return { role: roleOf(node), id: "", classes: NO_CLASSES, states: 0 };
  const { slot, widget, facts } = details;
  const holds = [
    slot?.focused,
    slot?.focusWithin,
    slot?.hovered,
    widget?.disabled,
    (facts && "value" in facts ? facts.value : details.value) === true || facts?.selected,
  ];
  const states = holds.reduce((bits: number, held, index) => (held ? bits | (1 << index) : bits), 0);
  return { role: roleOf(node), id: details.id, classes: details.classes, states };
}

function applyRule(element: Element, rule: Rule, chained: number): void {
  const sides = (value: Sides): [number, number?, number?, number?] =>
    typeof value === "number" ? [value] : [...value];
  if (rule.fg !== undefined && !(chained & SET_FG)) element.fg(rule.fg);
  if (rule.bg !== undefined && !(chained & SET_BG)) element.bg(rule.bg);
  FLAG_NAMES.forEach((name, index) => {
    if (rule[name] !== undefined && !(chained & (1 << index))) element.style({ [name]: rule[name] });
  });
  if (!(chained & SET_UNDERLINE_COLOR)) element.style({ underlineColor: rule.underlineColor });
  if (rule.border !== undefined && !(chained & SET_BORDER)) element.border(rule.border);
  if (rule.borderColor !== undefined && !(chained & SET_BORDER_COLOR)) element.borderColor(rule.borderColor);
  if (rule.pad !== undefined && !(chained & SET_PAD)) element.pad(...sides(rule.pad));
  if (rule.margin !== undefined && !(chained & SET_MARGIN)) element.margin(...sides(rule.margin));
  if (rule.gap !== undefined && !(chained & SET_GAP)) element.gap(rule.gap);
  if (rule.w !== undefined && !(chained & SET_W)) element.w(rule.w);
  if (rule.h !== undefined && !(chained & SET_H)) element.h(rule.h);
}
