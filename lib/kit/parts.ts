/** The small pieces that many widgets are made of. */
import {
  type Context,
  type Element,
  hasRightToLeft,
  symbols,
  type ThemeToken,
  type Widget,
  type WidgetOptions,
  type WidgetSettings,
} from "../core/index.ts";
import { tint } from "./tint.ts";
import { given } from "./values.ts";

/** A piece of a larger widget, which takes the mouse but leaves the focus to the whole. */
export function part(ui: Context, role: string, label: string, settings?: WidgetSettings): Widget {
  return ui.widget(role, label, { ...settings, focusable: false });
}

/** A widget that only shows something, or holds others. */
export function passive(ui: Context, role: string, label: string, settings?: WidgetSettings): Widget {
  return part(ui, role, label, { ...settings, pointer: false });
}

/** A widget that is one row, no larger than its content. */
export function control(ui: Context, role: string, label: string, settings?: WidgetSettings): Widget {
  return ui.widget(role, label, settings).stretch(false).gap(1);
}

/** Texts side by side as one element, such as a mark and a label. Each keeps its place among right-to-left ones. */
export function sideBySide(ui: Context, ...texts: string[]): Element {
  const joined = texts.join("");
  if (texts.length === 1 || !hasRightToLeft(joined)) return ui.text(joined);
  return ui.paragraph(() => texts.forEach((text) => void ui.text(text))).bidi("apart");
}

/** One line of text in a widget, which a stylesheet finds by its class. Several texts stand {@link sideBySide}. */
export function line(ui: Context, text: string | string[], name: string, token?: string | false): Element {
  const element = (Array.isArray(text) ? sideBySide(ui, ...text) : ui.text(text)).truncate().class(name);
  return (token ? element.fg(token) : element).defaults();
}

/** The options of a widget that stands after its label. */
export interface LabelledOptions extends WidgetOptions {
  /** The columns that the label takes, so that the rows of a form line up. */
  labelWidth?: number;
}

/** The label before a widget, which stands out with the focus. */
export function caption(ui: Context, widget: Widget, label: string, options?: LabelledOptions): void {
  if (!label) return;
  const { labelWidth } = given(options);
  const text = line(ui, label, "label");
  if (labelWidth !== undefined) text.w(labelWidth);
  if (widget.focusWithin) text.fg("primary").bold().defaults();
}

/** The look of whatever the keys act on. Inverse shows with no colour too. */
export function highlight<Kind extends Element>(element: Kind, focused: boolean): Kind {
  return (focused ? element.fg("primary").inverse() : element).defaults();
}

/** The look of what can be pressed: a fill where colours allow, in the `accent` colour if any, and stronger under the mouse. */
export function buttonFace<Kind extends Element>(
  ui: Context,
  element: Kind,
  owner: Widget,
  accent?: ThemeToken | false,
): Kind {
  const share = owner.hovered ? 0.3 : 0.2;
  const fill = !owner.focused && !owner.disabled && tint(ui, accent || "text", share);
  if (fill) element.bg(fill);
  return (owner.focused ? element.fg(accent || "primary").inverse() : element).defaults();
}

/** The mark and label of a checkbox or its kin. Call it in a row. */
export function markAndLabel(
  ui: Context,
  mark: string,
  on: boolean,
  label: string,
  focused: boolean,
  hovered: boolean,
): void {
  highlight(line(ui, mark, "mark", on ? "primary" : "muted").shrink(0), focused && !label);
  if (label) highlight(line(ui, label, "label", hovered && "primary"), focused);
}

/** The look of what floats, which would otherwise inherit the style of whatever opened it. */
export function panel<Kind extends Element>(element: Kind): Kind {
  const plain = { bold: false, dim: false, italic: false, underline: false, inverse: false, strikethrough: false };
  return element.style(plain).fg("text").bg("surface").border("rounded");
}

/** The colour of a line that should recede, which a border in the terminal's own colours does not. */
export function faint(ui: Context): string {
  return ui.theme.border === ui.theme.text ? "muted" : "border";
}

/**
 * Makes an element a track, of which the share from `from` to `to` is filled. The two parts differ in weight, so they
 * show with no colour.
 */
export function track(ui: Context, element: Element, from: number, to: number, knob?: string): Element {
  return element.h(1).draw((canvas) => {
    const last = canvas.width - (knob ? 1 : 0);
    const [start, end] = [Math.round(from * last), Math.round(to * last)];
    canvas.text(0, 0, symbols("─").repeat(canvas.width), faint(ui));
    canvas.text(start, 0, symbols("━".repeat(end - start) + (knob ?? "")));
  });
}

/** Makes an element a line across its parent. */
export function rule<Kind extends Element>(element: Kind, vertical: boolean, heavy: boolean, label?: string): Kind {
  return element[vertical ? "w" : "h"](1).draw((canvas) => {
    if (vertical) for (let y = 0; y < canvas.height; y++) canvas.text(0, y, symbols(heavy ? "┃" : "│"));
    else canvas.text(0, 0, symbols(heavy ? "━" : "─").repeat(canvas.width));
    if (label && !vertical) canvas.text(2, 0, ` ${label} `, "muted");
  });
}
