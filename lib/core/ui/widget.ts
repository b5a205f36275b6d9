import type { KeyEvent, PasteEvent } from "../../input/events.ts";
import type { Keymap } from "../../input/keymap.ts";
import { COLUMN, type Rect, sameRect } from "../../layout/box.ts";
import { closest, isDisabled, type Node, type Slot } from "../elements/node.ts";
import {
  DISABLED,
  type Facts,
  FOCUS_ON_CLICK,
  FOCUSABLE,
  HAS_ID,
  MODAL,
  POINTER,
  SECRET,
  TAB_STOP,
  TAKES_ALL,
  traitsFor,
  WHEEL,
  type WidgetTraits,
} from "../elements/traits.ts";
import { declareTable } from "../input/declare.ts";
import type { Pointer, Route } from "../input/route.ts";
import { type State, stateIn } from "../state/state.ts";
import { toChoice } from "../values.ts";
import type { Builder } from "./builder.ts";
import { Element } from "./element.ts";

/** The options that every widget takes. */
export interface WidgetOptions {
  /** Identifies it in place of its label, and names it for `ui.focus`, the stylesheet and queries. */
  id?: string | number;
  /** Makes it, and any widget within it, faint and deaf to input. */
  disabled?: boolean;
  /** Gives it the focus when it first appears. */
  autoFocus?: boolean;
  /** With `false`, Tab passes over it; a click or `ui.focus` still focuses it. */
  tabStop?: boolean;
  /** Keys that stand for other keys while the focus is on or in it, such as `keymaps.vim`. */
  keymap?: Keymap;
}

/** The options of `ui.widget`: those that a widget is given, and those that say what kind it is. */
export interface WidgetSettings extends WidgetOptions {
  /** With `false` it never has the focus: for a part of a larger widget, such as a row of a list. */
  focusable?: boolean;
  /** With `false` a click leaves the focus where it is, as for a button that opens a menu. */
  focusOnClick?: boolean;
  /** With `"all"` it gets every key while it has the focus, Tab and Ctrl+C too. Only `ui.intercept` comes first. */
  takes?: "all";
  /** With `false` the mouse goes through it to what is around it. A modal's default is `false`. */
  pointer?: boolean;
  /** Gives it the wheel, which otherwise goes to the scrolling box around it. */
  wheel?: boolean;
  /** While it is the last modal drawn it holds the focus, and code outside it gets no input. */
  modal?: boolean;
  /** What is drawn inside is remembered under it, as if it had an `id`. A modal's default is `true`. */
  scope?: boolean;
  /** Keeps its value out of the tree, and what is typed into it out of recordings. */
  secret?: boolean;
}

/** What a widget tells `respond`, besides its value. */
export interface Outcome extends Facts {
  /** If left out: whether this pass's event was the widget's, and the value is not the last pass's. */
  changed?: boolean;
  /** For a widget that a key can press. */
  clicked?: boolean;
  /** For a widget that can be confirmed, as a field is with Enter. */
  submitted?: boolean;
}

/** What a widget returns: its element, still open to style and size, and what happened to it in this pass. */
export type Response<Value> = Element & {
  /** The value to pass to it next time. */
  readonly value: Value;
  /** True in the one pass in which the user changed the value. */
  readonly changed: boolean;
  /** True in the one pass in which it was clicked or pressed. */
  readonly clicked: boolean;
  /** True in the one pass in which it was confirmed. */
  readonly submitted: boolean;
  /** Whether it has the focus. */
  readonly focused: boolean;
};

function traitsOf(settings: WidgetSettings, node: Node): WidgetTraits {
  const { modal } = settings;
  return traitsFor(
    (settings.disabled || closest(node.parent, isDisabled) ? DISABLED : 0) |
      ((settings.tabStop ?? true) ? TAB_STOP : 0) |
      ((settings.focusable ?? !modal) ? FOCUSABLE : 0) |
      ((settings.focusOnClick ?? true) ? FOCUS_ON_CLICK : 0) |
      ((settings.pointer ?? !modal) ? POINTER : 0) |
      (settings.wheel ? WHEEL : 0) |
      (modal ? MODAL : 0) |
      (settings.secret ? SECRET : 0) |
      (settings.takes && toChoice(settings.takes, ["all"], "widget") ? TAKES_ALL : 0) |
      ((settings.id ?? "") === "" ? 0 : HAS_ID),
  );
}

/** An element that takes input, from `ui.widget`. */
export class Widget extends Element {
  /** Whether it has the focus. */
  readonly focused: boolean;
  /** Whether it, or a widget around it, is disabled. */
  readonly disabled: boolean;
  /** What the mouse did to it in this pass. */
  readonly pointer: Pointer | undefined;
  /** True in the one pass in which the left button was pressed on it. */
  clicked: boolean;
  /** Whether {@link typed} is a paste. */
  readonly pasted: boolean;
  /** For a modal: true in the one pass in which a button was pressed outside it. */
  readonly pressedOutside: boolean;
  /** @internal */
  value: unknown = undefined;
  /** @internal */
  changed = false;
  /** @internal */
  submitted = false;
  /** @internal */
  declare own: Slot;
  /** The route of this pass's input, if that goes to this widget. */
  private readonly route: Route | undefined;
  /** Copied from the slot, which later frames change. */
  private readonly seenX: number;
  private readonly seenY: number;
  private readonly seenWidth: number;
  private readonly seenHeight: number;
  private readonly seenHovered: boolean;
  private readonly seenFocusWithin: boolean;

