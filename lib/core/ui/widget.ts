import type { Modifiers, MouseAction, MouseButton } from "../../input/events.ts";
import { COLUMN, type Rect } from "../../layout/box.ts";
import { closest, type Node } from "../elements/node.ts";
import type { Facts } from "../elements/semantics.ts";
import type { Scene } from "../scene.ts";
import { type State, stateIn } from "../state/state.ts";
import type { Slot } from "../state/store.ts";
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
}

/** The options of `ui.widget`: those that a widget is given, and those that say what kind it is. */
export interface WidgetSettings extends WidgetOptions {
  /** With `false` it never has the focus: for a part of a larger widget, such as a row of a list. */
  focusable?: boolean;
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

/** What the mouse did to a widget. A drag stays with the widget where it began, wherever it goes. */
export interface Pointer extends Modifiers {
  readonly action: MouseAction;
  /** Cells from the top left of the widget's content, inside any border and padding. */
  readonly x: number;
  readonly y: number;
  readonly button: MouseButton;
  /** For a press, 2 if it is a double click and 3 if a triple. For the wheel, how many ticks. */
  readonly count: number;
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

const isDisabled = ({ details }: Node): unknown => details?.widget?.disabled;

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
  private readonly own: Slot;
  private readonly text: string;
  /** Copied from the slot, which later frames change. */
  private readonly seenRect: Rect;
  private readonly seenHovered: boolean;
  private readonly seenFocusWithin: boolean;

  /** @internal */
  constructor(scene: Scene, role: string, label: string, settings: WidgetSettings) {
    super(scene.tree.add(COLUMN, ""), scene);
    const { node } = this;
    const details = node.ownDetails();
    const { modal = false, autoFocus = false, tabStop = true, wheel = false, secret = false } = settings;
    const { focusable = !modal, pointer = !modal, scope = modal } = settings;
    const disabled = Boolean(settings.disabled || closest(node.parent, isDisabled));
    details.widget = { disabled, autoFocus, tabStop, focusable, pointer, wheel, modal, scope, secret };
    details.role = role;
    details.name = String(label);
    details.id = String(settings.id ?? "");
    const slot = scene.store.identify(node, role, details.id || details.name);
    scene.focus.register(node);
    if (disabled) this.dim();

    const route = scene.route?.claimant === slot && !disabled ? scene.route : undefined;
    this.own = slot;
    this.seenRect = slot.rect;
    this.seenHovered = slot.hovered;
    this.seenFocusWithin = slot.focusWithin;
    this.focused = slot.focused && !disabled;
    this.disabled = disabled;
    this.pointer = route?.pointer;
    this.clicked = this.pointer?.action === "press" && this.pointer.button === "left";
    this.pasted = route?.event.type === "paste";
    this.pressedOutside = route?.outside ?? false;
    this.text = route?.text ?? "";
  }

  /**
   * The text typed or pasted into it in this pass, or `""`. Reading this makes it a widget that takes text: while it has
   * the focus, printable keys that it does not ask for by `key` come here and are no one's shortcut.
   */
  get typed(): string {
    this.node.ownDetails().takesText = true;
    return this.text;
  }

  override get rect(): Rect {
    return this.seenRect;
  }

  override get hovered(): boolean {
    return this.seenHovered;
  }

  override get focusWithin(): boolean {
    return this.seenFocusWithin;
  }

  /** Like `ui.state`, but belonging to this widget. */
  state<Value>(name: string, initial: Value | (() => Value)): State<Value> {
    return stateIn(this.scene.store.claim(this.own, "state", name), initial, this.scene.requestFrame);
  }

  /**
   * Says that what the last pass `typed` has been taken back, as when the app rejects it. If that was a run of keys,
   * they come again, the first `singly` of them one at a time, so that each is judged as if it were typed slowly.
   */
  retype(singly = Infinity): void {
    this.scene.keys.takenBack = singly;
  }

  /** Takes every key in a table, and returns the entry of the one pressed. Make the table once: its names are read once. */
  binding<Action>(table: Readonly<Record<string, Action>>): Action | undefined {
    return this.scene.keys.bound(this.own, table);
  }

  /** Gives it the focus. */
  focus(): this {
    this.scene.focus.request(this.own);
    return this;
  }

  /** Has the view run again before the frame is drawn: for a widget that finds that what it drew is out of date. */
  rerun(): void {
    this.scene.again = true;
  }

  /** Ends the widget: states its value, and makes what it has chained so far defaults. */
  respond<Value>(value: Value, outcome: Outcome = {}): Response<Value> {
    const { own } = this;
    const details = this.node.ownDetails();
    const { changed, clicked = false, submitted = false, value: shown, selected, expanded, error } = outcome;
    const ours = this.scene.route?.path.includes(own) ?? false;
    this.value = value;
    this.changed = changed ?? (ours && !Object.is(value, own.data));
    this.clicked ||= clicked;
    this.submitted = submitted;
    own.data = value;
    // Field by field, since spreading objects of many shapes was most of a small widget's cost.
    const facts: Facts = { value, ...details.facts };
    if ("value" in outcome) facts.value = shown;
    if (selected !== undefined) facts.selected = selected;
    if (expanded !== undefined) facts.expanded = expanded;
    if (error !== undefined) facts.error = error;
    details.facts = facts;
    if (this.changed || this.clicked || submitted) this.scene.again = true;
    return this.defaults() as Response<Value> & this;
  }
}
