import {
  type Context,
  given,
  itemsOf,
  line,
  panel,
  part,
  passive,
  type Response,
  symbols,
  textOf,
  type WidgetOptions,
} from "cellwire/kit";

/** A short message that goes by itself. */
export type Toast =
  | string
  | {
      message: string;
      /** Its colour and sign; `"info"` if left out. */
      kind?: "info" | "success" | "warning" | "error";
      /** Milliseconds that it shows for; 4,000 if left out. With `Infinity` it stays until it is dismissed. */
      duration?: number;
    };

const SIGNS = { info: "●", success: "✓", warning: "▲", error: "✗" };
const SHOWN = 4;

/**
 * Messages stacked in the bottom right corner. `value` is those that are left: each goes when its time is up, at a
 * click, or at Escape. Four show at once, and the rest wait their turn.
 */
export function toasts<Item extends Toast>(
  ui: Context,
  items: readonly Item[],
  options?: WidgetOptions,
): Response<Item[]> {
  items = itemsOf(items, "toasts");
  const stack = passive(ui, "log", "Notifications", options).hidden(items.length === 0);
  const timers = stack.state<{ message: string; since: number }[]>("timers", []);
  const waiting = timers.value;
  const gone: number[] = [];
  timers.value = [];
  stack.float({ side: "bottom", align: "end", layer: 2 }).w(40).margin(1).bg("background");
  stack.col(() =>
    items.slice(0, SHOWN).forEach((item, index) => {
      const full: Exclude<Toast, string> =
        typeof item === "object" && item ? given<Exclude<Toast, string>>(item) : { message: textOf(item) };
      const { message, kind = "info", duration = 4000 } = full;
      const known = waiting.findIndex((timer) => timer.message === message);
      const timer = known < 0 ? { message, since: ui.now } : waiting.splice(known, 1)[0];
      const left = timer.since + duration - ui.now;
      const toast = part(ui, kind === "error" ? "alert" : "status", message).class("toast", kind);
      panel(toast).borderColor(kind).pad(0, 1).gap(1).defaults();
      toast.row(() => {
        line(ui, symbols(SIGNS[kind]), "mark", kind).shrink(0);
        ui.text(message);
      });
      if (ui.key("escape") || toast.clicked || !(left > 0)) gone.push(index);
      else {
        timers.value.push(timer);
        if (left < Infinity) ui.requestFrame(left);
      }
    }),
  );
  const value = items.filter((_, index) => !gone.includes(index));
  return stack.respond(value, { changed: gone.length > 0, value: undefined });
}
