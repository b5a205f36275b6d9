/**
 * A pass is one call of the view, and a `Pass` is the record of it. This view:
 *
 *     if (ui.key("q")) ui.quit();
 *     ui.button("Save");
 *
 * leaves a root with one child, one shortcut and one widget. Layout, paint and the routing of the next event work from
 * the record alone, and never call the view.
 */
import { COLUMN } from "../../layout/box.ts";
import type { CursorShape } from "../../screen/cursor.ts";
import { isHidden, Node, type Slot } from "./node.ts";
import type { Search } from "./search.ts";

/** Something that a body called. */
export interface Call {
  /** The box that the body was filling. */
  node: Node;
}

/** One key of a call of `ui.key`, `ui.intercept` or `ui.command`. */
export interface Shortcut extends Call {
  readonly kind: "intercept" | "shortcut";
  /** The key or sequence, in its one spelling. */
  readonly key: string;
}

/** Something that the user can do by a key or by name, from `ui.command`. */
export interface Command {
  readonly name: string;
  /** Its keys as they were written: in the `bindings` option if that names it, or else in the view. */
  readonly keys: readonly string[];
}

/** The real cursor: a cell of an element's content. */
export interface Caret {
  readonly node: Node;
  readonly x: number;
  readonly y: number;
  readonly shape: CursorShape | undefined;
}

/** Each reason for another pass, as it is told to the author of a view that never stops giving one. */
export const REASONS = {
  event: "an event was taken",
  focus: "the focus moves in every pass. Call ui.focus only behind a key, a click or a change",
  hover: "what is under the mouse changes in every pass. Keep an element in place while it is hovered",
  size: "a size that it reads changes with what it draws. Give the measured box a size of its own, or grow()",
  response: "a widget is changed, clicked or submitted in every pass. Report each only for an event",
  rerun: "rerun() is called in every pass. Call it only when what was drawn is out of date",
  label: "a label changes in every pass. Give the widget an id",
  position: "its scrolling boxes change places in every pass. Give each an id",
  commands: "its commands change in every pass. Give each a name that stays the same",
  matches: "the number of matches changes what is searched. Draw the count outside the box that has find()",
  task: "a task restarts in every pass. Call restart() only behind a key, a click or a change",
  timer: "a timer ticked",
  style: "the theme or stylesheet is replaced in every pass. Make it once, outside the view",
} as const;

export type Reason = keyof typeof REASONS;

/** What input can reach of a pass's commands. It names no node, so the next pass can still read it. */
export interface Reachable {
  /** The commands that are not hidden, each with the modal that it is in. */
  readonly commands: readonly { readonly command: Command; readonly layer: Slot | undefined }[];
  /** The modals that are not hidden, from the bottom up. */
  readonly modals: readonly Slot[];
}

/** What one call of the view drew and declared. Each list is in the order of the calls. The next pass reuses its nodes. */
export interface Pass {
  readonly number: number;
  readonly root: Node;
  /** The slots that it claimed. */
  readonly slots: Slot[];
  readonly shortcuts: Shortcut[];
  readonly commands: (Call & { readonly command: Command })[];
  /** The widgets that ask for the focus when they first appear. */
  readonly autoFocused: Node[];
  readonly modals: Node[];
  readonly scrollingBoxes: Node[];
  /** The elements that have a keymap. */
  readonly keymapOwners: Node[];
  /** The calls of `find`. Each has its `search` by the end of the pass. */
  readonly searches: { readonly node: Node; readonly query: string; readonly current: number; search?: Search }[];
  /** What the view drew by, to be checked afterwards: the sizes of elements, and `ui.commands`. */
  readonly measured: Slot[];
  readonly commandsRead: (Call & { readonly commands: readonly Command[] })[];
  /** The reads of `ui.event`, whose bodies may use any key. */
  readonly eventReaders: Call[];
  /** The times at which `ui.every` and `ui.animate` need a frame. */
  readonly alarms: number[];
  /** For what cached bodies have read: whether each is still as they read it. */
  readonly watches: (() => boolean)[];
  /** Set at its end. */
  reachable: Reachable;
  caret: Caret | undefined;
  /** Whether it drew a modal, or a widget that can have the focus. */
  hasWidgets: boolean;
  /** Whether it drew a secret widget, such as a password field. */
  hasSecret: boolean;
  /** Whether a `ui.key`, `ui.intercept` or `ui.command` has been given this pass's event. */
  shortcutFired: boolean;
  /** Whether a widget was submitted. */
  submitted: boolean;
  /** Why another pass must follow, if one must. Set by {@link requestPass}. */
  repeat: Reason | undefined;
}

const NONE_REACHABLE: Reachable = { commands: [], modals: [] };

/** A pass that has drawn nothing yet. */
export function emptyPass(number = 0, root = new Node(undefined, COLUMN, ""), slots: Slot[] = []): Pass {
  return {
    number,
    root,
    slots,
    shortcuts: [],
    commands: [],
    autoFocused: [],
    modals: [],
    scrollingBoxes: [],
    keymapOwners: [],
    searches: [],
    measured: [],
    commandsRead: [],
    eventReaders: [],
    alarms: [],
    watches: [],
    reachable: NONE_REACHABLE,
    caret: undefined,
    hasWidgets: false,
    hasSecret: false,
    shortcutFired: false,
    submitted: false,
    repeat: undefined,
  };
}

/** The modals that are not hidden, from the bottom up. */
export function shownModals({ modals }: Pass): Node[] {
  return modals.length === 0 ? modals : modals.filter((node) => !isHidden(node));
}

/** The one way to have the view run again before the frame is drawn. The first reason is kept. */
export function requestPass(pass: Pass, reason: Reason): void {
  pass.repeat ??= reason;
}