  /** @internal */
  constructor(builder: Builder, role: string, label: string, settings: WidgetSettings) {
    super(builder.add(COLUMN, ""), builder);
    const { node } = this;
    const { pass } = builder;
    const details = node.ownDetails();
    const traits = traitsOf(settings, node);
    const { disabled } = traits;
    details.widget = traits;
    details.takesText = traits.takesAll;
    details.role = role;
    details.name = String(label ?? "");
    details.id = String(settings.id ?? "");
    details.isScope = traits.hasId || Boolean(settings.scope ?? traits.modal);
    const slot = builder.identify(node, role, details.id || details.name);
    slot.traits = traits;
    if (traits.focusable || traits.modal) pass.hasWidgets = true;
    if (settings.autoFocus) pass.autoFocused.push(node);
    if (traits.modal) pass.modals.push(node);
    if (traits.secret) pass.hasSecret = true;
    if (settings.keymap) this.keymap(settings.keymap);
    if (disabled) this.dim();

    const route = builder.route?.path?.[0] === slot && !disabled ? builder.route : undefined;
    this.route = route;
    this.own = slot;
    this.seenX = slot.x;
    this.seenY = slot.y;
    this.seenWidth = slot.width;
    this.seenHeight = slot.height;
    this.seenHovered = slot.hovered;
    this.seenFocusWithin = slot.focusWithin;
    this.focused = slot.focused && !disabled;
    this.disabled = disabled;
    this.pointer = route?.pointer;
    this.clicked = this.pointer?.action === "press" && this.pointer.button === "left";
    this.pasted = route?.input.type === "paste";
    this.pressedOutside = route?.outside ?? false;
  }

  /**
   * The text typed or pasted into it in this pass, or `""`. Reading this makes it a widget that takes text: while it has
   * the focus, printable keys that it does not ask for by `key` come here and are no one's shortcut.
   */
  get typed(): string {
    const { node } = this.slot("typed");
    if (node) node.ownDetails().takesText = true;
    return this.route?.text ?? "";
  }

  /** The key or paste that it got in this pass, as the terminal sent it: for a widget that takes all keys. */
  get event(): KeyEvent | PasteEvent | undefined {
    const input = this.route?.input;
    return input?.type === "key" || input?.type === "paste" ? input : undefined;
  }

  override get rect(): Rect {
    const seen = { x: this.seenX, y: this.seenY, width: this.seenWidth, height: this.seenHeight };
    const rect = super.rect;
    return sameRect(seen, rect) ? rect : seen;
  }

  override get hovered(): boolean {
    return this.seenHovered;
  }

  override get focusWithin(): boolean {
    return this.seenFocusWithin;
  }

  /** Like `ui.state`, but belonging to this widget. */
  state<Value>(name: string, initial: Value | (() => Value)): State<Value> {
    return stateIn(this.builder.store.claim(this.slot("state()"), "state", name), initial, this.builder.requestFrame);
  }

  /** Changes the settings that a widget can only work out from its state. */
  configure(settings: Pick<WidgetSettings, "tabStop" | "wheel">): this {
    const details = this.node.ownDetails();
    const traits = details.widget as WidgetTraits;
    const { tabStop = traits.tabStop, wheel = traits.wheel } = settings;
    details.widget = traitsFor((traits.set & ~(TAB_STOP | WHEEL)) | (tabStop ? TAB_STOP : 0) | (wheel ? WHEEL : 0));
    return this;
  }

  /** Takes every key in a table, and returns the entry of the one pressed. Make the table once: its names are read once. */
  binding<Action>(table: Readonly<Record<string, Action>>): Action | undefined {
    return declareTable(this.builder.route, this.slot("binding()"), table);
  }

  /** Gives it the focus. */
  focus(): this {
    this.builder.requestFocus(this.own);
    return this;
  }

  /** Has the view run again before the frame is drawn: for a widget that finds that what it drew is out of date. */
  rerun(): void {
    this.own.expire();
    this.builder.repeat("rerun");
  }

  /** Ends the widget: states its value, and makes what it has chained so far defaults. The response gets `extra`'s fields. */
  respond<Value, Extra extends object = object>(
    value: Value,
    outcome: Outcome = {},
    extra?: Extra,
  ): Response<Value> & NoInfer<Readonly<Extra>> {
    const { own } = this;
    const details = this.node.ownDetails();
    const { changed, clicked = false, submitted = false, value: shown, selected, expanded, error } = outcome;
    const ours = this.builder.route?.path?.includes(own) ?? false;
    this.value = value;
    this.changed = changed ?? (ours && !Object.is(value, own.data));
    this.clicked ||= clicked;
    this.submitted = submitted;
    own.data = value;
    details.value = value;
    // Most widgets have nothing more to say, and then leave no object behind.
    if ("value" in outcome) this.facts({ value: shown });
    if (selected !== undefined) this.facts({ selected });
    if (expanded !== undefined) this.facts({ expanded });
    if (error !== undefined) this.facts({ error });
    if (this.changed || this.clicked || submitted) this.builder.repeat("response");
    if (submitted) this.builder.pass.submitted = true;
    if (extra) Object.assign(this, extra);
    return this.defaults() as Response<Value> & Extra & this;
  }
}
