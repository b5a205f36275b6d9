/** What a pane remembers of its session in one app, and the session's rows as the pane draws them. */
import type { IMarker } from "@xterm/headless";
import type { App, LineSource, Run, Viewport } from "../api.ts";
import { linesOf } from "./cells.ts";
import type { TerminalSession } from "./session.ts";

const states = new WeakMap<App, WeakMap<TerminalSession, PaneState>>();

/** The state of a session's pane. It outlasts the pane, so output asks for frames while the pane is not drawn. */
export function paneStateOf(app: App, session: TerminalSession): PaneState {
  const ofApp = states.get(app) ?? new WeakMap();
  const state = ofApp.get(session) ?? new PaneState(app, session);
  states.set(app, ofApp.set(session, state));
  return state;
}

/** One session in one app. Its lines are the scrollback and then the screen. */
export class PaneState implements LineSource {
  /**
   * Who has the keys. After `leaveKey` the pane is not focusable for one pass (`"refusing"`), so that the focus moves on,
   * and then is again (`"offering"`). If the focus comes straight back, there is no other widget, and the app gets the keys.
   */
  keys: "program" | "refusing" | "offering" | "app" = "program";
  /** Whether the blank rows at the end of the screen are left out. */
  trimmed = false;
  private readonly session: TerminalSession;
  /** While the user reads the scrollback: a marker that moves with the top row in view, and its row when last seen. */
  private anchor: { marker: IMarker; row: number } | undefined = undefined;
  private searched: { version: number; lines: { top: number; text: string }[] } | undefined = undefined;

  constructor(app: App, session: TerminalSession) {
    this.session = session;
    session.closeWith(app).on("change", () => app.requestFrame());
  }

  get width(): number {
    return this.session.width;
  }

  /** How many rows lie above the screen. */
  get scrollback(): number {
    return this.session.emulator.terminal.buffer.active.baseY;
  }

  height(): number {
    const { session } = this;
    let rows = session.height;
    const least = session.exit ? 0 : (session.cursor?.y ?? 0) + 1;
    if (this.trimmed) while (rows > least && session.row(rows - 1).length === 0) rows--;
    return this.scrollback + rows;
  }

  line(index: number): Run[] {
    return this.session.row(index - this.scrollback);
  }

  sections(): { top: number; text: string }[] {
    const { version, emulator } = this.session;
    if (this.searched?.version !== version) {
      this.searched = { version, lines: linesOf(emulator.terminal.buffer.active, this.height()) };
    }
    return this.searched.lines;
  }

  /** After a layout: notes the row at the top, unless the view is following the output. */
  markPlace({ top, height, contentHeight }: Viewport): void {
    const { terminal } = this.session.emulator;
    const following = top + height >= contentHeight;
    this.anchor?.marker.dispose();
    const marker = following
      ? undefined
      : terminal.registerMarker(top - this.scrollback - terminal.buffer.active.cursorY);
    this.anchor = marker && { marker, row: top };
  }

  /** Keeps the row that {@link markPlace} noted at the top, as old rows are dropped or rows are wrapped anew. */
  keepPlace(viewport: Viewport): void {
    const { anchor } = this;
    // The marker of a row that was dropped says -1.
    const row = Math.max(0, anchor?.marker.line ?? 0);
    if (!anchor || row === anchor.row) return;
    const { top, height, contentHeight } = viewport;
    if (top + height < contentHeight) viewport.scrollTo(Math.max(0, top + row - anchor.row));
    anchor.row = row;
  }
}
