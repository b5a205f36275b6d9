import { keyEvents } from "../input/keys.ts";
import {
  type Context,
  clamp,
  colorChannels,
  given,
  type Keymap,
  type Pointer,
  type Response,
  type Widget,
  type WidgetOptions,
} from "../kit/index.ts";
import { MAX_HEIGHT, MAX_WIDTH } from "../screen/surface.ts";
import { type Colors, ON_DARK, ON_LIGHT } from "./emulator.ts";
import { focusTrackerOf } from "./focus-reports.ts";
import { type PaneState, paneStateOf } from "./pane-state.ts";
import type { Exit } from "./program.ts";
import { TerminalSession } from "./session.ts";

/** Options of `terminal`. */
export interface TerminalOptions extends WidgetOptions {
  /** The key or sequence that moves the focus out of the pane; `"ctrl+]"` if left out. With `false` there is none. */
  leaveKey?: string | false;
  /** Makes the pane as tall as its output, up to this many rows, which is the height that the program sees. */
  fit?: number;
  /** Gives the program no keys, pastes or mouse. The arrow and page keys then scroll. */
  readOnly?: boolean;
  /** With `false` no scrollbar is drawn. */
  scrollbar?: boolean;
}

/** What `terminal` returns. Its `value` is how the program ended, or `undefined` while it runs. */
export type TerminalResponse = Response<Exit | undefined> & {
  /** True in the one pass in which the key that leaves the pane was pressed. */
  readonly left: boolean;
};

/** The arrow keys that one tick of the wheel stands for, as many as the rows that it scrolls elsewhere. */
const ARROWS_PER_TICK = 3;

/** Shows a session, sizes it, and gives its program keys, pastes and the mouse. With no size of its own, it grows. */
export function terminal(
  ui: Context,
  label: string,
  session: TerminalSession,
  options?: TerminalOptions,
): TerminalResponse {
  if (!(session instanceof TerminalSession)) {
    throw new TypeError(
      "terminal() got no session. Make one outside the view, with new TerminalSession({ command }), and pass it after the label.",
    );
  }
  const { leaveKey = "ctrl+]", fit, readOnly, scrollbar = true, ...settings } = given(options);
  const state = paneStateOf(ui.app, session);
  ui.uncache();
  const { emulator } = session;
  const live = session.takesInput && !readOnly;
  const takesKeys = live && state.keys === "program";
  const takesMouse = live && emulator.modes.mouse !== "none";
  const widget = ui.widget("log", label, {
    ...settings,
    takes: takesKeys ? "all" : undefined,
    focusable: state.keys !== "refusing",
    pointer: takesMouse || (live && state.keys === "app"),
    wheel: takesMouse || (live && emulator.terminal.buffer.active.type === "alternate"),
  });
  widget.scroll({ follow: true, scrollbar: scrollbar && state.scrollback > 0 });
  const { viewport } = widget;
  emulator.colors = colorsOf(ui);
  state.trimmed = fit !== undefined;
  resize(widget, session, state, fit);
  state.keepPlace(viewport);

  const left = takesKeys && leaveKey !== false && widget.key(leaveKey);
  passKeys(widget, state, left);
  focusTrackerOf(ui.app).note(session, widget.focused && state.keys === "program");
  if (takesKeys && !left) sendKeys(widget, session, state, settings.keymap);
  if (live && widget.pointer) sendMouse(widget.pointer, session, state);

  const { cursor, exit } = session;
  if (cursor && !exit && !readOnly && state.keys === "program") widget.caret(cursor.x, state.scrollback + cursor.y);
  widget.draw(() => state.markPlace(viewport)).col(() => ui.lines(state));
  return widget.respond(exit, { changed: false }, { left });
}

/** Gives the session the size of the last layout. If this pass's layout differs, the view runs again. */
function resize(widget: Widget, session: TerminalSession, state: PaneState, fit: number | undefined): void {
  const outer = widget.measure();
  const { width, height } = widget.viewport;
  const rows = clamp(Math.floor(fit ?? height), 1, MAX_HEIGHT);
  const { version } = session;
  // A pane that is new, hidden or squeezed to nothing has no size to give.
  if (outer.width > 0 && width > 0 && (height > 0 || fit !== undefined))
    session.resize(Math.min(width, MAX_WIDTH), rows);
  if (session.version !== version) widget.rerun();
  if (fit !== undefined) widget.h(clamp(state.height(), 1, rows) + Math.max(0, outer.height - height));
}

/** Hands the keys from the program to the app, and back. */
function passKeys(widget: Widget, state: PaneState, left: boolean): void {
  const before = state.keys;
  if (left) state.keys = "refusing";
  else if (before === "refusing") state.keys = "offering";
  else if (before === "offering") state.keys = "app";
  else if (before === "app" && (widget.key("enter") || widget.clicked || !widget.focused)) state.keys = "program";
  if (state.keys !== before) widget.rerun();
}

function sendKeys(widget: Widget, session: TerminalSession, state: PaneState, keymap: Keymap = {}): void {
  const { viewport, event } = widget;
  const pages = state.scrollback > 0 ? Number(widget.key("shift+pagedown")) - Number(widget.key("shift+pageup")) : 0;
  if (pages !== 0) viewport.scrollTo(Math.max(0, viewport.top + pages * Math.max(1, viewport.height - 1)));
  else if (event) {
    const mapped = Object.values(keymap).find((name) => widget.key(name));
    for (const one of mapped ? keyEvents(mapped) : [event]) session.send(one);
    viewport.scrollTo(Infinity);
  }
}

function sendMouse(pointer: Pointer, session: TerminalSession, state: PaneState): void {
  const { action } = pointer;
  const ticks = action.startsWith("scroll") ? pointer.count : 1;
  if (session.emulator.modes.mouse === "none") {
    // A pager on the alternate screen has no scrollback, and scrolls by the arrow keys.
    const key = action.replace("scroll_", "");
    if (key !== "up" && key !== "down") return;
    for (let sent = 0; sent < ticks * ARROWS_PER_TICK; sent++) session.send({ type: "key", key });
    return;
  }
  const x = clamp(pointer.x, 0, session.width - 1);
  const y = clamp(pointer.y - state.scrollback, 0, session.height - 1);
  // A drag goes on outside the screen, but a press on the border or in the scrollback is not the program's.
  if ((action === "press" || action === "move") && (x !== pointer.x || y !== pointer.y - state.scrollback)) return;
  for (let sent = 0; sent < ticks; sent++) session.send({ ...pointer, type: "mouse", x, y });
}

/** The pane's colours: the theme's if it has its own, and otherwise a guess from the real terminal's background. */
function colorsOf({ theme, app }: Context): Colors {
  const guess = app.capabilities.background === "light" ? ON_LIGHT : ON_DARK;
  const of = (name: keyof Colors): number =>
    colorChannels(theme[name])?.reduce((color, channel) => (color << 8) | channel) ?? guess[name];
  return { text: of("text"), background: of("background") };
}
