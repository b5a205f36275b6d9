/** Tells programs when they gain and lose the keyboard: as the focus moves in the app, and as its window does. */
import type { App } from "../api.ts";
import type { TerminalSession } from "./session.ts";

const trackers = new WeakMap<App, FocusTracker>();

/** The one tracker of an app. */
export function focusTrackerOf(app: App): FocusTracker {
  const tracker = trackers.get(app) ?? new FocusTracker(app);
  trackers.set(app, tracker);
  return tracker;
}

/** Follows which session of an app has the focus. */
class FocusTracker {
  private focused: TerminalSession | undefined = undefined;
  /** Whether that session's pane has been drawn since the last frame. */
  private drawn = false;
  private windowFocused = true;

  constructor(app: App) {
    app.observe({
      event: (event) => {
        if (event.type !== "focus") return;
        this.windowFocused = event.focused;
        this.focused?.send(event);
      },
      frame: () => {
        if (!this.drawn) this.moveTo(undefined);
        this.drawn = false;
      },
    });
  }

  /** Called by each pane in each pass, with whether its program has the keyboard. */
  note(session: TerminalSession, focused: boolean): void {
    if (focused) this.moveTo(session);
    else if (session === this.focused) this.moveTo(undefined);
    this.drawn ||= focused;
  }

  private moveTo(session: TerminalSession | undefined): void {
    if (session === this.focused) return;
    if (this.windowFocused) {
      this.focused?.send({ type: "focus", focused: false });
      session?.send({ type: "focus", focused: true });
    }
    this.focused = session;
  }
}
