/** A touch screen's events on a terminal: swipes for the app or the scrollback, and the on-screen keyboard for fields. */
import type { Terminal } from "@xterm/xterm";
import type { App } from "../app/driver-kit.ts";
import { hasStopped, internalsOf } from "../app/internals.ts";
import { Finger, type TouchPoint } from "./finger.ts";
import { placeOf } from "./input.ts";

/** A finger that moves fewer pixels than this is tapping. */
const SLOP = 10;

/** Connects an open terminal's touches to the app. A swipe that nothing here can use scrolls the page. */
export function connectTouch(app: App, terminal: Terminal): void {
  const element = terminal.element as HTMLElement;
  const keyboard = terminal.textarea as HTMLTextAreaElement;
  const hasMouse = (): boolean => terminal.modes.mouseTrackingMode !== "none";
  let touch: { finger: Finger; first: Touch; swiped: boolean; scrolled: number } | undefined;

  function pointOf(event: TouchEvent): TouchPoint {
    const [x, y] = placeOf(event.changedTouches[0], terminal);
    return { x, y: y - internalsOf(app).top(), time: event.timeStamp };
  }

  function start(event: TouchEvent): void {
    touch?.finger.lift();
    // Two fingers zoom the page.
    if (event.touches.length > 1) touch = undefined;
    else {
      const finger = new Finger(app, pointOf(event));
      touch = { finger, first: event.touches[0], swiped: false, scrolled: terminal.buffer.active.viewportY };
    }
  }

  function move(event: TouchEvent): void {
    if (!touch) return;
    const { finger, first, scrolled } = touch;
    const now = event.changedTouches[0];
    touch.swiped ||= Math.hypot(now.clientX - first.clientX, now.clientY - first.clientY) > SLOP;
    if (!touch.swiped) return;
    if (!(hasMouse() && finger.move(pointOf(event)))) {
      const rows = placeOf(first, terminal)[1] - placeOf(now, terminal)[1];
      terminal.scrollToLine(Math.round(scrolled + rows));
      if (rows < 0 ? scrolled === 0 : scrolled === terminal.buffer.active.baseY) return;
    }
    if (event.cancelable) event.preventDefault();
  }

  function end(event: TouchEvent): void {
    touch?.finger.lift();
    if (touch && !touch.swiped && event.type === "touchend") {
      // Without the mouse a tap cannot choose a field, so it is for the one that has the caret.
      const types = !hasStopped(app) && (hasMouse() ? touch.finger.onField : Boolean(app.buffer.cursor));
      keyboard.inputMode = types ? "text" : "none";
      // A phone raises its keyboard only for a field that gains the focus during the tap.
      if (types) {
        keyboard.blur();
        terminal.focus();
      }
    }
    touch = undefined;
  }

  element.addEventListener("touchstart", start, { passive: true });
  element.addEventListener("touchmove", move, { passive: false });
  element.addEventListener("touchend", end);
  element.addEventListener("touchcancel", end);
}
